package quiz_test

import (
	"fmt"
	"html"
	"log"
	"slices"

	"github.com/lectern/lectern/quiz"
)

func Example() {
	questions, err := quiz.DecodeQuestions([]byte(`[
		{"id": "moon", "type": "single", "prompt": "Which planet has no moon?",
		 "options": [{"text": "Venus", "correct": true}, {"text": "Mars"}, {"text": "Neptune"}]},
		{"id": "g", "type": "numeric", "prompt": "Gravity on Earth?", "value": 9.81, "tolerance": 0.01}]`))
	if err != nil {
		log.Fatal(err)
	}
	q, _, err := quiz.Validate(quiz.Quiz{PassPercent: quiz.DefaultPassPercent, Questions: questions}, quiz.Options{})
	if err != nil {
		log.Fatal(err)
	}

	const seed = 42 // in a server, derived from a secret and the attempt
	sheet := quiz.Present(&q, seed)
	result := quiz.Grade(&q, seed, map[string]quiz.Answer{
		"moon": {Choices: []int{slices.Index(sheet.Questions[0].Choices, "Venus")}},
		"g":    {Text: "9,8"},
	})
	fmt.Println(result.Percent, result.Passed)
	// Output: 100 true
}

func ExampleDecodeQuestions() {
	_, err := quiz.DecodeQuestions([]byte(`[{"type": "ordering", "question": "Sort them.", "items": ["a", "b"]}]`))
	fmt.Println(err)
	// Output:
	// questions[0].question: is not a field: use "prompt"
	// questions[0].items: has only 2: give at least 3
}

func ExampleRenderCloze() {
	input := func(blank int) string { return fmt.Sprintf(`<input name="blank%d">`, blank) }
	fmt.Println(quiz.RenderCloze("`x[[1]]` < [[1]]", html.EscapeString, input))
	// Output: `x[[1]]` &lt; <input name="blank1">
}

func ExampleMarkdown() {
	q, _ := check(everyType)
	fmt.Print(quiz.Markdown(q))
	// Output:
	// Pass mark: 70%
	//
	// **Question 1** (single, id single, 2 points)
	// Which planet is **largest**?
	// - [x] Jupiter
	//   Feedback: Yes.
	// - [ ] Mars
	//   Feedback: It is small.
	// - [ ] Venus
	// - Explanation: A gas giant.
	//
	// **Question 2** (multiple, id multiple, keep_order)
	// Which are prime?
	// - [x] 2
	// - [x] 3
	// - [ ] 4
	// - [x] 5
	// - [ ] 6
	//
	// **Question 3** (true_false, id truth)
	// Pluto is a planet.
	// - Answer: false
	//
	// **Question 4** (short_answer, id short, case_sensitive)
	// Symbol of cobalt?
	// - Accepted: "Co"
	//
	// **Question 5** (numeric, id number)
	// Boiling point of isobutane?
	// - Value: -11.7 ± 0.02 °C
	//
	// **Question 6** (matching, id match)
	// Match them.
	// - cat → mammal
	// - dog → mammal
	// - owl → bird
	// - Distractor: fish
	//
	// **Question 7** (ordering, id order)
	// Smallest first.
	// - (1) atom
	// - (2) cell
	// - (3) organ
	//
	// **Question 8** (cloze, id cloze)
	// Water is [[1]] and [[2]].
	// - [[1]] "hydrogen", "H"
	// - [[2]] "oxygen"
}
