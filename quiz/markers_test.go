package quiz_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

var prompts = map[string]string{
	"[[2]] and **[[1]]**s":            "<2> and **<1>**s",
	"[[1]][[2]](not a link)":          "<1><2>(not a link)",
	"[[1]]: not a definition":         "<1>: not a definition",
	`\[[1]] \\[[1]] [[[2]]]`:          `\[[1]] \\<1> [<2>]`,
	"`x[[1]]` $a[[1]]$ [[1]]":         "`x[[1]]` $a[[1]]$ <1>",
	"```r\nx[[1]]\n```\n\n- [[1]]":    "```r\nx[[1]]\n```\n\n- <1>",
	"    x[[2]]\n\nan odd ` [[1]]":    "    x[[2]]\n\nan odd ` <1>",
	"# [[1]]\n\n[a [[1]] b](c) [[1]]": "# [[1]]\n\n[a [[1]] b](c) <1>",
	"| a |\n| - |\n| [[1]] |":         "| a |\n| - |\n| <1> |",
	"&#91;[1]] [[x]] [[ 1 ]] [[1]]":   "&#91;[1]] [[x]] [[ 1 ]] <1>",
}

func TestReplaceMarkers(t *testing.T) {
	for prompt, want := range prompts {
		if got := quiz.ReplaceMarkers(prompt, func(n int) string { return fmt.Sprintf("<%d>", n) }); got != want {
			t.Errorf("%q gave %q, want %q", prompt, got, want)
		}
		if left := markersOf(quiz.EscapeMarkers(prompt)); len(left) > 0 {
			t.Errorf("%q still has %v when escaped", prompt, left)
		}
		valid, _, err := quiz.Validate(clozeOf(prompt), pictures)
		if err != nil {
			t.Errorf("%q: %v", prompt, err)
			continue
		}
		requireCanonical(t, valid)
	}
}

func TestMarkersAndBlanksMatchOneToOne(t *testing.T) {
	_, problems := check(`[{"type":"cloze","prompt":"[[1]] [[1]] [[0]] [[3]] ` + "`[[2]]`" + `","blanks":[{"accepted":["a"]},{"accepted":["b"]}]}]`)
	requireProblems(t, problems, "prompt: [[1]] more than once", "prompt: count from", "prompt: [[3]] but", "blanks[1]: outside code")
}

func markersOf(prompt string) []int {
	var numbers []int
	quiz.RenderCloze(prompt, strings.Clone, func(n int) string {
		numbers = append(numbers, n)
		return ""
	})
	return numbers
}

func clozeOf(prompt string) quiz.Quiz {
	blanks := slices.Repeat([]quiz.Blank{{Accepted: []string{"a"}}}, len(markersOf(prompt)))
	return quiz.Quiz{Questions: []quiz.Question{{Type: quiz.Cloze, Prompt: prompt, Blanks: blanks}}}
}

func FuzzMarkers(f *testing.F) {
	for prompt := range prompts {
		f.Add(prompt)
	}
	f.Fuzz(func(t *testing.T, prompt string) {
		if valid, _, err := quiz.Validate(clozeOf(prompt), pictures); err == nil {
			requireCanonical(t, valid)
			if stored := valid.Questions[0].Prompt; len(markersOf(stored)) != len(markersOf(prompt)) {
				t.Fatalf("%q was stored as %q", prompt, stored)
			}
		}
	})
}
