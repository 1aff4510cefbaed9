package render

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v2"
)

func TestColoursMeetAA(t *testing.T) {
	luminance := func(colour string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(colour[1+2*i:3+2*i], 16, 8)
			sum += weight * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
		return sum
	}
	for _, colour := range palette {
		for text, background := range map[string]string{colour.light: "#f6f7f9", colour.dark: "#1b1d23"} {
			a, b := luminance(text)+0.05, luminance(background)+0.05
			if contrast := max(a, b) / min(a, b); contrast < 4.5 || !strings.Contains(HighlightCSS(), text) {
				t.Errorf("%s on %s has a contrast of %.1f, or no rule", text, background, contrast)
			}
		}
	}
}

func TestCommonLanguagesAreKnown(t *testing.T) {
	for _, language := range strings.Fields("go py python3 js jsx ts tsx rust rs c c++ c# java sh bash console sql html css json yml toml r lisp php diff") {
		if guardedLexers()[language] == nil {
			t.Errorf("no lexer for %s", language)
		}
	}
}

func TestHighlightingStopsAtItsLimits(t *testing.T) {
	goLexer := guardedLexers()["go"]
	for name, c := range map[string]struct {
		spent  highlighter
		source string
	}{
		"a long block":   {highlighter{}, strings.Repeat("x\n", maxHighlightedBlock)},
		"a long line":    {highlighter{}, strings.Repeat("x", maxHighlightedLine+1)},
		"much code":      {highlighter{bytes: maxHighlightedTotal}, "x"},
		"much time":      {highlighter{time: maxHighlightTime}, "x"},
		"many languages": {highlighter{languages: make([]chroma.Lexer, maxLanguages)}, "x"},
	} {
		if c.spent.admit("go", c.source) == goLexer {
			t.Errorf("%s was admitted", name)
		}
	}
}

func TestALexerThatStallsIsStopped(t *testing.T) {
	endless := chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules {
		return chroma.Rules{"root": {{Mutator: chroma.Push("other")}}, "other": {{Mutator: chroma.Pop(1)}}}
	})
	next, err := chroma.MustNewLexer(&chroma.Config{}, func() chroma.Rules { return guardedRules(endless) }).Tokenise(nil, "x")
	if err != nil {
		t.Fatal(err)
	}
	defer func() {
		if recover() == nil {
			t.Error("the lexer was not stopped")
		}
	}()
	next()
}
