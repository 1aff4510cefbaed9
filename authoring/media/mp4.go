package media

import (
	"bytes"
	"encoding/binary"
	"slices"
)

var (
	// blankedBoxes are not needed to play a file. The place is in udta (©xyz, loci and each maker's own boxes),
	// meta (com.apple.quicktime.location.*) or uuid (XMP), and editors leave old copies in unused space.
	blankedBoxes = []string{"udta", "meta", "meco", "uuid", "free", "skip"}
	// enteredBoxes gives, for the file and for a box, those of its children that may hold such boxes.
	enteredBoxes = map[string][]string{"": {"moov", "moof"}, "moov": {"trak"}, "trak": {"mdia"}, "mdia": {"minf"}, "moof": {"traf"}}
)

// sphericalUUID names the box that marks a 360° video.
const sphericalUUID = "\xff\xcc\x82\x63\xf8\x55\x4a\x93\x88\x14\x58\x7a\x02\x52\x1f\xdd"

// splitMP4 follows the boxes of an MP4 or QuickTime file, and turns those with metadata into unused space.
func splitMP4() splitter {
	type container struct {
		name string
		left int64
	}
	open := []container{{left: toTheEnd}}
	return func(head []byte) part {
		for len(open) > 1 && open[len(open)-1].left == 0 {
			open = open[:len(open)-1]
		}
		parent := &open[len(open)-1]
		name, headerBytes, length := readBoxHeader(head, parent.left)
		parent.left -= length
		switch {
		case slices.Contains(enteredBoxes[parent.name], name):
			open = append(open, container{name, length - headerBytes})
			return part{length: headerBytes}
		case slices.Contains(blankedBoxes, name) && !bytes.HasPrefix(head[headerBytes:], []byte(sphericalUUID)):
			return part{length, slices.Concat(head[:4], []byte("free"), head[8:headerBytes])}
		}
		return part{length: length}
	}
}

// readBoxHeader measures a box that has so much room in its parent. What is no box has no name, and fills the room.
func readBoxHeader(head []byte, room int64) (name string, headerBytes, length int64) {
	const shortHeader, longHeader = 8, 16
	const sizeToTheEnd, sizeFollows = 0, 1
	if len(head) < shortHeader {
		return "", 0, room
	}
	size, headerBytes := uint64(binary.BigEndian.Uint32(head)), shortHeader
	switch {
	case size == sizeToTheEnd:
		size = toTheEnd
	case size == sizeFollows && len(head) >= longHeader:
		size, headerBytes = binary.BigEndian.Uint64(head[shortHeader:]), longHeader
	}
	if length = int64(min(size, uint64(room))); length < headerBytes {
		return "", 0, room
	}
	return string(head[4:shortHeader]), headerBytes, length
}
