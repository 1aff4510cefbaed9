package quiz

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Sheet is a quiz as a learner may see it before answering.
type Sheet struct {
	PassPercent int     `json:"pass_percent"`
	Questions   []Shown `json:"questions"`
}

// Shown is a question without its answer key. Prompt, Left and Choices are Markdown.
type Shown struct {
	ID       string   `json:"id"`
	Type     Type     `json:"type"`
	Prompt   string   `json:"prompt"` // draw a Cloze prompt with RenderCloze
	Points   int      `json:"points"`
	Left     []string `json:"left,omitempty"`     // Matching: the things to find a choice for
	Choices  []string `json:"choices,omitempty"`  // options, right sides or items; an Answer names them by position
	Lettered bool     `json:"lettered,omitempty"` // the options keep their order and may name each other: label them A, B, C
	Unit     string   `json:"unit,omitempty"`
	Blanks   int      `json:"blanks,omitempty"` // Cloze: the markers run from [[1]] to this number
}

// Answer is a learner's reply to one question. The zero Answer is no reply.
type Answer struct {
	// Choices holds positions in Shown.Choices, from 0. Single and Multiple: the chosen ones. Ordering: all of them,
	// first to last. Matching: one for each of Shown.Left, or -1 where none was picked.
	Choices []int    `json:"choices,omitempty"`
	Truth   *bool    `json:"truth,omitempty"`  // TrueFalse
	Text    string   `json:"text,omitempty"`   // ShortAnswer and Numeric, as typed
	Blanks  []string `json:"blanks,omitempty"` // Cloze: Blanks[0] is typed at [[1]]
}

// Present returns the sheet for one attempt. The same quiz and seed always give the same sheet.
//
// Unless order is kept, a sheet depends on the texts that it shows and not on the order they were written in or on
// which are right. An Ordering question tells one thing more: the half of all orders in which its answer lies.
func Present(q *Quiz, seed uint64) Sheet {
	sheet := Sheet{Questions: make([]Shown, len(q.questions()))}
	if q != nil {
		sheet.PassPercent = q.PassPercent
	}
	for i := range sheet.Questions {
		sheet.Questions[i] = q.Questions[i].show(seed)
	}
	return sheet
}

func (q *Question) show(seed uint64) Shown {
	shown := Shown{ID: q.ID, Type: q.Type, Prompt: q.Prompt, Points: q.Worth()}
	if k := kinds[q.Type]; k != nil {
		k.show(q, shuffler{seed, q.ID}, &shown)
	}
	return shown
}

// shuffler orders texts by a keyed hash, so the order they came in leaves no trace.
type shuffler struct {
	seed     uint64
	question string
}

func (s shuffler) shuffle(list string, texts []string) {
	type ranked struct {
		rank uint64
		text string
	}
	key := binary.BigEndian.AppendUint64(make([]byte, 0, 256), s.seed)
	key = append(append(append(append(key, s.question...), 0), list...), 0)
	all := make([]ranked, 0, 10)
	for _, text := range texts {
		sum := sha256.Sum256(append(key, text...))
		all = append(all, ranked{binary.BigEndian.Uint64(sum[:]), text})
	}
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.text, b.text)) })
	for i := range all {
		texts[i] = all[i].text
	}
}
