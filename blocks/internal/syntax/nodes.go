package syntax

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// Role says what one of our nodes is.
type Role uint8

// The roles of a Block, then those of an Inline.
const (
	Container   Role = iota // Name, Title, Folded, children. Without a Name it only groups its children
	Fence                   // the line that ends a Container
	Alert                   // the first line of a quote that is a callout: Name, Title, Folded
	Footnote                // Name, children
	Media                   // Name is the id, Value the alt text; Caption
	Figure                  // an image on a line of its own: Name is its address, Value the alt text
	MathBlock               // Lines
	HTML                    // Lines
	Component               // an MDX tag with JavaScript in it: Name, Lines
	Statement               // a line of MDX that shows nothing
	Attributes              // a line of attributes: Name is its class, Value the line
	Table                   // Align; the children are rows
	Row                     // the children are phrases; Surplus
	Phrase                  // inline children
	Math                    // Value is TeX
	DisplayMath             // Value is TeX
	Directive               // begins the style that Value names, if Closed; else it is the text ":Value["
	DirectiveEnd
	FootnoteRef // Value is the label
	Task        // Value is "todo" or "done"
	Address     // a bare address: Value is its text, Target where it leads
	Picture     // its child is an image, and Value the alt attribute that followed it
)

// Block is a block node of the dialect.
type Block struct {
	ast.BaseBlock
	*Detail
	Role    Role
	Surplus bool // the row had more cells than its table has columns
}

// Detail holds what only the rarer blocks need. Rows and phrases have none.
type Detail struct {
	Name, Value, Caption string
	Title                *Block // also the first child
	Folded               bool
	Lines                []text.Segment
	Align                []string

	indent int    // the columns that each line of the content loses
	fence  string // what ends the block
	until  int    // the offset up to which every line belongs to the block
	closed bool
}

// Inline is an inline node of the dialect.
type Inline struct {
	ast.BaseInline
	Role          Role
	Closed        bool
	Value, Target string
}

var blockKind, inlineKind = ast.NewNodeKind("LecternBlock"), ast.NewNodeKind("LecternInline")

// Kind implements ast.Node.
func (*Block) Kind() ast.NodeKind { return blockKind }

// Kind implements ast.Node.
func (*Inline) Kind() ast.NodeKind { return inlineKind }

// Dump implements ast.Node.
func (n *Block) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// Dump implements ast.Node.
func (n *Inline) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

func newBlock(role Role) *Block {
	node := &Block{Role: role, Detail: &Detail{}}
	node.Init(node)
	return node
}

func newInline(role Role, value string) *Inline {
	node := &Inline{Role: role, Value: value}
	node.Init(node)
	return node
}

// asPhrase makes a zero node a Phrase, whose text is the part of the source at the offset, without the space around it.
func (n *Block) asPhrase(part string, at int) *Block {
	for part != "" && isSpace(part[0]) {
		part, at = part[1:], at+1
	}
	n.Role = Phrase
	n.Init(n)
	n.SetPos(at)
	if part = trimEnd(part); part != "" {
		n.AppendSource(text.NewSegment(at, at+len(part)))
		checkTextSize(n.Source())
	}
	return n
}

func (n *Block) setTitle(title string, at int) {
	if title != "" && n.Title == nil {
		n.Title = new(Block).asPhrase(title, at)
		n.AppendChild(n.Title)
	}
}

// oneLine is the rest of a parser for a block that has one line and may interrupt a paragraph.
type oneLine struct{}

func (oneLine) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (oneLine) Close(ast.Node, text.Reader, parser.Context)                 {}
func (oneLine) CanInterruptParagraph() bool                                 { return true }
func (oneLine) CanAcceptIndentedLine() bool                                 { return false }

// takeLine ends an Open that has used its whole line.
func takeLine(node *Block, reader text.Reader) (ast.Node, parser.State) {
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}
