// Package blocks is Lectern's document model: typed blocks of marked text, with Markdown in and out, diff and merge.
//
// It is pure. It knows no database, course or HTTP, and it never stores HTML.
package blocks

// FormatVersion is the version of the JSON that blocks are written in.
const FormatVersion = 1

// Document is a lesson's content: its top-level blocks, in order.
// Documents are shared between readers, so functions here never modify one that they are given.
type Document []Block

// Type says what a block is, and so which of its fields are used.
type Type string

// The block types. Item occurs only as the child of a List.
const (
	Paragraph Type = "paragraph" // Text
	Heading   Type = "heading"   // Level, Text
	List      Type = "list"      // Ordered, Start, Loose, Blocks (items)
	Item      Type = "item"      // Task, Blocks
	Quote     Type = "quote"     // Blocks
	Callout   Type = "callout"   // Kind, Text (the title), Blocks
	Details   Type = "details"   // Text (the summary), Blocks
	Code      Type = "code"      // Info, Source
	Diagram   Type = "diagram"   // Source (Mermaid)
	Math      Type = "math"      // Source (TeX)
	Table     Type = "table"     // Align, Rows
	Divider   Type = "divider"
	Footnote  Type = "footnote" // Label, Blocks
	Media     Type = "media"    // Kind, MediaID, Alt, Caption
)

// Block is one node of a document. Only top-level blocks have an ID.
type Block struct {
	ID      string   `json:"id,omitempty"`
	Type    Type     `json:"type"`
	Level   int      `json:"level,omitempty"`
	Ordered bool     `json:"ordered,omitempty"`
	Start   int      `json:"start,omitempty"`
	Loose   bool     `json:"loose,omitempty"`
	Task    string   `json:"task,omitempty"` // "todo" or "done"
	Kind    string   `json:"kind,omitempty"` // a callout's lower-case name; for media: image, video, audio, file or embed
	Info    string   `json:"info,omitempty"` // a fence's whole info string
	Source  string   `json:"source,omitempty"`
	Label   string   `json:"label,omitempty"`
	MediaID string   `json:"media,omitempty"`
	Alt     string   `json:"alt,omitempty"`
	Caption string   `json:"caption,omitempty"`
	Align   []string `json:"align,omitempty"` // for each column: "", "left", "center" or "right"
	Rows    [][]Text `json:"rows,omitempty"`  // the first row is the header
	Text    Text     `json:"text,omitempty"`
	Blocks  []Block  `json:"blocks,omitempty"`
}

func (b *Block) isContainer() bool {
	return b.Type == List || b.Type == Item || b.Type == Quote || b.Type == Callout || b.Type == Details || b.Type == Footnote
}

// Text is a flat sequence of runs.
type Text []Run

// RunType says what a run holds.
type RunType string

// The run types.
const (
	Words       RunType = ""         // Text is the words
	InlineMath  RunType = "math"     // Text is TeX
	LineBreak   RunType = "break"    // no Text
	FootnoteRef RunType = "footnote" // Text is the footnote's label
)

// Run is a stretch of inline content with one set of marks. A run with a Link is part of a link.
type Run struct {
	Type  RunType `json:"type,omitempty"`
	Text  string  `json:"text,omitempty"`
	Marks Marks   `json:"marks,omitempty"`
	Link  *Link   `json:"link,omitempty"`
}

// Link is a safe link target.
type Link struct {
	Href  string `json:"href"`
	Title string `json:"title,omitempty"`
}

// Marks is a set of text styles. In JSON it is a list of names, such as ["bold","code"].
type Marks uint8

// The marks.
const (
	Bold Marks = 1 << iota
	Italic
	Strike
	CodeSpan
	Kbd
	Sub
	Sup
)
