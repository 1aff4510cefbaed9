package media

import (
	"bufio"
	"errors"
	"io"
	"math"
)

const (
	// partHeadBytes is enough for the longest header of a part: an MP4 box with a 64-bit size and a UUID.
	partHeadBytes = 32
	// toTheEnd is the length of a part that lasts as long as its file.
	toTheEnd = math.MaxInt64
)

// part is a stretch of a recording: one or more bytes that are kept, or else blanked.
type part struct {
	length int64
	blank  []byte // unless nil, what the part becomes: these bytes, and then zeros
}

// splitter tells the part that begins with head. It is asked about each part of one file in turn.
type splitter func(head []byte) part

// blanker reads a recording with its metadata overwritten. Nothing moves, so the offsets in the file stay right.
type blanker struct {
	source *bufio.Reader
	next   splitter
	rest   part // what is still to be read of the present part
}

func (b *blanker) Read(into []byte) (int, error) {
	if b.rest.length == 0 {
		head, err := b.source.Peek(partHeadBytes)
		if len(head) == 0 || err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		b.rest = b.next(head)
	}
	read, err := b.source.Read(into[:min(int64(len(into)), b.rest.length)])
	if b.rest.length -= int64(read); b.rest.blank != nil {
		clear(into[:read])
		b.rest.blank = b.rest.blank[copy(into[:read], b.rest.blank):]
	}
	return read, err
}
