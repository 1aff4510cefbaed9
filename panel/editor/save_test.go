package editor_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/sitetest"
)

// tab makes the script's calls, from what the page held when it was opened.
type tab struct {
	t       *testing.T
	teacher *sitetest.Person
	agent   *sitetest.Agent

	Revision int64
	Blocks   blocks.Document
	Quiz     struct{ Questions []sitetest.Args }
}

type saved struct {
	Revision  int64
	Conflicts []struct{ Key, Subject, Ours, Theirs string }
	Patch     json.RawMessage
	Issues    []struct {
		Question, Path, Message string
		Advice                  bool
	}
}

var openingJSON = regexp.MustCompile(`id="opening">(.*)</script>`)

func openTab(t *testing.T, site *sitetest.Site, markdown string, questions ...sitetest.Args) *tab {
	e := &tab{t: t, teacher: site.Person(accounts.Instructor)}
	e.agent = e.teacher.Agent()
	e.agent.Draft("Chemistry", "Atoms", markdown)
	if questions != nil {
		e.setQuiz(70, questions...)
	}
	sitetest.Must(t, json.Unmarshal([]byte(openingJSON.FindStringSubmatch(e.teacher.Get(atoms).Want(200).Body)[1]), e))
	return e
}

func (e *tab) read() sitetest.Result { return e.agent.Read("chemistry/atoms") }

func (e *tab) setQuiz(passPercent int, questions ...sitetest.Args) {
	e.agent.Call("set_lesson_quiz", sitetest.Args{
		"lesson": "chemistry/atoms", "base_revision": e.read().Int("revision"), "questions": questions, "pass_percent": passPercent, "allow_removal": true,
	})
}

func (e *tab) save(changed sitetest.Args, choices map[string]string) (reply saved) {
	e.t.Helper()
	e.teacher.PostJSON(atoms+"/save", sitetest.Args{"person": e.teacher.ID, "base": e.Revision, "changed": changed, "choices": choices}).Want(200).Decode(&reply)
	return reply
}

// settle saves, expecting conflicts about those subjects, and answers each with the same choice.
func (e *tab) settle(changed sitetest.Args, choice string, subjects ...string) saved {
	e.t.Helper()
	before, choices, found := e.read().Int("revision"), map[string]string{}, []string{}
	for _, conflict := range e.save(changed, nil).Conflicts {
		choices[conflict.Key], found = choice, append(found, conflict.Subject)
	}
	want(e.t, "the conflicts", strings.Join(found, " "), strings.Join(subjects, " "))
	want(e.t, "the revision during a conflict", e.read().Int("revision"), before)
	reply := e.save(changed, choices)
	want(e.t, "conflicts left", len(reply.Conflicts), 0)
	return reply
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func paragraph(id, text string) blocks.Block {
	return blocks.Block{ID: id, Type: blocks.Paragraph, Text: blocks.Text{{Text: text}}}
}

func statement(id, prompt string) sitetest.Args {
	return sitetest.Args{"id": id, "type": "true_false", "prompt": prompt, "answer": true, "explanation": "So it is."}
}

func quizOf(passPercent int, questions ...sitetest.Args) sitetest.Args {
	return sitetest.Args{"pass_percent": passPercent, "questions": questions}
}

func TestWhatStoringTidiesIsNotSentBack(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		e := openTab(t, site, "One\n\nTwo")
		typed := sitetest.Args{"blocks": blocks.Document{paragraph(e.Blocks[0].ID, "One "), paragraph("empty", ""), e.Blocks[1]}}
		reply := e.save(typed, nil)
		want(t, "revision", reply.Revision, 1)
		want(t, "patch", string(reply.Patch), "")

		e.agent.Edit("chemistry/atoms", "Two", "Three")
		reply = e.save(typed, nil)
		want(t, "revision", reply.Revision, 2)
		if patch := string(reply.Patch); !strings.Contains(patch, "Three") || strings.Contains(patch, "One") {
			t.Errorf("the patch is %s", patch)
		}
	})
}

func TestABlockConflictIsSettledAsChosen(t *testing.T) {
	for choice, markdown := range map[string]string{
		"ours":   "- mine\n- b\n- agent's too\n\nKept, edited\n",
		"theirs": "- agent's\n- b\n- agent's too\n\nDropped, edited\n",
		"both":   "- mine\n- b\n- agent's too\n\n+ agent's\n+ b\n+ agent's too\n\nDropped, edited\n\nKept, edited\n",
	} {
		t.Run(choice, func(t *testing.T) {
			sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
				e := openTab(t, site, "- a\n- b\n- c\n\nDropped\n\n***\n\nKept")
				e.agent.Edit("chemistry/atoms", "- a\n- b\n- c\n\nDropped\n\n***\n\nKept", "- agent's\n- b\n- agent's too\n\nDropped, edited\n\n***")
				e.Blocks[0].Blocks[0].Blocks[0] = paragraph("", "mine")
				e.settle(sitetest.Args{"blocks": blocks.Document{e.Blocks[0], paragraph(e.Blocks[3].ID, "Kept, edited")}}, choice, "block", "block", "block")
				want(t, "the lesson", strings.TrimSpace(e.read().String("markdown")), strings.TrimSpace(markdown))
			})
		})
	}
}

