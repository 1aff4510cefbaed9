package blocks

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// Markdown writes the text in the canonical form that FromInline reads back.
func (t Text) Markdown() string {
	var w inlineWriter
	return string(w.render(t, false))
}

// inlineWriter writes runs as nested markup.
type inlineWriter struct {
	out        []byte
	text       Text
	hazards    hazards
	open       []span
	delimiters []delimiter
	spelled    Marks // the marks that are written as directives
	brackets   int   // how many "[" of the text itself are open
	multiline  bool
}

// span is a mark or a link that lasts up to the run with index end.
type span struct {
	mark Marks // 0 for a link
	link *Link
	end  int
}

// delimiter is a stretch of "*" or "~" in the output.
type delimiter struct {
	start, end    int
	opens, closes bool
}

// render gives the text's Markdown, which is valid until the next call. Stars and tildes cannot say everything
// (bold that ends in a full stop inside a word), so where they fail, marks are spelt out: ":strong[…]".
func (w *inlineWriter) render(t Text, multiline bool) []byte {
	w.text, w.multiline, w.hazards = t, multiline, findHazards(t)
	if w.spelled = 0; w.hazards.dollar && w.hazards.price {
		w.hazards.dollar = false // a price beside a formula is usually safe as it is
		if w.write(); !bytes.Contains(w.out, []byte("$$")) && w.readsBack() {
			return w.out
		}
		w.hazards.dollar = true
	}
	for _, w.spelled = range [...]Marks{0, Italic, emphasis} {
		if w.write(); w.spelled == emphasis || w.isSurelyRight() || w.readsBack() {
			break
		}
	}
	return w.out
}

func (w *inlineWriter) isSurelyRight() bool {
	for _, d := range w.delimiters {
		before, after := ' ', ' '
		if d.start > 0 {
			before, _ = utf8.DecodeLastRune(w.out[:d.start])
		}
		if d.end < len(w.out) {
			after, _ = utf8.DecodeRune(w.out[d.end:])
		}
		if opens, closes := syntax.Flanks(w.out[d.start], d.end-d.start, before, after); opens != d.opens || closes != d.closes || opens == closes {
			return false
		}
	}
	return true
}

func (w *inlineWriter) readsBack() (same bool) {
	result, err := convert(Options{}, func(b *builder) {
		b.setSource(string(w.out))
		same = b.readSourceAsPhrase().Equal(w.text)
	})
	return same && err == nil && result.Notes == nil
}

func (w *inlineWriter) write() {
	w.out, w.open, w.delimiters, w.brackets = w.out[:0], w.open[:0], w.delimiters[:0], 0
	for i := range w.text {
		run := &w.text[i]
		address := w.addressForm(i)
		if run.Marks&^CodeSpan != 0 || run.Link != nil {
			w.begin(i, address == "")
		}
		switch {
		case address != "":
			w.out = append(w.out, address...)
		case run.Type == InlineMath:
			w.math(i)
		case run.Type == LineBreak:
			w.lineBreak()
		case run.Type == FootnoteRef:
			w.out = append(append(append(w.out, "[^"...), run.Text...), ']')
		case run.Marks&CodeSpan != 0:
			w.code(run.Text)
		default:
			w.words(i)
		}
		w.endAt(i + 1)
	}
}

// begin opens the marks and the link of a run that are not open yet, the longest first.
func (w *inlineWriter) begin(i int, withLink bool) {
	run, first, limit := &w.text[i], len(w.open), len(w.text)
	missing := run.Marks & allMarks &^ CodeSpan
	for _, open := range w.open {
		missing, withLink, limit = missing&^open.mark, withLink && open.mark != 0, open.end
	}
	extend := func(s span) {
		for s.end = i + 1; s.end < limit && w.text[s.end].Marks&s.mark == s.mark && (s.mark != 0 || sameLink(w.text[s.end].Link, s.link)); {
			s.end++
		}
		w.open = append(w.open, s)
	}
	for _, mark := range [...]Marks{Strike, Italic, Bold, 0, Kbd, Sub, Sup} {
		if missing&mark != 0 || mark == 0 && withLink && run.Link != nil {
			extend(span{mark: mark, link: run.Link})
		}
	}
	slices.SortStableFunc(w.open[first:], func(a, b span) int { return b.end - a.end })
	for _, s := range w.open[first:] {
		if w.isBracketed(s) {
			w.out = append(w.out, markSyntax[s.mark].bracket...)
		} else {
			w.delimit(s.mark, true)
		}
	}
}

var markSyntax = map[Marks]struct{ delimiter, bracket string }{
	0: {"", "["}, Bold: {"**", ":strong["}, Italic: {"*", ":em["}, Strike: {"~~", ":del["},
	Kbd: {"", ":kbd["}, Sub: {"", ":sub["}, Sup: {"", ":sup["},
}

func (w *inlineWriter) isBracketed(s span) bool { return s.mark&emphasis&^w.spelled == 0 }

func (w *inlineWriter) inBrackets() bool { return slices.ContainsFunc(w.open, w.isBracketed) }

func (w *inlineWriter) endAt(end int) {
	for len(w.open) > 0 && w.open[len(w.open)-1].end == end {
		s := w.open[len(w.open)-1]
		w.open = w.open[:len(w.open)-1]
		switch {
		case s.mark == 0:
			w.target(s.link)
		case w.isBracketed(s):
			w.out = append(w.out, ']')
		default:
			w.delimit(s.mark, false)
		}
	}
}

func (w *inlineWriter) delimit(mark Marks, opening bool) {
	start := len(w.out)
	w.out = append(w.out, markSyntax[mark].delimiter...)
	if last := len(w.delimiters) - 1; last < 0 || w.delimiters[last].end != start || w.out[start-1] != w.out[start] {
		w.delimiters = append(w.delimiters, delimiter{start: start})
	}
	d := &w.delimiters[len(w.delimiters)-1]
	d.end, d.opens, d.closes = len(w.out), d.opens || opening, d.closes || !opening
}
