package quiz

import (
	"strings"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks"
)

// ParseChoice reads an option, a side of a pair, a distractor or an item. One line is inline Markdown only, so that
// "1." and "# x" stay text, and gives one paragraph. Several lines, or a ::media line, are read like a lesson.
func ParseChoice(markdown string, o Options) (blocks.Result, error) {
	if !isInline(markdown) {
		return blocks.FromMarkdown(markdown, o.converter())
	}
	text, notes, err := blocks.FromInline(strings.Trim(markdown, padding))
	result := blocks.Result{Notes: notes}
	if len(text) > 0 {
		result.Blocks = blocks.Document{{Type: blocks.Paragraph, Text: text}}
	}
	return result, err
}

// WriteChoice is the reverse of [ParseChoice], for an editor that holds a choice as blocks.
func WriteChoice(choice blocks.Document) string { return write(choice, choiceForm) }

const (
	mediaSign = "::media"
	padding   = " \t\r\n" // to Markdown, other spaces are text
)

func isInline(choice string) bool {
	choice = strings.Trim(choice, padding)
	return !strings.ContainsAny(choice, "\r\n") && !strings.HasPrefix(choice, mediaSign)
}

func parse(markdown string, f form, o Options) (blocks.Result, error) {
	if f == choiceForm {
		return ParseChoice(markdown, o)
	}
	return blocks.FromMarkdown(markdown, o.converter())
}

// write is the reverse of parse.
func write(doc blocks.Document, f form) string {
	markdown := strings.TrimRight(blocks.ToMarkdown(doc), "\n")
	if f != choiceForm || len(doc) == 0 || doc[0].Type == blocks.Media || strings.Contains(markdown, "\n") {
		return markdown
	}
	if doc[0].Type != blocks.Paragraph { // a heading or a list of one line will be read as inline text from now on
		text, _, _ := blocks.FromInline(markdown) // it was within the limits as a block
		return write(blocks.Document{{Type: blocks.Paragraph, Text: text}}, f)
	}
	inline := doc[0].Text.Markdown()
	if strings.HasPrefix(inline, mediaSign) {
		return `\` + inline
	}
	return inline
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
			*f.text, notes, err = cleanPlain(*f.text)
		} else {
			*f.text, notes, err = canonical(f, o, nil)
		}
		if err != nil {
			r.fail(f.path, f.path, "%v", err)
		}
		for _, note := range notes {
			note.Message = f.path + ": " + note.Message
			all = append(all, note)
		}
	}
	return all
}

func cleanPlain(text string) (string, []blocks.Note, error) {
	if !utf8.ValidString(text) {
		return "", nil, &blocks.EncodingError{Line: 1}
	}
	var notes []blocks.Note
	clean, removed := blocks.CleanText(text)
	if removed {
		notes = []blocks.Note{{Code: blocks.NoteHiddenTextRemoved, Line: 1, Message: "Invisible characters were removed."}}
	}
	return collapseSpaces(clean), notes, nil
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
