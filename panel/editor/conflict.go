package editor

import (
	"fmt"
	"html"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/quiz"
)

// conflict is a dispute with each version as HTML, which is empty for the side that deleted it.
type conflict struct {
	Key     string `json:"key"`
	Subject string `json:"subject"`
	Ours    string `json:"ours"`
	Theirs  string `json:"theirs"`
}

func (r call) conflicts(disputes []authoring.Dispute) ([]conflict, error) {
	sources, err := r.sources()
	if err != nil {
		return nil, err
	}
	conflicts := make([]conflict, len(disputes))
	for i, dispute := range disputes {
		draw := func(side string, version authoring.Content) string {
			options := sources.Options()
			options.IDPrefix = fmt.Sprintf("%s%d-", side, i)
			return versionHTML(dispute, version, sources, options)
		}
		conflicts[i] = conflict{dispute.Key, dispute.Subject, draw("ours", dispute.Ours), draw("theirs", dispute.Theirs)}
	}
	return conflicts, nil
}

func versionHTML(dispute authoring.Dispute, version authoring.Content, sources lessonview.Sources, options render.Options) string {
	markdownHTML := func(markdown string) string {
		parsed, err := blocks.FromMarkdown(markdown, blocks.Options{Media: sources.MediaKind})
		if err != nil {
			return html.EscapeString(markdown)
		}
		return render.HTML(parsed.Blocks, options)
	}
	var drawn strings.Builder
	switch questions := orEmpty(version.Quiz).Questions; dispute.Subject {
	case "title":
		return html.EscapeString(version.Title)
	case "pass_percent":
		return fmt.Sprintf("%d%% to pass", orEmpty(version.Quiz).PassPercent)
	case "order":
		for _, question := range questions {
			drawn.WriteString("<li>" + markdownHTML(question.Prompt) + "</li>")
		}
		return "<ol>" + drawn.String() + "</ol>"
	case "question":
		for _, question := range questions {
			question.ID = ""
			_, listing, _ := strings.Cut(quiz.Markdown(&quiz.Quiz{Questions: []quiz.Question{question}}), "**Question 1** ")
			drawn.WriteString(markdownHTML(strings.Replace(listing, "\n", "\n\n", 1)))
		}
	default:
		if len(version.Blocks) == 0 {
			return ""
		}
		for _, change := range blocks.Diff(dispute.Base.Blocks, version.Blocks) {
			drawn.WriteString(render.Change(change, options))
		}
	}
	return drawn.String()
}
