package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sitetest.Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// eventually waits, with a bound that only a broken server reaches.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

// startCall sends the head of a tool call, and returns once the server is waiting for its body.
func startCall(t *testing.T, siteURL, token string, length int) (net.Conn, *bufio.Reader) {
	connection, err := net.Dial("tcp", strings.TrimPrefix(siteURL, "http://"))
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	fmt.Fprintf(connection, "POST /mcp/authoring HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", token, length)
	answers := bufio.NewReader(connection)
	if status, _ := readAnswer(t, answers); status != http.StatusContinue {
		t.Fatalf("the server answered %d", status)
	}
	return connection, answers
}

func readAnswer(t *testing.T, answers *bufio.Reader) (status int, body string) {
	answer, err := http.ReadResponse(answers, nil)
	sitetest.Must(t, err)
	defer answer.Body.Close()
	text, _ := io.ReadAll(answer.Body)
	return answer.StatusCode, string(text)
}

func TestSlowAndOversizedRequestsHarmNobodyElse(t *testing.T) {
	t.Parallel()
	installation, token := staffed(t, dbtest.Source(t, "sqlite"))
	server := installation.Serve()
	var stalled []*bufio.Reader
	for range 40 {
		_, answers := startCall(t, server.URL, token, 100)
		stalled = append(stalled, answers)
	}
	agent := sitetest.NewAgent(t, server.URL, token)
	agent.RPC("ping", args{"padding": strings.Repeat("x", 4<<20)}).Want(http.StatusRequestEntityTooLarge)
	agent.Draft("Unharmed", "Meanwhile", "Text.")
	for _, answers := range stalled {
		if status, body := readAnswer(t, answers); status != http.StatusBadRequest || !strings.Contains(body, "too slowly") {
			t.Fatalf("a stalled client got %d %s", status, body)
		}
	}
}

func TestTerminatingFinishesRequestsInFlight(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows has no SIGTERM")
	}
	t.Parallel()
	installation, token := staffed(t, dbtest.Source(t, "sqlite"))
	server := installation.Serve()
	call := toolLine(1, "create_course", args{"title": "Last moment"})
	connection, answers := startCall(t, server.URL, token, len(call))
	sitetest.Must(t, server.Process.Signal(syscall.SIGTERM))
	eventually(t, "the listener to close", func() bool {
		_, err := sitetest.NewClient(t, server.URL).Send(http.MethodGet, "/healthz", nil)
		return err != nil
	})
	fmt.Fprint(connection, call)
	if _, body := readAnswer(t, answers); !strings.Contains(body, `"changed":true`) {
		t.Fatal(body)
	}
	sitetest.Must(t, server.Wait())
	sitetest.NewAgent(t, installation.Serve().URL, token).Call("get_course_outline", args{"course": "last-moment"})
}

func TestLogsAndMetricsDescribeRequestsWithoutSecrets(t *testing.T) {
	t.Parallel()
	metrics := freeAddress(t)
	installation, token := staffed(t, dbtest.Source(t, "sqlite"), "LECTERN_METRICS_ADDR="+metrics)
	server := installation.Serve()
	agent := sitetest.NewAgent(t, server.URL, token)
	agent.Get("/healthz").Want(200)
	agent.Get("/metrics").Want(404)
	agent.Get("/setup?token=a-secret")
	id := agent.RPC("tools/call", args{"name": "get_lesson", "arguments": args{"lesson": "a-secret"}}).Header.Get("X-Request-Id")
	eventually(t, "the log line", func() bool { return strings.Contains(server.Log(), id) })
	lines := strings.Split(strings.TrimSpace(server.Log()), "\n")
	var last map[string]any
	sitetest.Must(t, json.Unmarshal([]byte(lines[len(lines)-1]), &last))
	if last["request_id"] != id || last["tool"] != "get_lesson" || last["outcome"] != "not_found" ||
		strings.Contains(server.Log(), "a-secret") || strings.Contains(server.Log(), token) {
		t.Fatal(server.Log())
	}
	sitetest.NewClient(t, "http://"+metrics).Get("/metrics").Want(200, "lectern_database_connections",
		`lectern_tool_call_duration_seconds_count{outcome="not_found",tool="get_lesson"} 1`,
		`lectern_http_request_duration_seconds_count{method="GET",route="/healthz",status="200"} 1`)
}
