package blocks

// Most text needs no escaping or cleaning, so it is searched eight bytes at a time.
// A search sets the high bit of each byte that matches, and no other bit.

const lowBits, highBits = 0x0101010101010101, 0x8080808080808080

func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// bytesBelow finds the bytes that are less than an ASCII character.
func bytesBelow(word uint64, c byte) uint64 {
	return ^((word | highBits) - lowBits*uint64(c) | word) & highBits
}

func bytesEqual(word uint64, c byte) uint64 { return bytesBelow(word^lowBits*uint64(c), 1) }
