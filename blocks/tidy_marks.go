package blocks

import (
	"slices"
	"strings"
	"unicode"
)

// hasSpaceAtEdge reports whether a run with emphasis is a break, or begins or ends with a space.
func hasSpaceAtEdge(runs []Run) bool {
	for i := range runs {
		if run := &runs[i]; run.Marks&emphasis != 0 && (run.Type == LineBreak || strings.TrimSpace(run.Text) != run.Text) {
			return true
		}
	}
	return false
}

// tidyMarks gives the runs with the space and breaks at either edge of emphasis moved outside it.
func tidyMarks(runs []Run) []Run {
	runs = freeEdges(runs, func(s string) (space, rest string) {
		rest = strings.TrimLeftFunc(s, unicode.IsSpace)
		return s[:len(s)-len(rest)], rest
	})
	slices.Reverse(runs)
	runs = freeEdges(runs, func(s string) (space, rest string) {
		rest = strings.TrimRightFunc(s, unicode.IsSpace)
		return s[len(rest):], rest
	})
	slices.Reverse(runs)
	return runs
}

// freeEdges takes each emphasis off the space that it would begin with, in the direction that the runs are given in.
func freeEdges(runs []Run, cutSpace func(string) (space, rest string)) []Run {
	out, open := make([]Run, 0, len(runs)+2), Marks(0)
	for _, run := range runs {
		if beginning := run.Marks & emphasis &^ open; beginning != 0 && run.Type == LineBreak {
			run.Marks &^= beginning
		} else if beginning != 0 && run.isProse() {
			if space, rest := cutSpace(run.Text); rest == "" {
				run.Marks &^= beginning
			} else if space != "" {
				out, run.Text = append(out, Run{Words, space, run.Marks &^ beginning, run.Link}), rest
			}
		}
		out, open = append(out, run), run.Marks
	}
	return out
}
