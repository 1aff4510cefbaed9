package blocks

import (
	"strings"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// Options says what a conversion may rely on. The zero value is ready to use.
type Options struct {
	// Title is the lesson's title. A first "# heading" that repeats it is dropped, with a note.
	Title string
	// Media gives the kind of a media item that the course has. Nil means that it has none.
	Media func(id string) (kind string, ok bool)
	// Image lets an importer store a local image, which then becomes a media block.
	// It is not asked about an image in a heading, a title or a Markdown table, where no block can stand.
	Image func(src, alt string) (mediaID string, ok bool)
	// Link lets an importer rewrite the target of a safe link.
	Link func(href string) string
}

// Picture is a place where an image became its alt text.
type Picture struct {
	Block int    `json:"block"` // the index of the top-level block
	Alt   string `json:"alt"`
}

// Result is a converted document, and what was altered on the way.
type Result struct {
	Blocks   Document
	Notes    []Note
	Pictures []Picture
}

// FromMarkdown converts a lesson. It fails with a *LimitError, or an *EncodingError for bytes that are not UTF-8.
// The result holds no HTML, unsafe link or image, and ToMarkdown gives text that converts to it again without notes.
func FromMarkdown(source string, o Options) (Result, error) {
	return convert(o, func(b *builder) {
		b.load(source, MaxMarkdownBytes, markdownLimit)
		b.dropFrontMatter()
		b.markdown = true
		syntax.Parse(b.html.Index, b.readBlocks)
	})
}

// FromHTML converts a page or a piece of HTML, with the same defences and errors as FromMarkdown.
func FromHTML(source string, o Options) (Result, error) {
	return convert(o, func(b *builder) {
		b.load(source, maxHTMLBytes, htmlLimit)
		b.setSource(joinFormulaLines(b.source))
		b.html.Scan(rawhtml.Fragment{Text: b.source, Locate: func(at int) int { return at }}, b.readToken)
	})
}

// FromInline converts a short text, such as a quiz option, that has styles, links and maths but no blocks.
// "0.", "# x" and "<div>" stay what they are: the only tags that it reads are pairs of sub, sup and kbd.
func FromInline(source string) (Text, []Note, error) {
	var text Text
	result, err := convert(Options{}, func(b *builder) {
		b.load(source, syntax.MaxTextBytes, syntax.TextLimit)
		b.literalTags = true
		text = b.readSourceAsPhrase()
		if size := (sizer{}); size.text(text) > syntax.MaxTextBytes && len(text.Markdown()) > syntax.MaxTextBytes {
			b.refuse(syntax.TextLimit)
		}
	})
	if err != nil {
		return nil, nil, err
	}
	return text, result.Notes, nil
}

// refusal carries an error out of a conversion, as a panic that convert recovers.
type refusal struct{ err error }

func convert(o Options, read func(*builder)) (result Result, err error) {
	b := newBuilder(o)
	defer func() {
		switch stop := recover().(type) {
		case nil:
			b.release()
		case syntax.Excess:
			result, err = Result{}, &LimitError{stop.Limit, b.line(stop.At)}
		case refusal:
			result, err = Result{}, stop.err
		default:
			panic(stop)
		}
	}()
	read(b)
	b.closeDownTo(0)
	document := Document(b.takeBlocks(0))
	if limit, block := passedLimit(document); limit != "" {
		return Result{}, &LimitError{limit, b.line(b.starts[block])}
	}
	for i := range b.pictures {
		b.pictures[i].Block = max(min(b.pictures[i].Block, len(document)-1), 0)
	}
	return Result{document, b.notes.list(), b.pictures}, nil
}

// load takes in a source, as clean text whose lines all end in "\n".
func (b *builder) load(source string, size int, limit string) {
	source = unifyLineEnds(strings.TrimPrefix(source, byteOrderMark))
	if len(source) > size {
		panic(refusal{&LimitError{limit, 1 + strings.Count(source[:size], "\n")}})
	}
	if err := checkEncoding(source); err != nil {
		panic(refusal{err})
	}
	b.source = source
	source = removeHidden(source, func(at int) {
		b.at = at
		b.noteHidden()
	})
	if !strings.HasSuffix(source, "\n") {
		source += "\n"
	}
	b.setSource(source)
}

func (b *builder) setSource(source string) {
	b.source, b.at, b.cursor = source, 0, lineCursor{}
	b.html = rawhtml.Scanner{Index: &rawhtml.Index{Source: source}}
}
