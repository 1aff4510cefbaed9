package reader_test

import (
	"net/url"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/sitetest"
)

// capture returns what the pattern's one group matches in the page.
func capture(t *testing.T, page sitetest.Response, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(page.Body)
	if match == nil {
		t.Fatalf("nothing matches %s in\n%s", pattern, page.Body)
	}
	return match[1]
}

func blankForm(t *testing.T, page sitetest.Response) url.Values {
	return url.Values{"attempt": {capture(t, page, `name="attempt" value="([^"]+)"`)}}
}

// rightAnswers fills in the showcase's quiz as someone who reads the page would.
func rightAnswers(t *testing.T, page sitetest.Response) url.Values {
	form := blankForm(t, page)
	option := func(words string) string { return capture(t, page, `value="(\d)"><div class="prose"><p>`+words) }
	form["q1"], form["q2"] = []string{option("Newton")}, []string{option("Velocity"), option("Momentum")}
	for name, value := range map[string]string{"q3": "false", "q4": " Inertia ", "q5": "19,6", "q8-1": "equal", "q8-2": "opposite"} {
		form.Set(name, value)
	}
	for left, right := range map[string]string{"Impulse": "Ft", "Work": "Fd"} {
		form.Set(capture(t, page, `id="(q6-\d)-left"><p>`+left), capture(t, page, `value="(\d)">[A-C]\. `+right))
	}
	for item, place := range map[string]string{"Sketch": "0", "Resolve": "1", "Calculate": "2"} {
		form.Set(capture(t, page, `name="(q7-\d)" aria-label="Place of `+item), place)
	}
	return form
}

func TestEveryVisitIsShuffledAndAnyReplicaGradesIt(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		site, replica := sitetest.Start(t, source), sitetest.Start(t, source)
		teacher := site.Person(accounts.Instructor)
		teacher.Showcase()
		teacher.MakePublic("mechanics")
		places := map[string]bool{}
		for range 20 {
			form := rightAnswers(t, site.Visitor().Get(forces).Want(200).Lacks(sitetest.ShowcaseSecrets...))
			places[form.Get("q1")] = true
			replica.Visitor().Post(forces, form).Want(200, "100%", "9 of 9 points", "Passed", "EXPLAINED").Lacks("Incorrect", "FEEDBACK")
		}
		if len(places) < 2 {
			t.Errorf("the right option was always at %v", places)
		}
	})
}

func TestWrongAnswersGetFeedbackAndCorrections(t *testing.T) {
	teacher := sitetest.SQLite(t).Person(accounts.Instructor)
	teacher.Showcase()
	page := teacher.Get(forces)
	teacher.Post(forces, blankForm(t, page)).Want(200, ">0%", "Not passed yet", "inertia", "19.62 ± 0.05", "opposite", "Correct order")

	form := rightAnswers(t, page)
	form.Set("q1", capture(t, page, `value="(\d)"><div class="prose"><p>Joule`))
	form.Set("q2", form.Get("q2"))
	form.Set("q4", `"><i>`)
	teacher.Post(forces, form).Want(200, "6 of 9 points", "FEEDBACK", "Partly correct: 1 of 2 points", `value="&#34;&gt;&lt;i&gt;"`)
	teacher.Post(forces, nil).Want(200, "Check answers").Lacks(sitetest.ShowcaseSecrets...)
}

func TestAnAttemptOutlivesAReleaseButNotAChangeOfTheQuiz(t *testing.T) {
	teacher := sitetest.SQLite(t).Person(accounts.Instructor)
	agent := teacher.Showcase()
	form := rightAnswers(t, teacher.Get(forces))
	agent.Edit("mechanics/forces", "A cart at rest", "A trolley at rest")
	teacher.Publish("mechanics")
	teacher.Post(forces, form).Want(200, "trolley", "100%")

	agent.Call("set_lesson_quiz", sitetest.Args{
		"lesson": "mechanics/forces", "mode": "merge", "questions": []sitetest.Args{{"type": "true_false", "prompt": "Carts roll.", "answer": true}},
	})
	teacher.Publish("mechanics")
	teacher.Post(forces, form).Want(200, "The quiz has changed", "Carts roll.", "Check answers").Lacks(sitetest.ShowcaseSecrets...)
}

func TestAnyFormIsGraded(t *testing.T) {
	teacher := sitetest.SQLite(t).Person(accounts.Instructor)
	teacher.Showcase()
	attempt := blankForm(t, teacher.Get(forces))["attempt"]
	value := rapid.OneOf(rapid.StringMatching(`-?\d{1,2}|9{30}|1e99999|true|<script>`), rapid.String())
	rapid.Check(t, func(r *rapid.T) {
		form := rapid.MapOf(rapid.StringMatching(`q\d(-\d)?`), rapid.SliceOfN(value, 1, 3)).Draw(r, "form")
		form["attempt"] = attempt
		teacher.Post(forces, form).Want(200, "of 9 points", "</html>").Lacks("<script>")
	})
}
