package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/url"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

// stored is what a test put into a database, and so what must come out of it again.
type stored struct {
	Email, Token string
	Revisions    []string // the Markdown of chemistry/atoms, from revision 1
	Media        map[string][]byte
}

const everyBlock = "## Atoms 原子\n\nA **bold** *claim*, ~~not~~ `code`, [a link](https://example.com \"Title\"), :kbd[Ctrl], " +
	"H:sub[2]O, x:sup[2], $e=mc^2$ and a note[^1].\\\nAfter a break.\n\n- [x] done\n- [ ] to do\n\n3. three\n4. four\n\n> A quote\n\n" +
	"> [!TIP]\n> A callout\n\n:::details Solution\nHidden.\n:::\n\n```go title=\"main.go\"\nfunc main() {}\n```\n\n" +
	"```mermaid\ngraph LR; A-->B\n```\n\n$$\n\\int x\n$$\n\n| a | b |\n|:--|--:|\n| 1 | 2 |\n\n***\n\n[^1]: The note.\n"

// fill uses most of what Lectern stores: people, a token, history, a quiz of every type, media, comments and releases.
func fill(t *testing.T, site *sitetest.Site, fileBytes int) stored {
	teacher := site.Person(accounts.Admin)
	agent := teacher.Agent()
	what := stored{Email: teacher.Email, Token: agent.Token, Media: map[string][]byte{}}
	lesson := agent.Draft("Chemistry", "Atoms", everyBlock)
	revised := func() { what.Revisions = append(what.Revisions, agent.Read(lesson).String("markdown")) }
	revised()
	var picture bytes.Buffer
	sitetest.Must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3))))
	noise := make([]byte, fileBytes)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for name, content := range map[string][]byte{"cell.png": picture.Bytes(), "data.bin": noise} {
		var added struct{ ID string }
		teacher.Do(http.MethodPost, "/panel/courses/chemistry/media?name="+name, bytes.NewReader(content), "Accept", "application/json").Decode(&added)
		what.Media[added.ID] = content
		agent.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": fmt.Sprintf("::media[%s]{id=%s}", name, added.ID)})
		revised()
	}
	agent.Call("set_lesson_quiz", args{"lesson": lesson, "pass_percent": 80, "questions": sitetest.EveryQuestionType()})
	revised()
	teacher.Publish("chemistry")
	teacher.MakePublic("chemistry")
	agent.Edit(lesson, "A quote", "An unpublished quote")
	revised()
	teacher.PostJSON("/panel/courses/chemistry/lessons/atoms/comments", args{"text": "Cite the quote."}).Want(200)
	teacher.Agent(accounts.Limits{ReadOnly: true, Limited: true, CourseIDs: []string{teacher.CourseID("chemistry")}})
	teacher.WithPassword()
	return what
}

// check finds everything that fill stored, the way its users would.
func (what stored) check(t *testing.T, site *sitetest.Site) {
	t.Helper()
	site.Visitor().Post("/login", url.Values{"email": {what.Email}, "password": {sitetest.Password}}).Want(http.StatusSeeOther)
	agent := sitetest.NewAgent(t, site.Server.URL, what.Token)
	read := agent.Read("chemistry/atoms")
	if read.String("status") != "changed" || read.Int("quiz.pass_percent") != 80 || len(read.Strings("quiz.questions", "id")) != 8 ||
		read.String("comments.0.text") != "Cite the quote." {
		t.Errorf("the lesson reads:\n%s", read.Text)
	}
	if found := agent.Call("list_courses", args{"query": "原子"}); found.String("courses.0.matches.0.lesson") != "chemistry/atoms" {
		t.Errorf("a search finds:\n%s", found.Text)
	}
	lesson, err := site.Drafts.Lesson(t.Context(), site.Person(accounts.Editor).Actor, "chemistry/atoms")
	sitetest.Must(t, err)
	for i, want := range what.Revisions {
		if revision, err := site.Drafts.Read(t.Context(), lesson, int64(i+1)); err != nil || revision.Markdown() != want {
			t.Errorf("revision %d is not as it was stored (%v)", i+1, err)
		}
	}
	site.Visitor().Get("/learn/chemistry/atoms").Want(200, "A quote", "Which gas?").Lacks("unpublished")
	for id, want := range what.Media {
		if got := site.Visitor().Get("/learn/chemistry/-/media/" + id).Want(200).Body; got != string(want) {
			t.Errorf("the media %s is not as it was stored", id)
		}
	}
}
