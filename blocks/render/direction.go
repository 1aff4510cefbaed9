package render

import "golang.org/x/text/language"

// Direction is the dir attribute for text in a language: "rtl" when the tag's script runs that way, and otherwise "ltr".
func Direction(tag string) string {
	script, _ := language.Make(tag).Script()
	switch script.String() {
	case "Arab", "Aran", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg", "Mand", "Samr":
		return "rtl"
	default:
		return "ltr"
	}
}
