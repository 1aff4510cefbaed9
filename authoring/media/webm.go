package media

import (
	"math/bits"
	"slices"
)

// The ids of RFC 9559 and RFC 8794 that matter here.
const (
	webmSegment = "\x18\x53\x80\x67"
	webmTags    = "\x12\x54\xc3\x67" // where a converter puts the place of a phone's video
	webmVoid    = 0xec
)

// splitWebM follows the elements of a WebM file, and empties its tags. The element that held them stays,
// since the file's index points to it.
func splitWebM() splitter {
	return func(head []byte) part {
		idBytes, _, _ := readVarint(head)
		sizeBytes, size, unknown := readVarint(head[idBytes:])
		header, id := head[:idBytes+sizeBytes], string(head[:idBytes])
		switch {
		case sizeBytes == 0:
			return part{length: toTheEnd}
		case id == webmSegment || unknown: // its children follow
			return part{length: int64(len(header))}
		case id == webmTags && size >= 2:
			return part{int64(len(header)) + size, slices.Concat(header, voidHeader(size))}
		}
		return part{length: int64(len(header)) + size}
	}
}

// readVarint reads a number whose leading zeros tell its length. That is 0 if there is no such number.
func readVarint(data []byte) (length int, value int64, allOnes bool) {
	if len(data) == 0 || data[0] == 0 || bits.LeadingZeros8(data[0]) >= len(data) {
		return 0, 0, false
	}
	length = 1 + bits.LeadingZeros8(data[0])
	for _, digit := range data[:length] {
		value = value<<8 | int64(digit)
	}
	mask := int64(1)<<(7*length) - 1
	return length, value & mask, value&mask == mask
}

// voidHeader begins an element that means nothing, and takes so many bytes in all.
func voidHeader(total int64) []byte {
	sizeBytes := min(total-1, 8)
	size := total - 1 - sizeBytes | 1<<(7*sizeBytes)
	header := []byte{webmVoid}
	for i := sizeBytes - 1; i >= 0; i-- {
		header = append(header, byte(size>>(8*i)))
	}
	return header
}
