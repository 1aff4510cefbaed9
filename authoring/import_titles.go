package authoring

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// titleSet tells namesakes apart. For each title key that is taken, it holds the last number given.
type titleSet map[string]int

func (s titleSet) take(wanted string) string {
	title, key := wanted, titleKey(wanted)
	for s[titleKey(title)] > 0 {
		s[key]++
		title = numberedTitle(wanted, s[key])
	}
	s[titleKey(title)] = 1
	return title
}

func numberedTitle(title string, number int) string {
	suffix := " (" + strconv.Itoa(number) + ")"
	return cutTo(title, MaxTitleLength-len(suffix)) + suffix
}

// fitText makes text from a file into text that passes inspection, since nobody is there to mend it.
func fitText(typed string, limit int) string {
	return cutTo(new(inspection).plain("", strings.ToValidUTF8(typed, "\uFFFD"), math.MaxInt), limit)
}

func fitTitle(typed, fallback string) string {
	return cmp.Or(oneLine(fitText(typed, MaxTitleLength)), fallback)
}

func fitDetails(typed Details) Details {
	var input inspection
	details := input.details(Details{
		Title: fitTitle(typed.Title, "Imported course"), Description: fitText(typed.Description, MaxDescriptionLength), Language: typed.Language,
	})
	if input.Err() != nil {
		details.Language = "en"
	}
	return details
}

func cutTo(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return strings.TrimSpace(string([]rune(text)[:limit-1])) + "…"
}
