package moodlexml

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
)

// writer streams, since a question's files can be large. The buffer keeps the first failure to write for Flush.
type writer struct {
	*bufio.Writer
	out    *course.Output
	failed error
}

// Write puts a course's questions into one Moodle XML file, with a category for each lesson.
func Write(out *course.Output, to io.Writer) error {
	w := &writer{Writer: bufio.NewWriter(to), out: out}
	fmt.Fprint(w, xml.Header+"<quiz>\n")
	err := moodle.Export(out, true, func(category string, _ course.Place, questions []moodle.Question) error {
		fmt.Fprint(w, "<question type=\"category\">\n")
		w.within("category", "", func() { w.leaf("text", category) })
		fmt.Fprint(w, "</question>\n")
		for _, question := range questions {
			w.within("question", fmt.Sprintf(" type=%q", question.Kind), func() { w.question(question) })
		}
		return w.failed
	})
	fmt.Fprint(w, "</quiz>\n")
	return cmp.Or(err, w.Flush())
}

func (w *writer) within(name, attributes string, content func()) {
	fmt.Fprintf(w, "<%s%s>\n", name, attributes)
	content()
	fmt.Fprintf(w, "</%s>\n", name)
}

func (w *writer) leaf(name string, value any) {
	fmt.Fprintf(w, "<%s>", name)
	_ = xml.EscapeText(w, fmt.Append(nil, value))
	fmt.Fprintf(w, "</%s>\n", name)
}

const asHTML = ` format="html"`

func (w *writer) question(question moodle.Question) {
	w.within("name", "", func() { w.leaf("text", question.Name) })
	w.within("questiontext", asHTML, func() { w.text(question.Text) })
	w.within("generalfeedback", asHTML, func() { w.text(question.Feedback) })
	if question.Kind != moodle.Cloze {
		w.leaf("defaultgrade", question.Points)
	}
	answerFormat := ` format="moodle_auto_format"`
	switch question.Kind {
	case moodle.Multichoice:
		answerFormat = asHTML
		w.leaf("single", question.Single)
		w.leaf("shuffleanswers", !question.KeepOrder)
		w.leaf("answernumbering", "ABCD")
	case moodle.Matching:
		w.leaf("shuffleanswers", !question.KeepOrder)
	case moodle.ShortAnswer:
		w.leaf("usecase", map[bool]int{true: 1}[question.CaseSensitive])
	}
	for _, answer := range question.Answers {
		w.answer(question.Kind, answer, answerFormat)
	}
	if question.Unit != "" {
		w.within("units", "", func() { w.within("unit", "", func() { w.leaf("multiplier", 1); w.leaf("unit_name", question.Unit) }) })
		// A learner may type the unit after the number, and loses nothing by leaving it out.
		w.leaf("unitgradingtype", 0)
		w.leaf("showunits", 0)
	}
}

func (w *writer) answer(kind string, answer moodle.Answer, format string) {
	if kind == moodle.Matching {
		w.within("subquestion", asHTML, func() {
			w.text(answer.Text)
			w.within("answer", "", func() { w.leaf("text", answer.Match) })
		})
		return
	}
	w.within("answer", fmt.Sprintf(" fraction=%q%s", moodle.Percent(answer.Percent), format), func() {
		w.text(answer.Text)
		w.within("feedback", asHTML, func() { w.text(answer.Feedback) })
		if kind == moodle.Numerical {
			w.leaf("tolerance", cmp.Or(answer.Tolerance, "0"))
		}
	})
}

func (w *writer) text(text moodle.Text) {
	w.leaf("text", text.Body)
	for _, file := range text.Written {
		fmt.Fprintf(w, `<file name=%q path="/" encoding="base64">`, file.Name)
		w.failed = cmp.Or(w.failed, w.encode(file.Media))
		fmt.Fprint(w, "</file>\n")
	}
}

func (w *writer) encode(media course.Media) error {
	content, err := w.out.OpenMedia(media)
	if err != nil {
		return err
	}
	defer content.Close()
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	_, err = io.Copy(encoder, content)
	return errors.Join(err, encoder.Close())
}
