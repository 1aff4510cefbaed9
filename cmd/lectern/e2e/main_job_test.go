package e2e

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lectern/lectern/internal/browsertest"
	"github.com/lectern/lectern/internal/dbtest"
	"github.com/lectern/lectern/internal/oauthtest"
	"github.com/lectern/lectern/internal/proctest"
	"github.com/lectern/lectern/internal/sitetest"
)

func TestMain(m *testing.M) { proctest.Main(m) }

type args = sitetest.Args

const (
	adminEmail   = "admin@example.com"
	studentEmail = "student@example.com"
)

type sourceLesson struct{ title, markdown string }

// shellCourse is the Carpentries' shell course where the shared data is, and otherwise a small one of ours.
func shellCourse(t *testing.T) []sourceLesson {
	paths, _ := filepath.Glob("../../../../shared/data/lessons/shell-novice/episodes/*.md")
	if len(paths) == 0 {
		return []sourceLesson{
			{"Introducing the Shell", "The shell runs what you type.\n\n```bash\nls -F\n```\n\n:::solution\nIt lists files.\n:::"},
			{"Navigating Files and Directories", "Use `cd` to move.\n\n![A tree of folders](tree.svg)\n\n:::solution\n`cd ..`\n:::"},
		}
	}
	var lessons []sourceLesson
	for _, path := range paths {
		text, err := os.ReadFile(path)
		sitetest.Must(t, err)
		lessons = append(lessons, sourceLesson{regexp.MustCompile(`title: (.*)`).FindStringSubmatch(string(text))[1], string(text)})
	}
	return lessons
}

func callTool(t *testing.T, session *sdk.ClientSession, tool string, arguments args) sitetest.Result {
	t.Helper()
	answer, err := session.CallTool(t.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments})
	sitetest.Must(t, err)
	text := answer.Content[0].(*sdk.TextContent).Text
	if answer.IsError {
		t.Fatalf("%s: %s", tool, text)
	}
	return sitetest.Result{Text: text, Structured: answer.StructuredContent.(args)}
}

// draftShellCourse returns the address of the first lesson, which has the quiz.
func draftShellCourse(t *testing.T, session *sdk.ClientSession) string {
	t.Helper()
	if listed, err := session.ListTools(t.Context(), nil); err != nil || len(listed.Tools) != 9 {
		t.Fatalf("want nine tools, got %v, %v", listed, err)
	}
	course := callTool(t, session, "create_course", args{"title": "The Unix Shell"}).String("course")
	section := callTool(t, session, "create_section", args{"course": course, "title": "Episodes"}).String("section")
	lessons := shellCourse(t)
	for _, lesson := range lessons {
		callTool(t, session, "create_lesson", args{"course": course, "section": section, "title": lesson.title, "markdown": lesson.markdown})
	}
	drafted := callTool(t, session, "get_course_outline", args{"course": course}).Strings("sections.0.lessons", "lesson")
	if len(drafted) != len(lessons) {
		t.Fatalf("drafted %v", drafted)
	}
	callTool(t, session, "set_lesson_quiz", args{"lesson": drafted[0], "questions": []args{{
		"type": "single", "prompt": "Which command lists a folder?", "explanation": "Its name is short for list.",
		"options": []args{{"text": "ls", "correct": true}, {"text": "cd"}, {"text": "mv"}},
	}}})
	return drafted[0]
}

func TestAnAgentDraftsAPersonPublishesAndAStudentReads(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		installation := proctest.New(t, source)
		server := installation.Serve()
		setUpLink, err := server.PrintedLink()
		sitetest.Must(t, err)
		admin := sitetest.NewClient(t, server.URL)
		setUp := admin.Get(strings.TrimPrefix(setUpLink, server.URL))
		keepCookie(admin, admin.Press(setUp, "Create administrator", url.Values{
			"name": {"Course Lead"}, "email": {adminEmail}, "password": {sitetest.Password},
		}))
		installation.Feed(sitetest.Password, "user", "add", studentEmail, "--name", "A Student", "--role", "student", "--password-stdin")

		session := oauthtest.Agent{Name: "Course writer", Browser: admin}.Connect(t, server.URL)
		lesson := draftShellCourse(t, session)

		student := browsertest.New(t, server.URL)
		student.SignIn(studentEmail, sitetest.Password)
		student.WaitText("No courses")

		person := browsertest.New(t, server.URL)
		person.SignIn(adminEmail, sitetest.Password)
		person.Go("/panel/settings/api-clients")
		person.WaitText("Agent (acts as a person)")
		person.Go("/panel/courses/the-unix-shell/review")
		person.WaitText("via Course writer")
		person.Screenshot("main-job-review")
		person.Follow("Publish")

		callTool(t, session, "append_lesson_markdown", args{"lesson": lesson, "markdown": "Nobody has reviewed this."})
		student.Go("/learn")
		student.Follow("The Unix Shell")
		student.Go("/learn/" + lesson)
		if text := student.Text("main"); !strings.Contains(text, "Introducing the Shell") || strings.Contains(text, "Nobody has reviewed") {
			t.Fatalf("the student reads:\n%s", text)
		}
		student.Press("ls")
		student.Press("Check answers")
		student.WaitText("Its name is short for list.")
		student.Go("/learn/the-unix-shell/navigating-files-and-directories")
		if student.Count("main details") == 0 || student.Count("main .prose details[open]") > 0 {
			t.Fatal("the solutions are not hidden")
		}
		student.Screenshot("main-job-reader")
	})
}

