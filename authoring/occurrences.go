package authoring

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// occurrences yields the offsets of find in text, without overlaps.
func occurrences(text, find string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; find != ""; from += len(find) {
			next := strings.Index(text[from:], find)
			if from += next; next < 0 || !yield(from) {
				return
			}
		}
	}
}

// around is text[start:end] with up to margin bytes on each side, cut between characters and, where it can, words.
func around(text string, start, end, margin int) string {
	from, to := max(0, start-margin), min(len(text), end+margin)
	if space := strings.IndexAny(text[from:start], " \n"); from > 0 && space >= 0 {
		from += space + 1
	}
	if space := strings.LastIndexAny(text[end:to], " \n"); to < len(text) && space >= 0 {
		to = end + space
	}
	for from > 0 && from < len(text) && !utf8.RuneStart(text[from]) {
		from--
	}
	for to < len(text) && !utf8.RuneStart(text[to]) {
		to++
	}
	return strings.TrimLeft(text[from:max(from, start)], "\n") + text[max(from, start):end] + strings.TrimRight(text[end:to], "\n")
}

const (
	pieceLength   = 4
	piecesTried   = 48
	placesWeighed = 200
	nearestShown  = 400
)

// nearestHint shows the stretch of text that is most like a find which missed. Short pieces of the find each vote for
// where it would start, rare pieces counting for more.
func nearestHint(text, find string) string {
	haystack, needle := lowerInPlace(text), lowerInPlace(find[:min(len(find), nearestShown)])
	length := min(pieceLength, len(needle))
	votes := map[int]float64{}
	best, bestStart := 0.0, -1
	for offset := 0; offset+length <= len(needle); offset += max(1, len(needle)/piecesTried) {
		piece := needle[offset : offset+length]
		count := strings.Count(haystack, piece)
		if count > placesWeighed {
			continue
		}
		for at := range occurrences(haystack, piece) {
			bucket := (at - offset) / 8
			votes[bucket] += 1 + 1/float64(count)
			if score := votes[bucket-1] + votes[bucket] + votes[bucket+1]; score > best {
				best, bestStart = score, max(0, at-offset)
			}
		}
	}
	if bestStart < 0 {
		return " Nothing like it is there either. Look for a word of it with get_course_outline's find."
	}
	return " The nearest text is:\n" + around(text, bestStart, min(len(text), bestStart+len(needle)), 40)
}

// lowerInPlace keeps every offset, which strings.ToLower does not: a letter whose lower case has another length stays.
func lowerInPlace(text string) string {
	lowered := []byte(text)
	for at, r := range text {
		if 'A' <= r && r <= 'Z' {
			lowered[at] += 'a' - 'A'
		} else if r >= utf8.RuneSelf && r != utf8.RuneError && utf8.RuneLen(unicode.ToLower(r)) == utf8.RuneLen(r) {
			utf8.EncodeRune(lowered[at:], unicode.ToLower(r))
		}
	}
	return string(lowered)
}
