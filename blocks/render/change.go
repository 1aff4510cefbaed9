package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/lectern/lectern/blocks"
)

// Change renders one block of a diff, for a reviewer. Details are open, code is not highlighted, and nothing has an id.
//
// Words that came or went are in <ins> and <del>, and whole blocks in the same with the class "diff-block".
// What the page would not show is spelled out: a link's target in an element of the class "diff-target", and such
// things as a heading's level in one of the class "diff-note". Table rows are "diff-added", "diff-removed" or "diff-moved".
func Change(c blocks.Change, o Options) string {
	if c.Before == nil && c.After == nil {
		return ""
	}
	r := renderer{options: o, reviewing: true}
	r.topLevel(c)
	return r.sanitized()
}

func (r *renderer) change(c blocks.Change, tight bool) {
	was, b := c.Before, c.After
	switch {
	case was == nil:
		r.wholeBlock("ins", b, tight)
	case b == nil:
		r.wholeBlock("del", was, tight)
	case c.Op != blocks.Changed:
		r.block(b, b, tight)
	case was.Type != b.Type || was.MediaID != b.MediaID || b.Type == blocks.Table && !fitOneGrid(was, b):
		r.wholeBlock("del", was, tight)
		r.wholeBlock("ins", b, tight)
	default:
		r.settingChanges(was, b)
		r.block(was, b, tight)
	}
}

func (r *renderer) wholeBlock(tag string, b *blocks.Block, tight bool) {
	r.open(tag, "class", "diff-block")
	r.whole = true
	r.block(b, b, tight)
	r.whole = false
	r.write("</", tag, ">\n")
}

func (r *renderer) note(text string) {
	r.open("span", "class", "diff-note")
	r.write(text, " </span>")
}

// settingChanges spells out each difference that is not in the block's words.
func (r *renderer) settingChanges(was, b *blocks.Block) {
	setting := func(name string, value func(*blocks.Block) string) {
		if before, after := value(was), value(b); before != after {
			r.open("span", "class", "diff-note")
			r.write(name, ": <del>")
			r.escape(cmp.Or(before, "none"))
			r.write("</del> → <ins>")
			r.escape(cmp.Or(after, "none"))
			r.write("</ins> </span>")
		}
	}
	setting("Heading level", func(b *blocks.Block) string { return strconv.Itoa(b.Level) })
	setting("List", func(b *blocks.Block) string {
		return cmp.Or(when(b.Ordered, "numbered from "+strconv.Itoa(b.Start)), "bullets")
	})
	setting("Spacing", func(b *blocks.Block) string { return cmp.Or(when(b.Loose, "wide"), "tight") })
	setting("Task", func(b *blocks.Block) string { return cmp.Or(when(b.Task == "todo", "not done"), b.Task) })
	setting("Kind", func(b *blocks.Block) string { return b.Kind })
	setting("Language", func(b *blocks.Block) string { return b.Info })
	setting("Footnote", func(b *blocks.Block) string { return b.Label })
	if len(was.Align) == len(b.Align) && !slices.Equal(was.Align, b.Align) {
		for i := range b.Align {
			setting("Column "+strconv.Itoa(i+1)+" alignment", func(b *blocks.Block) string { return b.Align[i] })
		}
	}
}
