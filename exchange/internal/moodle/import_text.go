package moodle

import (
	"html"
	"net/url"
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

var blockTag = regexp.MustCompile(`(?i)<(?:p|div|pre|ul|ol|table|br)[\s/>]`)

// document converts a text. A file that it links to, such as a sound, follows it as media.
func (im *importer) document(text Text) blocks.Document {
	body := strings.TrimSpace(text.Body)
	if body == "" {
		return nil
	}
	var attached blocks.Document
	options := blocks.Options{
		Image: func(source, _ string) (string, bool) { return im.store(text, source) },
		Link: func(href string) string {
			if !strings.HasPrefix(href, FilePrefix) {
				return href
			}
			if id, ok := im.store(text, href); ok {
				kind, _ := im.in.MediaKind(id)
				attached = append(attached, blocks.Block{Type: blocks.Media, Kind: kind, MediaID: id})
			}
			return FilePrefix
		},
	}
	convert := blocks.FromHTML
	switch {
	case text.Format == Markdown:
		convert = blocks.FromMarkdown
	case text.Format == Plain:
		body = strings.ReplaceAll(html.EscapeString(body), "\n", "<br>")
	case text.Format != HTML && !blockTag.MatchString(body):
		body = strings.ReplaceAll(body, "\n", "<br>")
	}
	result, err := convert(body, options)
	if err != nil {
		im.failed = err
	}
	for _, note := range result.Notes {
		if note.Code == "image_reduced" || note.Code == "link_defused" || note.Code == "hidden_text_removed" {
			im.in.Report.Changed(im.at, "Pictures that are not in the file, unsafe links and hidden characters were taken out of questions.", note.Message)
		}
	}
	for block := range result.Blocks.All() {
		for runs := range block.Texts() {
			for i := range runs {
				if runs[i].Link != nil && runs[i].Link.Href == FilePrefix {
					runs[i].Link = nil
				}
			}
		}
	}
	return append(result.Blocks, attached...)
}

func (im *importer) store(text Text, address string) (id string, ok bool) {
	name, _, _ := strings.Cut(strings.TrimPrefix(address, FilePrefix), "?")
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	open := text.Read[name]
	if open == nil {
		if strings.HasPrefix(address, FilePrefix) {
			im.in.Report.Dropped(im.at, "Files that questions name are not in the bank.", name)
		}
		return "", false
	}
	media, err := im.in.Store(name, open())
	if err != nil {
		im.in.Report.Dropped(im.at, "Some files in questions could not be used.", name+": "+err.Error())
	}
	return media.ID, err == nil
}

func (im *importer) markdown(text Text) string {
	return strings.TrimSpace(blocks.ToMarkdown(im.document(text)))
}

func (im *importer) choice(text Text) string { return quiz.WriteChoice(im.document(text)) }

// plainChoice is an option that shows exactly these characters.
func plainChoice(text string) string {
	return quiz.WriteChoice(blocks.Document{{Type: blocks.Paragraph, Text: blocks.Text{{Text: strings.Join(strings.Fields(text), " ")}}}})
}
