package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const connections = 16

type args = map[string]any

// script gives a connection's next request, as bytes on the wire.
type script func(connection int) []byte

var lastRequestID atomic.Int64

func toolCall(tool string, arguments args) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`,
		lastRequestID.Add(1), tool, must(json.Marshal(arguments)))
}

func post(header string, body []byte) []byte {
	return fmt.Appendf(nil, "POST /mcp/authoring HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"+
		"Accept: application/json, text/event-stream\r\n%s\r\nContent-Length: %d\r\n\r\n%s", header, len(body), body)
}

func (v visitor) bearer() string { return "Authorization: Bearer " + v.token }

func (v visitor) get(path string) []byte {
	return fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: lectern_session=%s\r\n\r\n", path, v.cookie)
}

// link is one keep-alive connection. It does far less than http.Client, since it shares the cores with the server.
type link struct {
	net.Conn
	answers *bufio.Reader
	body    bytes.Buffer
}

func (p *process) dial() *link {
	connection := must(new(net.Dialer).DialContext(ctx, "tcp", p.address))
	return &link{Conn: connection, answers: bufio.NewReaderSize(connection, 64<<10)}
}

// exchange fails on anything but success, so that a quick refusal is never counted as speed.
func (l *link) exchange(request []byte) (http.Header, error) {
	if _, err := l.Write(request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(l.answers, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	l.body.Reset()
	if _, err := l.body.ReadFrom(response.Body); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK || (request[0] == 'P' && failed(l.body.Bytes())) {
		return nil, fmt.Errorf("%.60q: %s %.300s", request, response.Status, &l.body)
	}
	return response.Header, nil
}

func failed(answer []byte) bool {
	head, tail := answer[:min(len(answer), 50)], answer[max(0, len(answer)-100):]
	return bytes.Contains(head, []byte(`"error":`)) || bytes.Contains(tail, []byte(`"isError":true`))
}

// rate keeps every connection busy until the time or the count runs out, and gives the calls a second.
func (p *process) rate(next script, lasting time.Duration, most int64) float64 {
	var done atomic.Int64
	var senders errgroup.Group
	started := time.Now()
	for connection := range connections {
		senders.Go(func() error {
			l := p.dial()
			defer l.Close()
			for ; time.Since(started) < lasting && done.Load() < most; done.Add(1) {
				if _, err := l.exchange(next(connection)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	check(senders.Wait())
	return float64(done.Load()) / time.Since(started).Seconds()
}

// inTurn runs each measurement once to warm up, then all of them in rounds, so that they meet the same machine.
func inTurn(rounds int, measurements ...func() float64) []float64 {
	results := make([][]float64, len(measurements))
	for range 1 + rounds {
		for i, measure := range measurements {
			results[i] = append(results[i], measure())
		}
	}
	medians := make([]float64, len(results))
	for i, result := range results {
		medians[i] = median(result[1:])
	}
	return medians
}
