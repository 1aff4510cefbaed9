package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/internal/fault"
)

// hashFormat is the PHC string format. It carries its own cost, so the cost of new hashes can be raised.
const hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"

// OWASP's recommended cost for Argon2id.
const (
	argonKiB    = 19 * 1024
	argonPasses = 2
)

const longestWaitToHash = 15 * time.Second

// hashingTurns bounds the memory that passwords take in this process, however many people sign in at once.
var hashingTurns = make(chan struct{}, 2)

// inTurn runs work, which may hash passwords one after another, once a turn is free.
func inTurn(ctx context.Context, work func() error) error {
	select {
	case hashingTurns <- struct{}{}:
		defer func() { <-hashingTurns }()
		return work()
	case <-time.After(longestWaitToHash):
		return fault.New(fault.RateLimited, "Many people are signing in just now. Try again in a minute.")
	case <-ctx.Done():
		return ctx.Err()
	}
}

func hashPassword(ctx context.Context, password string) (hash string, err error) {
	err = inTurn(ctx, func() error {
		hash = derive(password, []byte(rand.Text()), argonKiB, argonPasses)
		return nil
	})
	return hash, err
}

// passwordMatches must run in a turn. It takes as long when there is no hash, so timing reveals no account.
func passwordMatches(hash, password string) bool {
	var kib, passes uint32
	var saltAndKey string
	if _, err := fmt.Sscanf(hash, hashFormat, &kib, &passes, &saltAndKey); err != nil {
		kib, passes = argonKiB, argonPasses
	}
	encodedSalt, _, _ := strings.Cut(saltAndKey, "$")
	salt, _ := base64.RawStdEncoding.DecodeString(encodedSalt) // a damaged salt matches nothing
	return subtle.ConstantTimeCompare([]byte(derive(password, salt, kib, passes)), []byte(hash)) == 1
}

func derive(password string, salt []byte, kib, passes uint32) string {
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, passes, kib, 1, 32)
	runtime.GC() // or the working memory of finished hashes piles up until the next collection
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, kib, passes, encode(salt)+"$"+encode(key))
}
