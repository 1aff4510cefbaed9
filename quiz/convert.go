package quiz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// ParseChoice reads an option, a side of a pair, a distractor or an item. One line is inline Markdown only, so that
// "1." and "# x" stay text, and gives one paragraph. Several lines are read like a lesson.
func ParseChoice(markdown string, o Options) (blocks.Result, error) {
	if !oneLine(markdown) {
		return blocks.FromMarkdown(markdown, o.converter())
	}
	text, notes, err := blocks.FromInline(strings.TrimSpace(markdown))
	result := blocks.Result{Notes: notes}
	if len(text) > 0 {
		result.Blocks = blocks.Document{{Type: blocks.Paragraph, Text: text}}
	}
	return result, err
}

func oneLine(markdown string) bool { return !strings.ContainsAny(strings.TrimSpace(markdown), "\r\n") }

func parse(markdown string, f form, o Options) (blocks.Result, error) {
	if f == choiceForm {
		return ParseChoice(markdown, o)
	}
	return blocks.FromMarkdown(markdown, o.converter())
}

// write is the reverse of parse.
func write(doc blocks.Document, f form) string {
	markdown := strings.TrimRight(blocks.ToMarkdown(doc), "\n")
	switch {
	case f != choiceForm || len(doc) == 0 || !oneLine(markdown):
		return markdown
	case doc[0].Type == blocks.Paragraph:
		return doc[0].Text.Markdown()
	}
	// A heading or a list of one line will be read as inline text from now on.
	text, _, _ := blocks.FromInline(markdown) // it was within the limits as a block
	return text.Markdown()
}

// canonical converts a Markdown field. Edit, unless nil, changes its blocks on the way.
func canonical(f field, o Options, edit func(blocks.Document) blocks.Document) (string, []blocks.Note, error) {
	source := *f.text
	var h hidden
	if f.form == clozeForm {
		h = hide(source, findMarkers(source))
		source = h.markdown
	}
	result, err := parse(source, f.form, o)
	if err != nil {
		return "", nil, err
	}
	if edit != nil {
		result.Blocks = edit(result.Blocks)
	}
	markdown := write(result.Blocks, f.form)
	if f.form == clozeForm {
		markdown = h.restoreMarkers(EscapeMarkers(markdown))
		for i, note := range result.Notes {
			result.Notes[i].Message = h.restoreMarkers(note.Message)
		}
	}
	return markdown, result.Notes, nil
}

// convert puts every text of q in canonical form. Each note starts with its path in the question.
func (q *Question) convert(o Options, r *report) []blocks.Note {
	var all []blocks.Note
	for f := range q.fields() {
		var notes []blocks.Note
		var err error
		if f.form == plainForm {
			*f.text, notes = cleanPlain(*f.text)
		} else if *f.text, notes, err = canonical(f, o, nil); err != nil {
			r.fail(f.path, f.path, "%v", err)
		}
		for _, note := range notes {
			note.Message = f.path + ": " + note.Message
			all = append(all, note)
		}
	}
	return all
}

func cleanPlain(text string) (string, []blocks.Note) {
	clean, _ := blocks.CleanText(text)
	text, clean = collapseSpaces(text), collapseSpaces(clean)
	if clean == text {
		return text, nil
	}
	return clean, []blocks.Note{{Code: "hidden_text_removed", Line: 1, Message: "Invisible characters were removed."}}
}

// plainText returns what a learner reads of stored Markdown.
func plainText(markdown string, f form) string {
	if !strings.ContainsAny(markdown, "\\`*_~[<&$:#\n") {
		return markdown
	}
	result, err := parse(markdown, f, anyMedia)
	if err != nil {
		return markdown
	}
	return strings.TrimSpace(result.Blocks.Plain())
}

// RewriteBlocks returns a copy in which every Markdown field was parsed, passed through edit and written again, which
// is the way to change link targets or media ids. Every media id is taken as known, and cloze markers are kept.
func (q *Quiz) RewriteBlocks(edit func(blocks.Document) blocks.Document) (*Quiz, error) {
	copied := q.clone()
	for f := range copied.fields() {
		if f.form == plainForm {
			continue
		}
		var err error
		if *f.text, _, err = canonical(f, anyMedia, edit); err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return copied, nil
}

// MediaIDs returns the ids of the media that the quiz shows, once each.
func (q *Quiz) MediaIDs() []string { return q.collect(blocks.Document.MediaIDs, "::media") }

// Links returns the targets of the quiz's links, once each.
func (q *Quiz) Links() []string {
	return q.collect(blocks.Document.Links, "](", "<", "://", "www.", "@")
}

// collect gathers from the Markdown fields, parsing only those that contain one of the signs.
func (q *Quiz) collect(from func(blocks.Document) []string, signs ...string) []string {
	var found []string
	seen := map[string]bool{}
	for f := range q.fields() {
		source := *f.text
		if f.form == plainForm || !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(source, sign) }) {
			continue
		}
		if f.form == clozeForm {
			source = hide(source, findMarkers(source)).markdown
		}
		result, _ := parse(source, f.form, anyMedia) // what cannot be parsed refers to nothing
		for _, value := range from(result.Blocks) {
			if !seen[value] {
				seen[value] = true
				found = append(found, value)
			}
		}
	}
	return found
}
