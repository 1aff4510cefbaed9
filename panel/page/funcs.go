package page

import (
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/internal/database"
)

var sharedFuncs = template.FuncMap{
	"asset":    assetURL,
	"icon":     icon,
	"dir":      render.Direction,
	"count":    Count,
	"initials": initials,
	"dict":     dict,
	"ago":      timeElement(func(at time.Time) string { return relative(at, time.Now()) }),
	"date":     timeElement(func(at time.Time) string { return at.Format(dateLayout) }),
}

const dateLayout = "2 Jan 2006"

// Count writes a number with its noun: "1 lesson", "2 lessons". Give the plural when an s does not make it.
func Count(n int, noun string, plural ...string) string {
	switch {
	case n == 1:
	case len(plural) > 0:
		noun = plural[0]
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func initials(name string) string {
	var letters []rune
	for word := range strings.FieldsSeq(name) {
		if first := []rune(word)[0]; unicode.IsLetter(first) && len(letters) < 2 {
			letters = append(letters, unicode.ToUpper(first))
		}
	}
	return string(letters)
}

func dict(pairs ...any) map[any]any {
	values := make(map[any]any, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		values[pairs[i]] = pairs[i+1]
	}
	return values
}

func timeElement(words func(time.Time) string) func(any) (template.HTML, error) {
	return func(value any) (template.HTML, error) {
		if stored, ok := value.(database.Time); ok {
			if stored == 0 {
				return "never", nil
			}
			value = time.UnixMicro(int64(stored))
		}
		at, ok := value.(time.Time)
		if !ok {
			return "", fmt.Errorf("%T is not a time", value)
		}
		at = at.UTC()
		return template.HTML(`<time datetime="` + at.Format(time.RFC3339) + `" title="` + at.Format(dateLayout+", 15:04 UTC") + `">` + words(at) + `</time>`), nil
	}
}

func relative(at, now time.Time) string {
	const day = 24 * time.Hour
	var span string
	switch gap := now.Sub(at).Abs(); {
	case gap < time.Minute:
		return "just now"
	case gap < time.Hour:
		span = Count(int(gap/time.Minute), "minute")
	case gap < day:
		span = Count(int(gap/time.Hour), "hour")
	case gap < 30*day:
		span = Count(int(gap/day), "day")
	default:
		return at.Format(dateLayout)
	}
	if at.After(now) {
		return "in " + span
	}
	return span + " ago"
}
