package quiz_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

func BenchmarkQuiz(b *testing.B) {
	for _, n := range []int{10, quiz.MaxQuestions} {
		q := quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
		for i := range n {
			filler := strings.Repeat(" and some more words", 3)
			q.Questions = append(q.Questions, choice(fmt.Sprintf("What does `step(%d)` do to the *state*?", i), i%4,
				"It resets it"+filler, "It copies it"+filler, "It calls `save`"+filler, "Nothing"+filler))
		}
		sent, stored := asJSON(q.Questions), quiz.MatchIDs(nil, q)
		for _, step := range []struct {
			name string
			run  func()
		}{
			{"DecodeAndValidate", func() { mustQuiz(b, sent) }},
			{"MatchIDs", func() { quiz.MatchIDs(&stored, q) }},
			{"Advise", func() { quiz.Advise(&stored) }},
			{"Present", func() { quiz.Present(&stored, 1) }},
			{"Grade", func() { quiz.Grade(&stored, 1, nil) }},
			{"Diff", func() { quiz.Diff(&stored, &stored) }},
		} {
			b.Run(fmt.Sprintf("%s/%d", step.name, n), func(b *testing.B) {
				for b.Loop() {
					step.run()
				}
			})
		}
	}
}
