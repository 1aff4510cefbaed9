package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/quiz"
)

var (
	choicesList    = regexp.MustCompile(`(?s)^<Question\s+choices=\{\s*(\[.*\])\s*\}\s*/>$`)
	questionNumber = regexp.MustCompile(`^\d+\\?[.)、]\s*`)
)

// liftQuestions moves Hugging Face's <Question> components into the quiz, each with the text since the heading
// above it as its prompt. One that would not be valid stays on the page, as code.
func (c *conversion) liftQuestions(content *course.Content) {
	var kept blocks.Document
	heading := -1
	for _, block := range content.Blocks {
		if block.Type == blocks.Heading {
			heading = len(kept)
		}
		if question, ok := questionOf(block, kept, heading); ok {
			if content.Quiz == nil {
				content.Quiz = &quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
			}
			content.Quiz.Questions = append(content.Quiz.Questions, question)
			content.QuestionPlaces = append(content.QuestionPlaces, c.placeOf(block.Blocks[0].Source))
			kept, heading = kept[:heading], -1
			c.forgetComponentNote(content)
			continue
		}
		kept = append(kept, block)
	}
	content.Blocks = kept
}

func (c *conversion) forgetComponentNote(content *course.Content) {
	at := content.QuestionPlaces[len(content.QuestionPlaces)-1]
	content.Notes = slices.DeleteFunc(content.Notes, func(note blocks.Note) bool {
		return note.Code == blocks.NoteHTMLStripped && note.Line == at.Line
	})
	c.in.Report.Changed(at, "Questions on a page became that lesson's quiz.", "")
}

func questionOf(block blocks.Block, above blocks.Document, heading int) (question quiz.Question, ok bool) {
	const mostPromptBlocks = 10
	if heading < 0 || len(above)-heading > mostPromptBlocks || block.Type != blocks.Details || len(block.Blocks) != 1 {
		return question, false
	}
	list := choicesList.FindStringSubmatch(strings.TrimSpace(block.Blocks[0].Source))
	if list == nil {
		return question, false
	}
	// Such a list in JavaScript is YAML too.
	choices, err := parseYAML("", strings.NewReplacer("\t", " ", `\'`, "'").Replace(list[1]))
	if err != nil {
		return question, false
	}
	prompt := slices.Clone(above[heading:])
	prompt[0].Type, prompt[0].Level = blocks.Paragraph, 0
	question = quiz.Question{Type: quiz.Single, Prompt: questionNumber.ReplaceAllString(blocks.ToMarkdown(prompt), "")}
	right := 0
	for _, choice := range choices.Content {
		fields := scalarsOf(choice)
		option := quiz.Option{Text: withoutTags(fields["text"]), Feedback: withoutTags(fields["explain"]), Correct: fields["correct"] == "true"}
		if question.Options = append(question.Options, option); option.Correct {
			right++
		}
	}
	if right > 1 {
		question.Type = quiz.Multiple
	}
	_, _, err = quiz.Validate(quiz.Quiz{Questions: []quiz.Question{question}}, quiz.Options{})
	return question, err == nil && len(prompt.MediaIDs()) == 0
}

// withoutTags converts text that may hold HTML, which a one-line option would show as it is.
func withoutTags(text string) string {
	if converted, err := blocks.FromMarkdown(text, blocks.Options{}); err == nil && strings.Contains(text, "</") {
		return strings.TrimSpace(blocks.ToMarkdown(converted.Blocks))
	}
	return text
}
