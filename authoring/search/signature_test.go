package search

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestASignatureNeverRulesOutAWordThatIsThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := Fold(rapid.StringOf(rapid.RuneFrom([]rune("abcİß模型+#. \n\t\u00a0"))).Draw(t, "text"))
		characters := []rune(text)
		from := rapid.IntRange(0, len(characters)).Draw(t, "from")
		query := Query(strings.Fields(string(characters[from:rapid.IntRange(from, len(characters)).Draw(t, "to")])))
		if !mayHold(sign(text), slices.Collect(probes(strings.Join(query, " ")))) {
			t.Fatalf("%q was ruled out", query)
		}
	})
}
