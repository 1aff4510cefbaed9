package render

import (
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/chroma/v2"
)

// Code past these limits is shown without colour. The sizes suffice for real lessons and give the same HTML every time;
// the clock is for code on which a lexer's patterns backtrack.
const (
	maxHighlightedBlock = 32 << 10
	maxHighlightedLine  = 2 << 10
	maxHighlightedTotal = 96 << 10
	maxLanguages        = 10 // each takes milliseconds to compile
	maxHighlightTime    = 300 * time.Millisecond
)

// highlighter keeps count of what one document has spent on highlighting.
type highlighter struct {
	bytes     int
	time      time.Duration
	languages []chroma.Lexer
}

func (r *renderer) highlighted(language, source string) {
	open := ""
	for _, token := range r.highlighter.tokens(language, source) {
		// A lexer may add a last newline or alter the text; what is shown is always the source.
		if !strings.HasPrefix(source, token.Value) {
			token.Value = strings.TrimSuffix(token.Value, "\n")
			if token.Value != source {
				break
			}
		}
		source = source[len(token.Value):]
		if class := classOf(token.Type); class != open && strings.TrimSpace(token.Value) != "" {
			r.write(when(open != "", "</span>"))
			if open = class; open != "" {
				r.write(`<span class="`, class, `">`)
			}
		}
		r.escape(token.Value)
	}
	r.write(when(open != "", "</span>"))
	r.escape(source)
}

// tokens returns the tokens of as much of source as the limits allow.
func (h *highlighter) tokens(language, source string) (tokens []chroma.Token) {
	lexer := h.admit(language, source)
	if lexer == nil {
		return nil
	}
	defer func() { _ = recover() }() // chroma reports a lexer's errors by panicking
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, source)
	if err != nil {
		return nil
	}
	start := time.Now()
	defer func() { h.time += time.Since(start) }()
	for token := next(); token != chroma.EOF && h.time+time.Since(start) < maxHighlightTime; token = next() {
		tokens = append(tokens, token)
	}
	return tokens
}

func (h *highlighter) admit(language, source string) chroma.Lexer {
	if language == "" || len(source) > maxHighlightedBlock || h.bytes+len(source) > maxHighlightedTotal || h.time >= maxHighlightTime {
		return nil
	}
	for line := range strings.Lines(source) {
		if len(line) > maxHighlightedLine {
			return nil
		}
	}
	lexer := guardedLexers()[language]
	if lexer == nil {
		return nil
	}
	if !slices.Contains(h.languages, lexer) {
		if len(h.languages) == maxLanguages {
			return nil
		}
		h.languages = append(h.languages, lexer)
	}
	h.bytes += len(source)
	return lexer
}
