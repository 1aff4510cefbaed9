package media

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"slices"
	"strings"
)

// shownPNGChunks hold the pixels, their colours and their animation.
var shownPNGChunks = strings.Fields("IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP mDCV cLLI sBIT bKGD pHYs acTL fcTL fdAT")

func cleanPNG(original []byte) (picture, error) {
	const signatureBytes, headerEnd, frameBytes = 8, 33, 12
	config, err := png.DecodeConfig(bytes.NewReader(original))
	if err != nil {
		return picture{}, err
	}
	var turn orientation
	kept, rest := append(make([]byte, 0, len(original)), original[:signatureBytes]...), original[signatureBytes:]
	hasPixels := false
	for name := ""; name != "IEND"; {
		if len(rest) < frameBytes || int64(binary.BigEndian.Uint32(rest)) > int64(len(rest)-frameBytes) {
			return picture{}, errCutShort
		}
		chunk := rest[:frameBytes+binary.BigEndian.Uint32(rest)]
		name, rest = string(chunk[4:8]), rest[len(chunk):]
		hasPixels = hasPixels || name == "IDAT"
		if name == "eXIf" {
			turn = readOrientation(chunk[8 : len(chunk)-4])
		} else if slices.Contains(shownPNGChunks, name) {
			kept = append(kept, chunk...)
		}
	}
	if !hasPixels || len(kept) < headerEnd {
		return picture{}, errNoPixels
	}
	if turn != 0 {
		kept = slices.Insert(kept, headerEnd, pngChunk("eXIf", turn.exif())...)
	}
	width, height := turn.turn(config.Width, config.Height)
	return picture{bytes: kept, width: width, height: height}, nil
}

func pngChunk(name string, body []byte) []byte {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name...), body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
