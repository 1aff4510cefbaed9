package blocks

import (
	"fmt"
	"sort"
	"strings"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// MaxMarkdownBytes is the size of the largest lesson, both as it was written and as ToMarkdown writes it.
const MaxMarkdownBytes = 256 << 10

const (
	maxHTMLBytes   = 1 << 20
	maxLinkBytes   = 1 << 20
	maxBlocks      = 100_000
	maxInlineDepth = 64

	markdownLimit = "256 KB of Markdown"
	htmlLimit     = "1 MB of HTML"
	linkLimit     = "1 MB of link targets"
	blockLimit    = "100,000 blocks"
	inlineLimit   = "64 styles inside one another"
)

// LimitError says which limit a document passes, and on which line. The line is 0 for one that came as blocks.
type LimitError struct {
	Limit string
	Line  int
}

func (e *LimitError) Error() string {
	place := "the content"
	if e.Line > 0 {
		place = fmt.Sprintf("line %d", e.Line)
	}
	return fmt.Sprintf("%s passes the limit of %s: split it into smaller parts", place, e.Limit)
}

func (b *builder) refuse(limit string) { panic(syntax.Excess{Limit: limit, At: b.at}) }

// CheckLimits returns a *LimitError, with a line of the canonical Markdown, if that Markdown could not be read back.
// Conversions check this themselves: call it on a document put together from several. It writes only large ones out.
func CheckLimits(d Document) error {
	limit, block := passedLimit(d)
	if limit == "" {
		return nil
	}
	return &LimitError{limit, 1 + strings.Count(ToMarkdown(d[:block]), "\n") + min(block, 1)}
}

// passedLimit gives the first limit that the document passes, if any, and the top-level block where it does.
func passedLimit(d Document) (limit string, block int) {
	var s sizer
	for i := range d {
		if s.block(&d[i], 0); s.limit != "" {
			return s.limit, i
		}
	}
	if s.most <= MaxMarkdownBytes {
		return "", 0
	}
	w := markdownWriter{stopAt: MaxMarkdownBytes}
	if starts := w.document(d); len(w.out) > MaxMarkdownBytes {
		return markdownLimit, sort.SearchInts(starts, MaxMarkdownBytes+1) - 1
	}
	return "", 0
}

// sizer counts what the limits count. It bounds the Markdown's size from above, without writing it.
type sizer struct {
	most, blocks, cells, links int
	limit                      string
}

const (
	mostPerLevel = len("999999999. [ ] ") // what one container puts before a line
	mostPerBlock = 128                    // fences, markers and the like
	mostPerRun   = len(":strong[:em[:del[:kbd[:sub[:sup[[$``  ``$]]]]]]](<> \"\")")
)

func (s *sizer) block(b *Block, depth int) {
	own := s.text(b.Text)
	s.blocks++
	for _, row := range b.Rows {
		s.cells += len(row)
		for _, cell := range row {
			own += s.text(cell) + len(" |  :---: |")
		}
	}
	switch {
	case depth >= syntax.MaxNesting && b.isContainer():
		s.limit = syntax.NestingLimit
	case s.blocks > maxBlocks:
		s.limit = blockLimit
	case s.cells > syntax.MaxCells:
		s.limit = syntax.CellLimit
	case s.links > maxLinkBytes:
		s.limit = linkLimit
	case own+mostPerBlock > syntax.MaxTextBytes && textSize(b) > syntax.MaxTextBytes:
		s.limit = syntax.TextLimit
	}
	s.most += own + mostPerBlock + 3*len(b.Source) + 2*(len(b.Info)+len(b.Label)+len(b.Kind)+len(b.MediaID)+len(b.Alt)+len(b.Caption))
	if depth > 0 {
		lines := 4 + len(b.Rows) + len(b.Text) + strings.Count(b.Source, "\n")
		for i := range b.Text {
			lines += strings.Count(b.Text[i].Text, "\n")
		}
		s.most += lines * depth * mostPerLevel
	}
	for i := 0; i < len(b.Blocks) && s.limit == ""; i++ {
		s.block(&b.Blocks[i], depth+1)
	}
}

func (s *sizer) text(t Text) (most int) {
	for i := range t {
		run := &t[i]
		most += 2*len(run.Text) + len("\\")
		if run.Marks != 0 || run.Type != Words || run.Link != nil {
			most += 2*len(run.Text) + mostPerRun
		}
		if run.Link != nil {
			s.links += len(run.Link.Href) + len(run.Link.Title)
			most += 2 * (len(run.Link.Href) + len(run.Link.Title))
		}
	}
	return most
}

// textSize measures the Markdown of a block's own text or table, with room for a task's marker.
func textSize(b *Block) int {
	var w markdownWriter
	switch b.Type {
	case Table:
		w.table(b)
	case Paragraph:
		w.paragraph(b.Text)
	default:
		w.title(b.Text)
	}
	return len(w.out) + len("[ ] ")
}
