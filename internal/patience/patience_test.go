package patience_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/patience"
)

// exchange sends a request's head, lets client go on with the connection, and returns what handle made of it.
func exchange(t *testing.T, head string, handle func(*gin.Context) error, client func(net.Conn)) error {
	gin.SetMode(gin.ReleaseMode)
	engine, outcome := gin.New(), make(chan error, 1)
	engine.Use(patience.Limit(time.Second))
	engine.Any("/", func(c *gin.Context) { outcome <- handle(c) })
	server := httptest.NewServer(engine)
	defer server.Close()
	connection, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, head+"Host: test\r\n\r\n")
	go client(connection)
	return <-outcome
}

func trickle(piece int) func(net.Conn) {
	return func(connection net.Conn) {
		for err := error(nil); err == nil; time.Sleep(50 * time.Millisecond) {
			_, err = connection.Write(make([]byte, piece))
		}
	}
}

func TestSlowClientsAreDroppedAndSteadyOnesAreNot(t *testing.T) {
	const upload = "POST / HTTP/1.1\r\nContent-Length: 240000\r\n"
	readThenWork := func(c *gin.Context) error {
		if _, err := io.Copy(io.Discard, c.Request.Body); err != nil {
			return err
		}
		time.Sleep(1200 * time.Millisecond)
		return c.Request.Context().Err()
	}
	if err := exchange(t, upload, readThenWork, trickle(1)); !strings.Contains(fmt.Sprint(err), "too slowly") {
		t.Errorf("a trickle gave %v", err)
	}
	if err := exchange(t, upload, readThenWork, trickle(8000)); err != nil {
		t.Errorf("a steady upload that outlasts the allowance gave %v", err)
	}
	download := func(c *gin.Context) error {
		_, err := c.Writer.Write(make([]byte, 64<<20))
		return err
	}
	if err := exchange(t, "GET / HTTP/1.1\r\n", download, func(net.Conn) {}); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("a client that never reads gave %v", err)
	}
}
