package authoring

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/authoring/search"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

// Limits on what names a course, a section or a lesson, in characters.
const (
	MaxTitleLength       = 200
	MaxDescriptionLength = 2000
	maxSlugLength        = 60
)

// inspection gathers what is wrong with a write's plain fields, and what had to be altered in them.
type inspection struct {
	fault.Problems
	notes []blocks.Note
}

func (i *inspection) plain(path, typed string, limit int) string {
	if !utf8.ValidString(typed) {
		i.Add(path, "This is not UTF-8 text.")
		return ""
	}
	text, altered := blocks.CleanText(strings.ReplaceAll(typed, "\r\n", "\n"))
	if altered {
		i.notes = append(i.notes, blocks.Note{Code: "hidden_text_removed", Message: "Hidden characters were removed from " + path + "."})
	}
	text = strings.TrimSpace(text)
	if length := utf8.RuneCountInString(text); length > limit {
		i.Add(path, "This has %d characters. Shorten it to %d.", length, limit)
	}
	return text
}

func (i *inspection) title(typed string) string {
	before := len(i.Problems)
	title := oneLine(i.plain("title", typed, MaxTitleLength))
	if title == "" && len(i.Problems) == before {
		i.Add("title", "Give a title.")
	}
	return title
}

func (i *inspection) details(typed Details) Details {
	details := Details{Title: i.title(typed.Title), Description: i.plain("description", typed.Description, MaxDescriptionLength), Language: "en"}
	if name := strings.TrimSpace(typed.Language); name != "" {
		tag, err := language.Parse(name)
		if err != nil {
			i.Add("language", "%.40q is not a language tag. Use one such as en, pt-BR or ar.", name)
		}
		details.Language = tag.String()
	}
	return details
}

// position checks a place counted from 1. No place given is 0, which means the end.
func (i *inspection) position(typed *int) int {
	if typed == nil {
		return 0
	}
	if *typed < 1 {
		i.Add("position", "Positions count from 1. Leave it out to mean the end.")
	}
	return *typed
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// titleKey is equal for titles that differ only in letter case or spacing.
func titleKey(title string) string { return search.Fold(oneLine(title)) }

// Slug makes an address from a title: its letters and digits, of any script, joined by hyphens.
func Slug(title, fallback string) string {
	title = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(title)))
	words := strings.FieldsFunc(title, func(r rune) bool {
		return unicode.Is(unicode.Variation_Selector, r) || !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc)
	})
	slug := []rune(strings.Join(words, "-"))
	if len(slug) == 0 {
		return fallback
	}
	return strings.TrimRight(string(slug[:min(len(slug), maxSlugLength)]), "-")
}

// freeSlug adds a suffix to wanted until takenQuery, which is given the course and a slug, finds no row.
func freeSlug(ctx context.Context, tx *database.Tx, takenQuery, courseID, wanted string) (string, error) {
	for attempt := 1; ; attempt++ {
		var id string
		slug := withSuffix(wanted, attempt)
		if err := tx.Get(ctx, &id, takenQuery, courseID, slug); errors.Is(err, database.ErrNoRows) {
			return slug, nil
		} else if err != nil {
			return "", err
		}
	}
}

// withSuffix counts up at first, then turns random, so that hundreds of namesakes do not cost hundreds of look-ups each.
func withSuffix(slug string, attempt int) string {
	switch {
	case attempt == 1:
		return slug
	case attempt <= 20:
		return slug + "-" + strconv.Itoa(attempt)
	}
	id := database.NewID()
	return slug + "-" + id[len(id)-5:]
}
