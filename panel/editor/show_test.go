package editor_test

import (
	"net/url"
	"regexp"
	"testing"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/internal/sitetest"
)

const atoms = "/panel/courses/chemistry/lessons/atoms"

func TestThePageShowsTheDraftWithoutScript(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		teacher := site.Person(accounts.Instructor)
		agent := teacher.Agent()
		lesson := agent.Draft("Chemistry", "Atoms", "Everything is **made** of them: `</script><b>`. See [ions](ions).")
		agent.Call("set_lesson_quiz", sitetest.Args{"lesson": lesson, "questions": []sitetest.Args{
			{"type": "true_false", "prompt": "Atoms are small.", "answer": true},
		}})
		shown := teacher.Get(atoms).Want(200, "<strong>made</strong>", `href="/panel/courses/chemistry/lessons/ions"`, "Atoms are small.", ">Draft<").
			Lacks("</script><b>")
		attempt := regexp.MustCompile(`name="attempt" value="([^"]+)"`).FindStringSubmatch(shown.Body)[1]
		teacher.Post(atoms, url.Values{"attempt": {attempt}}).Want(200, "Not passed yet")
	})
}

func TestOnlyTheCoursesStaffReachTheEditor(t *testing.T) {
	sitetest.Each(t, func(_ *testing.T, site *sitetest.Site) {
		agent := site.Person(accounts.Instructor).Agent()
		agent.Draft("Chemistry", "Atoms", "A secret draft.")
		for status, client := range map[int]*sitetest.Client{
			404: site.Person(accounts.Instructor).Client, 403: site.Person(accounts.Student).Client, 401: agent.Client,
		} {
			for _, path := range []string{"", "/head", "/try", "/targets", "/media/x"} {
				client.Get(atoms+path, "Accept", "application/json").Want(status).Lacks("secret")
			}
			for _, path := range []string{"", "/save", "/blocks", "/markdown", "/highlight", "/try"} {
				client.PostJSON(atoms+path, sitetest.Args{"base": 1}).Want(status).Lacks("secret")
			}
		}
	})
}
