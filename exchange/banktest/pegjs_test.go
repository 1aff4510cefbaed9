package banktest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/gift"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/quiz"
)

// parsed is a question as gift-pegjs, an independent reader, gives it.
type parsed struct {
	Type       string
	IsTrue     bool
	Choices    json.RawMessage
	MatchPairs []struct{ Subanswer string }
}

type parsedChoice struct {
	IsCorrect bool
	Weight    *float64
	Text      json.RawMessage
}

type parsedNumber struct{ Number, Range, NumberLow, NumberHigh float64 }

// key sums up a question's kind and right answer, or is empty for a kind that we do not have.
func (p parsed) key() string {
	var choices []parsedChoice
	_ = json.Unmarshal(p.Choices, &choices)
	full := func(c parsedChoice) bool {
		return c.IsCorrect && c.Weight == nil || c.Weight != nil && *c.Weight == 100
	}
	switch p.Type {
	case "TF":
		return fmt.Sprint("truth ", p.IsTrue)
	case "Matching":
		return fmt.Sprint("sides ", len(p.MatchPairs))
	case "Short":
		return fmt.Sprint("accepted ", len(slices.DeleteFunc(choices, func(c parsedChoice) bool { return !full(c) })))
	case "MC":
		key, single := "options ", slices.ContainsFunc(choices, full)
		for _, choice := range choices {
			key += fmt.Sprint(full(choice) || !single && choice.Weight != nil && *choice.Weight > 0, " ")
		}
		return key
	case "Numerical":
		var number parsedNumber
		if at := slices.IndexFunc(choices, full); at >= 0 {
			p.Choices = choices[at].Text
		}
		_ = json.Unmarshal(p.Choices, &number)
		return numberKey(number.Number+(number.NumberLow+number.NumberHigh)/2, number.Range+math.Abs(number.NumberHigh-number.NumberLow)/2)
	}
	return ""
}

func numberKey(value, tolerance float64) string {
	return fmt.Sprintf("number %.6g %.6g", value, tolerance)
}

func keyOf(q quiz.Question) string {
	switch q.Type {
	case quiz.TrueFalse:
		return fmt.Sprint("truth ", *q.Answer)
	case quiz.Matching:
		return fmt.Sprint("sides ", len(q.Pairs)+len(q.Distractors))
	case quiz.ShortAnswer:
		return fmt.Sprint("accepted ", len(q.Accepted))
	case quiz.Numeric:
		value, _ := q.Value.Rat().Float64()
		tolerance, _ := q.Tolerance.Rat().Float64()
		return numberKey(value, tolerance)
	}
	key := "options "
	for _, option := range q.Options {
		key += fmt.Sprint(option.Correct, " ")
	}
	return key
}

func agree(t *testing.T, text string, theirs []byte) (count int) {
	t.Helper()
	var expected []parsed
	if err := json.Unmarshal(theirs, &expected); err != nil {
		t.Fatal(err)
	}
	var want, got []string
	others := 0
	for _, question := range expected {
		if key := question.key(); key != "" {
			want = append(want, key)
		} else if question.Type != "Category" {
			others++
		}
	}
	if len(want)+others == 0 {
		return 0
	}
	questions, report := valid(t, gift.Read, text)
	for _, question := range questions {
		got = append(got, keyOf(question))
	}
	if !slices.Equal(got, want) || leftOut(report) != others {
		t.Errorf("got %q and %d left out\nwant %q and %d", got, leftOut(report), want, others)
	}
	return len(got)
}

func TestThePublicGIFTFilesGiveTheirExpectedQuestions(t *testing.T) {
	shared(t, "gift/mc1.gift")
	files, _ := filepath.Glob("../../../shared/data/banks/gift/*.gift")
	total := 0
	for _, file := range files {
		name := "gift/" + strings.TrimSuffix(filepath.Base(file), ".gift")
		t.Run(name, func(t *testing.T) { total += agree(t, shared(t, name+".gift"), []byte(shared(t, name+".json"))) })
	}
	t.Logf("%d questions in %d files", total, len(files))
}

func TestGiftPegjsReadsOurGIFT(t *testing.T) {
	if _, err := os.Stat("node_modules/gift-pegjs"); err != nil {
		dbtest.Missing(t, "Node, and npm ci in exchange/banktest")
	}
	var written bytes.Buffer
	out, _ := coursetest.Output(courseWith(t, awkward))
	if err := gift.Write(out, &written); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("node", "-p", `JSON.stringify(require("gift-pegjs").parse(require("fs").readFileSync(0, "utf8")))`)
	command.Stdin, command.Stderr = strings.NewReader(written.String()), os.Stderr
	theirs, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &written)
	}
	if count := agree(t, written.String(), theirs); count != 9 {
		t.Errorf("%d questions in:\n%s", count, &written)
	}
}
