package e2e

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// A limit on the size of the server's files makes its writes fail as a full disk does, and needs no privileges.
func TestAFullDiskRefusesWritesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	installation, token := staffed(t, dbtest.Source(t, "sqlite"), "LECTERN_TOOL_RATE=0", "LECTERN_LOG_LEVEL=error")
	server := installation.Serve()
	agent := sitetest.NewAgent(t, server.URL, token)
	lesson := agent.Draft("Full", "Filling", "Text.")
	allow := func(bytes uint64) {
		sitetest.Must(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	allow(1 << 20)
	addition := func(n int) args { return args{"lesson": lesson, "markdown": fmt.Sprintf("Line %d.", n)} }
	written := 0
	for ; ; written++ {
		if result, err := agent.Try("append_lesson_markdown", addition(written)); err != nil || result.IsError || written > 1000 {
			break
		}
	}
	agent.Refused("append_lesson_markdown", addition(written), "internal", "disk is full", "Nothing was saved")
	agent.Get("/healthz").Want(200)
	if lines := strings.Count(agent.Read(lesson).String("markdown"), "Line "); lines != written {
		t.Fatalf("%d lines were acknowledged and %d stored", written, lines)
	}
	allow(unix.RLIM_INFINITY)
	if revision := agent.Call("append_lesson_markdown", addition(written)).Int("revision"); revision != written+2 {
		t.Fatalf("revision %d after %d appends", revision, written+1)
	}
}

// ownPostgres makes a cluster that the test may stop, and returns its URL and a way to run pg_ctl on it.
func ownPostgres(t *testing.T) (source string, control func(...string)) {
	if _, err := exec.LookPath("initdb"); err != nil {
		dbtest.Missing(t, "initdb and pg_ctl on PATH")
	}
	folder, err := os.MkdirTemp("", "lectern-postgres")
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	attributes := &syscall.SysProcAttr{}
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		owner, err := user.Lookup("postgres")
		sitetest.Must(t, err)
		id, _ := strconv.Atoi(owner.Uid)
		sitetest.Must(t, os.Chown(folder, id, -1))
		attributes.Credential = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
	}
	_, port, _ := net.SplitHostPort(freeAddress(t))
	run := func(program string, arguments ...string) {
		command := exec.Command(program, append(arguments, "-D", filepath.Join(folder, "data"))...)
		command.Dir, command.SysProcAttr = folder, attributes
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", program, err, output)
		}
	}
	control = func(arguments ...string) {
		run("pg_ctl", append(arguments, "-w", "-l", "log", "-o", "-h 127.0.0.1 -k "+folder+" -p "+port)...)
	}
	run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
	control("start")
	t.Cleanup(func() { control("stop", "-m", "immediate") })
	return "postgres://postgres@127.0.0.1:" + port + "/postgres?sslmode=disable", control
}

func TestServiceResumesAfterPostgresRestarts(t *testing.T) {
	t.Parallel()
	source, control := ownPostgres(t)
	installation, token := staffed(t, source, "LECTERN_TOOL_RATE=0", "LECTERN_LOG_LEVEL=error")
	agent := sitetest.NewAgent(t, installation.Serve().URL, token)
	var landed, refused atomic.Int64
	var stop atomic.Bool
	var writers sync.WaitGroup
	defer writers.Wait()
	defer stop.Store(true)
	lessons, counts := make([]string, 4), make([]int, 4)
	for i := range lessons {
		lessons[i] = agent.Draft(fmt.Sprint("Course ", i), "Busy", "")
		// Each sends a refused write again, as the error tells it to, so every line must end up there once.
		writers.Go(func() {
			for pending := false; (pending || !stop.Load()) && !t.Failed(); {
				result, err := agent.Try("append_lesson_markdown", args{"lesson": lessons[i], "markdown": fmt.Sprintf("L%d.", counts[i])})
				switch said := fmt.Sprint(err, result.Text); {
				case err == nil && !result.IsError:
					counts[i], pending = counts[i]+1, false
					landed.Add(1)
				case strings.Contains(said, "database is not answering"):
					pending = true
					refused.Add(1)
				default:
					t.Errorf("an unclear error: %s", said)
				}
			}
		})
	}
	progress := func(count *atomic.Int64) func() bool {
		goal := count.Load() + 20
		return func() bool { return count.Load() > goal || t.Failed() }
	}
	for _, mode := range []string{"fast", "immediate"} {
		eventually(t, "writes", progress(&landed))
		control("stop", "-m", mode)
		eventually(t, "refusals", progress(&refused))
		agent.Get("/healthz").Want(http.StatusServiceUnavailable)
		agent.Get("/api/v1/courses").Want(http.StatusServiceUnavailable, "database is not answering")
		control("start")
	}
	eventually(t, "writes to resume", progress(&landed))
	stop.Store(true)
	writers.Wait()
	agent.Get("/healthz").Want(http.StatusOK)
	for i, lesson := range lessons {
		if revision := agent.Read(lesson).Int("revision"); revision != 1+counts[i] {
			t.Errorf("%s is at revision %d after %d acknowledged writes", lesson, revision, counts[i])
		}
	}
}
