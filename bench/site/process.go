package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// process is a server that this run started.
type process struct {
	*exec.Cmd
	address string
}

func (r *run) lectern(s *benchSite, arguments ...string) *exec.Cmd {
	storage := "--data=" + filepath.Dir(s.Database)
	if s.DB.IsPostgres() {
		storage = "--database-url=" + s.Database
	}
	return exec.CommandContext(ctx, r.binary, append(arguments, storage, "--tool-rate=0")...)
}

// serve runs Lectern with its default settings, request log included, apart from the limit on the rate of calls.
func (r *run) serve(s *benchSite) *process {
	command := r.lectern(s, "serve", "--addr=127.0.0.1:0")
	requestLog := must(os.Create(filepath.Join(r.folder, "serve.log")))
	defer requestLog.Close()
	command.Stderr = requestLog
	return r.start(command)
}

// start waits for the line in which the server names its URL.
func (r *run) start(command *exec.Cmd) *process {
	output := bufio.NewReader(must(command.StdoutPipe()))
	check(command.Start())
	started := &process{Cmd: command}
	r.later(started.stop)
	line, _ := output.ReadString('\n')
	if _, started.address, _ = strings.Cut(strings.TrimSpace(line), "http://"); !strings.HasPrefix(started.address, "127.0.0.1:") {
		log.Panicf("%s did not start on loopback: %q", command.Path, line)
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return started
}

func (p *process) stop() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func (p *process) peakMegabytes() (megabytes int) {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid)))), "VmHWM:")
	must(fmt.Sscan(rest, &megabytes))
	return megabytes >> 10
}
