// Package revisions stores the immutable states of lessons. It checks no rights: its callers do.
//
// A revision is stored as its change from the one before, with a whole snapshot once the changes outweigh the last.
// So a write is small, and reading any revision, the head included, costs at most about twice a whole copy.
package revisions

import (
	"sync"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// Content is everything in a lesson that has a history.
type Content struct {
	Title    string
	Blocks   blocks.Document
	Quiz     *quiz.Quiz
	Pictures []WantedPicture
}

// WantedPicture is a place where an image became its alt text, so the editor offers to add a picture there.
type WantedPicture struct {
	BlockID string `json:"block"`
	Alt     string `json:"alt"`
}

// Equal reports whether a learner would see the same lesson.
func (c Content) Equal(other Content) bool {
	return c.Title == other.Title && c.Blocks.Equal(other.Blocks) && c.Quiz.Equal(other.Quiz)
}

// Revision is one state of a lesson. It is shared between readers, who must not modify it.
type Revision struct {
	Content
	Number int64

	chain   chain
	once    sync.Once
	written blocks.Writing
}

// chain describes the rows that have to be read to rebuild a revision.
type chain struct {
	snapshot                  int64
	snapshotBytes, deltaBytes int
}

// Markdown is the canonical Markdown of the blocks.
func (r *Revision) Markdown() string { return r.writing().Markdown }

func (r *Revision) writing() *blocks.Writing {
	r.once.Do(func() { r.written = blocks.NewWriting(r.Blocks) })
	return &r.written
}

// Next is the revision after r. Its Markdown is made from r's, at the cost of the change alone.
func (r *Revision) Next(content Content) *Revision {
	next := &Revision{Content: content, Number: r.Number + 1}
	next.once.Do(func() { next.written = r.writing().After(content.Blocks) })
	return next
}

// Offset is where the top-level block at index starts in Markdown. Past the last block, it is the end.
func (r *Revision) Offset(index int) int { return r.writing().Offset(index) }
