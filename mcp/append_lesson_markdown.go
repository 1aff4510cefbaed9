package mcp

import "github.com/lectern/lectern/authoring"

type appendArguments struct {
	Lesson   string `json:"lesson" doc:"Address, title or panel URL"`
	Markdown string `json:"markdown" doc:"Whole blocks; they never continue the list or table before them"`
	Heading  string `json:"heading,omitempty" doc:"Add at the end of the part under this heading, after its subheadings"`
}

func appendLessonMarkdown() tool {
	return define(about{
		name: "append_lesson_markdown", title: "Add to a lesson", effect: appends,
		description: "Add Markdown at the end of a lesson's draft, or of one part of it. It changes nothing that is there, " +
			"so it needs no read and no revision. To change existing text, use replace_lesson_content.",
	}, func(c call, arguments appendArguments) (lessonReceipt, error) {
		written, err := c.drafts.Append(c.ctx, c.actor, authoring.Addition(arguments))
		return c.lessonReceipt(written), err
	})
}
