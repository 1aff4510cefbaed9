package editor_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestWritingAQuiz(t *testing.T) {
	newDesk(t).tell(t, allEightTypes, anAgentsQuizSurvivesItsForms, anUnfinishedQuestion)
}

const lastCard = ".question-card:last-child "

// settle waits for the validator's messages, which move what is beneath them.
func (d *desk) settle() {
	d.t.Helper()
	d.save()
	d.WaitFor("#save-state:not([data-state=saving])")
}

func (d *desk) clickInLastCard(selector string) {
	d.t.Helper()
	d.settle()
	d.Click(lastCard + selector)
}

func (d *desk) addQuestion(kind, prompt string) {
	d.t.Helper()
	d.settle()
	d.Press("Add a question")
	d.Press(kind)
	d.Keys(prompt)
}

// storedQuestions gives the questions as JSON, one to a line and without ids, once all is saved.
func (d *desk) storedQuestions() string {
	d.t.Helper()
	d.save()
	d.waitState("saved")
	var lines []string
	for _, question := range d.head().Quiz.Questions {
		question.ID = ""
		line, err := json.Marshal(question)
		sitetest.Must(d.t, err)
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

func allEightTypes(d *desk) {
	d.open("Text")
	for _, kind := range []string{"Single answer", "Multiple answers"} {
		d.addQuestion(kind, "2*3*4")
		d.clickInLastCard(".quiz-row .rich-field")
		d.Keys("a" + enter + "b" + enter + "c")
		d.clickInLastCard(".quiz-row:nth-child(2) input")
	}
	d.clickInLastCard(".quiz-row input")
	d.clickInLastCard("[aria-label='Add feedback']")
	d.Keys("**f** ")
	d.addQuestion("True or false", "t")
	d.clickInLastCard(".truth label:last-child")
	d.addQuestion("Short answer", "s\tx"+enter+"y")
	d.addQuestion("Number", "n\t3,5\t0.1\tm")
	d.addQuestion("Matching", "m\ta\tb"+enter+"c\td")
	d.clickInLastCard("[data-path=distractors] > button")
	d.Keys("e")
	d.addQuestion("Ordering", "o\ta"+enter+"b"+enter+"c")
	d.clickInLastCard(".quiz-row:last-child [aria-label='Move item up']")
	d.addQuestion("Fill in the blanks", "It is red.")
	d.selectWords("red")
	d.settle()
	d.Press("Make a blank")
	d.clickInLastCard(".blank")
	d.Fill(".ask textarea", "red\npink")
	d.Press("Done")
	d.Fill(lastCard+"[type=number]", "3")

	const want = `{"type":"single","prompt":"2\\*3\\*4","options":[{"text":"a"},{"text":"b","correct":true},{"text":"c"}]}
{"type":"multiple","prompt":"2\\*3\\*4","options":[{"text":"a","correct":true,"feedback":"**f**"},{"text":"b","correct":true},{"text":"c"}]}
{"type":"true_false","prompt":"t","answer":false}
{"type":"short_answer","prompt":"s","accepted":["x","y"]}
{"type":"numeric","prompt":"n","value":3.5,"tolerance":0.1,"unit":"m"}
{"type":"matching","prompt":"m","pairs":[{"left":"a","right":"b"},{"left":"c","right":"d"}],"distractors":["e"]}
{"type":"ordering","prompt":"o","items":["a","c","b"]}
{"type":"cloze","prompt":"It is [[1]].","blanks":[{"accepted":["red","pink"]}],"points":3}`
	if got := d.storedQuestions(); got != want {
		d.t.Errorf("stored\n%s\nwant\n%s", got, want)
	}
	d.WaitText("The same prompt as question 1.")

	d.Press("Try it")
	d.Fill("dialog .prose input", "Pink")
	d.Press("Check answers")
	d.WaitText("3 of 10 points")
}

func anAgentsQuizSurvivesItsForms(d *desk) {
	d.draft("Text")
	d.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": d.lesson, "questions": everyQuestion})
	d.reopen()
	before, revision := d.storedQuestions(), d.head().Number
	browsertest.Eval[bool](d.Browser, `[...document.querySelectorAll(".question-card")].every(card => (card.querySelector("button").click(),
		card.querySelector(".question-form").dispatchEvent(new Event("edited", {bubbles: true}))))`)
	if after := d.storedQuestions(); after != before || d.head().Number != revision {
		d.t.Errorf("reading the forms changed\n%s\ninto\n%s", before, after)
	}
	d.WaitFor("[data-path=options] > .advice")
	d.Inspect("editor-quiz")

	d.Click("[aria-label='Question actions']")
	d.Press("Delete")
	d.Click(".toast .button.small")
	if after := d.storedQuestions(); after != before {
		d.t.Errorf("deleting and undoing left\n%s", after)
	}
}

func anUnfinishedQuestion(d *desk) {
	d.open("Text")
	d.addQuestion("Number", "How many?\tlots")
	d.caretAfter("Text")
	d.Keys("!")
	d.stored("Text!")
	d.waitState("unfinished")
	d.agent.Call("set_lesson_quiz", sitetest.Args{"lesson": d.lesson, "questions": everyQuestion[2:3]})
	d.WaitText("Atoms are solid.")

	d.reopen()
	d.Click(".question-summary:has(.danger)")
	if message := d.Text("[data-path=value] .field-error"); !strings.Contains(message, `"lots" is not a number`) {
		d.t.Errorf("beside the value stands %q", message)
	}
	d.Screenshot("editor-unfinished")
	d.Fill("[data-path=value] input", "6")
	if got := d.storedQuestions(); !strings.Contains(got, "Atoms are solid.") || !strings.Contains(got, fmt.Sprintf(`%q,"value":6`, "How many?")) {
		d.t.Errorf("stored %s", got)
	}
}
