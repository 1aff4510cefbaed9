package mcp

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	protocol "github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/lectern/lectern/accounts"
)

// ServeStdio answers one message a line, as the person with that email or the first administrator, until input ends.
//
// It answers each before it reads the next. mcp-go's own loop would reorder pipelined writes, cancel those in flight at
// the end of input, and read a line of any length.
func (s *Server) ServeStdio(ctx context.Context, email string, input io.Reader, output io.Writer) error {
	person, err := s.people.LocalPerson(ctx, email)
	if err != nil {
		return err
	}
	from := &caller{ctx: ctx, actor: accounts.Actor{Person: person}}
	from.identify = func(call context.Context) (_ accounts.Actor, err error) {
		if from.actor.Connection.ID != "" {
			return s.people.Current(ctx, from.actor.Connection.ID)
		}
		// The connection is made at the first call, when the client has given its name.
		if info := server.RequestProtocolInfoFromContext(call); info != nil && info.ClientInfo != nil {
			from.clientName = info.ClientInfo.Name
		}
		name := cmp.Or(accounts.OneLine(from.clientName, accounts.MaxNameLength), "lectern mcp")
		actor, err := s.people.LocalActor(ctx, person.Email, accounts.Stdio, name)
		if err == nil {
			from.actor = actor
		}
		return actor, err
	}
	lines := bufio.NewReaderSize(input, 64<<10)
	for {
		line, readErr := readLine(lines)
		var answer protocol.JSONRPCMessage
		if len(line) > maxMessageBytes {
			answer = protocol.NewJSONRPCError(protocol.NewRequestId(nil), protocol.INVALID_REQUEST,
				fmt.Sprintf("too_large: a message is at most %d MB", maxMessageBytes>>20), nil)
		} else if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			answer = s.protocol.HandleMessage(withCaller(from), line)
		}
		if answer != nil {
			message, err := json.Marshal(answer)
			if err == nil {
				_, err = from.send(append(message, '\n'), output.Write)
			}
			if err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

// readLine reads to the end of a line, but stops keeping it once it is too long.
func readLine(lines *bufio.Reader) (line []byte, err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var piece []byte
		if piece, err = lines.ReadSlice('\n'); len(line) <= maxMessageBytes {
			line = append(line, piece...)
		}
	}
	return line, err
}
