package blocks

import (
	"strings"
)

// emphasis holds the marks whose Markdown cannot begin or end at a space.
const emphasis = Bold | Italic | Strike

const blank = " \t\n"

// isProse reports whether the run is words that are not code.
func (r *Run) isProse() bool { return r.Type == Words && r.Marks&CodeSpan == 0 }

func (r *Run) sameStyle(other *Run) bool {
	return r.Marks == other.Marks && sameLink(r.Link, other.Link)
}

// tidySpace rewrites the runs, in place, without what Markdown cannot say: empty runs and lines,
// space at either end of a line, and breaks at either end of the text.
func tidySpace(runs []Run, multiline bool) []Run {
	out, visible := runs[:0], false
	for _, run := range runs {
		if run.Type != Words {
			run.Marks &^= CodeSpan
		}
		if run.Type == InlineMath {
			run.Text = trimTeX(run.Text)
		}
		if (!multiline || !run.isProse()) && strings.IndexByte(run.Text, '\n') >= 0 {
			run.Text = strings.ReplaceAll(run.Text, "\n", " ")
		}
		switch {
		case run.Type == LineBreak:
			if out = trimRunsEnd(out); len(out) > 0 {
				out = append(out, Run{LineBreak, "", run.Marks, run.Link})
			}
			continue
		case !run.isProse():
		case len(out) == 0 || endsLine(&out[len(out)-1]):
			run.Text = strings.TrimLeft(squeezeLineEnds(run.Text), blank)
		default:
			if run.Text = squeezeLineEnds(run.Text); strings.HasPrefix(run.Text, "\n") {
				out = trimRunsEnd(out)
			}
		}
		if run.Text != "" {
			out = append(out, run)
			visible = visible || !run.isProse() || strings.TrimSpace(run.Text) != ""
		}
	}
	if !visible {
		return out[:0]
	}
	for out = trimRunsEnd(out); out[len(out)-1].Type == LineBreak; {
		out = out[:len(out)-1]
	}
	return out
}

func endsLine(run *Run) bool { return run.Type == LineBreak || strings.HasSuffix(run.Text, "\n") }

func trimRunsEnd(runs []Run) []Run {
	for len(runs) > 0 && runs[len(runs)-1].isProse() {
		last := &runs[len(runs)-1]
		for last.Text != "" && isBlank(last.Text[len(last.Text)-1]) {
			last.Text = last.Text[:len(last.Text)-1]
		}
		if last.Text != "" {
			break
		}
		runs = runs[:len(runs)-1]
	}
	return runs
}

func isBlank(c byte) bool { return c == ' ' || c == '\n' || c == '\t' }

// squeezeLineEnds turns each stretch of space that holds a newline into just that.
func squeezeLineEnds(s string) string {
	var out []byte
	kept := 0
	for at := 0; ; {
		next := strings.IndexByte(s[at:], '\n')
		if next < 0 {
			break
		}
		start, end := at+next, at+next+1
		for start > at && isBlank(s[start-1]) {
			start--
		}
		for end < len(s) && isBlank(s[end]) {
			end++
		}
		if at = end; end-start > 1 {
			out, kept = append(append(out, s[kept:start]...), '\n'), end
		}
	}
	if kept == 0 {
		return s
	}
	return string(append(out, s[kept:]...))
}

// mergeRuns gives a new text in which no two neighbouring runs of words have the same style.
func mergeRuns(runs []Run) Text {
	if len(runs) == 0 {
		return nil
	}
	count := 0
	for i := 0; i < len(runs); count++ {
		run, end := &runs[i], i+1
		for run.Type == Words && end < len(runs) && runs[end].Type == Words && run.sameStyle(&runs[end]) {
			end++
		}
		if end > i+1 {
			run.Text = Text(runs[i:end]).joined()
		}
		if count != i {
			runs[count] = *run
		}
		i = end
	}
	merged := runs[:count]
	text := make(Text, len(merged))
	copy(text, merged)
	return text
}

func (t Text) joined() string {
	size := 0
	for i := range t {
		size += len(t[i].Text)
	}
	var all strings.Builder
	all.Grow(size)
	for i := range t {
		all.WriteString(t[i].Text)
	}
	return all.String()
}
