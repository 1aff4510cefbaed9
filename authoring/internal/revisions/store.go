package revisions

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/maypok86/otter/v2"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/memo"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
)

const (
	cacheMegabytes = 40
	// memoryPerStoredByte is roughly what decoded blocks and their Markdown take.
	memoryPerStoredByte = 6
	maxChainLength      = 128
	// recentKept is how many revisions of a busy lesson stay cached as bases for stale writes.
	recentKept = 2
)

// Store reads and writes revisions.
type Store struct {
	cache *otter.Cache[key, *Revision]
}

type key struct {
	lessonID string
	number   int64
}

// NewStore makes a store with an empty cache.
func NewStore() *Store {
	return &Store{cache: memo.New[key](cacheMegabytes, func(r *Revision) int {
		return 512 + memoryPerStoredByte*(r.chain.snapshotBytes+r.chain.deltaBytes/2)
	})}
}

// Get returns a revision that was committed before the current transaction, if there is one.
func (s *Store) Get(ctx context.Context, q database.Querier, lessonID string, number int64) (*Revision, error) {
	if cached, ok := s.cache.GetIfPresent(key{lessonID, number}); ok {
		return cached, nil
	}
	var bodies [][]byte
	err := q.Select(ctx, &bodies, `
		SELECT body FROM revisions WHERE lesson_id = $1 AND number <= $2
		AND number >= (SELECT snapshot FROM revisions WHERE lesson_id = $1 AND number = $2) ORDER BY number`,
		lessonID, number)
	if err != nil {
		return nil, err
	}
	if len(bodies) == 0 {
		return nil, fault.New(fault.NotFound, "This lesson has no revision %d.", number)
	}
	revision := &Revision{Number: number, chain: chain{snapshot: number - int64(len(bodies)) + 1, snapshotBytes: len(bodies[0])}}
	for i, encoded := range bodies {
		if revision.Content, err = decode(revision.Content, encoded); err != nil {
			return nil, fmt.Errorf("read revision %d of lesson %s: %w", number, lessonID, err)
		}
		if i > 0 {
			revision.chain.deltaBytes += len(encoded)
		}
	}
	s.cache.Set(key{lessonID, number}, revision)
	return revision, nil
}

// Origin says who wrote a revision and when, and what the converter altered.
type Origin struct {
	Actor accounts.Actor
	At    database.Time
	Notes []blocks.Note
}

// Add stores the revision after head, which is nil for a new lesson. The caller holds the course's lock.
func (s *Store) Add(ctx context.Context, tx *database.Tx, lessonID string, head, next *Revision, origin Origin) error {
	encoded, err := encodeAfter(head, next)
	if err != nil {
		return err
	}
	var notes []byte
	if len(origin.Notes) > 0 {
		if notes, err = json.Marshal(origin.Notes); err != nil {
			return err
		}
	}
	err = tx.Send(ctx, `
		INSERT INTO revisions (lesson_id, number, snapshot, person_id, connection_id, created_at, notes, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		lessonID, next.Number, next.chain.snapshot, origin.Actor.Person.ID, origin.Actor.Connection.ID, origin.At, string(notes), encoded)
	tx.AfterCommit(func() {
		s.cache.Set(key{lessonID, next.Number}, next)
		s.cache.Invalidate(key{lessonID, next.Number - recentKept})
	})
	return err
}

// encodeAfter chooses between a change and a snapshot, and records the choice in next.
func encodeAfter(head, next *Revision) (string, error) {
	if head != nil && next.Number-head.chain.snapshot < maxChainLength {
		delta, err := encode(head.Content, next.Content)
		next.chain = head.chain
		next.chain.deltaBytes += len(delta)
		if err != nil || next.chain.deltaBytes <= next.chain.snapshotBytes {
			return delta, err
		}
	}
	snapshot, err := encode(Content{}, next.Content)
	next.chain = chain{snapshot: next.Number, snapshotBytes: len(snapshot)}
	return snapshot, err
}
