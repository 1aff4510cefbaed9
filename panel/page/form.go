package page

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
)

// Form is what a form shows: its values, and why it was refused. The zero Form is an empty one.
type Form struct {
	Values url.Values
	Errors map[string]string // by field name, which is the path of a fault.Problem
	Error  string            // the refusal, when it names no field
	Status int               // for View.Status
}

// Refused reports whether err is a refusal that the person can mend, and if so returns the form as they sent it.
func Refused(c *gin.Context, err error) (Form, bool) {
	shown := fault.As(err)
	if shown == nil || shown.Code == fault.NotFound || shown.Code == fault.Forbidden || shown.Code == fault.Internal {
		return Form{}, false
	}
	form := Form{Values: c.Request.PostForm, Errors: map[string]string{}, Status: Status(shown.Code)}
	if len(shown.Problems) == 0 {
		form.Error = shown.Message
	}
	for _, problem := range shown.Problems {
		form.Errors[problem.Path] = strings.TrimSpace(form.Errors[problem.Path] + "\n" + problem.Message)
		if !form.Values.Has(problem.Path) {
			form.Error = strings.TrimSpace(form.Error + " " + problem.Message)
		}
	}
	return form, true
}

// Answer ends a form: it goes on to a page with a notice, or has again draw the form with what was refused.
func Answer(c *gin.Context, err error, again func(Form) error, to, done string) error {
	if form, refused := Refused(c, err); refused {
		return again(form)
	} else if err != nil {
		return err
	}
	return Redirect(c, to, done)
}

// Conclude ends a form that has no field to mend: a refusal becomes a warning on the page that it came from.
func Conclude(c *gin.Context, err error, from, to, done string) error {
	return Answer(c, err, func(form Form) error {
		warning := form.Error
		for _, problem := range fault.As(err).Problems {
			if form.Values.Has(problem.Path) {
				warning = strings.TrimSpace(warning + " " + problem.Message)
			}
		}
		return RedirectWarning(c, from, warning)
	}, to, done)
}

// Field is the value of the "field" partial: a labelled control with its hint and its error.
type Field struct {
	Name, Label, Value, Error string
	Options                   map[string]string
}

// Field describes one control. Options are "type=email" (any input type, or textarea), "hint=…", "placeholder=…",
// "autocomplete=…", "maxlength=…", "minlength=…", "min=…", "rows=…", "required" and "autofocus".
// A password is never sent back.
func (f Form) Field(name, label string, options ...string) (Field, error) {
	field := Field{Name: name, Label: label, Value: f.Values.Get(name), Error: f.Errors[name]}
	field.Options = map[string]string{"type": "text", "rows": "3"}
	for _, option := range options {
		switch key, value, _ := strings.Cut(option, "="); key {
		case "type", "hint", "placeholder", "autocomplete", "maxlength", "minlength", "min", "rows":
			field.Options[key] = value
		case "required", "autofocus":
			field.Options[key] = key
		default:
			return Field{}, fmt.Errorf("field %s has the unknown option %q", name, option)
		}
	}
	if field.Options["type"] == "password" {
		field.Value = ""
	}
	return field, nil
}
