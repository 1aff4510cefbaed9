package cartridge_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func quizPackage(qti string) fstest.MapFS {
	return pack("imsmanifest.xml", manifest(item("Quiz", "q"), resource("q", "imsqti_xmlv1p2/imscc_xmlv1p0/assessment", "q/quiz.xml")),
		"q/quiz.xml", qti, "q/a.png", "")
}

func assessment(items string) string {
	return `<questestinterop><assessment title="Quiz"><section>` + items + "</section></assessment></questestinterop>"
}

func question(kind, prompt, responses string, rest ...string) string {
	return fmt.Sprintf(`<item><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>
<fieldentry>%s</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
<presentation><material>%s</material>%s</presentation>%s</item>`, kind, prompt, responses, strings.Join(rest, ""))
}

func text(words string) string { return "<mattext>" + words + "</mattext>" }

// choices makes a response whose options have their text as their id.
func choices(id, cardinality string, options ...string) string {
	var labels strings.Builder
	for _, option := range options {
		fmt.Fprintf(&labels, `<response_label ident="%s"><material>%s</material></response_label>`, option, text(option))
	}
	return fmt.Sprintf(`<response_lid ident="%s" rcardinality="%s"><material>%s</material><render_choice>%s</render_choice></response_lid>`,
		id, cardinality, text(id), &labels)
}

func scores(points int, tests ...string) string {
	return fmt.Sprintf("<resprocessing><respcondition><conditionvar>%s</conditionvar><setvar>%d</setvar></respcondition></resprocessing>", strings.Join(tests, ""), points)
}

func is(response, value string) string {
	return `<varequal respident="` + response + `">` + value + "</varequal>"
}

const field = `<response_str><render_fib/></response_str>`

var questionCases = []struct{ item, key, prompt, report string }{
	{question("", text("1 &lt;b&gt; 2"), choices("", "", "a", "b", "c"), scores(50, is("", "a")), scores(100, is("", "b"))), "single: b", `1 \<b> 2`, "part of the points"},
	{question("", text("P"), choices("", "", "a", "b", "c"), scores(100, is("", "a"), is("", "c"))), "multiple: a, c", "P", "any one of several"},
	{question("true_false_question", text("P"), choices("", "", "Vrai", "Faux"), scores(100, is("", "Faux"))), "single: Faux", "P", ""},
	{question("", `<mattext texttype="text/html"><p>An <b>old</b> way</p></mattext><matimage uri="a.png"/>`, field, scores(1, is("", "x"), is("", "X"), is("", "y"))),
		"short_answer: x, y", "An **old** way\n\n::media[]{id=m1}", ""},
	{question("numerical_question", text("P"), field, scores(100, "<vargte>0.1</vargte><varlte>0.4</varlte>")), "numeric: 0.25±0.15", "P", ""},
	{question("numerical_question", text("P"), field, scores(100, is("", "0")), scores(100, is("", "5"))), "numeric: 0", "P", "only the first"},
	{question("numerical_question", text("P"), field, scores(100, `<varequal margintype="percent" margin="10">-6e250</varequal>`)), "numeric: -6e250±6e249", "P", ""},
	{question("ordering_question", text("P"), choices("", "Ordered", "b", "c", "a"), scores(100, is("", "a"), is("", "b"), is("", "c"))), "ordering: a, b, c", "P", ""},
	{question("categorization_question", text("P"), choices("odd", "Multiple", "1", "2", "3")+choices("even", "Multiple", "1", "2", "3"),
		scores(50, is("odd", "1"), is("odd", "3")), scores(50, is("even", "2"))), "matching: 1=odd, 2=even, 3=odd", "P", "categories"},
	{question("fill_in_multiple_blanks_question", text("a[i] is [y](z) or [x]"), choices("x", "", "1", "one")+choices("y", "", "2"), scores(50, is("x", "1"))),
		"cloze: 2, 1/one", "a[i] is [[1]](z) or [[2]]", ""},
}

func TestQuestions(t *testing.T) {
	for _, c := range questionCases {
		got := read(t, quizPackage(assessment(c.item)))
		if same(t, got.keys("quiz"), c.key); got.contents["quiz"].Quiz != nil {
			same(t, got.contents["quiz"].Quiz.Questions[0].Prompt, c.prompt)
		}
		holds(t, got.report, c.report)
	}
}

func TestAQuestionWithNoKeyBecomesText(t *testing.T) {
	got := read(t, quizPackage(assessment(question("multiple_choice_question", text("Your pick?"), choices("", "", "Tea", "Coffee")))))
	same(t, got.keys("quiz")+got.markdown("quiz"), "Your pick?\n\n- Tea\n- Coffee")
	holds(t, got.report, "q/quiz.xml, line 1, question 1: Your pick?")
}

func manyQuestions(count int) string {
	var items strings.Builder
	for i := range count {
		items.WriteString(question("", text(fmt.Sprint("Number ", i)), field, scores(100, is("", "x"))))
	}
	return items.String()
}

func TestALongQuizIsSplit(t *testing.T) {
	got := read(t, quizPackage(assessment(manyQuestions(205))))
	same(t, got.outline(), "upload > Quiz [100] | Quiz (part 2) [100] | Quiz (part 3) [5]")
	same(t, got.contents["quiz-part-3"].QuestionPlaces[4].String(), "q/quiz.xml, line 409, question 205")
}

func TestAQuizTakesTheQuestionsOfASmallBank(t *testing.T) {
	var draws, resources string
	for _, bank := range []string{"small", "large", "absent"} {
		draws += "<section><selection_ordering><selection><sourcebank_ref>" + bank + "</sourcebank_ref></selection></selection_ordering></section>"
		resources += resource(bank, "imsqti_xmlv1p2/imscc_xmlv1p1/question-bank", bank+".xml")
	}
	bank := func(items string) string {
		return "<questestinterop><objectbank>" + items + "</objectbank></questestinterop>"
	}
	small := strings.Replace(manyQuestions(1), "<item>", `<item ident="1">`, 1)
	got := read(t, pack("imsmanifest.xml", manifest(item("Quiz", "q"), resource("q", "imsqti_xmlv1p2", "q.xml")+resources),
		"q.xml", assessment(draws), "small.xml", bank(small), "large.xml", bank(manyQuestions(101))))
	same(t, got.outline(), "upload > Quiz [1]\nQuestion banks > Question bank [100] | Question bank (part 2) [1]")
	holds(t, got.report, "large banks", "banks that are not in the package", "absent.xml")
}
