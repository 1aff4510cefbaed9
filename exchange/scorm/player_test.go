package scorm_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/quiz"
)

// host plays the LMS with scorm-again, an independent runtime. It keeps what was committed, and any error, in sessionStorage.
const host = `
window.API = new Scorm12API({ logLevel: 5 });
const kept = JSON.parse(sessionStorage.kept ?? "{}");
API.loadFromJSON({ suspend_data: kept.suspended, core: { lesson_location: kept.location } }, "cmi");
for (const name of ["LMSSetValue", "LMSGetValue", "LMSCommit", "LMSFinish"]) {
  const call = API[name].bind(API);
  API[name] = (...values) => {
    const answer = call(...values);
    if (API.LMSGetLastError() !== "0") sessionStorage.errors += name + values;
    const { core, suspend_data } = API.cmi;
    if (name === "LMSCommit") sessionStorage.kept = JSON.stringify({
      suspended: suspend_data, location: core.lesson_location, outcome: core.lesson_status + " " + core.score.raw });
    if (name === "LMSFinish") sessionStorage.finished = "yes";
    return answer;
  };
}`

func play(t *testing.T) *browsertest.Browser {
	runtime, err := os.ReadFile("node_modules/scorm-again/dist/scorm12.js")
	if err != nil {
		dbtest.Missing(t, "npm ci in exchange/scorm")
	}
	files := pack(t, chemistry(t))
	page := files["index.html"]
	files["lms.js"] = &fstest.MapFile{Data: append(append(runtime, ';'), host...)}
	files["favicon.ico"] = &fstest.MapFile{}
	files["framed.html"] = &fstest.MapFile{Data: []byte(`<script src="lms.js"></script><iframe src="index.html"></iframe>`)}
	// In the same window, the browser helpers can reach the player.
	files["hosted.html"] = &fstest.MapFile{Data: slices.Insert(slices.Clone(page.Data), slices.Index(page.Data, '>')+1, []byte(`<script src="lms.js"></script>`)...)}
	server := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(server.Close)
	return browsertest.New(t, server.URL)
}

func TestThePlayerResumesAndReportsTheScore(t *testing.T) {
	b := play(t)
	outcome := func(want string) {
		t.Helper()
		b.WaitUntil(`JSON.parse(sessionStorage.kept ?? "{}").outcome === %s`, want)
	}
	b.Go("/framed.html")
	outcome("incomplete ")
	b.Go("/hosted.html")
	b.WaitUntil(`sessionStorage.finished && document.querySelector("math") && document.querySelector("main img")?.naturalWidth > 0`)
	b.Inspect("scorm-lesson")
	b.Press("the table")
	b.Press("Oxygen")
	b.Fill(".question:nth-of-type(4) input", "CAFÉ,  noir")

	b.Go("/hosted.html")
	b.WaitUntil(`document.querySelector(".question:nth-of-type(4) input")?.value === "CAFÉ,  noir" && document.querySelectorAll("input:checked").length === 1`)
	b.Press("Check answers")
	b.WaitText("We breathe it.")
	outcome("incomplete 29") // 3 of 9 points is 33%, in a quiz with 9 of the course's 10
	b.Inspect("scorm-graded")
	b.Press("Review")
	b.WaitText("Done?")
	b.Press("True")
	b.Press("Check answers")
	outcome("failed 39")

	b.Go("/hosted.html#/elements/")
	b.WaitText("Which gas?")
	for _, option := range []string{"Oxygen", "Iron", "Tin", "Zinc", "False"} {
		b.Press(option)
	}
	b.Fill(".question:nth-of-type(4) input", "strasse")
	b.Fill(".question:nth-of-type(5) input", "-1,500.72 K")
	b.Fill(`[aria-label="Blank 1"]`, "Cl")
	b.Fill(`[aria-label="Blank 2"]`, "Na")
	b.Press("Check answers")
	outcome("passed 79")
	if errors := browsertest.Eval[string](b, `sessionStorage.errors ?? ""`); errors != "" {
		t.Errorf("the runtime refused %s", errors)
	}
}

// attempt is random answers, both as Grade takes them and as the texts that a learner would pick or type.
type attempt struct {
	answers map[string]quiz.Answer
	typed   [][]string
}

func randomAttempt(random *rand.Rand, sheet quiz.Sheet) attempt {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	a := attempt{answers: map[string]quiz.Answer{}}
	for _, shown := range sheet.Questions {
		var answer quiz.Answer
		typed := []string{}
		switch shown.Type {
		case quiz.Single, quiz.Multiple:
			answer.Choices = random.Perm(len(shown.Choices))[:random.IntN(len(shown.Choices))]
			for _, position := range answer.Choices {
				typed = append(typed, shown.Choices[position])
			}
		case quiz.TrueFalse:
			typed = []string{pick("True", "False")}
			answer.Truth = new(typed[0] == "True")
		case quiz.ShortAnswer, quiz.Numeric:
			answer.Text = pick("STRASSE", " straße ", "cafe\u0301,\u00a0Noir", "-1500,68", "−١٥٠٠٫٧٢", "-1 500.7K", "-1.500,7", "-1500.721", "-15007e-1", "1e999", "")
			typed = []string{answer.Text}
		case quiz.Matching:
			for _, left := range shown.Left {
				answer.Choices = append(answer.Choices, random.IntN(len(shown.Choices)))
				typed = append(typed, fmt.Sprint(left, "=", slices.Index([]string{"gas", "$x^2$", "liquid"}, shown.Choices[answer.Choices[len(answer.Choices)-1]])))
			}
		case quiz.Ordering:
			answer.Choices = random.Perm(len(shown.Choices))
			for place, position := range answer.Choices {
				typed = append(typed, fmt.Sprint(shown.Choices[position], "=", place))
			}
		case quiz.Cloze:
			answer.Blanks = []string{pick("Cl", "cl", " Cl"), pick("Na", "")}
			typed = []string{answer.Blanks[1], answer.Blanks[0]}
		}
		a.answers[shown.ID], a.typed = answer, append(a.typed, typed)
	}
	return a
}

func TestThePlayerGradesAsTheServerDoes(t *testing.T) {
	b := play(t)
	b.Go("/#/elements/")
	b.WaitText("Your progress is not being saved.")
	content, _ := lesson(t, "Elements", "", everyType).Load()
	random := rand.New(rand.NewPCG(3, 3))
	for range 80 {
		a := randomAttempt(random, quiz.Present(content.Quiz, 1))
		got := browsertest.Eval[string](b, `(() => {
			for (const [index, typed] of %s.entries()) {
				const question = document.querySelectorAll(".question")[index];
				const text = (row) => row.querySelector(".prose").textContent.trim();
				for (const row of question.querySelectorAll(".option")) row.firstChild.checked = typed.includes(text(row));
				for (const row of question.querySelectorAll(".pair")) row.lastChild.value = typed.find((one) => one.startsWith(text(row) + "=")).split("=")[1];
				question.querySelectorAll(".answer").forEach((field, part) => { field.value = typed[part] });
			}
			document.querySelector(".actions button").click();
			const score = document.querySelector(".quiz-score strong").textContent;
			document.querySelector(".actions button").click();
			return score;
		})()`, a.typed)
		if want := fmt.Sprint(quiz.Grade(content.Quiz, 1, a.answers).Percent, "%"); got != want {
			t.Fatalf("%q scores %s in the player and %s on the server", a.typed, got, want)
		}
	}
}
