package media

import (
	"bytes"
	"encoding/binary"
)

const (
	exifPrefix     = "Exif\x00\x00"
	orientationTag = 0x0112
)

// orientation is how Exif says to turn or mirror a picture: 2 to 8, or 0 to leave it.
type orientation uint16

// readOrientation finds the tag in the first directory of Exif data.
func readOrientation(exif []byte) orientation {
	const headerBytes, entryBytes = 8, 12
	tiff := bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(tiff) < headerBytes {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 0
	}
	entries := tiff[start+2:]
	for count := order.Uint16(tiff[start:]); count > 0 && len(entries) >= entryBytes; count, entries = count-1, entries[entryBytes:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 2 && value <= 8 {
			return orientation(value)
		}
	}
	return 0
}

// exif is Exif data that holds the orientation and nothing else.
func (o orientation) exif() []byte {
	const upToValue, rest = "MM\x00\x2a\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01", "\x00\x00" + "\x00\x00\x00\x00"
	return append(binary.BigEndian.AppendUint16([]byte(upToValue), uint16(o)), rest...)
}

// turn gives the size at which a picture of that stored size is shown.
func (o orientation) turn(width, height int) (shownWidth, shownHeight int) {
	if o >= 5 {
		return height, width
	}
	return width, height
}
