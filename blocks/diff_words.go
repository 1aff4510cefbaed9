package blocks

import (
	"hash/maphash"
	"strings"
	"unicode"
	"unicode/utf8"
)

// RunChange is a stretch of a word diff. Its Op is Same, Added or Removed.
type RunChange struct {
	Op Op
	Run
}

// DiffText compares two texts word by word, and Chinese and Japanese character by character.
// Words whose marks or link changed are removed and added again.
// Without its added runs the result is before, and without its removed runs it is after.
func DiffText(before, after Text) []RunChange {
	return appendWordDiff(nil, before, after)
}

// DiffSource compares two pieces of code line by line, and the lines that differ word by word.
func DiffSource(before, after string) []RunChange {
	earlier, later := splitDiffTokens(Text{{Text: before}}, diffLineLength), splitDiffTokens(Text{{Text: after}}, diffLineLength)
	var changes []RunChange
	unchangedFrom := 0
	for gap := range alignKeys(earlier.keys, later.keys).gaps(len(earlier.keys)) {
		if gap.beforeStart == gap.beforeEnd && gap.afterStart == gap.afterEnd {
			continue
		}
		changes = later.appendTo(changes, Same, unchangedFrom, gap.afterStart)
		changes = appendWordDiff(changes, earlier.slice(gap.beforeStart, gap.beforeEnd), later.slice(gap.afterStart, gap.afterEnd))
		unchangedFrom = gap.afterEnd
	}
	return later.appendTo(changes, Same, unchangedFrom, len(later.keys))
}

func appendWordDiff(changes []RunChange, before, after Text) []RunChange {
	earlier, later := splitDiffTokens(before, diffWordLength), splitDiffTokens(after, diffWordLength)
	// Spaces take no part in the alignment, or a rewritten sentence would be cut up at each one.
	earlierPlaces, earlierWords := earlier.withoutSpaces()
	laterPlaces, laterWords := later.withoutSpaces()
	pairs := newAlignment(len(later.keys))
	for j, i := range alignKeys(earlierWords, laterWords) {
		if i != unpaired {
			pairs[laterPlaces[j]] = earlierPlaces[i]
		}
	}
	unchangedFrom := 0
	for gap := range pairs.gaps(len(earlier.keys)) {
		gap = pairs.addEqualEnds(earlier.keys, later.keys, gap)
		if gap.beforeStart == gap.beforeEnd && gap.afterStart == gap.afterEnd {
			continue
		}
		changes = later.appendTo(changes, Same, unchangedFrom, gap.afterStart)
		changes = earlier.appendTo(changes, Removed, gap.beforeStart, gap.beforeEnd)
		changes = later.appendTo(changes, Added, gap.afterStart, gap.afterEnd)
		unchangedFrom = gap.afterEnd
	}
	return later.appendTo(changes, Same, unchangedFrom, len(later.keys))
}

// diffTokens is a text cut into the pieces that a diff keeps whole.
type diffTokens struct {
	text  Text
	spans []diffSpan
	keys  []uint64
}

type diffSpan struct{ run, start, end int }

func splitDiffTokens(text Text, tokenLength func(string) int) diffTokens {
	tokens := diffTokens{text: text}
	for r := range text {
		run, style := &text[r], text[r].styleKey()
		add := func(start, end int) {
			tokens.spans = append(tokens.spans, diffSpan{r, start, end})
			tokens.keys = append(tokens.keys, style^maphash.String(alignSeed, run.Text[start:end]))
		}
		if run.Type != Words {
			add(0, len(run.Text))
			continue
		}
		for start := 0; start < len(run.Text); {
			end := start + tokenLength(run.Text[start:])
			add(start, end)
			start = end
		}
	}
	return tokens
}

func (t diffTokens) withoutSpaces() (places []int, keys []uint64) {
	for k, span := range t.spans {
		if run := &t.text[span.run]; run.Type != Words || run.Text[span.start] != ' ' {
			places, keys = append(places, k), append(keys, t.keys[k])
		}
	}
	return places, keys
}

// slice puts a range of tokens together again.
func (t diffTokens) slice(from, to int) Text {
	var text Text
	for from < to {
		first := t.spans[from]
		for from < to && t.spans[from].run == first.run {
			from++
		}
		run := t.text[first.run]
		run.Text = run.Text[first.start:t.spans[from-1].end]
		text = append(text, run)
	}
	return text
}

func (t diffTokens) appendTo(changes []RunChange, op Op, from, to int) []RunChange {
	for _, run := range t.slice(from, to) {
		changes = append(changes, RunChange{op, run})
	}
	return changes
}

func diffLineLength(s string) int {
	if end := strings.IndexByte(s, '\n'); end >= 0 {
		return end + 1
	}
	return len(s)
}

// diffWordLength measures the word, the spaces or the single sign that s starts with.
// Accents, the parts of an emoji and a number's point or commas stay with what they belong to.
func diffWordLength(s string) int {
	const joiner, firstSkinTone, lastSkinTone, firstFlagLetter, lastFlagLetter = 0x200D, 0x1F3FB, 0x1F3FF, 0x1F1E6, 0x1F1FF
	inWord := func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || firstFlagLetter <= r && r <= lastFlagLetter) && !isWordByItself(r)
	}
	first, length := utf8.DecodeRuneInString(s)
	if first == ' ' {
		return len(s) - len(strings.TrimLeft(s, " "))
	}
	word, previous := inWord(first), first
	for i, r := range s[length:] {
		attached := previous == joiner ||
			r >= utf8.RuneSelf && (r == joiner || unicode.IsMark(r) || firstSkinTone <= r && r <= lastSkinTone)
		next, _ := utf8.DecodeRuneInString(s[min(len(s), length+i+1):])
		inNumber := (r == '.' || r == ',') && unicode.IsDigit(previous) && unicode.IsDigit(next)
		if !attached && !inNumber && (!word || !inWord(r)) {
			return length + i
		}
		previous = r
	}
	return len(s)
}
