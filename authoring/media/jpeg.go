package media

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// The markers of ITU-T T.81, table B.1, that matter here.
const (
	markerFirstFrame, markerLastFrame     = 0xc0, 0xcf
	markerHuffman, markerArithmetic       = 0xc4, 0xcc // these two are among the frames' numbers
	markerFirstRestart, markerLastRestart = 0xd0, 0xd7
	markerEnd                             = 0xd9
	markerScan                            = 0xda
	markerJFIF                            = 0xe0
	markerExif                            = 0xe1
	markerProfile                         = 0xe2
	markerAdobe                           = 0xee
)

const jfifBytes = 14

// cleanJPEG also drops what follows the picture's end, where phones put further pictures and video clips.
func cleanJPEG(original []byte) (picture, error) {
	var width, height int
	var turn orientation
	kept, rest := append(make([]byte, 0, len(original)), original[:2]...), original[2:]
	scanned, exifAt := false, 0
	for {
		next := nextMarker(rest)
		if scanned {
			kept = append(kept, rest[:next]...)
		}
		if rest = rest[next:]; len(rest) >= 2 && rest[1] == markerEnd {
			break
		}
		if len(rest) < 4 {
			return picture{}, errCutShort
		}
		marker, end := rest[1], 2+int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			return picture{}, errCutShort
		}
		segment, body := rest[:end], rest[4:end]
		switch rest = rest[end:]; {
		case marker == markerExif && bytes.HasPrefix(body, []byte(exifPrefix)) && !scanned:
			turn, exifAt = cmp.Or(turn, readOrientation(body)), cmp.Or(exifAt, len(kept))
		case isFrame(marker) && len(body) >= 5 && width == 0:
			height, width = int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
		case marker == markerScan:
			scanned = true
		case marker == markerJFIF && len(body) > jfifBytes: // it ends in a preview, after that one's width and height
			segment = slices.Concat([]byte{0xff, marker, 0, 2 + jfifBytes}, body[:jfifBytes-2], []byte{0, 0})
		}
		if showsJPEG(marker, body) {
			kept = append(kept, segment...)
		}
	}
	if !scanned || width == 0 || height == 0 {
		return picture{}, errNoPixels
	}
	if turn != 0 {
		body := append([]byte(exifPrefix), turn.exif()...)
		kept = slices.Insert(kept, exifAt, append([]byte{0xff, markerExif, 0, byte(2 + len(body))}, body...)...)
	}
	width, height = turn.turn(width, height)
	return picture{bytes: append(kept, 0xff, markerEnd), width: width, height: height}, nil
}

// nextMarker passes over coded pixels, in which 0xff is followed by 0, a restart marker or more padding.
func nextMarker(data []byte) int {
	for at := 0; ; at++ {
		found := bytes.IndexByte(data[at:], 0xff)
		if at += found; found < 0 || at+1 == len(data) {
			return len(data)
		}
		if code := data[at+1]; code != 0 && code != 0xff && (code < markerFirstRestart || code > markerLastRestart) {
			return at
		}
	}
}

func isFrame(marker byte) bool {
	return marker >= markerFirstFrame && marker <= markerLastFrame && marker != markerHuffman && marker != markerArithmetic
}

// showsJPEG reports whether a segment bears on how the picture looks. Of the applications' segments, three say what its colours mean.
func showsJPEG(marker byte, body []byte) bool {
	switch marker {
	case markerJFIF:
		return bytes.HasPrefix(body, []byte("JFIF\x00"))
	case markerProfile:
		return bytes.HasPrefix(body, []byte("ICC_PROFILE\x00"))
	case markerAdobe:
		return bytes.HasPrefix(body, []byte("Adobe"))
	}
	return marker < markerJFIF
}
