package banktest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/lectern/lectern/exchange/aiken"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/course/coursetest"
	"github.com/lectern/lectern/exchange/gift"
	"github.com/lectern/lectern/exchange/moodlexml"
	"github.com/lectern/lectern/quiz"
)

type readFunc = func(*course.Input, string, []byte) ([]course.Question, error)

// valid reads a bank and validates each question, as an import does.
func valid(t *testing.T, read readFunc, text string) (questions []quiz.Question, report *course.Report) {
	t.Helper()
	in, _ := coursetest.Input(nil)
	found, err := read(in, "bank", []byte(text))
	if err != nil {
		t.Fatalf("%v in:\n%.2000s", err, text)
	}
	for _, one := range found {
		checked, _, err := quiz.Validate(quiz.Quiz{Questions: []quiz.Question{one.Question}}, quiz.Options{Media: in.MediaKind})
		if err != nil {
			t.Fatalf("line %d: %v in:\n%.2000s", one.Line, err, text)
		}
		questions = append(questions, checked.Questions[0])
	}
	return questions, in.Report
}

func asJSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSpace(text.String())
}

func TestBanksAsPeopleTypeThem(t *testing.T) {
	const planet = `[{"type":"single","prompt":"Which is a planet?","options":[{"text":"Moon"},{"text":"Mars","correct":true}]}]`
	const both = `[{"type":"multiple","prompt":"Both?","options":[{"text":"a","correct":true},{"text":"b","correct":true},{"text":"c"}]}]`
	for _, c := range []struct {
		read       readFunc
		text, want string
	}{
		{gift.Read, "Which is a planet?{~Moon =Mars}", planet},
		{gift.Read, "\ufeffSpace quiz\r\n\r\n$CATEGORY: a\r\n::Q1::\r\n\r\n// note\r\nWhich is a planet?\r\n\r\n{\r\n\r\n~Moon\r\n\r\n=Mars\r\n}\r\n", planet},
		{aiken.Read, "Which is a planet?\nA. Moon\nB. Mars\nANSWER: B", planet},
		{aiken.Read, "\ufeffSpace quiz\r\n\r\n1. Which is a planet?\r\n\r\na)\u00a0Moon\r\n\r\nb) Mars \r\n\r\nAnswer:b\r\n", planet},
		{moodlexml.Read, `<quiz><question type="multichoice"><questiontext format="html"><text><p>Which is a planet?</p></text></questiontext>
			<answer fraction="0"><text>Moon</text></answer><answer fraction="100"><text>Mars</text></answer></question></quiz>`, planet},
		{aiken.Read, "A. Lincoln used <b>?\nA. 1\nB. *\nANSWER: A, B",
			`[{"type":"multiple","prompt":"A. Lincoln used \\<b>?","options":[{"text":"1","correct":true},{"text":"*","correct":true}]}]`},
		{gift.Read, "Ice floats.{true}\nLead floats.{F}",
			`[{"type":"true_false","prompt":"Ice floats.","answer":true},{"type":"true_false","prompt":"Lead floats.","answer":false}]`},
		{gift.Read, "Ice floats.{T#No.#Yes.}",
			`[{"type":"true_false","prompt":"Ice floats.","answer":true,"explanation":"If you answered true:\n\nYes.\n\nIf you answered false:\n\nNo."}]`},
		{gift.Read, "Pi?{#3.141..3.142}", `[{"type":"numeric","prompt":"Pi?","value":3.1415,"tolerance":0.0005}]`},
		{gift.Read, "City?{=Rome =rome}", `[{"type":"short_answer","prompt":"City?","accepted":["Rome"]}]`},
		{gift.Read, "Small?{#1e-50..3e-50}", `[{"type":"numeric","prompt":"Small?","value":2e-50,"tolerance":1e-50}]`},
		{gift.Read, "Which is a planet?{~Moon =Mars} // easy", planet},
		{gift.Read, "Which is a planet?\u00a0{~Moon\u00a0=\u00a0%100%\u00a0[plain]Mars}\u00a0", planet},
		{gift.Read, "Which is a planet?{~<ul><li>Moon</li></ul> =<h3>Mars</h3>}", planet},
		{gift.Read, "Both?{~%50,0%a ~%50%b ~c}", both},
		{moodlexml.Read, `<quiz><question type="multichoice"><questiontext><text>Both?</text></questiontext><single>false</single>
			<answer fraction="50,0"><text>a</text></answer><answer fraction="50%"><text>b</text></answer><answer><text>c</text></answer></question></quiz>`, both},
		{moodlexml.Read, `<?xml version="1.0" encoding="ISO-8859-1"?>` + trueInXML("Café?", ""), `[{"type":"true_false","prompt":"Café?","answer":true}]`},
		{moodlexml.Read, `<?xml version="1.0" encoding="ISO-8859-1"?>` + trueInXML("Caf\xe9?", ""), `[{"type":"true_false","prompt":"Café?","answer":true}]`},
		{gift.Read, `Is 1 \= 1\:{=a\}b =%50%c =x\\*y}`, `[{"type":"short_answer","prompt":"Is 1 = 1:","accepted":["a}b","x*y"]}]`},
		{moodlexml.Read, `<quiz><question type="cloze"><questiontext><text>[[1]] is {1:SA:=a\}~b#No} or {:MC:z~=y}.</text></questiontext></question></quiz>`,
			`[{"type":"cloze","prompt":"\\[[1]] is [[1]] or [[2]] (y / z).","blanks":[{"accepted":["a}"]},{"accepted":["y"]}]}]`},
	} {
		if got, _ := valid(t, c.read, c.text); asJSON(got) != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, asJSON(got), c.want)
		}
	}
}

func TestADamagedBankIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct {
		read       readFunc
		text, want string
	}{
		{gift.Read, "Fine{T}\n\nOpen{\n=a", "line 3.*never closed"},
		{gift.Read, "One{=a\n\nTwo{=b}", "line 3.*second {"},
		{gift.Read, "Shut}", "line 1.*closes nothing"},
		{gift.Read, "\n\nPairs{=a->b =c}", "line 3.*->"},
		{gift.Read, "// nothing", "no question"},
		{gift.Read, "Fine{T}\n\ncaf\xe9{T}", "line 3.*UTF-8"},
		{gift.Read, strings.Repeat("Q{T}\n", 6000), "line 5001.*5000"},
		{aiken.Read, "Q\nA. a\nB. b\n\nNext\nA. a\nANSWER: A", "line 1.*ANSWER"},
		{aiken.Read, strings.Repeat("a\n", 600_000), "line 500001.*500000 lines"},
		{aiken.Read, "Q\nA. a\nB. b\nANSWER: E", "line 4.*2 options"},
		{aiken.Read, "Q\nA. a\nC. b\nANSWER: A", "line 3.*option B"},
		{moodlexml.Read, "<quiz>\n<question>\n</quiz>", "line 3"},
		{moodlexml.Read, trueInXML("One", "") + "\n" + trueInXML("Two", ""), "line 2.*after the end"},
		{moodlexml.Read, "<manifest/>", "<quiz>"},
		{moodlexml.Read, `<!DOCTYPE quiz [<!ENTITY a "text">]><quiz>&a;</quiz>`, "line 1"},
	} {
		in, _ := coursetest.Input(nil)
		if _, err := c.read(in, "bank", []byte(c.text)); err == nil || !regexp.MustCompile("bank.*"+c.want).MatchString(err.Error()) {
			t.Errorf("%.60q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestQuestionsThatCannotStayAsTheyAreAreReported(t *testing.T) {
	cloze := func(gaps string) string {
		return `<quiz><question type="cloze"><questiontext><text>Say ` + gaps + `</text></questiontext></question></quiz>`
	}
	for _, c := range []struct {
		read       readFunc
		text, want string
		kept       int
	}{
		{gift.Read, "Any?{" + strings.Repeat("=a ", 100_000) + "}\n\nFine{T}", "line 1: it has over 100 answers", 1},
		{moodlexml.Read, cloze("{:SA:" + strings.Repeat("=a~", 101) + "}"), "over 100 answers", 0},
		{moodlexml.Read, cloze(strings.Repeat("{:MC:=a~b}", 101)), "over 100 answers", 0},
		{moodlexml.Read, cloze("{:SAC:=a} {:SA:=b}"), "now count in all", 1},
	} {
		if got, report := valid(t, c.read, c.text); len(got) != c.kept || !strings.Contains(report.String(), c.want) {
			t.Errorf("%.60q gave %d questions and\n%s", c.text, len(got), report)
		}
	}
}

func shared(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../../shared/data/banks", name))
	if err != nil {
		t.Skip("skipped: needs ../shared/data")
	}
	return string(text)
}

func leftOut(report *course.Report) int {
	for _, group := range report.Groups() {
		if strings.Contains(group.Summary, "does not have") {
			return group.Count
		}
	}
	return 0
}

func TestMoodlesOwnFixtures(t *testing.T) {
	for _, c := range []struct {
		file    string
		read    readFunc
		types   string
		leftOut int
		holds   string
	}{
		{"questions.gift.txt", gift.Read, "matching single multiple numeric short_answer true_false true_false true_false", 1, `"prompt":"What is a number from 1 to 5?","value":3,"tolerance":2`},
		{"questions.aiken.txt", aiken.Read, "single single", 0, `\\<html class=\"cool\"> & images`},
		{"moodle-xml/multianswer.xml", moodlexml.Read, "cloze", 0, `::media[California flag]`},
		{"moodle-xml/multichoice.xml", moodlexml.Read, "single", 0, `Listen to this greeting:\\`},
		{"moodle-xml/truefalse.xml", moodlexml.Read, "true_false true_false", 0, `"answer":false`},
		{"moodle-xml/sample_questions_with_old_image_tag.xml", moodlexml.Read, "cloze single", 0, `::media[`},
	} {
		questions, report := valid(t, c.read, shared(t, c.file))
		var types []string
		for _, question := range questions {
			types = append(types, string(question.Type))
		}
		if strings.Join(types, " ") != c.types || leftOut(report) != c.leftOut || !strings.Contains(asJSON(questions), c.holds) {
			t.Errorf("%s gave %s\n%s", c.file, asJSON(questions), report)
		}
	}
}

func FuzzBanks(f *testing.F) {
	f.Add("::a::[html]b{=c#d ~%50%e####f} g\n\nh{#1..2}\n\ni{=j->k =->l}\n\nm{T#n#o}")
	f.Add("Q\nA. a\nB) b\nANSWER: A")
	f.Add(`<quiz><question type="cloze"><questiontext><text>{1:MC:=a#b~c}</text><file name="a">AA==</file></questiontext></question></quiz>`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range []readFunc{gift.Read, aiken.Read, moodlexml.Read} {
			in, _ := coursetest.Input(nil)
			found, err := read(in, "bank", []byte(text))
			if err != nil && !strings.HasPrefix(err.Error(), "bank") {
				t.Fatalf("an error without the file: %v", err)
			}
			for _, question := range found {
				if question.Line < 1 || question.Line > 1+strings.Count(text, "\n")+strings.Count(text, "\r") {
					t.Fatalf("a question on line %d", question.Line)
				}
			}
		}
	})
}
