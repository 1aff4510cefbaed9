package exchange

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"regexp"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange/aiken"
	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/gift"
	"github.com/lectern/lectern/exchange/moodlexml"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// MaxBankBytes is the size of the largest question bank, its pictures included.
const MaxBankBytes = course.MaxFileBytes

// ImportedQuestions says what a question bank added to a lesson.
type ImportedQuestions struct {
	Format string // GIFT, Aiken or Moodle XML
	Added  int
	Report *course.Report
}

type bankFormat struct {
	name string
	read func(in *course.Input, name string, data []byte) ([]course.Question, error)
}

var (
	aikenKey     = regexp.MustCompile(`(?im)(?:^|\r)[\s\x{a0}]*ANSWER[ \t]*:[\s\x{a0}]*[A-Z][.)]?[\s\x{a0}]*(?:$|\r)`)
	aikenOptions = regexp.MustCompile(`(?im)^\s*A[.)] .*\n\s*B[.)] `)
	giftAnswers  = regexp.MustCompile(`(?i)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])`)
	xmlStart     = regexp.MustCompile(`(?i)^[^<\w]*<(?:\?xml|quiz\b|!--|!DOCTYPE)`)
)

// detectBank goes by the content, since all three are often saved as .txt.
func detectBank(name string, data []byte) (bankFormat, error) {
	const headBytes = 1 << 20
	head := bytes.ReplaceAll(data[:min(len(data), headBytes)], []byte{0}, nil) // which leaves the ASCII of UTF-16
	keys := len(aikenKey.FindAllIndex(head, -1))
	switch {
	case len(bytes.TrimSpace(head)) == 0:
		return bankFormat{}, fault.New(fault.Invalid, "%s is empty.", name)
	case archive.IsZip(bytes.NewReader(data)):
		return bankFormat{}, fault.New(fault.Invalid, "%s is a zip or an office document. Save the questions as plain text, or export them as GIFT or Moodle XML.", name)
	case xmlStart.Match(head):
		return bankFormat{"Moodle XML", moodlexml.Read}, nil
	case keys > 0 && keys >= len(giftAnswers.FindAllIndex(head, keys+1)):
		return bankFormat{"Aiken", aiken.Read}, nil
	case bytes.ContainsRune(head, '{') || strings.HasSuffix(strings.ToLower(name), ".gift"):
		return bankFormat{"GIFT", gift.Read}, nil
	case aikenOptions.Match(head):
		return bankFormat{"Aiken", aiken.Read}, nil
	}
	return bankFormat{}, fault.New(fault.Invalid, "%s holds no questions in GIFT, Aiken or Moodle XML. In GIFT the answers stand between { and }; "+
		"in Aiken each question ends with a line such as ANSWER: B.", name)
}

// ImportQuestions adds the questions of a bank to the end of a lesson's draft quiz. The name is for messages.
func (s *Service) ImportQuestions(ctx context.Context, actor accounts.Actor, address, name string, bank io.Reader) (*ImportedQuestions, error) {
	lesson, err := s.drafts.Lesson(ctx, actor, address)
	if err != nil {
		return nil, err
	}
	in := &course.Input{Name: name, Report: &course.Report{}}
	result := &ImportedQuestions{Report: in.Report}
	err = s.importing(ctx, actor, in, func(pending *authoring.Import) error {
		data, err := io.ReadAll(io.LimitReader(bank, MaxBankBytes+1))
		if err != nil {
			return err
		} else if len(data) > MaxBankBytes {
			return fault.New(fault.TooLarge, "%s is over %d MB, the limit for a file of questions. Export fewer at a time.", name, MaxBankBytes>>20)
		}
		format, err := detectBank(name, data)
		if err != nil {
			return err
		}
		found, err := format.read(in, name, data)
		if err := cmp.Or(in.Err(), err); err != nil {
			return err
		}
		questions := make([]quiz.Question, len(found))
		for i := range found {
			questions[i] = found[i].Question
		}
		outcome, err := pending.AddQuestions(ctx, lesson, questions)
		reportQuestions(in.Report, outcome, func(index int) course.Place { return course.Place{File: name, Line: found[index].Line} })
		result.Format, result.Added = format.name, outcome.Added
		return err
	})
	if err != nil {
		return nil, err
	}
	return result, nil
}
