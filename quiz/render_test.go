package quiz_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/quiz"
)

func TestClozeRendersWithItsInputsInPlace(t *testing.T) {
	toHTML := func(markdown string) string {
		parsed, err := blocks.FromMarkdown(markdown, blocks.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return render.HTML(parsed.Blocks, render.Options{})
	}
	got := quiz.RenderCloze("- **a [[2]] b**\n- `x[[1]]` \\[[1]] [[1]]", toHTML, func(n int) string { return fmt.Sprintf("<input %d>", n) })
	for _, want := range []string{"<strong>a <input 2> b</strong>", "<code>x[[1]]</code> [[1]] <input 1>"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}
