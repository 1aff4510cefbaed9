package lessonview

import (
	"html"
	"html/template"
	"net/http"
	"strconv"
	"strings"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

// Form draws the quiz: graded when the request posts an attempt, and otherwise freshly shuffled. A nil quiz gives "".
func (e *Examiner) Form(r *http.Request, q *Quiz) (template.HTML, error) {
	if q == nil {
		return "", nil
	}
	var f form
	if r.Method == http.MethodPost && r.PostFormValue("attempt") != "" {
		attempt, err := e.Resume(r.Context(), q, r.PostFormValue("attempt"))
		if err == nil {
			sheet := attempt.Sheet()
			f.answers = readAnswers(sheet, r.PostForm)
			f.result = new(attempt.Grade(f.answers))
			return f.draw(attempt, sheet), nil
		}
		if !fault.Is(err, fault.Conflict) {
			return "", err
		}
		f.warning = err.Error()
	}
	attempt, err := e.Start(r.Context(), q)
	if err != nil {
		return "", err
	}
	return f.draw(attempt, attempt.Sheet()), nil
}

// form writes one quiz. It is drawn for every visit to a lesson, which html/template would make many times slower.
// Whatever write is given is markup, so typed text is escaped first.
type form struct {
	strings.Builder
	answers map[string]quiz.Answer
	result  *quiz.Result // nil until graded
	warning string
}

func (f *form) write(markup ...string) {
	for _, piece := range markup {
		f.WriteString(piece)
	}
}

func (f *form) draw(attempt Attempt, sheet quiz.Sheet) template.HTML {
	f.Grow(attempt.quiz.formBytes)
	f.write(`<form class="quiz" id="quiz" method="post" action="#quiz" autocomplete="off" aria-labelledby="quiz-title" tabindex="-1">`,
		`<div class="quiz-head" lang="en"><h2 id="quiz-title">Check your understanding</h2><p class="muted"><bdi>`,
		page.Count(len(sheet.Questions), "question"))
	if sheet.PassPercent > 0 {
		f.write(" · ", strconv.Itoa(sheet.PassPercent), "% to pass")
	}
	f.write(" · answers are not recorded</bdi></p></div>")
	if f.warning != "" {
		f.write(`<p class="notice warning" role="alert" lang="en"><bdi>`, html.EscapeString(f.warning), "</bdi></p>")
	}
	if f.result != nil {
		f.score()
	}
	for i := range sheet.Questions {
		if fixed := attempt.quiz.questions[i].unanswered; fixed != "" && f.result == nil {
			f.write(fixed)
			continue
		}
		shown := &sheet.Questions[i]
		q := question{form: f, Shown: shown, texts: &attempt.quiz.questions[i], field: fieldName(i), answer: f.answers[shown.ID]}
		if f.result != nil {
			q.outcome = &f.result.Questions[i]
		}
		q.draw(i + 1)
	}
	f.write(`<div class="actions" lang="en">`)
	if f.result != nil {
		f.write(`<button class="button">Try again</button>`)
	} else {
		f.write(`<input type="hidden" name="attempt" value="`, attempt.Token, `"><button class="button primary">Check answers</button>`)
	}
	f.write("</div></form>")
	return template.HTML(f.String())
}

// drawAhead draws, once, the questions that have nothing to shuffle, and measures the whole form.
func (q *Quiz) drawAhead() {
	const tokenBytes = 64
	attempt := Attempt{quiz: q}
	sheet := attempt.Sheet()
	for i := range sheet.Questions {
		if shown := &sheet.Questions[i]; len(shown.Choices) == 0 {
			one := question{form: new(form), Shown: shown, texts: &q.questions[i], field: fieldName(i)}
			one.draw(i + 1)
			q.questions[i].unanswered = one.String()
		}
	}
	q.formBytes = len(new(form).draw(attempt, sheet)) + tokenBytes
}

func (f *form) score() {
	tone, verdict := "warning", "Not passed yet"
	if f.result.Passed {
		tone, verdict = "success", "Passed"
	}
	f.write(`<p class="quiz-score notice `, tone, `" role="status" lang="en"><strong>`, strconv.Itoa(f.result.Percent), "%</strong> <span><b>",
		verdict, "</b> <bdi>", earned(f.result.Earned, f.result.Points), "</bdi></span></p>")
}

func earned(points float64, of int) string {
	return strconv.FormatFloat(points, 'f', -1, 64) + " of " + page.Count(of, "point")
}

// when gives markup only if it applies.
func when(applies bool, markup string) string {
	if applies {
		return markup
	}
	return ""
}
