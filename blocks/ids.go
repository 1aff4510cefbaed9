package blocks

import (
	"math/rand/v2"
	"slices"

	"github.com/lectern/lectern/blocks/internal/syntax"
)

// NewID returns a random block id of ten lower-case letters and digits. Ids are not secrets.
func NewID() string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	var id [10]byte
	bits := rand.Uint64()
	for i := range id {
		id[i] = alphabet[bits%32]
		bits /= 32
	}
	return string(id[:])
}

// MatchIDs returns a copy of next in which every top-level block has an id.
//
// A block keeps the id that it carries, if no other has it and it is 1 to 40 ASCII letters, digits, hyphens and
// underscores. Any other block takes the id of the block of base that it continues: an equal one, in order or moved,
// else a similar one, else one of its type whose place it took. The rest get new ids.
func MatchIDs(base, next Document) Document {
	ids := next.usableIDs()
	matched := slices.Clone(next)
	for j, i := range alignBlocks(base, next, ids) {
		switch {
		case i != unpaired && base[i].ID != "":
			matched[j].ID = base[i].ID
		case ids == nil || ids[j] == "":
			matched[j].ID = NewID()
		}
	}
	return matched
}

// usableIDs gives each block's id, or "" where that is malformed or repeated. It is nil when no block has one.
func (d Document) usableIDs() []string {
	var ids []string
	var first map[string]int
	for j := range d {
		id := d[j].ID
		if !wellFormedBlockID(id) {
			continue
		}
		if ids == nil {
			ids, first = make([]string, len(d)), make(map[string]int, len(d))
		}
		if earlier, repeated := first[id]; repeated {
			ids[earlier] = ""
		} else {
			ids[j], first[id] = id, j
		}
	}
	return ids
}

func wellFormedBlockID(id string) bool {
	const longest = 40
	for _, c := range []byte(id) {
		if !syntax.IsAlphanumeric(c) && c != '-' && c != '_' {
			return false
		}
	}
	return id != "" && len(id) <= longest
}

// alignVersions pairs the blocks of two versions of a sequence: by id where both have ids, and else by content.
func alignVersions(before, after Document) alignment {
	if len(before) == 0 || before[0].ID == "" {
		return alignBlocks(before, after, nil)
	}
	return alignBlocks(before, after, after.usableIDs())
}
