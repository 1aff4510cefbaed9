package blocks

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"github.com/lectern/lectern/blocks/internal/rawhtml"
	"github.com/lectern/lectern/blocks/internal/syntax"
)

// readFence reads code, which MyST also uses for pictures and for formulas with options.
func (b *builder) readFence(node *ast.CodeBlock) {
	code := strings.TrimSuffix(b.joinLines(node.Value.Segments()), "\n")
	info := b.cleanLine(syntax.Decode(b.slice(node.Info.Index())))
	if language, ok := strings.CutPrefix(syntax.ClassOf(node), "language-"); ok && info == "" {
		info = language
	}
	name, argument, _ := strings.Cut(info, " ")
	if !syntax.IsFigureDirective(info) || b.source[b.at] != '`' {
		b.addCode(info, code)
		return
	}
	alt := ""
	for strings.HasPrefix(code, ":") {
		var option string
		option, code, _ = strings.Cut(code, "\n")
		if value, ok := strings.CutPrefix(option, ":alt:"); ok {
			alt = value
		}
	}
	if name == "{math}" {
		b.addMath(argument + "\n" + code)
		return
	}
	b.addImage(argument, alt, "")
	b.endParagraph()
	b.addInlineMarkdown(code)
	b.endParagraph()
}

// readQuote reads a quote, which a first line such as "[!TIP]" or a class after it makes a callout or details.
func (b *builder) readQuote(node ast.Node) {
	if alert, ours := node.FirstChild().(*syntax.Block); ours && alert.Role == syntax.Alert {
		b.readNamed(alert.Name, alert, node)
	} else if class := syntax.ClassOf(node); class != "" && class != "quotation" {
		b.readNamed(class, nil, node)
	} else {
		b.readContainer(Block{Type: Quote}, node)
	}
}

// readNamed reads the children of a node into the container that a name, and any header, stand for.
func (b *builder) readNamed(name string, header *syntax.Block, node ast.Node) {
	var title Text
	if header != nil && header.Title != nil {
		title = b.readPhrase(header.Title, false)
	}
	block := namedContainer(name, title, header != nil && header.Folded)
	depth := b.open(block, "")
	b.readBlocks(node)
	if b.closeDownTo(depth + 1); block.Type == Details && title == nil && block.Text != nil {
		b.dropEchoedHeading()
	}
	b.closeDownTo(depth)
}

// readScriptedTag reads an MDX tag whose attributes are JavaScript. One that stands alone over several lines carries
// content there, often with answers, so it is kept as hidden code.
func (b *builder) readScriptedTag(node *syntax.Block) {
	source := strings.TrimRight(b.joinLines(node.Lines), blank)
	if !strings.HasSuffix(source, "/>") {
		b.readToken(&rawhtml.Token{Kind: rawhtml.Start, Name: strings.ToLower(node.Name), Text: "<" + node.Name + ">", At: b.at})
		return
	}
	if len(node.Lines) == 1 {
		b.noteRemoved(&rawhtml.Token{Name: node.Name})
		return
	}
	b.note(NoteHTMLStripped, "A component <%s> cannot run here, so it is kept as code in a closed block. Rewrite or delete it.", node.Name)
	depth := b.open(Block{Type: Details, Text: Text{{Text: node.Name}}}, "")
	b.addCode("jsx", source)
	b.closeDownTo(depth)
}
