package quiz

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/lectern/lectern/blocks"
)

// The limits of one quiz.
const (
	MaxQuestions = 100
	MaxTextBytes = 256 << 10 // all of its text fields together
	MaxPoints    = 99        // for one question
	maxListed    = 50        // accepted answers, pairs, distractors, items or blanks in one list
)

// Options says what a quiz may refer to.
type Options struct {
	// Media returns the kind of the course's media with this id. When it is nil there is no media.
	Media func(id string) (kind string, ok bool)
}

func (o Options) converter() blocks.Options { return blocks.Options{Media: o.Media} }

// anyMedia reads Markdown whose media was checked when it was stored.
var anyMedia = Options{Media: func(string) (string, bool) { return "file", true }}

// Validate checks a quiz and returns it in canonical form: Markdown converted by package blocks, and defaults left
// out. The notes say what the converter altered, each starting with a path. The error is [Problems] and lists all that
// is wrong. The result validates to itself without notes. Ids are optional here: [MatchIDs] fills them in.
func Validate(q Quiz, o Options) (Quiz, []blocks.Note, error) {
	var problems Problems
	if q.PassPercent < 0 || q.PassPercent > 100 {
		problems = append(problems, Problem{"pass_percent", fmt.Sprintf("is %d: give 0 to 100", q.PassPercent)})
	}
	if oversize := q.checkSize(); oversize != nil {
		return Quiz{}, nil, append(problems, oversize...)
	}
	valid := *q.clone()
	var notes []blocks.Note
	ids := map[string]string{}
	for i := range valid.Questions {
		question, path := &valid.Questions[i], index("questions", i)
		r := question.takeReport()
		for _, note := range question.convert(o, r) {
			note.Message = path + "." + note.Message
			notes = append(notes, note)
		}
		question.check(r)
		if earlier, repeated := ids[question.ID]; repeated {
			r.add("id", "%s is also the id of %s: change it, or leave it out to get a new one", excerpt(question.ID), earlier)
		} else if question.ID != "" {
			ids[question.ID] = path
		}
		problems = append(problems, r.at(path)...)
	}
	if problems = append(problems, valid.checkSize()...); len(problems) > 0 { // escapes can make the text grow
		return Quiz{}, nil, problems
	}
	return valid, notes, nil
}

// CheckLimits returns [Problems] when q has too many questions or too much text. It is all that a quiz needs when it
// was put together from valid questions with distinct ids, as by [Merge].
func CheckLimits(q *Quiz) error {
	if problems := q.checkSize(); problems != nil {
		return problems
	}
	return nil
}

func (q *Quiz) checkSize() Problems {
	if len(q.questions()) > MaxQuestions {
		return tooManyQuestions(len(q.Questions))
	}
	size := 0
	for i := range q.questions() {
		for f := range q.Questions[i].fields() {
			size += max(len(*f.text), 1)
		}
	}
	if size > MaxTextBytes {
		return Problems{{"questions", fmt.Sprintf("hold more than %d KB of text: shorten them, or spread them over several lessons",
			MaxTextBytes>>10)}}
	}
	return nil
}

func tooManyQuestions(n int) Problems {
	return Problems{{"questions", fmt.Sprintf("has %d: give at most %d, and put the rest in another lesson", n, MaxQuestions)}}
}

// takeReport returns a report that starts with what could not be decoded.
func (q *Question) takeReport() *report {
	r := &report{}
	if q.undecoded != nil {
		r.problems, r.failed = slices.Clone(q.undecoded.problems), slices.Clone(q.undecoded.failed)
		q.undecoded = nil
	}
	return r
}

var idPattern = regexp.MustCompile(`^[A-Za-z0-9_.-]{0,64}$`)

// check reports what is wrong with a converted question, and drops its defaults.
func (q *Question) check(r *report) {
	if !idPattern.MatchString(q.ID) {
		r.add("id", "must be at most 64 of A-Z, a-z, 0-9, '-', '_' and '.': or leave it out to get a new one")
	}
	r.filled("prompt", q.Prompt)
	switch {
	case q.Points < 0 || q.Points > MaxPoints:
		r.add("points", pointsMessage)
	case q.Points == 1:
		q.Points = 0
	}
	q.KeepOrder = q.KeepOrder && q.hasOrder()
	k := kinds[q.Type]
	if k == nil {
		r.add("type", "%s", unknownTypeMessage(q.Type))
		return
	}
	for _, f := range typeFields {
		if f.set(q) && q.Type.foreign(f.name) {
			r.add(f.name, "%s", q.Type.foreignMessage(f.name))
		}
	}
	k.check(q, r)
}

const pointsMessage = "must be a whole number from 1 to 99"
