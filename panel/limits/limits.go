// Package limits is the part of a form that narrows a connection: read-only, some courses, an end date.
// The consent page and the form for a personal token share it.
package limits

import (
	"embed"
	"html/template"
	"net/url"
	"slices"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

//go:embed templates/*.html
var files embed.FS

var fragments = page.NewTemplates(files, template.FuncMap{"among": slices.Contains[[]string]})

// Fields renders the controls, filled in from form, with the courses that the person may choose.
func Fields(form page.Form, choices []authoring.Course) (template.HTML, error) {
	uses := map[string]int{} // courses that share a title are told apart by their addresses
	for _, course := range choices {
		uses[course.Title]++
	}
	return fragments.Fragment("limits.html", map[string]any{"Form": form, "Courses": choices, "Uses": uses, "Ticked": form.Values["course"]})
}

// Read takes the limits from a sent form. A course that is not among the choices is an error, never left out:
// leaving out the only one would allow them all.
func Read(form url.Values, choices []authoring.Course) (accounts.Limits, error) {
	limits := accounts.Limits{ReadOnly: form.Has("read_only"), Limited: form.Has("course"), CourseIDs: form["course"]}
	var problems fault.Problems
	offered := make(map[string]bool, len(choices))
	for _, course := range choices {
		offered[course.ID] = true
	}
	if slices.ContainsFunc(limits.CourseIDs, func(id string) bool { return !offered[id] }) {
		problems.Add("course", "A course that you ticked is no longer yours to edit. Check the list again.")
	}
	if ends := form.Get("ends"); ends != "" {
		if day, err := time.Parse(time.DateOnly, ends); err != nil {
			problems.Add("ends", "Enter a date as year-month-day, or leave it empty.")
		} else {
			limits.EndsAt = accounts.EndOfDay(day)
		}
	}
	return limits, problems.Err()
}
