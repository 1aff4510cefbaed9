package conformance

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/sitetest"
)

var hasNode = sync.OnceValue(func() bool {
	_, err := os.Stat("node_modules")
	return err == nil && exec.Command("node", "-e", "process.exit(parseInt(process.versions.node) >= 24 ? 0 : 1)").Run() == nil
})

// runNode runs a script. Each consent page that it prints is given to consent, whose answer is the script's input.
func runNode(t *testing.T, consent func(address string) string, args ...string) (output string, err error) {
	t.Helper()
	if !hasNode() {
		dbtest.Missing(t, "Node 24 on PATH, and `npm ci` in conformance/")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "node", args...)
	command.Env = append(os.Environ(), "HOME="+t.TempDir()) // the Inspector keeps files there
	var printed, complaints bytes.Buffer
	command.Stderr = &complaints
	input, err := command.StdinPipe()
	sitetest.Must(t, err)
	stdout, err := command.StdoutPipe()
	sitetest.Must(t, err)
	sitetest.Must(t, command.Start())
	lines := bufio.NewScanner(io.TeeReader(stdout, &printed))
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		if line := lines.Text(); consent != nil && strings.HasPrefix(line, "http") && strings.Contains(line, "/oauth/authorize?") {
			fmt.Fprintln(input, consent(line))
		}
	}
	err = command.Wait()
	return printed.String() + complaints.String(), err
}

func TestTypeScriptClients(t *testing.T) {
	t.Parallel()
	site := sitetest.SQLite(t)
	for _, run := range [][2]string{{"sdk", protocols[0]}, {"client", protocols[0]}, {"client", protocols[1]}} {
		library, protocol, instructor := run[0], run[1], site.Person(accounts.Instructor)
		output, err := runNode(t, func(address string) string { return oauthtest.Approve(t, instructor.Client, address, nil).String() },
			"connect.ts", library, site.URL+"/mcp/authoring", protocol)
		if err != nil {
			t.Fatalf("%v: %v\n%s", run, err, output)
		}
		instructor.Get("/panel/settings/audit").Want(200, "TypeScript "+library, "lesson.quiz")
	}
}

func TestInspectorFindsNoFaultInTheSchemas(t *testing.T) {
	t.Parallel()
	site := sitetest.SQLite(t)
	output, err := runNode(t, nil, "node_modules/.bin/mcp-inspector", "--cli", site.URL+"/mcp/authoring", "--transport", "http",
		"--stored-auth-only", "--method", "tools/list", "--strict", "--header", "Authorization: Bearer "+site.Person(accounts.Editor).Agent().Token)
	// Its findings would follow the listing.
	if err != nil || strings.Count(output, `"inputSchema"`) != 9 || !strings.HasSuffix(strings.TrimSpace(output), "}") {
		t.Fatalf("%v\n%s", err, output[max(0, len(output)-4000):])
	}
}
