package mcp_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

// wire calls a tool and counts the bytes of its request and of its response.
func wire(agent *sitetest.Agent, tool string, arguments args) (sent, received int) {
	params := args{"name": tool, "arguments": arguments}
	request, _ := json.Marshal(args{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
	return len(request), len(agent.RPC("tools/call", params).Want(200).Lacks("isError").Body)
}

func under(t *testing.T, what string, got, limit int) {
	t.Helper()
	if t.Logf("%s: %d", what, got); got >= limit {
		t.Errorf("%s must stay under %d", what, limit)
	}
}

func TestMendingOneWordIsCheap(t *testing.T) {
	agent := sitetest.SQLite(t).Person(accounts.Instructor).Agent()
	lesson := agent.Draft("Intro to Go", "Slices", strings.Replace(prose(40_000), "Paragraph 99 says", "Paragraph 99 sayz", 1))
	find := args{"course": "intro-to-go", "find": "sayz"}
	match := agent.Call("get_course_outline", find)
	context := match.String("matches.0.text")
	findSent, findReceived := wire(agent, "get_course_outline", find)
	editSent, editReceived := wire(agent, "replace_lesson_content",
		edit(match.String("matches.0.lesson"), match.Int("matches.0.revision"), context, strings.Replace(context, "sayz", "says", 1)))
	under(t, "bytes to mend one word", findSent+findReceived+editSent+editReceived, 2000)
	holds(t, agent.Read(lesson).String("markdown"), "Paragraph 99 says")
}

func TestReceiptsStaySmall(t *testing.T) {
	agent := sitetest.SQLite(t).Person(accounts.Instructor).Agent()
	receipt := func(tool string, arguments args, limit int) {
		_, received := wire(agent, tool, arguments)
		under(t, "bytes in the receipt of "+tool, received, limit)
	}
	const lesson = "introduction-to-go/slices-and-arrays"
	receipt("create_course", args{"title": "Introduction to Go"}, 1000)
	receipt("create_section", args{"course": "introduction-to-go", "title": "Basics"}, 1000)
	receipt("create_lesson", args{"course": "introduction-to-go", "section": "basics", "title": "Slices and arrays", "markdown": prose(40_000)}, 1000)
	receipt("append_lesson_markdown", args{"lesson": lesson, "markdown": prose(5_000)}, 1000)
	receipt("replace_lesson_content", args{"lesson": lesson, "base_revision": 2, "markdown": prose(60_000)}, 1000)
	receipt("set_lesson_quiz", args{"lesson": lesson, "questions": []args{truth("Do slices share arrays?")}}, 1000)

	var messy strings.Builder
	var weak []args
	for n := range 99 {
		messy.WriteString(strings.Repeat(fmt.Sprintf("<x%d onclick=a>b</x%[1]d> <b>c</b> ![%[1]d](p.png) [d](javascript:%[1]d)\n\n", n), 20))
		weak = append(weak, args{"type": "single", "prompt": fmt.Sprintf("Which ![%d](p.png)?", n),
			"options": []args{{"text": "The one that is much the longest", "correct": true}, {"text": "No"}}})
	}
	receipt("append_lesson_markdown", args{"lesson": lesson, "markdown": messy.String()}, 12_000)
	receipt("set_lesson_quiz", args{"lesson": lesson, "mode": "merge", "questions": weak}, 20_000)
}
