package cartridge

import (
	"html"
	"strings"

	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/quiz"
)

// exercises writes questions as text. The answers come together at the end, so that they do not stand beside their
// questions where an LMS unfolds them.
func (m *markup) exercises(questions []qti.Question) string {
	if len(questions) == 0 {
		return ""
	}
	var asked, answered strings.Builder
	for _, q := range questions {
		asked.WriteString("<li>" + m.questionText(q.Prompt) + m.list("ul", q.Shown.Left) + m.list("ul", q.Shown.Choices))
		if q.Unit != "" {
			asked.WriteString(m.paragraph("(" + q.Unit + ")"))
		}
		asked.WriteString("</li>\n")
		answered.WriteString("<li>" + m.answer(q) + m.questionText(q.Explanation) + "</li>\n")
	}
	m.noteFolding()
	return "<h2>Exercises</h2>\n<ol>\n" + asked.String() + "</ol>\n<hr>\n" +
		"<details><summary>Answers</summary>\n<ol>\n" + answered.String() + "</ol>\n</details>\n"
}

func (m *markup) answer(q qti.Question) string {
	switch q.Type {
	case quiz.Ordering:
		return m.list("ol", q.Items)
	case quiz.Matching:
		var pairs strings.Builder
		for _, left := range q.Shown.Left {
			pairs.WriteString("<li>" + m.questionChoice(left) + m.list("ul", []string{q.Partner(left)}) + "</li>")
		}
		return "<ul>" + pairs.String() + "</ul>"
	}
	value := string(q.Value)
	if q.Tolerance.Rat().Sign() > 0 {
		value += " ± " + string(q.Tolerance)
	}
	return m.paragraph(strings.TrimSpace(value + " " + q.Unit))
}

func (m *markup) list(tag string, choices []string) string {
	if len(choices) == 0 {
		return ""
	}
	var items strings.Builder
	for _, choice := range choices {
		items.WriteString("<li>" + m.questionChoice(choice) + "</li>")
	}
	return "<" + tag + ">" + items.String() + "</" + tag + ">"
}

// paragraph keeps a number and its sign in order in any course.
func (m *markup) paragraph(text string) string {
	return `<p><span dir="ltr">` + guardHTML(html.EscapeString(text)) + "</span></p>"
}

func (m *markup) noteFolding() {
	if !m.canvas && m.top == pageToTop {
		m.Changed("Moodle removes folding on import, so solutions and other hidden blocks are shown open there. The SCORM export keeps them hidden.", "")
	}
}
