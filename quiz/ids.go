package quiz

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lectern/lectern/blocks"
)

// similarEnough is the share of words that two prompts must have in common to be one question, reworded.
const similarEnough = 0.6

// MatchIDs gives an id to each question of next that has none: that of the question in base which it equals, or else
// whose prompt is the same or most alike, or else a new one. No id is given twice. Base may be nil.
//
// Next is taken to replace base. To add questions, pass a next that also holds the questions of base.
func MatchIDs(base *Quiz, next Quiz) Quiz {
	next.Questions = slices.Clone(next.Questions)
	taken := map[string]bool{"": true}
	for _, q := range next.Questions {
		taken[q.ID] = true
	}
	for i := range next.Questions {
		q := &next.Questions[i]
		for _, old := range base.questions() {
			if q.ID == "" && q.sameContent(&old) && !taken[old.ID] {
				q.ID, taken[old.ID] = old.ID, true
			}
		}
	}
	for _, match := range candidates(base.questions(), next.Questions, taken) {
		if q := &next.Questions[match.question]; q.ID == "" && !taken[match.id] {
			q.ID, taken[match.id] = match.id, true
		}
	}
	for _, q := range base.questions() {
		taken[q.ID] = true
	}
	for i := range next.Questions {
		for q := &next.Questions[i]; q.ID == ""; {
			if id := blocks.NewID(); !taken[id] {
				q.ID, taken[id] = id, true
			}
		}
	}
	return next
}

// candidate is an id that a question could take.
type candidate struct {
	question int
	id       string
	prompt   float64 // how alike the prompts are: up to 1 by their words, and 2 when they are the same
	whole    float64 // how alike all the text is, which decides between questions with one prompt
}

// candidates returns the possible matches, best first.
func candidates(base, next []Question, taken map[string]bool) []candidate {
	var found []candidate
	vocabularies := map[*Question]vocabulary{}
	wordsOf := func(q *Question) vocabulary {
		if _, known := vocabularies[q]; !known {
			vocabularies[q] = q.vocabulary()
		}
		return vocabularies[q]
	}
	for n := range next {
		for b := range base {
			old, q := &base[b], &next[n]
			if q.ID != "" || taken[old.ID] {
				continue
			}
			c := candidate{question: n, id: old.ID, prompt: 2}
			if q.Prompt != old.Prompt {
				c.prompt = overlap(wordsOf(q).prompt, wordsOf(old).prompt)
			}
			if c.prompt >= similarEnough {
				c.whole = overlap(wordsOf(q).whole, wordsOf(old).whole)
				found = append(found, c)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.prompt, a.prompt), cmp.Compare(b.whole, a.whole))
	})
	return found
}

// vocabulary holds sorted sets of words.
type vocabulary struct{ prompt, whole []string }

func (q *Question) vocabulary() vocabulary {
	var v vocabulary
	for f := range q.fields() {
		v.whole = append(v.whole, words(*f.text)...)
	}
	v.prompt = words(q.Prompt)
	slices.Sort(v.prompt)
	slices.Sort(v.whole)
	return vocabulary{slices.Compact(v.prompt), slices.Compact(v.whole)}
}

// words splits text into lower-case words. In scripts written without spaces, each character is one.
func words(text string) []string {
	text = strings.ToLower(text)
	var found []string
	start := -1
	for i, r := range text + " " {
		alone := r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
		inWord := !alone && (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r))
		switch {
		case inWord && start < 0:
			start = i
		case !inWord && start >= 0:
			found, start = append(found, text[start:i]), -1
		}
		if alone {
			found = append(found, string(r))
		}
	}
	return found
}

// overlap is the Dice coefficient of two sorted sets.
func overlap(a, b []string) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch order := strings.Compare(a[i], b[j]); {
		case order < 0:
			i++
		case order > 0:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return 2 * float64(shared) / float64(max(len(a)+len(b), 1))
}
