package editor

import (
	"embed"
	"html/template"
	"net/http"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
	"github.com/lectern/lectern/quiz"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, draftview.Funcs(nil))

// opening is what the script starts from.
type opening struct {
	Person       string                    `json:"person"`
	Lesson       string                    `json:"lesson"`
	CoursePath   string                    `json:"coursePath"`
	LessonPath   string                    `json:"lessonPath"`
	Revision     int64                     `json:"revision"`
	Title        string                    `json:"title"`
	Blocks       blocks.Document           `json:"blocks"`
	Quiz         quizForm                  `json:"quiz"`
	Pictures     []authoring.WantedPicture `json:"pictures"`
	Issues       []issue                   `json:"issues"`
	MaxFileBytes int64                     `json:"maxFileBytes"`
}

// show draws the draft as learners will see it, which the script then makes editable. Without script, the quiz posts here.
func (r call) show() error {
	actor := page.Actor(r.c)
	course, err := r.drafts.Course(r.ctx, actor, r.lesson.CourseSlug)
	if err != nil {
		return err
	}
	head, err := r.drafts.Read(r.ctx, r.lesson, r.lesson.Revision)
	if err != nil {
		return err
	}
	status, err := r.drafts.Status(r.ctx, r.lesson)
	if err != nil {
		return err
	}
	sources, err := r.sources()
	if err != nil {
		return err
	}
	options := sources.Options()
	options.BlockIDs = true
	sheet, err := r.sheet(head.Quiz)
	if err != nil {
		return err
	}
	form, err := r.quizForm(head.Quiz)
	if err != nil {
		return err
	}
	return pages.Show(r.c, "lesson.html", page.View{
		Title: head.Title, Crumbs: draftview.Crumbs(course), Width: page.Full,
		Scripts: []string{"editor", "content", "quiz"},
		Data: map[string]any{
			"Course": course, "Slug": r.lesson.Slug, "Status": status, "Sheet": sheet,
			"Body": template.HTML(render.HTML(head.Blocks, options)),
			"Opening": opening{
				Person: actor.Person.ID, Lesson: r.lesson.ID,
				CoursePath: authoring.CoursePath(course.Slug), LessonPath: authoring.LessonPath(course.Slug, r.lesson.Slug),
				Revision: head.Number, Title: head.Title, Blocks: head.Blocks, Quiz: form, Pictures: head.Pictures, Issues: adviceOn(head.Quiz),
				MaxFileBytes: media.MaxBytes,
			},
		},
	})
}

// tryQuiz answers with the saved quiz alone, shuffled or graded.
func (r call) tryQuiz() error {
	head, err := r.drafts.Read(r.ctx, r.lesson, r.lesson.Revision)
	if err != nil {
		return err
	}
	sheet, err := r.sheet(head.Quiz)
	if err == nil {
		r.c.Data(http.StatusOK, page.HTMLType, []byte(sheet))
	}
	return err
}

func (r call) sheet(q *quiz.Quiz) (template.HTML, error) {
	if q == nil {
		return "", nil
	}
	sources, err := r.sources()
	if err != nil {
		return "", err
	}
	return r.examiner.Form(r.c.Request, sources.Quiz(q))
}
