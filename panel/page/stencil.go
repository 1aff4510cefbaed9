package page

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"
)

// Stencil is a response that is drawn and compressed once and sent many times, with gaps that each request fills.
type Stencil struct {
	contentType string
	parts       [][]byte
	deflated    func() [][]byte
}

// NewStencil takes the fixed parts. There is a gap between each part and the next.
func NewStencil(contentType string, parts ...[]byte) *Stencil {
	return &Stencil{contentType: contentType, parts: parts, deflated: sync.OnceValue(func() [][]byte { return deflateEach(parts) })}
}

// Size is about how many bytes the stencil keeps in memory.
func (s *Stencil) Size() (size int) {
	for _, part := range s.parts {
		size += len(part) + len(part)/2
	}
	return size
}

var (
	sendBuffers = sync.Pool{New: func() any { return new([]byte) }}
	deflaters   = sync.Pool{New: func() any {
		writer, _ := flate.NewWriter(nil, flate.DefaultCompression) // fails only for an unknown level
		return writer
	}}
)

// Send answers 200, with one fill for each gap, in gzip if the client takes it.
func (s *Stencil) Send(c *gin.Context, fills ...string) {
	buffer := sendBuffers.Get().(*[]byte)
	defer sendBuffers.Put(buffer)
	header := c.Writer.Header()
	var body []byte
	switch accepted := c.GetHeader("Accept-Encoding"); {
	case strings.Contains(accepted, "gzip") && !strings.Contains(accepted, "gzip;q=0"):
		header.Set("Content-Encoding", "gzip")
		*buffer = s.appendGzip((*buffer)[:0], fills)
		body = *buffer
	case len(fills) == 0:
		body = s.parts[0]
	default:
		*buffer = append((*buffer)[:0], s.parts[0]...)
		for i, fill := range fills {
			*buffer = append(append(*buffer, fill...), s.parts[i+1]...)
		}
		body = *buffer
	}
	header.Add("Vary", "Accept-Encoding")
	header.Set("Content-Type", s.contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	c.Status(http.StatusOK)
	_, _ = c.Writer.Write(body) // the client has gone
}

// deflateEach ends each part on a byte boundary, with no reference to another, so that anything can go between them.
func deflateEach(parts [][]byte) [][]byte {
	deflated := make([][]byte, len(parts))
	writer := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(writer)
	for i, part := range parts {
		var out bytes.Buffer
		writer.Reset(&out)
		_, _ = writer.Write(part)
		_ = writer.Flush()
		deflated[i] = bytes.Clone(out.Bytes())
	}
	return deflated
}

// appendGzip writes one gzip member (RFC 1952) in which the fills are stored blocks (RFC 1951, 3.2.4).
func (s *Stencil) appendGzip(out []byte, fills []string) []byte {
	const header, lastBlock = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff", "\x01\x00\x00\xff\xff"
	var checksum, size uint32
	count := func(plain []byte) {
		checksum, size = crc32.Update(checksum, crc32.IEEETable, plain), size+uint32(len(plain))
	}
	out = append(out, header...)
	for i, deflated := range s.deflated() {
		out = append(out, deflated...)
		count(s.parts[i])
		if i == len(fills) {
			break
		}
		for block := range slices.Chunk([]byte(fills[i]), math.MaxUint16) {
			length := uint16(len(block))
			out = binary.LittleEndian.AppendUint16(append(out, 0), length)
			out = append(binary.LittleEndian.AppendUint16(out, ^length), block...)
			count(block)
		}
	}
	out = binary.LittleEndian.AppendUint32(append(out, lastBlock...), checksum)
	return binary.LittleEndian.AppendUint32(out, size)
}
