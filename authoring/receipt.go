package authoring

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// retryWindow is how long the same write from the same connection counts as a retry.
const retryWindow = 10 * time.Minute

// Receipt is the answer to a write. Course, Section and Lesson are slugs.
type Receipt struct {
	Course    string        `json:"course"`
	Section   string        `json:"section,omitempty"`
	Lesson    string        `json:"lesson,omitempty"`
	Revision  int64         `json:"revision,omitempty"`
	Changed   bool          `json:"-"`
	Repeated  bool          `json:"-"`                // this is the first answer to a retried write
	Merged    bool          `json:"merged,omitempty"` // with changes made since the base revision
	Blocks    Counts        `json:"blocks,omitzero"`
	Questions Counts        `json:"questions,omitzero"`
	Title     string        `json:"title,omitempty"`    // when the write changed it
	Position  int           `json:"position,omitempty"` // in Section, when the write moved the lesson
	Notes     []blocks.Note `json:"notes,omitempty"`
	Advice    []quiz.Advice `json:"advice,omitempty"`

	// The rest lets a retry tell whether the write has been undone since.
	SubjectID string    `json:"subject"`
	Revised   bool      `json:"revised,omitempty"`
	Place     placement `json:"place,omitzero"`
}

// Counts says what a write did to a lesson's top-level blocks, or to its questions.
type Counts struct {
	Added   int `json:"added"`
	Changed int `json:"changed"`
	Removed int `json:"removed"`
}

// retry identifies a write by its connection and arguments. It is empty for people, who mean it when they repeat one.
type retry string

func newRetry(actor accounts.Actor, action string, arguments ...any) retry {
	if actor.Via() != "MCP" {
		return ""
	}
	return retry(digest(append(arguments, actor.Connection.ID, action)...))
}

// digest hashes values that encoding/json can write.
func digest(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // hashes accept every write, and callers pass plain data
	return base64.RawURLEncoding.EncodeToString(hash.Sum(nil)[:15])
}

var errNothingToStore = errors.New("nothing to store")

// write runs work in a transaction, which it commits only if the receipt says that something changed.
func (s *Service) write(ctx context.Context, work func(tx *database.Tx) (Receipt, error)) (receipt Receipt, err error) {
	err = s.db.Write(ctx, func(tx *database.Tx) (err error) {
		if receipt, err = work(tx); err == nil && !receipt.Changed {
			return errNothingToStore
		}
		return err
	})
	if err != nil && !errors.Is(err, errNothingToStore) {
		return Receipt{}, err
	}
	return receipt, nil
}

// record ends a write that changed something: it stores the audit entry and the answer for a retry.
func (s *Service) record(ctx context.Context, tx *database.Tx, actor accounts.Actor, id retry, receipt Receipt, event accounts.Event) (Receipt, error) {
	receipt.Changed, event.SubjectID = true, receipt.SubjectID
	if err := accounts.Record(ctx, tx, s.now(), actor, event); err != nil || id == "" {
		return receipt, err
	}
	answer, err := json.Marshal(receipt)
	if err != nil {
		return Receipt{}, err
	}
	err = tx.Send(ctx, `
		INSERT INTO receipts (course_id, fingerprint, at, answer) VALUES ($1, $2, $3, $4)
		ON CONFLICT (fingerprint) DO UPDATE SET course_id = excluded.course_id, at = excluded.at, answer = excluded.answer`,
		event.CourseID, string(id), s.now(), string(answer))
	return receipt, err
}

func (s *Service) retriesSince() database.Time { return database.At(s.clock().Add(-retryWindow)) }

func decodeReceipt(answer string) (Receipt, error) {
	receipt := Receipt{Repeated: true}
	err := json.Unmarshal([]byte(answer), &receipt)
	return receipt, err
}

// createdBefore finds the first answer to a retried create, unless what it made has gone to the trash since.
func (s *Service) createdBefore(ctx context.Context, tx *database.Tx, actor accounts.Actor, id retry) (first Receipt, found bool, err error) {
	var answer string
	err = tx.Get(ctx, &answer, `
		SELECT r.answer FROM receipts r JOIN courses c ON c.id = r.course_id WHERE r.fingerprint = $3 AND r.at > $4 AND`+scope.Visible(actor),
		scope.Args(actor, string(id), s.retriesSince())...)
	if errors.Is(err, database.ErrNoRows) {
		return Receipt{}, false, nil
	} else if err != nil {
		return Receipt{}, false, err
	}
	if first, err = decodeReceipt(answer); err != nil {
		return Receipt{}, false, err
	}
	err = tx.Get(ctx, &found, `
		SELECT EXISTS (SELECT 1 FROM courses WHERE id = $1) OR EXISTS (SELECT 1 FROM sections WHERE id = $1 AND trashed_at = 0)
			OR EXISTS (SELECT 1 FROM lessons WHERE id = $1 AND trashed_at = 0)`, first.SubjectID)
	return first, found, err
}

// refuseNamesake fails when query finds something of that kind with the title already.
func refuseNamesake[T named](ctx context.Context, tx *database.Tx, kind, query string, args ...any) error {
	var namesake T
	if err := tx.Get(ctx, &namesake, query, args...); errors.Is(err, database.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	return fault.New(fault.AlreadyExists, "A %s titled %q is already there, at %s. Use that one, or choose another title.",
		kind, namesake.name(), namesake.Address())
}

// Sweep forgets the answers that no retry can ask for any more.
func (s *Service) Sweep(ctx context.Context) error {
	_, err := s.db.Exec(ctx, `DELETE FROM receipts WHERE at <= $1`, s.retriesSince())
	return err
}
