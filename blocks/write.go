package blocks

import (
	"bytes"
	"strings"
)

// ToMarkdown writes a document's canonical Markdown: its blocks with a blank line between them, and a final newline.
// For a document that a conversion or Normalize gave, or top-level blocks taken from several such documents,
// FromMarkdown reads it back unchanged, ids aside, and gives no notes.
func ToMarkdown(d Document) string {
	markdown, _ := ToMarkdownSpans(d)
	return markdown
}

// ToMarkdownSpans is ToMarkdown, and also gives the byte offset at which each top-level block starts.
func ToMarkdownSpans(d Document) (markdown string, starts []int) {
	var w markdownWriter
	starts = w.document(d)
	return string(w.out), starts
}

// markdownWriter writes blocks. Each method begins after its line's prefix, and ends before the last newline.
type markdownWriter struct {
	out    []byte
	prefix []byte // what the open containers put before each line
	inline inlineWriter
	stopAt int // if not 0, a size past which the rest does not matter
}

func (w *markdownWriter) document(d Document) (starts []int) {
	starts = make([]int, 0, len(d))
	otherMarker := false
	for i := 0; i < len(d) && !w.full(); i++ {
		if i > 0 {
			w.write("\n")
			otherMarker = !otherMarker && sameListKind(&d[i-1], &d[i])
		}
		starts = append(starts, len(w.out))
		w.block(&d[i], otherMarker, false)
		w.write("\n")
	}
	return starts
}

func (w *markdownWriter) full() bool { return w.stopAt > 0 && len(w.out) > w.stopAt }

func sameListKind(a, b *Block) bool {
	return a.Type == List && b.Type == List && a.Ordered == b.Ordered
}

// blocks writes a container's children. afterDash says that the first one shares its line with a "-".
func (w *markdownWriter) blocks(blocks []Block, loose, afterDash bool) {
	otherMarker, crowded := afterDash && len(blocks) > 0 && !blocks[0].Ordered && startsEmpty(&blocks[0]), false
	for i := 0; i < len(blocks) && !w.full(); i++ {
		if i > 0 {
			w.separate(loose)
			otherMarker = !otherMarker && sameListKind(&blocks[i-1], &blocks[i])
		}
		start := len(w.out)
		w.block(&blocks[i], otherMarker, crowded)
		crowded = !loose && bytes.Contains(w.out[start:], []byte("$$"))
	}
}

// startsEmpty reports whether the first line of a list has nothing but markers.
func startsEmpty(b *Block) bool {
	return (b.Type == List || b.Type == Item) && b.Task == "" && (len(b.Blocks) == 0 || startsEmpty(&b.Blocks[0]))
}

// block writes one block. crowded says that a "$$" just above it could pair with one of its own.
func (w *markdownWriter) block(b *Block, otherMarker, crowded bool) {
	switch b.Type {
	case Paragraph:
		w.paragraph(b.Text)
	case Heading:
		w.write("######"[:min(max(b.Level, 1), 6)])
		w.title(b.Text)
	case List:
		w.list(b, otherMarker)
	case Quote, Callout, Details:
		w.container(b)
	case Code:
		w.fence(b.Info, b.Source)
	case Diagram:
		w.fence("mermaid", b.Source)
	case Math:
		w.math(b.Source, crowded)
	case Table:
		w.table(b)
	case Divider:
		w.write("***")
	case Footnote:
		w.write("[^" + b.Label + "]: ")
		w.within("    ", b.Blocks)
	case Media:
		w.media(b)
	}
}

func (w *markdownWriter) container(b *Block) {
	if b.isQuoted() {
		if w.write("> "); b.Type == Callout {
			w.write("[!" + strings.ToUpper(b.Kind) + "]")
			if len(b.Blocks) > 0 {
				w.newline()
				w.write("> ")
			}
		}
		w.within("> ", b.Blocks)
		return
	}
	fence := strings.Repeat(":", 3+fencesWithin(b.Blocks))
	if w.write(fence + b.Kind); b.Type == Details {
		w.write("details")
	}
	w.title(b.Text)
	if w.newline(); len(b.Blocks) > 0 {
		w.blocks(b.Blocks, true, false)
		w.newline()
	}
	w.write(fence)
}

// fencesWithin counts the levels of ":::" in some blocks. An outer fence is longer, as other tools want it.
func fencesWithin(blocks []Block) (levels int) {
	for i := range blocks {
		inner := fencesWithin(blocks[i].Blocks)
		if blocks[i].Type == Details || blocks[i].Type == Callout && !blocks[i].isQuoted() {
			inner++
		}
		levels = max(levels, inner)
	}
	return levels
}

// within writes blocks whose lines after the first have a further prefix.
func (w *markdownWriter) within(prefix string, blocks []Block) {
	if len(blocks) == 0 {
		w.trimLine()
	}
	outer := w.indent(prefix)
	w.blocks(blocks, true, false)
	w.prefix = w.prefix[:outer]
}

func (w *markdownWriter) indent(prefix string) (outer int) {
	w.prefix = append(w.prefix, prefix...)
	return len(w.prefix) - len(prefix)
}

func (w *markdownWriter) write(s string) { w.out = append(w.out, s...) }
func (w *markdownWriter) newline()       { w.out = append(append(w.out, '\n'), w.prefix...) }
func (w *markdownWriter) trimLine()      { w.out = bytes.TrimRight(w.out, " ") }

func (w *markdownWriter) separate(blankLine bool) {
	if blankLine {
		w.newline()
		w.trimLine()
	}
	w.newline()
}
