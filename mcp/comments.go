package mcp

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
)

// repliesShown keeps the longest thread within a page.
const repliesShown = 7

type openThread struct {
	ID       string  `json:"id"`
	Author   string  `json:"author"`
	Quote    string  `json:"quote,omitempty" doc:"What it is about; absent for the whole lesson"`
	Question string  `json:"question,omitempty" doc:"The id of the question that it is about"`
	Text     string  `json:"text"`
	Replies  []reply `json:"thread,omitempty" doc:"The latest replies, oldest first"`
}

type reply struct {
	Author string `json:"author"`
	Text   string `json:"text"`
}

func (p *lessonPage) addThreads(threads []authoring.Thread, rest *reading, room *budget) (done bool) {
	p.Comments = []openThread{}
	for ; rest.thread < len(threads); rest.thread++ {
		thread := threads[rest.thread]
		if thread.Resolved {
			continue
		}
		first := thread.Comments[0]
		shown := openThread{ID: thread.ID, Author: first.String(), Quote: thread.Quote, Question: thread.QuestionID, Text: first.Text}
		for _, comment := range thread.Comments[max(1, len(thread.Comments)-repliesShown):] {
			shown.Replies = append(shown.Replies, reply{Author: comment.String(), Text: comment.Text})
		}
		if !room.take(shown) {
			return false
		}
		p.Comments = append(p.Comments, shown)
	}
	return true
}

func writeThreads(text *strings.Builder, threads []openThread) {
	if threads == nil {
		return
	}
	fmt.Fprintf(text, "\n--- Open comments: %d ---\n", len(threads))
	for _, thread := range threads {
		subject := "the lesson"
		if thread.Question != "" {
			subject = fmt.Sprintf("question %s, %q", thread.Question, thread.Quote)
		} else if thread.Quote != "" {
			subject = fmt.Sprintf("%q", thread.Quote)
		}
		fmt.Fprintf(text, "- id %s, on %s\n  - %s: %q\n", thread.ID, subject, thread.Author, thread.Text)
		for _, one := range thread.Replies {
			fmt.Fprintf(text, "  - %s: %q\n", one.Author, one.Text)
		}
	}
}
