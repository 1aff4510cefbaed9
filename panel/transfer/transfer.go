// Package transfer is the panel's pages for importing a course or questions, and for exporting a course.
// It takes uploads and draws reports: the formats are exchange's, and the rights are authoring's.
package transfer

import (
	"embed"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var pages = page.NewTemplates(files, draftview.Funcs(nil))

const (
	maxUploadBytes   = 2 << 30
	maxPicturesBytes = 200 << 20 // of all the diagrams of one export
)

type handlers struct {
	drafts   *authoring.Service
	exchange *exchange.Service
}

// Mount adds the pages.
func Mount(shell *page.Shell, drafts *authoring.Service) {
	const export, questions = "/panel/courses/:course/export", "/panel/courses/:course/lessons/:lesson/questions"
	h, staff := handlers{drafts: drafts, exchange: exchange.New(drafts, shell.URL)}, shell.Staff

	staff.GET("/panel/import", h.importForm)
	staff.Limit(maxUploadBytes).POST("/panel/import", h.importCourse)
	staff.GET(export, h.exportPage)
	staff.Limit(maxPicturesBytes).POST(export, h.download)
	staff.GET(questions, h.questionsForm)
	staff.Limit(exchange.MaxBankBytes+page.DefaultBodyLimit).POST(questions, h.importQuestions)
}
