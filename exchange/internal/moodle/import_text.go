package moodle

import (
	"html"
	"path"
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/exchange/internal/lmshtml"
	"github.com/lectern/lectern/quiz"
)

var blockTag = regexp.MustCompile(`(?i)<(?:p|div|pre|ul|ol|table|br)[\s/>]`)

// document converts a text. A file that it links to follows it as media.
func (im *importer) document(text Text) blocks.Document {
	if text.Body = strings.TrimSpace(text.Body); text.Body == "" {
		return nil
	}
	var attached blocks.Document
	stored := map[string]string{} // media ids by name, or "" for a file that cannot be used
	store := func(address string) (id string, ok bool) {
		if id, ok = stored[fileName(address)]; !ok {
			id = im.store(text, address)
			stored[fileName(address)] = id
		}
		return id, id != ""
	}
	options := blocks.Options{
		Image: func(source, _ string) (string, bool) {
			if id, ok := lmshtml.Stored(source); ok {
				_, known := im.in.MediaKind(id)
				return id, known
			}
			return store(source)
		},
		Link: func(href string) string {
			if !strings.HasPrefix(href, FilePrefix) {
				return href
			}
			if id, ok := store(href); ok {
				kind, _ := im.in.MediaKind(id)
				attached = append(attached, blocks.Block{Type: blocks.Media, Kind: kind, MediaID: id})
			}
			return FilePrefix
		},
	}
	result, err := im.convert(text, options)
	if err != nil {
		im.failed = err
	}
	for _, note := range result.Notes {
		im.in.Report.Changed(im.at, adapt.TextAltered, note.Message)
	}
	unlinkFiles(result.Blocks)
	return append(result.Blocks, attached...)
}

func unlinkFiles(document blocks.Document) {
	for block := range document.All() {
		for runs := range block.Texts() {
			for i := range runs {
				if runs[i].Link != nil && runs[i].Link.Href == FilePrefix {
					runs[i].Link = nil
				}
			}
		}
	}
}

func (im *importer) convert(text Text, options blocks.Options) (blocks.Result, error) {
	switch text.Format {
	case Markdown:
		return blocks.FromMarkdown(text.Body, options)
	case Plain:
		return blocks.FromHTML(strings.ReplaceAll(html.EscapeString(text.Body), "\n", "<br>"), options)
	}
	players := lmshtml.Players{In: im.in, At: im.at, HasFile: func(address string) bool { return text.Read[fileName(address)] != "" }}
	body := players.Rewrite(text.Body)
	if text.Format != HTML && !blockTag.MatchString(body) {
		body = strings.ReplaceAll(body, "\n", "<br>")
	}
	return blocks.FromHTML(body, options)
}

func fileName(address string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(address, FilePrefix), "?")
	return course.Unescaped(name)
}

func (im *importer) store(text Text, address string) (mediaID string) {
	name := fileName(address)
	encoded, came := text.Read[name]
	if !came {
		if strings.HasPrefix(address, FilePrefix) {
			im.in.Unusable(im.at, course.Errorf(name, 0, "This file is not in the bank."))
		}
		return ""
	}
	media, err := im.in.StoreBase64(path.Base(name), encoded)
	if err != nil {
		im.in.Unusable(im.at, err)
	}
	return media.ID
}

func (im *importer) markdown(text Text) string {
	return strings.TrimSpace(blocks.ToMarkdown(im.document(text)))
}

func (im *importer) choice(text Text) string {
	if text.Format == Markdown { // where "1." and "- 5" are what the option says
		return quiz.WriteChoice(im.document(text))
	}
	return adapt.Choice(im.document(text))
}

// plainChoice is an option that shows exactly these characters.
func plainChoice(text string) string {
	return quiz.WriteChoice(blocks.Document{{Type: blocks.Paragraph, Text: blocks.Text{{Text: strings.Join(strings.Fields(text), " ")}}}})
}
