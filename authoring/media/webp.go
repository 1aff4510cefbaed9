package media

import (
	"bytes"
	"encoding/binary"
	"slices"

	"golang.org/x/image/webp"
)

// shownWebPChunks hold the pixels, their colours and their animation.
var shownWebPChunks = []string{"VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF", "ICCP"}

// cleanWebP keeps the orientation but reports the stored size: browsers disagree on whether to turn a WebP.
func cleanWebP(original []byte) (picture, error) {
	const headerBytes, frameBytes = 12, 8
	const flagsAt, hasExif, hasXMP = headerBytes + frameBytes, 1 << 3, 1 << 2
	config, err := webp.DecodeConfig(bytes.NewReader(original))
	if err != nil {
		return picture{}, err
	}
	end := frameBytes + int64(binary.LittleEndian.Uint32(original[4:]))
	if end > int64(len(original)) || end < headerBytes {
		return picture{}, errCutShort
	}
	var turn orientation
	kept := append(make([]byte, 0, len(original)), original[:headerBytes]...)
	for rest := original[headerBytes:end]; len(rest) >= frameBytes; {
		name, length := string(rest[:4]), frameBytes+int64(binary.LittleEndian.Uint32(rest[4:]))
		if length > int64(len(rest)) {
			return picture{}, errCutShort
		}
		if name == "EXIF" {
			turn = readOrientation(rest[frameBytes:length])
		} else if slices.Contains(shownWebPChunks, name) {
			kept = append(append(kept, rest[:length]...), make([]byte, length%2)...)
		}
		rest = rest[min(length+length%2, int64(len(rest))):]
	}
	if len(kept) > flagsAt && bytes.HasPrefix(kept[headerBytes:], []byte("VP8X")) {
		kept[flagsAt] &^= hasExif | hasXMP
		if turn != 0 {
			kept[flagsAt] |= hasExif
			kept = append(binary.LittleEndian.AppendUint32(append(kept, "EXIF"...), uint32(len(turn.exif()))), turn.exif()...)
		}
	}
	binary.LittleEndian.PutUint32(kept[4:], uint32(len(kept)-frameBytes))
	return picture{bytes: kept, width: config.Width, height: config.Height}, nil
}
