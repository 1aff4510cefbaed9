package exchange

import (
	"unicode"

	"golang.org/x/text/language"

	"github.com/lectern/lectern/exchange/course"
)

// scripts are those that point to one language well enough. Japanese comes first because it has Han letters too.
var scripts = []struct {
	letters  *unicode.RangeTable
	language string
}{
	{unicode.Hiragana, "ja"}, {unicode.Katakana, "ja"}, {unicode.Hangul, "ko"}, {unicode.Han, "zh"},
	{unicode.Arabic, "ar"}, {unicode.Hebrew, "he"}, {unicode.Thai, "th"}, {unicode.Greek, "el"},
}

// languageOf gives the language that a course names, or else the one whose script a third of its titles use.
// It decides the direction of the text, and the shapes of Han letters.
func languageOf(found *course.Course, report *course.Report) string {
	if _, err := language.Parse(found.Language); err == nil {
		return found.Language
	} else if found.Language != "" {
		report.Dropped(course.Place{}, "The course's language was not understood. Choose it in the course's settings.", found.Language)
	}
	for _, script := range scripts {
		titles := 0
		for _, lesson := range found.Lessons() {
			letters := 0
			for _, letter := range lesson.Title {
				if unicode.Is(script.letters, letter) {
					letters++
				}
			}
			if letters > 1 { // one may be a symbol, such as π
				titles++
			}
		}
		if titles*3 > found.LessonCount() {
			report.Changed(course.Place{}, "The files name no language, so it was guessed from the titles. You can change it in the course's settings.", script.language)
			return script.language
		}
	}
	return ""
}
