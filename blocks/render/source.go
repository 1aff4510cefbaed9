package render

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/lectern/lectern/blocks"
)

func (r *renderer) code(was, b *blocks.Block) {
	language := languageOf(b.Info)
	if r.options.Portable {
		r.open("pre")
	} else {
		r.open("pre", "class", "chroma", "data-language", language, "tabindex", "0")
	}
	r.write("<code>")
	switch {
	case was.Source != b.Source:
		r.inline(blocks.DiffSource(was.Source, b.Source), 0, false)
	case r.options.Portable || r.reviewing:
		// A review draws any number of blocks one by one, which no budget for highlighting would span.
		r.escape(b.Source)
	default:
		r.highlighted(language, b.Source)
	}
	r.write("</code></pre>\n")
}

// languageOf finds the language in a fence's info string, such as "rust,editable" or "{.python .input}".
func languageOf(info string) string {
	info = strings.TrimLeft(info, "{. ")
	end := strings.IndexFunc(info, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+#-_", r)
	})
	if end >= 0 {
		info = info[:end]
	}
	return strings.TrimPrefix(strings.ToLower(info), "language-")
}

func (r *renderer) math(was, b *blocks.Block) {
	r.sourceChange(was, b)
	r.open("div", "class", "math display")
	r.escape(when(r.options.Portable, `\[`) + b.Source + when(r.options.Portable, `\]`))
	r.write("</div>\n")
}

func (r *renderer) diagram(was, b *blocks.Block) {
	r.sourceChange(was, b)
	if r.options.Diagram != nil {
		if picture, ok := r.options.Diagram(b.Source); ok && safeURL(picture.URL) != "" {
			r.open("figure", "class", "media media-image")
			r.open("img", "src", safeURL(picture.URL), "width", when(picture.Width > 0, strconv.Itoa(picture.Width)), "alt", "Diagram: "+b.Source)
			r.write("</figure>\n")
			return
		}
	}
	r.open("pre", "class", "diagram")
	r.escape(b.Source)
	r.write("</pre>\n")
}

// sourceChange shows the edit behind a formula or a diagram, since the drawing cannot be marked.
func (r *renderer) sourceChange(was, b *blocks.Block) {
	if was.Source != b.Source {
		r.code(was, b)
	}
}
