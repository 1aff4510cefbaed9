package revisions

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// body is the stored JSON of a revision, apart from its "blocks": those that the revision before does not have.
type body struct {
	Format   int             `json:"format"`
	Title    string          `json:"title"`
	Order    []span          `json:"order"`
	Quiz     *quiz.Quiz      `json:"quiz,omitempty"`
	SameQuiz bool            `json:"same_quiz,omitempty"`
	Pictures []WantedPicture `json:"pictures,omitempty"`
}

// span is an index into the blocks of the revision before and a count. The index fresh takes from "blocks" instead.
type span [2]int

const fresh = -1

// encode writes after as a change from before. From the zero Content, that is a snapshot.
func encode(before, after Content) (string, error) {
	stored := body{Format: blocks.FormatVersion, Title: after.Title, Quiz: after.Quiz, Pictures: after.Pictures}
	if before.Quiz != nil && before.Quiz.Equal(after.Quiz) {
		stored.Quiz, stored.SameQuiz = nil, true
	}
	indexByID := make(map[string]int, len(before.Blocks))
	for i := range before.Blocks {
		indexByID[before.Blocks[i].ID] = i
	}
	var added blocks.Document
	for i := range after.Blocks {
		from, kept := indexByID[after.Blocks[i].ID]
		if !kept || !before.Blocks[from].Equal(&after.Blocks[i]) {
			from, added = fresh, append(added, after.Blocks[i])
		}
		stored.Order = extend(stored.Order, from)
	}
	encoded, err := json.Marshal(stored)
	if err != nil {
		return "", err
	}
	encoded = append(encoded[:len(encoded)-1], `,"blocks":`...)
	return string(append(added.AppendJSON(encoded), '}')), nil
}

func extend(order []span, from int) []span {
	if len(order) > 0 {
		last := &order[len(order)-1]
		if (from == fresh && last[0] == fresh) || (from != fresh && last[0] != fresh && from == last[0]+last[1]) {
			last[1]++
			return order
		}
	}
	return append(order, span{from, 1})
}

func decode(before Content, encoded []byte) (Content, error) {
	var stored struct {
		body
		Added blocks.Document `json:"blocks"`
	}
	if err := json.Unmarshal(encoded, &stored); err != nil {
		return Content{}, err
	}
	if stored.Format != blocks.FormatVersion {
		return Content{}, fmt.Errorf("format %d is not one that this Lectern reads", stored.Format)
	}
	after := Content{Title: stored.Title, Quiz: stored.Quiz, Pictures: stored.Pictures}
	if stored.SameQuiz {
		after.Quiz = before.Quiz
	}
	taken := 0
	for _, run := range stored.Order {
		source, start, count := before.Blocks, run[0], run[1]
		if start == fresh {
			source, start = stored.Added, taken
			taken += count
		}
		if start < 0 || count < 0 || start+count > len(source) {
			return Content{}, errors.New("it names blocks that are not there")
		}
		after.Blocks = append(after.Blocks, source[start:start+count]...)
	}
	return after, nil
}
