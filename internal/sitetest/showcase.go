package sitetest

import (
	_ "embed"
	"encoding/json"

	"github.com/lectern/lectern/authoring/media"
)

var (
	//go:embed testdata/showcase.md
	showcaseLesson string
	//go:embed testdata/showcase.json
	showcaseQuiz json.RawMessage
)

// ShowcaseSecrets are the parts of the showcase's quiz that only grading may reveal.
var ShowcaseSecrets = []string{"EXPLAINED", "FEEDBACK", "inertia", "19.62", "equivalent", "opposite"}

// ShowcasePicture is the content of each of the showcase's files.
const ShowcasePicture = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="140">` +
	`<path d="M0 140L480 30v110z" fill="#99a"/><circle cx="240" cy="60" r="24" fill="#4b50d2"/></svg>`

// Showcase publishes the course "mechanics". Its lesson "forces" has every kind of block and question, and the media
// "ramp", "sheet" and "clip"; "energy" follows it. The lesson "waves" and the picture "unused" are only in the draft.
func (p *Person) Showcase() *Agent {
	p.t.Helper()
	agent := p.Agent()
	agent.Call("create_course", Args{"title": "Mechanics", "description": "How things move, and why: a first course in forces and energy."})
	agent.Call("create_section", Args{"course": "mechanics", "title": "Basics"})
	for _, file := range []media.File{
		{ID: "ramp", Kind: "image", Name: "ramp.svg", ContentType: "image/svg+xml", Width: 480, Height: 140},
		{ID: "unused", Kind: "image", Name: "unused.svg", ContentType: "image/svg+xml"},
		{ID: "sheet", Kind: "file", Name: "lab sheet.html", ContentType: "text/html"},
		{ID: "clip", Kind: "embed", URL: "https://player.vimeo.com/video/1"},
	} {
		p.placeMedia(p.CourseID("mechanics"), file)
	}
	forces := agent.Draft("mechanics", "Forces", showcaseLesson)
	agent.Call("set_lesson_quiz", Args{"lesson": forces, "questions": showcaseQuiz})
	agent.Draft("mechanics", "Energy", "## Work\n\nWork is a force that acts along a distance.")
	p.Publish("mechanics")
	agent.Draft("mechanics", "Waves", "UNPUBLISHED ripples.\n\n::media[Ripples]{id=unused}")
	return agent
}

// placeMedia writes the rows itself, so that the ids are known beforehand.
func (p *Person) placeMedia(courseID string, file media.File) {
	p.t.Helper()
	_, err := p.site.DB.Exec(p.t.Context(), `
		INSERT INTO media (course_id, id, kind, name, content_type, size, width, height, url, blob_id, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $2, 1)`,
		courseID, file.ID, file.Kind, file.Name, file.ContentType, len(ShowcasePicture), file.Width, file.Height, file.URL)
	Must(p.t, err)
	_, err = p.site.DB.Exec(p.t.Context(), `INSERT INTO media_chunks (blob_id, number, bytes) VALUES ($1, 0, $2)`, file.ID, []byte(ShowcasePicture))
	Must(p.t, err)
}
