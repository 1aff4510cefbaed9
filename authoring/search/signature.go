package search

import (
	"iter"
	"strings"
)

// A signature is a Bloom filter of the two- to four-byte pieces of a text's words. Reading it, about a fifth of the
// text, rules out most lessons. It is kept in the database, so these numbers are part of the stored format.
const (
	bitsPerProbe = 2
	shortProbes  = 3 // for pieces of two and three bytes, since a word that short has no other
)

// probes yields the hashes that a text sets and that a query needs. A piece never spans white space.
func probes(folded string) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		var window uint32
		length := 0
		for i := range len(folded) {
			if folded[i] <= ' ' {
				length = 0
				continue
			}
			window, length = window<<8|uint32(folded[i]), length+1
			if length >= 4 && !yield(mix(window, shortProbes)) {
				return
			}
			for probe := uint64(0); length >= 2 && probe < shortProbes; probe++ {
				if !yield(mix(window&0xffff, probe)) || length >= 3 && !yield(mix(window&0xffffff, probe)) {
					return
				}
			}
		}
	}
}

func mix(piece uint32, probe uint64) uint32 {
	hash := (uint64(piece) | probe<<32) * 0x9e3779b97f4a7c15
	return uint32((hash ^ hash>>32) * 0xd6e8feb86659fd93 >> 32)
}

func sign(folded string) []byte {
	var words strings.Builder
	seen := map[string]bool{}
	for word := range strings.FieldsSeq(folded) {
		if !seen[word] {
			seen[word] = true
			words.WriteString(word + " ")
		}
	}
	// A filter so roomy that few hashes collide counts the distinct ones, well enough to size the real one.
	distinct := fill(make([]byte, 1+4*words.Len()), words.String())
	signature := make([]byte, 1+distinct*bitsPerProbe/8)
	fill(signature, words.String())
	return signature
}

// fill sets a text's bits in an empty filter, and counts them.
func fill(filter []byte, folded string) (set int) {
	for hash := range probes(folded) {
		bit := bitFor(hash, filter)
		set += int(^filter[bit/8] >> (bit % 8) & 1)
		filter[bit/8] |= 1 << (bit % 8)
	}
	return set
}

// mayHold is false only when the signed text lacks one of the words that gave the hashes.
func mayHold(signature []byte, hashes []uint32) bool {
	for _, hash := range hashes {
		if bit := bitFor(hash, signature); signature[bit/8]&(1<<(bit%8)) == 0 {
			return false
		}
	}
	return true
}

func bitFor(hash uint32, signature []byte) uint64 {
	return uint64(hash) * uint64(len(signature)) * 8 >> 32
}