// keepCookie signs a client in with the answer to a form.
func keepCookie(client *sitetest.Client, answer sitetest.Response) {
	for _, line := range answer.Want(303).Header.Values("Set-Cookie") {
		if cookie, _, _ := strings.Cut(line, ";"); strings.HasPrefix(cookie, "lectern_session=") {
			client.Header.Set("Cookie", cookie)
		}
	}
}

func signIn(t *testing.T, siteURL string) *sitetest.Client {
	admin := sitetest.NewClient(t, siteURL)
	keepCookie(admin, admin.Post("/login", url.Values{"email": {adminEmail}, "password": {sitetest.Password}}))
	return admin
}

// staffed makes an installation with an administrator, and returns a token of theirs.
func staffed(t *testing.T, source string, env ...string) (*proctest.Installation, string) {
	t.Helper()
	installation := proctest.New(t, source, env...)
	installation.Feed(sitetest.Password, "user", "add", adminEmail, "--name", "Course Lead", "--role", "admin", "--password-stdin")
	return installation, installation.Run("token", "create", adminEmail, "--name", "Script")
}

func connectStdio(t *testing.T, installation *proctest.Installation, arguments ...string) *sdk.ClientSession {
	t.Helper()
	client := sdk.NewClient(&sdk.Implementation{Name: "Desk agent", Version: "1"}, nil)
	session, err := client.Connect(t.Context(), &sdk.CommandTransport{Command: installation.Command(append([]string{"mcp"}, arguments...)...)}, nil)
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func TestTheSameDraftingWorksOverStdioBesideAServer(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, source string) {
		proctest.New(t, source).Fail("no administrator yet", "mcp")
		installation, token := staffed(t, source)
		overHTTP := sitetest.NewAgent(t, installation.Serve().URL, token)
		session := connectStdio(t, installation)
		lesson := draftShellCourse(t, session)
		overHTTP.Call("append_lesson_markdown", args{"lesson": lesson, "markdown": "Added over HTTP."})
		if read := callTool(t, session, "get_lesson", args{"lesson": lesson}); !strings.HasSuffix(read.String("markdown"), "Added over HTTP.\n") {
			t.Fatal(read.Text)
		}

		db := dbtest.Open(t, source)
		var via string
		sitetest.Must(t, db.Get(t.Context(), &via, `
			SELECT a.via || ' ' || k.name FROM audit_entries a JOIN connections k ON k.id = a.connection_id WHERE a.action = 'lesson.quiz'`))
		if via != "MCP Desk agent" {
			t.Fatalf("the audit trail says %q", via)
		}

		installation.Run("user", "add", "teacher@example.com", "--name", "Teacher", "--role", "instructor")
		teacher := connectStdio(t, installation, "--as", "TEACHER@example.com")
		if listed := callTool(t, teacher, "list_courses", args{}); listed.String("acting_as") != "Teacher (instructor)" || listed.At("courses.0") != nil {
			t.Fatal(listed.Text)
		}
		installation.Run("user", "disable", "teacher@example.com")
		if answer, err := teacher.CallTool(t.Context(), &sdk.CallToolParams{Name: "list_courses"}); err != nil || !answer.IsError {
			t.Fatalf("a disabled person's agent got %v, %v", answer, err)
		}
		installation.Fail("not active staff", "mcp", "--as", "teacher@example.com")
	})
}

func toolLine(id int, tool string, arguments args) string {
	line, _ := json.Marshal(args{"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": args{"name": tool, "arguments": arguments}})
	return string(line) + "\r\n"
}

func TestPipedCallsRunInOrderAndAllFinish(t *testing.T) {
	installation, _ := staffed(t, dbtest.Source(t, "sqlite"))
	input := toolLine(1, "create_course", args{"title": "Piped"}) + "\n" + "not JSON\n" + strings.Repeat("x", 5<<20) + "\n" +
		toolLine(2, "create_section", args{"course": "piped", "title": "Only"}) +
		toolLine(3, "create_lesson", args{"course": "piped", "section": "only", "title": "Count"})
	want := ""
	for n := range 200 {
		input += toolLine(4+n, "append_lesson_markdown", args{"lesson": "piped/count", "markdown": strings.Repeat("i", n+1)})
		want += strings.Repeat("i", n+1) + `\n\n`
	}
	answers := strings.Split(installation.Feed(input+strings.TrimSpace(toolLine(999, "get_lesson", args{"lesson": "piped/count"})), "mcp"), "\n")
	if len(answers) != 206 || !strings.Contains(answers[2], "too_large") || !strings.Contains(answers[205], strings.TrimSuffix(want, `\n`)) {
		t.Fatalf("%d answers: %.300s … %.1000s", len(answers), answers[2], answers[len(answers)-1])
	}
}

func TestSettingsAreCheckedAtStart(t *testing.T) {
	for setting, want := range map[string]string{
		"LECTERN_URL=lectern.example.edu":             "LECTERN_URL must be",
		"LECTERN_URL=https://example.edu/lectern":     "no path",
		"LECTERN_DATABASE_URL=mysql://u:secret@db/x":  "postgres://",
		"LECTERN_TOOL_RATE=fast":                      "LECTERN_TOOL_RATE",
		"LECTERN_REGISTER_RATE=-1":                    "0 or more",
		"LECTERN_TRUSTED_PROXIES=10.0.0.1, the-proxy": "LECTERN_TRUSTED_PROXIES",
		"LECTERN_LOG_LEVEL=loud":                      "LECTERN_LOG_LEVEL",
		"LECTERN_METRICS_ADDR=9090":                   "LECTERN_METRICS_ADDR",
	} {
		proctest.New(t, dbtest.Source(t, "sqlite"), setting).Fail(want, "serve", "--addr", "127.0.0.1:0")
	}
}
