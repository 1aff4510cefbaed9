package blocks

import (
	"github.com/lectern/lectern/blocks/internal/rawhtml"
)

// readToken builds from one piece of sanitised HTML.
func (b *builder) readToken(t *rawhtml.Token) {
	b.at = t.At
	switch t.Kind {
	case rawhtml.Words:
		b.readHTMLWords(b.clean(t.Text))
	case rawhtml.Removed:
		if t.Name == "math" && t.Content != "" {
			b.readMathML(t)
		} else {
			b.noteRemoved(t)
		}
	case rawhtml.Start:
		if b.markdown && t.Name != "img" {
			b.tagSeen = true
			b.note(NoteHTMLStripped, "An HTML tag <%s> was removed. Its words were kept, and its meaning where Markdown has one.", rawhtml.TagName(t.Text))
		}
		b.startElement(t)
	case rawhtml.End:
		if b.markdown && !b.tagSeen {
			b.note(NoteHTMLStripped, "A stray HTML end tag <%s> was removed.", "/"+t.Name)
		}
		b.endElement(t)
	}
}

func (b *builder) noteRemoved(t *rawhtml.Token) {
	switch {
	case !b.markdown && (t.Name == rawhtml.Comment || t.Name == "head" || t.Name == "title" || t.Name == "style"):
		// Every page has these, and no reader sees them.
	case t.Name == rawhtml.Comment:
		b.note(NoteHTMLStripped, "An HTML comment was removed.")
	case t.Value("src") != "":
		b.note(NoteHTMLStripped, "Embedded content (%s) was removed. A person can add media in the editor.", t.Value("src"))
	default:
		b.note(NoteHTMLStripped, "An HTML element <%s> was removed, with all that it held.", t.Name)
	}
}

// elementMark gives the mark that an element, or the directive of the same name, stands for.
func elementMark(name string) Marks {
	switch name {
	case "b", "strong":
		return Bold
	case "i", "em", "cite", "dfn", "var":
		return Italic
	case "s", "del", "strike":
		return Strike
	case "code", "samp", "tt":
		return CodeSpan
	case "kbd":
		return Kbd
	case "sub":
		return Sub
	case "sup":
		return Sup
	}
	return 0
}

func (b *builder) startElement(t *rawhtml.Token) {
	switch {
	case t.Name == "br":
		b.addRun(LineBreak, "", 0)
	case t.Name == "img":
		b.readImageTag(t)
	case t.Name == "code" && b.verbatim != nil && b.innermost().tag == "pre":
		b.innermost().block.Info += b.codeLanguage(t)
	case b.verbatim != nil:
	case t.Name == "a":
		b.link, b.linkStart = nil, [2]int{len(b.runs), len(b.blocks)}
		if href, ok := t.Attribute("href"); ok {
			b.link = b.safeLink(href, t.Value("title"))
		}
	case t.Name == "input":
		if item := b.innermost(); item.block.Type == Item && item.tag != "" && t.Value("type") == "checkbox" {
			item.block.Task = "todo"
			if _, checked := t.Attribute("checked"); checked {
				item.block.Task = "done"
			}
		}
	case t.Name == "q":
		b.addWords("“")
	case t.Class == rawhtml.Unknown:
		b.startComponent(t)
	case isBlockElement(t) && b.inPhrase:
		b.partPhrase(t.Name)
	case isBlockElement(t):
		b.startBlockElement(t)
	}
	if mark := elementMark(t.Name); mark != 0 {
		b.beginMark(mark)
	}
}

func (b *builder) endElement(t *rawhtml.Token) {
	if mark := elementMark(t.Name); mark != 0 {
		b.endMark(mark)
	}
	switch {
	case t.Name == "br":
		b.addRun(LineBreak, "", 0)
	case t.Name == "a":
		if b.linkStart[1] == len(b.blocks) {
			b.nameEmptyLink(b.linkStart[0], blank)
		}
		b.link = nil
	case t.Name == "q":
		b.addWords("”")
	case isBlockElement(t) && b.inPhrase:
		b.partPhrase("")
	case isBlockElement(t) || t.Class == rawhtml.Unknown && !b.inPhrase:
		b.endBlockElement(t)
	}
}

func isBlockElement(t *rawhtml.Token) bool {
	return t.Class == rawhtml.Part || t.Class == rawhtml.Wrapper || t.Name == "hr"
}

// partPhrase keeps apart the words of blocks that stand where only text can.
func (b *builder) partPhrase(starting string) {
	if b.runs = trimRunsEnd(b.runs); len(b.runs) > 0 && b.runs[len(b.runs)-1].Type != LineBreak {
		b.addRun(LineBreak, "", 0)
	}
	if starting == "li" {
		b.addWords("• ")
	}
}
