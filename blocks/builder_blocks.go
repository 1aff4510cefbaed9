package blocks

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// addCode adds code, or the formula or diagram that its info string makes of it.
func (b *builder) addCode(info, source string) {
	if len(info) <= len("{mermaid}") {
		switch strings.ToLower(info) {
		case "math":
			b.addMath(source)
			return
		case "mermaid", "{mermaid}":
			b.add(Block{Type: Diagram, Source: source})
			return
		}
	}
	b.add(Block{Type: Code, Info: info, Source: source})
}

func (b *builder) addMath(tex string) {
	if tex = trimTeX(tex); tex != "" {
		b.add(Block{Type: Math, Source: tex})
	}
}

// trimTeX drops the space around a formula, but not that of a final `\ `, which is a command.
func trimTeX(tex string) string {
	tex = strings.TrimLeft(tex, blank)
	trimmed := strings.TrimRight(tex, blank)
	if backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); backslashes%2 == 1 && syntax.ByteAt(tex, len(trimmed)) == ' ' {
		return trimmed + " "
	}
	return trimmed
}

// addMedia adds the course's media item, or else its words.
func (b *builder) addMedia(id, alt, caption string) {
	id, alt, caption = b.cleanLine(id), b.cleanLine(alt), b.cleanLine(caption)
	if b.options.Media != nil {
		if kind, ok := b.options.Media(id); ok {
			b.add(Block{Type: Media, Kind: kind, MediaID: id, Alt: alt, Caption: caption})
			return
		}
	}
	b.note(NoteMediaUnknown, "This course has no such media %q, so only its words were kept. A person adds media in the editor.", id)
	b.endParagraph()
	b.addWords(alt + "\n" + caption)
	b.endParagraph()
}

// addImage reduces an image to its words, unless an importer stores it.
func (b *builder) addImage(src, alt, caption string) {
	alt, caption = strings.Join(strings.Fields(b.clean(alt)), " "), strings.Join(strings.Fields(b.clean(caption)), " ")
	if alt == "" || alt == caption {
		alt, caption = caption, ""
	}
	if b.options.Image != nil && !b.inPhrase && b.verbatim == nil {
		if id, ok := b.options.Image(src, alt); ok {
			b.add(Block{Type: Media, Kind: "image", MediaID: id, Alt: alt, Caption: caption})
			if b.link != nil { // a block cannot be a link, so its target follows it
				b.addWords(b.link.Href)
			}
			return
		}
	}
	b.note(NoteImageReduced, "An image (%s) became its alt text. A person can add the picture in the editor.", cmp.Or(src, "no address"))
	block := len(b.blocks)
	if len(b.frames) > 0 {
		block = b.frames[0].first
	}
	b.pictures = append(b.pictures, Picture{block, alt})
	if caption != "" {
		alt = caption + " (" + alt + ")"
	}
	b.addWords(alt)
}

func isAlert(kind string) bool {
	return kind == "note" || kind == "tip" || kind == "important" || kind == "warning" || kind == "caution"
}

// namedContainer gives the callout or details block that a name such as "tip" or "solution" stands for.
func namedContainer(name string, title Text, folded bool) Block {
	kind := calloutKind(name)
	if !folded && !syntax.HidesContent(kind) {
		return Block{Type: Callout, Kind: kind, Text: title}
	}
	if title == nil && kind != "details" {
		title = Text{{Text: strings.ToUpper(kind[:1]) + kind[1:]}}
	}
	return Block{Type: Details, Text: title}
}

// calloutKind makes a name into one that can follow ":::".
func calloutKind(name string) string {
	kind := strings.Map(func(r rune) rune {
		if r = unicode.ToLower(r); r < unicode.MaxASCII && (syntax.IsAlphanumeric(byte(r)) || r == '_') {
			return r
		}
		return '-'
	}, name)
	kind = strings.TrimLeft(kind, "-_0123456789")
	if alert := strings.TrimPrefix(kind, "callout-"); isAlert(alert) {
		return alert
	}
	if stem, ends := strings.CutSuffix(kind, "-end"); ends { // which would close a container
		kind = stem + "_end"
	}
	if kind == "admonition" {
		return "note"
	}
	return cmp.Or(kind, "note")
}

// dropEchoedHeading drops the "## Solution" that begins a block titled "Solution". Any other heading stays hidden in it.
func (b *builder) dropEchoedHeading() {
	details := b.innermost()
	if len(b.blocks) == details.first || b.blocks[details.first].Type != Heading {
		return
	}
	heading := b.blocks[details.first].Text
	if strings.EqualFold(strings.TrimRight(heading.Plain(), " 0123456789:."), details.block.Text.Plain()) {
		details.block.Text = heading
		b.blocks = slices.Delete(b.blocks, details.first, details.first+1)
	}
}

// footnoteLabel makes a label that Markdown can carry.
func footnoteLabel(label string) string {
	label = strings.Map(func(r rune) rune {
		if syntax.IsLabelRune(r) {
			return r
		}
		return '-'
	}, label)
	return cmp.Or(strings.ToValidUTF8(label[:min(len(label), syntax.MaxLabelBytes)], ""), "-")
}

// addTable adds a table, with as many columns as its longest row has cells.
func (b *builder) addTable(align []string, rows [][]Text) {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	if columns == 0 {
		return
	}
	b.countCells(columns * len(rows))
	for i, row := range rows {
		rows[i] = append(row, make([]Text, columns-len(row))...)
	}
	align = append(align, make([]string, max(columns-len(align), 0))...)
	b.add(Block{Type: Table, Align: align[:columns:columns], Rows: rows})
}

func (b *builder) countCells(cells int) {
	if b.cells += cells; b.cells > syntax.MaxCells {
		b.refuse(syntax.CellLimit)
	}
}
