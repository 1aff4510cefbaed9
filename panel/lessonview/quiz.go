package lessonview

import (
	"crypto/sha256"
	"encoding/json"
	"hash/crc32"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/quiz"
)

// Quiz is a quiz with every text rendered, so that a shuffled sheet is only a matter of joining them.
// It is immutable, and it holds the answer key.
type Quiz struct {
	quiz      *quiz.Quiz
	digest    [sha256.Size]byte // covers the key, so it must never be shown
	questions []questionTexts
	size      int
	formBytes int
}

// questionTexts holds one question's HTML.
type questionTexts struct {
	prompt      []string // a cloze prompt alternates between HTML and the number of a blank
	explanation string
	choices     map[string]choice // options, sides of pairs and items, by their Markdown
	feedback    map[string]string // by its Markdown
	unanswered  string            // the whole question, if it is the same on every sheet
}

type choice struct{ html, words string }

// blankFence sets off a blank's number. No content holds a NUL.
const blankFence = "\x00"

// Quiz renders a quiz that quiz.Validate returned. It is nil for no quiz.
func (s Sources) Quiz(q *quiz.Quiz) *Quiz {
	if q == nil || len(q.Questions) == 0 {
		return nil
	}
	q = &quiz.Quiz{PassPercent: q.PassPercent, Questions: slices.Clone(q.Questions)}
	encoded, _ := json.Marshal(q) // plain data
	drawn := &Quiz{quiz: q, digest: sha256.Sum256(encoded), size: 3 * len(encoded)}
	texts := textRenderer{sources: s}
	for i, shown := range quiz.Present(q, 0).Questions {
		question := &q.Questions[i]
		if question.ID == "" { // not saved yet; no real id has a #
			question.ID = "#" + strconv.Itoa(i)
		}
		drawn.questions = append(drawn.questions, texts.question(question, slices.Concat(shown.Left, shown.Choices)))
	}
	drawn.drawAhead()
	drawn.size += texts.bytes + drawn.formBytes
	return drawn
}

// Size is about how many bytes the quiz keeps in memory.
func (q *Quiz) Size() int {
	if q == nil {
		return 0
	}
	return q.size
}

type textRenderer struct {
	sources Sources
	bytes   int
}

func (t *textRenderer) question(question *quiz.Question, choices []string) questionTexts {
	texts := questionTexts{explanation: t.markdown(question.Explanation), choices: map[string]choice{}, feedback: map[string]string{}}
	if question.Type == quiz.Cloze {
		fenced := quiz.RenderCloze(question.Prompt, t.markdown, func(blank int) string { return blankFence + strconv.Itoa(blank) + blankFence })
		texts.prompt = strings.Split(fenced, blankFence)
	} else {
		texts.prompt = []string{t.markdown(question.Prompt)}
	}
	for _, markdown := range choices {
		parsed, err := quiz.ParseChoice(markdown, quiz.Options{Media: t.sources.MediaKind})
		texts.choices[markdown] = choice{
			html:  t.html(markdown, parsed, err),
			words: html.EscapeString(strings.Join(strings.Fields(parsed.Blocks.Plain()), " ")),
		}
	}
	for _, option := range question.Options {
		texts.feedback[option.Feedback] = t.markdown(option.Feedback)
	}
	return texts
}

func (t *textRenderer) markdown(markdown string) string {
	if markdown == "" {
		return ""
	}
	parsed, err := blocks.FromMarkdown(markdown, blocks.Options{Media: t.sources.MediaKind})
	return t.html(markdown, parsed, err)
}

// html gives each text ids of its own. They are named after the text, since a count would tell the written order.
func (t *textRenderer) html(markdown string, parsed blocks.Result, err error) string {
	if err != nil {
		return html.EscapeString(markdown)
	}
	options := t.sources.Options()
	options.IDPrefix = "q" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(markdown))), 36) + "-"
	drawn := strings.TrimSpace(render.HTML(parsed.Blocks, options))
	t.bytes += len(drawn)
	return drawn
}
