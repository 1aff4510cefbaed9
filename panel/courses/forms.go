package courses

import (
	"maps"
	"net/url"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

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
