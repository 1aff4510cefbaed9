// Package proctest runs the installed lectern binary as real processes, away from the checkout.
package proctest

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/lectern/lectern/internal/database"
	"github.com/lectern/lectern/internal/sitetest"
)

var binFolder string

// install uses the binary that LECTERN_TEST_BINARY names, such as a release's, and otherwise installs this checkout.
var install = sync.OnceValue(func() error {
	if built := os.Getenv("LECTERN_TEST_BINARY"); built != "" {
		return os.Symlink(built, filepath.Join(binFolder, "lectern"))
	}
	command := exec.CommandContext(context.Background(), "go", "install", "github.com/lectern/lectern/cmd/lectern")
	command.Env = append(os.Environ(), "GOBIN="+binFolder)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go install: %w\n%s", err, output)
	}
	return nil
})

// Main is the TestMain of a package that uses this one. It removes the binary afterwards.
func Main(m *testing.M) {
	var err error
	if binFolder, err = os.MkdirTemp("", "lectern-bin"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binFolder)
	m.Run()
}

// Installation is a database and settings that any number of processes can share.
type Installation struct {
	Env []string

	t testing.TB
}

// New makes an installation on a source from dbtest. env holds further settings, as NAME=value.
func New(t testing.TB, source string, env ...string) *Installation {
	t.Helper()
	sitetest.Must(t, install())
	storage := "LECTERN_DATA=" + filepath.Dir(source)
	if database.IsPostgresURL(source) {
		storage = "LECTERN_DATABASE_URL=" + source
	}
	return &Installation{t: t, Env: append([]string{storage}, env...)}
}

// Command prepares lectern to run in an empty folder. The process does not outlive the test.
func (i *Installation) Command(arguments ...string) *exec.Cmd {
	command := exec.CommandContext(i.t.Context(), filepath.Join(binFolder, "lectern"), arguments...)
	command.Dir = i.t.TempDir()
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "LECTERN_") {
			command.Env = append(command.Env, variable)
		}
	}
	command.Env = append(command.Env, i.Env...)
	return command
}

// Run runs lectern to its end, which must be a success, and returns what it printed.
func (i *Installation) Run(arguments ...string) string {
	i.t.Helper()
	return i.Feed("", arguments...)
}

// Feed is Run with standard input.
func (i *Installation) Feed(input string, arguments ...string) string {
	i.t.Helper()
	var complaints bytes.Buffer
	command := i.Command(arguments...)
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil {
		i.t.Fatalf("lectern %s: %v\n%s", strings.Join(arguments, " "), err, &complaints)
	}
	return strings.TrimSpace(string(output))
}

// Fail runs lectern, which must exit 1 with one line that holds want.
func (i *Installation) Fail(want string, arguments ...string) {
	i.t.Helper()
	command := i.Command(arguments...)
	output, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || bytes.Count(output, []byte("\n")) != 1 || !bytes.Contains(output, []byte(want)) {
		i.t.Fatalf("lectern %s: want exit 1 and one line with %q, got %v:\n%s", strings.Join(arguments, " "), want, command.ProcessState, output)
	}
}

// Server is a running lectern serve.
type Server struct {
	*exec.Cmd
	URL     string
	LogPath string

	output *bufio.Scanner
}

// Serve starts a server on a free port, unless the arguments name one, and waits until it listens.
func (i *Installation) Serve(arguments ...string) *Server {
	i.t.Helper()
	server := &Server{Cmd: i.Command(append([]string{"serve", "--addr", "127.0.0.1:0"}, arguments...)...)}
	server.LogPath = filepath.Join(server.Dir, "log")
	log, err := os.Create(server.LogPath)
	sitetest.Must(i.t, err)
	defer log.Close()
	server.Stderr = log
	output, err := server.StdoutPipe()
	sitetest.Must(i.t, err)
	sitetest.Must(i.t, server.Start())
	i.t.Cleanup(func() {
		server.Kill()
		if strings.Contains(server.Log(), "DATA RACE") || i.t.Failed() {
			i.t.Errorf("the server's log:\n%.8000s", server.Log())
		}
	})
	server.output = bufio.NewScanner(output)
	if server.URL, err = server.PrintedLink(); err != nil {
		i.t.Fatalf("serve did not start: %v", err)
	}
	return server
}

// PrintedLink waits for the next URL that the server prints. After its own, that is the set-up link.
func (s *Server) PrintedLink() (string, error) {
	for s.output.Scan() {
		if _, rest, found := strings.Cut(s.output.Text(), " http"); found {
			return "http" + rest, nil
		}
	}
	return "", io.ErrUnexpectedEOF
}

// Log is what the server has written to standard error.
func (s *Server) Log() string {
	text, _ := os.ReadFile(s.LogPath)
	return string(text)
}

// Kill ends the process as kill -9 does.
func (s *Server) Kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}
