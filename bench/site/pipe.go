package main

import (
	"bufio"
	"io"
	"log"
	"os"
	"os/exec"
)

// pipe is a running lectern mcp.
type pipe struct {
	command *exec.Cmd
	input   io.WriteCloser
	output  *bufio.Reader
}

func (r *run) openPipe(s *benchSite) *pipe {
	command := r.lectern(s, "mcp", "--as="+teacherEmail)
	command.Stderr = os.Stderr
	p := &pipe{command: command, input: must(command.StdinPipe()), output: bufio.NewReaderSize(must(command.StdoutPipe()), 64<<10)}
	check(command.Start())
	return p
}

func (p *pipe) exchange(request []byte) {
	must(p.input.Write(append(request, '\n')))
	if answer := must(p.output.ReadBytes('\n')); failed(answer) {
		log.Panicf("%.300s", answer)
	}
}

func (p *pipe) close() {
	check(p.input.Close())
	check(p.command.Wait())
}
