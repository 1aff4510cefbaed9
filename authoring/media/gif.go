package media

import (
	"bytes"
	"errors"
	"image/gif"
)

// The introducers of a GIF's blocks.
const (
	gifExtension = 0x21
	gifImage     = 0x2c
	gifTrailer   = 0x3b
)

// shownGIFBlocks are how the blocks start that hold frames, their timing, the loop count and the colour profile.
var shownGIFBlocks = []string{"\x2c", "\x21\xf9", "\x21\xff\x0bNETSCAPE2.0", "\x21\xff\x0bANIMEXTS1.0", "\x21\xff\x0bICCRGBG1012"}

func cleanGIF(original []byte) (picture, error) {
	const headerBytes, flagsAt = 13, 10
	config, err := gif.DecodeConfig(bytes.NewReader(original))
	if err != nil {
		return picture{}, err
	}
	start := headerBytes + paletteBytes(original[flagsAt])
	kept, hasPixels := append(make([]byte, 0, len(original)), original[:start]...), false
	for rest := original[start:]; len(rest) > 0 && rest[0] != gifTrailer; {
		length, err := gifBlockLength(rest)
		if err != nil {
			return picture{}, err
		}
		for _, prefix := range shownGIFBlocks {
			if bytes.HasPrefix(rest, []byte(prefix)) {
				kept = append(kept, rest[:length]...)
			}
		}
		hasPixels, rest = hasPixels || rest[0] == gifImage, rest[length:]
	}
	if !hasPixels {
		return picture{}, errNoPixels
	}
	return picture{bytes: append(kept, gifTrailer), width: config.Width, height: config.Height}, nil
}

// gifBlockLength measures a block's fixed part and the counted pieces that follow it, up to the empty one.
func gifBlockLength(data []byte) (int, error) {
	const descriptorBytes = 10
	length := 2
	switch {
	case data[0] != gifExtension && data[0] != gifImage:
		return 0, errors.New("it holds a block of no known kind")
	case data[0] == gifImage && len(data) < descriptorBytes:
		return 0, errCutShort
	case data[0] == gifImage:
		length = descriptorBytes + paletteBytes(data[descriptorBytes-1]) + 1
	}
	for ; length < len(data); length += 1 + int(data[length]) {
		if data[length] == 0 {
			return length + 1, nil
		}
	}
	return 0, errCutShort
}

func paletteBytes(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (1 + flags&7)
}
