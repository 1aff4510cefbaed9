package markdown

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
)

// placed is a file or a folder, with what may decide its place.
type placed struct {
	entry
	path     string
	position *float64 // from front matter
}

// ranks says, by linkKey, how early a page or anything in a folder is mentioned.
type ranks map[string]int

func ranksOf(mentions []string) ranks {
	found := ranks{}
	for index, mention := range slices.Backward(mentions) {
		for key := linkKey(mention); key != "." && key != "/" && key != ".."; key = path.Dir(key) {
			found[key] = index + 1
		}
	}
	return found
}

func (r ranks) of(name string) int {
	key := linkKey(name)
	return cmp.Or(r[key], r[withoutNumbers(key)], math.MaxInt)
}

// order goes by a list in the folder's own page, then front matter, then numbers in names, then the page's links.
func (w walk) order(items []placed, index *page) []entry {
	var listed, linked ranks
	if index != nil {
		listed, linked = ranksOf(index.contents), ranksOf(index.links)
	}
	type sortable struct {
		placed
		listed, linked, last int
		number               float64
	}
	sorted := make([]sortable, len(items))
	for i, item := range items {
		sorted[i] = sortable{placed: item, listed: min(w.listed.of(item.path), listed.of(item.path)), number: math.Inf(1)}
		switch name := path.Base(item.path); {
		case item.position != nil:
			sorted[i].number = *item.position
		case leadingDigits(name) != "":
			sorted[i].number, _ = strconv.ParseFloat(leadingDigits(name), 64) // too many digits give infinity
		case isOpening(name):
			sorted[i].number = math.Inf(-1)
		case isClosing(name):
			sorted[i].linked, sorted[i].last = math.MaxInt, 1
		case !strings.ContainsAny(name, "0123456789"):
			sorted[i].linked = linked.of(item.path)
		}
	}
	slices.SortStableFunc(sorted, func(a, b sortable) int {
		return cmp.Or(cmp.Compare(a.listed, b.listed), cmp.Compare(a.number, b.number), cmp.Compare(a.linked, b.linked),
			cmp.Compare(a.last, b.last), compareNatural(pageStem(a.path), pageStem(b.path)))
	})
	entries := make([]entry, len(sorted))
	for i := range sorted {
		entries[i] = sorted[i].entry
	}
	return entries
}

// isOpening reports whether a name without a number is one that courses begin with.
func isOpening(name string) bool {
	name = strings.ToLower(titleFromName(pageStem(name)))
	return slices.Contains([]string{"intro", "introduction", "welcome", "overview", "preface", "foreword", "syllabus", "preliminaries"}, name) ||
		strings.HasPrefix(name, "getting started")
}

func isClosing(name string) bool {
	name = strings.ToLower(titleFromName(pageStem(name)))
	return slices.Contains([]string{"summary", "conclusion", "glossary", "references", "faq", "troubleshooting", "archive"}, name) ||
		strings.HasPrefix(name, "appendi")
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}

// compareNatural puts "lesson-2" before "Lesson-10".
func compareNatural(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" {
		first, second := leadingDigits(a), leadingDigits(b)
		if first == "" || second == "" {
			first, second = a[:1], b[:1]
		}
		a, b = a[len(first):], b[len(second):]
		if len(first) > 1 || len(second) > 1 {
			first, second = strings.TrimLeft(first, "0"), strings.TrimLeft(second, "0")
		}
		if order := cmp.Or(cmp.Compare(len(first), len(second)), cmp.Compare(first, second)); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}
