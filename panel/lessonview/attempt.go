package lessonview

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strings"
	"sync/atomic"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// Examiner hands out attempts and knows them again, on any replica, without storing them.
type Examiner struct {
	accounts *accounts.Service
	key      atomic.Pointer[[]byte]
}

// NewExaminer makes an examiner. Keep it: it reads the installation's key once.
func NewExaminer(accounts *accounts.Service) *Examiner { return &Examiner{accounts: accounts} }

// Attempt is one shuffle of one quiz.
type Attempt struct {
	Token string // for the learner to send back; it tells nothing of the shuffle or the key
	quiz  *Quiz
	seed  uint64
}

// Sheet is what the learner may see before answering.
func (a Attempt) Sheet() quiz.Sheet { return quiz.Present(a.quiz.quiz, a.seed) }

// Grade marks answers, keyed by question id.
func (a Attempt) Grade(answers map[string]quiz.Answer) quiz.Result {
	return quiz.Grade(a.quiz.quiz, a.seed, answers)
}

// Start shuffles the quiz afresh.
func (e *Examiner) Start(ctx context.Context, q *Quiz) (Attempt, error) {
	return e.attempt(ctx, q, rand.Text())
}

// Resume finds the attempt that a token names. It is a fault.Conflict when the quiz is no longer the one shown,
// since the answers would then be marked against other choices.
func (e *Examiner) Resume(ctx context.Context, q *Quiz, token string) (Attempt, error) {
	nonce, _, _ := strings.Cut(token, ".")
	attempt, err := e.attempt(ctx, q, nonce)
	if err == nil && !hmac.Equal([]byte(attempt.Token), []byte(token)) {
		return Attempt{}, fault.New(fault.Conflict, "The quiz has changed since this attempt began, so it was not graded. Answer the new one.")
	}
	return attempt, err
}

func (e *Examiner) attempt(ctx context.Context, q *Quiz, nonce string) (Attempt, error) {
	if e.key.Load() == nil {
		key, err := e.accounts.Secret(ctx, "quiz")
		if err != nil {
			return Attempt{}, err
		}
		e.key.Store(&key)
	}
	mac := hmac.New(sha256.New, *e.key.Load())
	mac.Write(q.digest[:])
	mac.Write([]byte(nonce))
	sum := mac.Sum(nil)
	return Attempt{Token: nonce + "." + hex.EncodeToString(sum[8:16]), quiz: q, seed: binary.BigEndian.Uint64(sum[:8])}, nil
}
