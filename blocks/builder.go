package blocks

import (
	"slices"
	"strings"
	"sync"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// builder assembles a document in normal form. Markdown, HTML and an editor's blocks all pass through it,
// which is why they obey the same rules. It is fed in order, so an HTML element can hold Markdown blocks.
type builder struct {
	options Options
	source  string
	at      int // the offset of what is being read
	cursor  lineCursor
	html    rawhtml.Scanner

	markdown    bool // the source is Markdown
	literalTags bool // tags are words
	inPhrase    bool // the text being read cannot be interrupted by a block

	scratch
	style
	verbatim                 *strings.Builder // the content of an open <pre>
	textAt                   int              // where the open paragraph began
	linkStart                [2]int           // how many runs and blocks there were at the open <a>
	placed, cells, linkBytes int
	tagSeen                  bool // a start tag has had its note, so end tags need none
	titleSeen                bool
	formulaImage             bool // a formula came as an image since the last MathML

	notes    noteBook
	pictures []Picture
}

// scratch is the working memory that conversions share.
type scratch struct {
	frames []frame
	blocks []Block // the finished children of the document and of each open frame, in that order
	starts []int   // the offset of each top-level block
	runs   []Run   // the open paragraph
}

// frame is a container that is still open.
type frame struct {
	block   Block
	first   int    // the index of its first child in scratch.blocks
	at      int    // its offset
	tag     string // the element that opened it, or "" if no end tag can close it
	nested  int    // inner elements with the same tag, whose end tags come first
	overdue bool   // its end tag came while a Markdown container was open inside it
}

var builders = sync.Pool{New: func() any { return new(builder) }}

func newBuilder(o Options) *builder {
	b := builders.Get().(*builder)
	b.options = o
	return b
}

func (b *builder) release() {
	const largeScratch = 4096
	if cap(b.blocks) > largeScratch || cap(b.runs) > largeScratch {
		return
	}
	*b = builder{scratch: scratch{b.frames[:0], b.blocks[:0], b.starts[:0], b.runs[:0]}}
	builders.Put(b)
}

// add appends a finished block to the innermost container, after the open paragraph.
func (b *builder) add(block Block) {
	b.endParagraph()
	b.place(&block, b.at)
}

func (b *builder) place(block *Block, at int) {
	if b.placed++; b.placed > maxBlocks+syntax.MaxCells { // HTML's cells are blocks for a while
		b.refuse(blockLimit)
	}
	if len(b.frames) == 0 && b.repeatsTitle(block) {
		b.at = at
		b.note(NoteTitleDropped, "The first heading repeated the lesson's title, which is shown anyway, so it was dropped.")
		return
	}
	if len(b.frames) == 0 {
		b.starts = append(b.starts, at)
	}
	if len(b.blocks) == cap(b.blocks) { // append grows a long slice in steps that are too small
		b.blocks = slices.Grow(b.blocks, len(b.blocks)+1)
	}
	b.blocks = append(b.blocks, *block)
}

func (b *builder) repeatsTitle(block *Block) bool {
	first := !b.titleSeen
	b.titleSeen = true
	return first && block.Type == Heading && block.Level == 1 && b.options.Title != "" &&
		strings.EqualFold(strings.Join(strings.Fields(strings.ReplaceAll(block.Text.Plain(), "`", "")), " "),
			strings.Join(strings.Fields(strings.ReplaceAll(b.options.Title, "`", "")), " "))
}

func (b *builder) endParagraph() {
	if len(b.runs) == 0 {
		return
	}
	if text := b.takeText(true); text != nil {
		b.place(&Block{Type: Paragraph, Text: text}, b.textAt)
	}
}

// open begins a container, and returns the depth that closeDownTo needs in order to end it.
func (b *builder) open(block Block, tag string) (depth int) {
	b.endParagraph()
	if len(b.frames) >= syntax.MaxNesting {
		b.refuse(syntax.NestingLimit)
	}
	b.frames = append(b.frames, frame{block: block, first: len(b.blocks), at: b.at, tag: tag})
	return len(b.frames) - 1
}

func (b *builder) closeDownTo(depth int) {
	b.endParagraph()
	for len(b.frames) > depth || len(b.frames) > 0 && b.innermost().overdue {
		closing := *b.innermost()
		b.frames = b.frames[:len(b.frames)-1]
		closing.block.Blocks = b.takeBlocks(closing.first)
		if closing.tag != "" {
			b.finishElement(&closing)
		} else {
			b.finish(&closing.block, closing.at)
		}
	}
}

// innermost gives the container that blocks are being added to. At the top level it is an empty frame.
func (b *builder) innermost() *frame {
	if len(b.frames) == 0 {
		return &frame{}
	}
	return &b.frames[len(b.frames)-1]
}

func (b *builder) takeBlocks(first int) []Block {
	if len(b.blocks) == first {
		return nil
	}
	children := b.blocks[first:]
	taken := make([]Block, len(children))
	copy(taken, children)
	b.blocks = b.blocks[:first]
	return taken
}

// finish places a container that has all its children.
func (b *builder) finish(block *Block, at int) {
	if block.Type == List {
		if len(block.Blocks) == 0 {
			return
		}
		settleList(block)
	}
	b.place(block, at)
}
