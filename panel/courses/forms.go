package courses

import (
	"maps"
	"net/url"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

// answer ends a form: it goes on to a page with a notice, or has again draw the form with what was refused.
func answer(c *gin.Context, err error, again func(page.Form) error, to, notice string) error {
	if form, refused := page.Refused(c, err); refused {
		return again(form)
	} else if err != nil {
		return err
	}
	return page.Redirect(c, to, notice)
}

// conclude ends a form that has no field to mend: a refusal becomes a warning on the page that it came from.
func conclude(c *gin.Context, err error, from, to, notice string) error {
	if _, refused := page.Refused(c, err); refused {
		return page.RedirectWarning(c, from, err.Error())
	} else if err != nil {
		return err
	}
	return page.Redirect(c, to, notice)
}

// over lays what a refused form sent over the stored values.
func over(stored url.Values, refused page.Form) page.Form {
	maps.Copy(stored, refused.Values)
	refused.Values = stored
	return refused
}

// besideTitle puts "that title is taken" beside the title's field, since such a refusal names none.
func besideTitle(err error, kind string) error {
	if !fault.Is(err, fault.AlreadyExists) {
		return err
	}
	return &fault.Error{Code: fault.AlreadyExists, Problems: []fault.Problem{{Path: "title", Message: "There is already a " + kind + " with this title. Choose another."}}}
}
