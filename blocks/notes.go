package blocks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Note tells a writer of something that a conversion altered, or may have misread.
type Note struct {
	Code    string `json:"code"`
	Line    int    `json:"line"` // from 1; 0 for a document that came as blocks
	Message string `json:"message"`
}

// The codes of notes.
const (
	NoteHTMLStripped       = "html_stripped"
	NoteLinkDefused        = "link_defused"
	NoteImageReduced       = "image_reduced"
	NoteFrontMatterDropped = "front_matter_dropped"
	NoteHiddenTextRemoved  = "hidden_text_removed"
	NoteTitleDropped       = "title_dropped"
	NoteMediaUnknown       = "media_unknown"
	NoteTableReshaped      = "table_reshaped"
	NoteAttributesDropped  = "attributes_dropped"
	NoteContainerUnclosed  = "container_unclosed"
	NoteEmphasisSuspect    = "emphasis_suspect"
)

const (
	notesInFull    = 5  // of each kind; the rest become one summary
	linesInSummary = 12 // that a summary names
)

// noteBook gathers notes, at most one of each kind on a line. A kind is a message's format.
type noteBook struct {
	notes []Note
	kinds []noteKind
}

type noteKind struct {
	code, format    string
	count, lastLine int
	laterLines      []int
}

// note records an alteration at the builder's position. Long arguments are shortened.
func (b *builder) note(code, format string, arguments ...string) {
	book, line := &b.notes, b.line(b.at)
	i := slices.IndexFunc(book.kinds, func(kind noteKind) bool { return kind.format == format })
	if i < 0 {
		i, book.kinds = len(book.kinds), append(book.kinds, noteKind{code: code, format: format, lastLine: -1})
	}
	kind := &book.kinds[i]
	if kind.lastLine == line {
		return
	}
	kind.lastLine = line
	if kind.count++; kind.count <= notesInFull {
		values := make([]any, len(arguments))
		for i, argument := range arguments {
			values[i] = excerpt(argument)
		}
		book.notes = append(book.notes, Note{code, line, fmt.Sprintf(format, values...)})
	} else if len(kind.laterLines) < linesInSummary {
		kind.laterLines = append(kind.laterLines, line)
	}
}

func excerpt(s string) string {
	const most = 60
	if len(s) > most {
		s = strings.ToValidUTF8(s[:most], "") + "…"
	}
	s, _ = CleanText(strings.Join(strings.Fields(s), " "))
	return s
}

// list gives the notes in the order of their lines.
func (book *noteBook) list() []Note {
	for _, kind := range book.kinds {
		if len(kind.laterLines) == 0 {
			continue
		}
		lines := make([]string, len(kind.laterLines))
		for i, line := range kind.laterLines {
			lines[i] = strconv.Itoa(line)
		}
		more := kind.count - notesInFull
		if more > len(lines) {
			lines = append(lines, "…")
		}
		summary := strings.NewReplacer(" %q", "", " <%s>", "", " (%s)", "").Replace(kind.format)
		book.notes = append(book.notes, Note{kind.code, kind.laterLines[0],
			fmt.Sprintf("%d more like this (line %s): %s", more, strings.Join(lines, ", "), summary)})
	}
	slices.SortStableFunc(book.notes, func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
	return book.notes
}

// lineCursor remembers the last offset whose line was asked for, since the next is usually near it.
type lineCursor struct{ at, newlines int }

func (b *builder) line(at int) int {
	if b.source == "" {
		return 0
	}
	at = max(min(at, len(b.source)), 0)
	if c := &b.cursor; at >= c.at {
		*c = lineCursor{at, c.newlines + strings.Count(b.source[c.at:at], "\n")}
	} else {
		*c = lineCursor{at, c.newlines - strings.Count(b.source[at:c.at], "\n")}
	}
	return b.cursor.newlines + 1
}
