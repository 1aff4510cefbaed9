package render

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// guardedLexers holds, by lower-case name, copies of chroma's rule-based lexers that cannot hang between two tokens.
// The copies have no file name patterns, which chroma spends milliseconds on for each unknown language.
var guardedLexers = sync.OnceValue(func() map[string]chroma.Lexer {
	registry := chroma.NewLexerRegistry()
	named := map[string]bool{}
	for _, name := range lexers.Names(true) {
		named[strings.ToLower(name)] = true
	}
	for _, lexer := range lexers.GlobalLexerRegistry.Lexers {
		original, ok := lexer.(*chroma.RegexLexer)
		if !ok {
			continue
		}
		config := *original.Config()
		config.Aliases = slices.Clone(config.Aliases)
		for _, pattern := range config.Filenames {
			if extension, ok := strings.CutPrefix(pattern, "*."); ok && !named[extension] {
				config.Aliases, named[extension] = append(config.Aliases, extension), true
			}
		}
		config.Filenames, config.AliasFilenames = nil, nil
		registry.Register(chroma.MustNewLexer(&config, func() chroma.Rules { return guardedRules(original) }))
	}
	// These two hide their rules, but have none that stalls or calls on another lexer.
	registry.Register(lexers.CommonLisp)
	registry.Register(lexers.EmacsLisp)
	byName := map[string]chroma.Lexer{}
	for _, name := range registry.Names(true) {
		byName[strings.ToLower(name)] = registry.Get(name)
	}
	return byName
})

func guardedRules(original *chroma.RegexLexer) chroma.Rules {
	rules, err := original.Rules()
	if err != nil {
		return nil // which chroma refuses, for want of a root state
	}
	rules = rules.Clone()
	for _, state := range rules {
		for i := range state {
			if _, rewritesRules := state[i].Mutator.(chroma.LexerMutator); !rewritesRules {
				state[i].Mutator = stallGuard{state[i].Mutator}
			}
		}
	}
	rules["shorten timeouts"] = []chroma.Rule{{Mutator: timeoutSetter{}}}
	return rules
}

// stallGuard stops a lexer that goes from state to state without reading anything.
type stallGuard struct{ inner chroma.Mutator }

type stallsAt int

var errStalled = errors.New("the lexer makes no progress")

func (g stallGuard) Mutate(state *chroma.LexerState) error {
	const maxStalls = 64
	if state.Groups[0] == "" {
		stalls, _ := state.Get(stallsAt(state.Pos)).(int)
		if stalls == maxStalls {
			return errStalled
		}
		state.Set(stallsAt(state.Pos), stalls+1)
	}
	if g.inner == nil {
		return nil
	}
	return g.inner.Mutate(state)
}

// timeoutSetter is called once, when the patterns have been compiled: chroma gives no other way to reach them.
type timeoutSetter struct{}

func (timeoutSetter) Mutate(*chroma.LexerState) error { return nil }

func (timeoutSetter) MutateLexer(rules chroma.CompiledRules, own string, _ int) error {
	delete(rules, own)
	for _, state := range rules {
		for _, rule := range state {
			rule.Regexp.MatchTimeout = 10 * time.Millisecond
		}
	}
	return nil
}
