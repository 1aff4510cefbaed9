package mcp

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
)

type replaceArguments struct {
	Lesson       string            `json:"lesson" doc:"Address, title or panel URL"`
	Base         int64             `json:"base_revision" doc:"The revision that you last read or wrote; needed for a move too"`
	Markdown     *string           `json:"markdown,omitempty" doc:"Replaces the WHOLE text. Keep its ::media lines. The quiz stays"`
	Edits        []authoring.Edit  `json:"edits,omitempty" doc:"Each find must occur exactly once in the Markdown of base_revision, or set all. They must not overlap. All apply or none"`
	Title        *string           `json:"title,omitempty" doc:"Rename the lesson"`
	Section      string            `json:"section,omitempty" doc:"Move it to this section of its course"`
	Position     *int              `json:"position,omitempty" doc:"Move it to this place in the section, from 1"`
	Replies      []authoring.Reply `json:"comment_replies,omitempty" doc:"Answer comments by their id. Only a person resolves them"`
	AllowRemoval bool              `json:"allow_removal,omitempty" doc:"Needed to drop media, over 2,000 characters, or over half of the text"`
}

type replaceReceipt struct {
	lessonReceipt
	Blocks authoring.Counts `json:"blocks"`
}

func (r replaceReceipt) text() string {
	return r.say("Draft %s, revision %d. Blocks: %d added, %d changed, %d removed.",
		r.Lesson, r.Revision, r.Blocks.Added, r.Blocks.Changed, r.Blocks.Removed)
}

func replaceLessonContent() tool {
	return define(about{
		name: "replace_lesson_content", title: "Edit, rename or move a lesson", effect: rewrites,
		description: "Change a lesson's draft. Prefer edits, which touch only what they find; use markdown for a full rewrite. " +
			"It also renames or moves the lesson and answers comments: give at least one of these. " +
			"Other people's changes since base_revision are merged in; if they changed the same block, you get a conflict that shows their text. " +
			"Quiz text is changed with set_lesson_quiz.",
	}, func(c call, arguments replaceArguments) (replaceReceipt, error) {
		// A client that must send every property sends "" for these when it means something else.
		given := func(text *string) bool { return text != nil && *text != "" }
		if given(arguments.Title) || given(arguments.Markdown) || len(arguments.Edits)+len(arguments.Replies) > 0 || arguments.Section != "" || arguments.Position != nil {
			if !given(arguments.Title) {
				arguments.Title = nil
			}
			if !given(arguments.Markdown) {
				arguments.Markdown = nil
			}
		}
		written, err := c.drafts.Replace(c.ctx, c.actor, authoring.Replacement(arguments))
		shown := replaceReceipt{lessonReceipt: c.lessonReceipt(written), Blocks: written.Blocks}
		if written.Title != "" {
			shown.Message += fmt.Sprintf(" Renamed to %q; its address stays.", written.Title)
		}
		if written.Position != 0 {
			shown.Message += fmt.Sprintf(" Moved to position %d of %s.", written.Position, written.Section)
		}
		shown.Message = strings.TrimSpace(shown.Message)
		return shown, err
	})
}
