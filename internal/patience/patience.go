// Package patience drops clients that send or read too slowly. A fixed timeout cannot: it would cut off a long upload too.
package patience

import (
	"errors"
	"io"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
)

const (
	// timePerByte is the slowest rate that can go on for ever: 4 KB a second.
	timePerByte = time.Second / 4096
	writePiece  = 64 << 10
)

var errTooSlow = fault.New(fault.Invalid, "The request arrived too slowly. Check the connection and send it again.")

// allowance is how long the server will still wait for the client. Waiting uses it up, and bytes earn it back.
type allowance struct {
	left, most  time.Duration
	setDeadline func(time.Time) error
}

func (a *allowance) start() time.Time {
	now := time.Now()
	_ = a.setDeadline(now.Add(a.left)) // fails only for a connection that is closed already
	return now
}

func (a *allowance) spend(transfer func([]byte) (int, error), bytes []byte) (int, error) {
	started := a.start()
	count, err := transfer(bytes)
	a.left = min(a.most, a.left-time.Since(started)+time.Duration(count)*timePerByte)
	return count, err
}

// Limit waits at most that long for a client that has stalled, in each direction.
func Limit(most time.Duration) gin.HandlerFunc {
	return func(c *gin.Context) {
		connection := http.NewResponseController(c.Writer)
		if c.Request.ContentLength != 0 {
			sent := &body{ReadCloser: c.Request.Body, allowance: allowance{most, most, connection.SetReadDeadline}}
			// The server reads what a handler left unread, and that must end too.
			sent.start()
			c.Request.Body = sent
		}
		answer := &writer{ResponseWriter: c.Writer, allowance: allowance{most, most, connection.SetWriteDeadline}}
		c.Writer = answer
		c.Next()
		answer.start()
	}
}

type body struct {
	io.ReadCloser
	allowance
	ended error
}

// Read sets no deadline after the end, when the server is watching the connection and one would cancel the request.
func (b *body) Read(into []byte) (count int, err error) {
	if b.ended == nil {
		if count, b.ended = b.spend(b.ReadCloser.Read, into); errors.Is(b.ended, os.ErrDeadlineExceeded) {
			b.ended = errTooSlow
		}
	}
	return count, b.ended
}

type writer struct {
	gin.ResponseWriter
	allowance
}

func (w *writer) Write(bytes []byte) (written int, err error) {
	if len(bytes) <= writePiece {
		return w.spend(w.ResponseWriter.Write, bytes)
	}
	for piece := range slices.Chunk(bytes, writePiece) {
		count, err := w.spend(w.ResponseWriter.Write, piece)
		if written += count; err != nil {
			return written, err
		}
	}
	return written, nil
}

func (w *writer) WriteString(text string) (int, error) { return w.Write([]byte(text)) }

func (w *writer) Unwrap() http.ResponseWriter { return w.ResponseWriter }
