package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/database"
)

const (
	loadRound     = 1500 * time.Millisecond
	loadRounds    = 7
	peerWarmUps   = 5 // Node takes that many rounds to reach its full speed
	coursesLoaded = 8
)

func (s *benchSite) head(address string) *authoring.Revision {
	lesson := must(s.Drafts.Lesson(ctx, s.admin.actor, address))
	return must(s.Drafts.Read(ctx, lesson, lesson.Revision))
}

// editor makes one-block edits to one lesson, each on the revision that the last one made.
type editor struct {
	lesson   string
	revision int64
	count    int
}

func (s *benchSite) editor(address string) *editor {
	head := s.head(address)
	e := &editor{lesson: address, revision: head.Number}
	must(fmt.Sscanf(head.Markdown()[strings.LastIndex(head.Markdown(), "Count "):], "Count %d", &e.count))
	return e
}

func (e *editor) next() args {
	e.revision, e.count = e.revision+1, e.count+1
	edit := args{"find": fmt.Sprintf("Count %d.", e.count-1), "replace": fmt.Sprintf("Count %d.", e.count)}
	return args{"lesson": e.lesson, "base_revision": e.revision - 1, "edits": []args{edit}}
}

func addition(lesson string) args {
	return args{"lesson": lesson, "markdown": "One **more** thought, " + database.NewID() + "."}
}

func (r *run) compareWithBaselines(kind string, s *benchSite) {
	read := args{"lesson": lessonAddress(0, 0)}
	text := s.head(lessonAddress(0, 0)).Markdown()
	fed := func(command *exec.Cmd) *process {
		command.Stdin, command.Stderr = strings.NewReader(text), os.Stderr
		return r.start(command)
	}
	lectern := r.serve(s)
	bare := fed(exec.CommandContext(ctx, must(os.Executable()), "-baseline", r.source(kind, "bare")))
	peer := fed(exec.CommandContext(ctx, "node", "bench/site/peer.mjs"))
	defer func() { lectern.stop(); bare.stop(); peer.stop() }()
	handshake := peer.dial()
	defer handshake.Close()
	session := must(handshake.exchange(post("X-Benchmark: 1", []byte(`{"jsonrpc":"2.0","id":0,"method":"initialize",`+
		`"params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"bench","version":"1"}}}`)))).Get("Mcp-Session-Id")

	// Other courses each run, since on a kept site the lessons of earlier runs have grown.
	first := 1 + rand.IntN(*courseCount-2*coursesLoaded)
	var editors [connections]*editor
	var appended [connections]int
	for c := range editors {
		editors[c] = s.editor(lessonAddress(first+c%coursesLoaded, c/coursesLoaded))
	}
	// Appends go round many lessons of the usual size, so that none grows far past it.
	appendTo := func(c int) args {
		appended[c]++
		return addition(lessonAddress(first+c%coursesLoaded+coursesLoaded*(c/coursesLoaded), 2+appended[c]%8))
	}
	load := func(server *process, header, tool string, arguments func(connection int) args) func() float64 {
		return func() float64 {
			return server.rate(func(c int) []byte { return post(header, toolCall(tool, arguments(c))) }, loadRound, math.MaxInt64)
		}
	}
	const bareToken = "Authorization: Bearer bare"
	same := func(int) args { return read }
	peerReads := load(peer, "Mcp-Session-Id: "+session, "get_lesson", same)
	for range peerWarmUps {
		peerReads()
	}
	rates := inTurn(loadRounds,
		load(lectern, s.teacher.bearer(), "get_lesson", same),
		peerReads,
		load(bare, bareToken, "get_lesson", same),
		load(lectern, s.admin.bearer(), "append_lesson_markdown", appendTo),
		load(lectern, s.admin.bearer(), "replace_lesson_content", func(c int) args { return editors[c].next() }),
		load(bare, bareToken, "append_lesson_markdown", func(int) args { return addition("any") }))

	fmt.Printf("\n| Calls a second, %d connections, large site | Lectern | Baseline | Ratio |\n|---|--:|--:|--:|\n", connections)
	row := func(name string, ours, theirs float64) {
		fmt.Printf("| %s | %.0f | %.0f | %.2f |\n", name, ours, theirs, ours/theirs)
	}
	row(fmt.Sprintf("get_lesson, %d bytes · TypeScript SDK, a constant", len(text)), rates[0], rates[1])
	row("get_lesson · bare mcp-go, a token and a row", rates[0], rates[2])
	row("append · bare mcp-go, a durable insert", rates[3], rates[5])
	row("one-block edit · bare mcp-go, a durable insert", rates[4], rates[5])
	fmt.Printf("\nPeak resident memory under this load: %d MB\n", lectern.peakMegabytes())
	anywhere := load(lectern, s.admin.bearer(), "get_lesson", func(int) args {
		return args{"lesson": lessonAddress(rand.IntN(*courseCount), rand.IntN(lessonsPerCourse))}
	})
	fmt.Printf("Reading lessons from all over the site, few of them cached: %.0f calls a second", inTurn(3, anywhere)[0])
	fmt.Printf(", and then a peak of %d MB\n", lectern.peakMegabytes())
}