func TestAChoiceDoesNotSettleAVersionThatWasNotShown(t *testing.T) {
	e := openTab(t, sitetest.SQLite(t), "Water boils")
	typed := sitetest.Args{"blocks": blocks.Document{paragraph(e.Blocks[0].ID, "Water boils <soon>")}}
	e.agent.Edit("chemistry/atoms", "boils", "boils slowly")
	shown := e.save(typed, nil).Conflicts[0]
	want(t, "typed text is escaped", strings.Contains(shown.Ours, "<soon>"), false)
	e.agent.Edit("chemistry/atoms", "slowly", "slowly at height")
	want(t, "conflicts", len(e.save(typed, map[string]string{shown.Key: "ours"}).Conflicts), 1)
}

func TestTitleAndQuizConflictsAreSettledAsChosen(t *testing.T) {
	for choice, wanted := range map[string]string{"ours": "Mine 50 c,b,a Mine.", "theirs": "Theirs 90 b,a,c Theirs."} {
		e := openTab(t, sitetest.SQLite(t), "Text", statement("a", "A."), statement("b", "B."), statement("c", "C."))
		e.setQuiz(90, statement("b", "Theirs."), statement("a", "A."), statement("c", "C."))
		e.agent.Call("replace_lesson_content", sitetest.Args{"lesson": "chemistry/atoms", "base_revision": 3, "title": "Theirs"})
		edited := sitetest.Args{"id": "b", "type": "true_false", "answer": true, "prompt": blocks.Document{paragraph("", "Mine.")}}
		e.settle(sitetest.Args{"title": "Mine", "quiz": quizOf(50, e.Quiz.Questions[2], edited, e.Quiz.Questions[0])}, choice, "title", "question", "order", "pass_percent")
		now := e.read()
		ids, prompts := now.Strings("quiz.questions", "id"), now.Strings("quiz.questions", "prompt")
		want(t, choice, fmt.Sprint(now.String("title"), " ", now.Int("quiz.pass_percent"), " ", strings.Join(ids, ","), " ", prompts[slices.Index(ids, "b")]), wanted)
	}
}

func TestAnUnfinishedQuestionHoldsNothingElseBack(t *testing.T) {
	sitetest.Each(t, func(t *testing.T, site *sitetest.Site) {
		e := openTab(t, site, "Text", statement("a", "A."), statement("b", "B."))
		same := blocks.Document{paragraph("", "same")}
		broken := sitetest.Args{"id": "a", "type": "single", "prompt": same, "options": []sitetest.Args{{"text": same, "correct": true}, {"text": same}}}
		added := sitetest.Args{"id": "new", "type": "short_answer", "prompt": same, "accepted": []string{"x"}}
		typed := sitetest.Args{"title": " ", "blocks": same, "quiz": quizOf(700, added, broken)}
		reply := e.save(typed, nil)
		now := e.read()
		want(t, "what is stored", fmt.Sprint(now.String("title"), now.Int("quiz.pass_percent"), now.Strings("quiz.questions", "prompt"), strings.TrimSpace(now.String("markdown"))), "Atoms70 [same A.]same")
		want(t, "the errors", fmt.Sprint(reply.Issues[:3]), "[{ title Give a title. false} { pass_percent This is 700: give 0 to 100. false} "+
			"{a options[1].text This is the same as option 1: change or remove one. false}]")

		e.Revision = reply.Revision
		e.setQuiz(70, statement("a", "The agent's."))
		if patch := e.settle(typed, "ours", "question").Patch; strings.Contains(string(patch), "agent") {
			t.Errorf("the unfinished question would be overwritten by %s", patch)
		}
		if patch := e.settle(typed, "theirs", "question").Patch; !strings.Contains(string(patch), "agent") {
			t.Errorf("their question is not in %s", patch)
		}
	})
}

func TestABadSaveIsRefusedWhole(t *testing.T) {
	e := openTab(t, sitetest.SQLite(t), "Text")
	for _, bad := range []struct {
		request sitetest.Args
		status  int
		says    string
	}{
		{sitetest.Args{"person": "someone else"}, 401, "Someone else"},
		{sitetest.Args{"base": 7}, 422, "no revision 7"},
		{sitetest.Args{"changed": sitetest.Args{"title": "New", "blocks": []sitetest.Args{{"type": "html"}}}}, 422, "no block of type"},
		{sitetest.Args{"changed": sitetest.Args{"blocks": "text"}}, 422, "could not be read"},
		{sitetest.Args{"changed": sitetest.Args{"quiz": quizOf(70, sitetest.Args{"stored": "{"})}}, 422, "could not be read"},
		{sitetest.Args{"changed": sitetest.Args{"blocks": blocks.Document{paragraph("", strings.Repeat("x", 40<<10))}}}, 413, "32 KB"},
	} {
		request := sitetest.Args{"person": e.teacher.ID, "base": 1}
		maps.Copy(request, bad.request)
		e.teacher.PostJSON(atoms+"/save", request).Want(bad.status, bad.says)
	}
	want(t, "revision", e.read().Int("revision"), 1)
}
