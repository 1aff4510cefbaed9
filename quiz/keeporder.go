package quiz

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// KeepsOrder reports whether the options, or a Matching question's left sides, are shown as written: because the
// author asked, or because an option such as "all of the above" would make no sense elsewhere.
func (q *Question) KeepsOrder() bool {
	return q.KeepOrder && q.hasOrder() || q.orderDependentOption() >= 0
}

func (q *Question) hasOrder() bool {
	return q.Type == Single || q.Type == Multiple || q.Type == Matching
}

func (q *Question) orderDependentOption() int {
	return slices.IndexFunc(q.Options, func(option Option) bool { return dependsOnOrder(option.Text) })
}

// positionalPhrases point at the options around them.
var positionalPhrases = []string{
	"of the above", "all the above", "all of above", "none of above", "options above", "answers above",
	"of the below", "of the preceding", "of the previous answers", "of the previous options",
	"las anteriores", "as anteriores", "réponses ci-dessus", "réponses précédentes", "oben genannten",
	"delle precedenti", "вышеперечисленн", "以上都", "以上皆", "以上全", "以上均", "上記すべて", "上記のすべて", "上記のいずれ",
	"ما سبق",
}

var (
	namesOption  = regexp.MustCompile(`\b(?i:options?|choices?|answers?) \(?[A-J]\b`)
	joinsOptions = regexp.MustCompile(`^(?i:(?:both|either|neither|only) )?\(?[A-Ja-j]\)?` +
		`(?:(?:,? (?i:and|or|nor|&) |, )\(?[A-Ja-j]\)?)+(?i: only| are (?:both |all )?(?:correct|true|right))?\.?$`)
)

func dependsOnOrder(option string) bool {
	option = strings.Trim(option, "*_")
	// Every shuffle asks this of every option, and one ASCII word can point at nothing.
	if !strings.ContainsFunc(option, func(r rune) bool { return r == ' ' || r > unicode.MaxASCII }) {
		return false
	}
	lower := strings.ToLower(option)
	return slices.ContainsFunc(positionalPhrases, func(phrase string) bool { return strings.Contains(lower, phrase) }) ||
		(strings.ContainsAny(lower, ",&") || strings.Contains(lower, "and ") || strings.Contains(lower, "or ")) && joinsOptions.MatchString(option) ||
		mentionsOption(option)
}

// mentionsOption reports whether text names an option by its letter.
func mentionsOption(text string) bool {
	// Looking for the words first is several times quicker than the pattern.
	return (strings.Contains(text, "ption") || strings.Contains(text, "hoice") || strings.Contains(text, "nswer")) &&
		namesOption.MatchString(text)
}
