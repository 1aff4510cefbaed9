package accounts

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/lectern/lectern/internal/database"
)

// NewSecret makes 256 random bits as text. The prefix lets people and secret scanners tell what it is.
func NewSecret(prefix string) string {
	var random [32]byte
	rand.Read(random[:])
	return prefix + hex.EncodeToString(random[:])
}

// Hash is the form in which a secret is stored and looked up. Random secrets need no salt or slow hash.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Secret returns the installation's random key of that name, which is made on first use and shared by all replicas.
func (s *Service) Secret(ctx context.Context, name string) ([]byte, error) {
	var value string
	err := s.db.Get(ctx, &value, `SELECT value FROM installation_keys WHERE name = $1`, name)
	if errors.Is(err, database.ErrNoRows) {
		err = s.db.Write(ctx, func(tx *database.Tx) error {
			return tx.Get(ctx, &value, `
				INSERT INTO installation_keys (name, value) VALUES ($1, $2)
				ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING value`, name, NewSecret(""))
		})
	}
	if err != nil {
		return nil, err
	}
	return hex.DecodeString(value)
}
