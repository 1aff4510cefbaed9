package render

import (
	"slices"

	"github.com/lectern/lectern/blocks"
)

type markTag struct {
	mark blocks.Marks
	tag  string
}

// markTags is in nesting order, for marks that cover the same words.
var markTags = [...]markTag{
	{blocks.Italic, "em"}, {blocks.Bold, "strong"}, {blocks.Strike, "s"},
	{blocks.Sub, "sub"}, {blocks.Sup, "sup"}, {blocks.Kbd, "kbd"}, {blocks.CodeSpan, "code"},
}

// changeTags has no entry for unchanged words.
var changeTags = map[blocks.Op]string{blocks.Added: "ins", blocks.Removed: "del"}

// text draws a text, marking how it differs from was.
func (r *renderer) text(was, text blocks.Text) {
	if r.reviewing && !was.Equal(text) {
		r.inline(blocks.DiffText(was, text), 0, false)
		return
	}
	r.runs = r.runs[:0]
	for _, run := range text {
		r.runs = append(r.runs, blocks.RunChange{Op: blocks.Same, Run: run})
	}
	r.inline(r.runs, 0, false)
}

// inline draws runs within the marks that are open. The mark or link that reaches farthest becomes the outer element.
func (r *renderer) inline(runs []blocks.RunChange, open blocks.Marks, inLink bool) {
	for len(runs) > 0 {
		outer, length := outerMark(runs, open, inLink)
		switch {
		case length > 0:
			r.write("<", outer.tag, ">")
			r.inline(runs[:length], open|outer.mark, inLink)
			r.write("</", outer.tag, ">")
		case runs[0].Link != nil && !inLink:
			length = linkLength(runs)
			r.link(runs[:length], open)
		default:
			length = 1
			r.run(&runs[0], inLink)
		}
		runs = runs[length:]
	}
}

// outerMark picks the mark of the first run that covers the most runs without cutting a link in two.
func outerMark(runs []blocks.RunChange, open blocks.Marks, inLink bool) (outer markTag, length int) {
	lasting := runs[0].Marks &^ open
	if runs[0].Link != nil && !inLink {
		lasting &^= blocks.CodeSpan
	}
	var longest blocks.Marks
	for lasting != 0 && length < len(runs) {
		step := 1
		if runs[length].Link != nil && !inLink {
			step = linkLength(runs[length:])
		}
		for _, run := range runs[length : length+step] {
			lasting &= run.Marks
		}
		if lasting != 0 {
			longest, length = lasting, length+step
		}
	}
	for _, candidate := range markTags {
		if longest&candidate.mark != 0 {
			return candidate, length
		}
	}
	return markTag{}, 0
}

func linkLength(runs []blocks.RunChange) int {
	link, length := runs[0].Link, 1
	for length < len(runs) && runs[length].Link != nil && *runs[length].Link == *link {
		length++
	}
	return length
}

func (r *renderer) link(runs []blocks.RunChange, open blocks.Marks) {
	link := runs[0].Link
	target := r.linkTarget(link.Href)
	if target != "" {
		r.open("a", "href", target, "title", link.Title)
	}
	r.inline(runs, open, true)
	r.write(when(target != "", "</a>"))

	// A target cannot be seen, so a reviewer is shown each one that came or went.
	op := runs[0].Op
	if r.whole || op != blocks.Same && !slices.ContainsFunc(runs, func(run blocks.RunChange) bool { return run.Op != op }) {
		tag := changeTags[op]
		if r.whole {
			tag = "span"
		}
		r.write(" ")
		r.open(tag, "class", "diff-target")
		r.escape("→ " + link.Href + when(link.Title != "", " “"+link.Title+"”"))
		r.write("</", tag, "> ")
	}
}

func (r *renderer) run(run *blocks.RunChange, inLink bool) {
	if run.Op != blocks.Same {
		r.write("<", changeTags[run.Op], ">", when(run.Type == blocks.LineBreak, "↵"))
		defer r.write("</", changeTags[run.Op], ">")
	}
	switch run.Type {
	case blocks.LineBreak:
		r.write("<br>\n")
	case blocks.FootnoteRef:
		r.citation(run.Text, inLink)
	case blocks.InlineMath:
		if r.options.Portable {
			r.escape(`\(` + run.Text + `\)`)
		} else {
			r.write(`<span class="math">`)
			r.escape(run.Text)
			r.write("</span>")
		}
	default:
		r.escape(run.Text)
	}
}
