// Package fault is the error that crosses a front door: a code, and a message that is safe to show.
// Any other error is internal, and is logged but never shown.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// Code says what kind of failure it was. Each front door maps codes to its own terms once.
type Code string

// The codes.
const (
	NotFound      Code = "not_found"
	Invalid       Code = "invalid"
	Conflict      Code = "conflict"
	AlreadyExists Code = "already_exists"
	WouldRemove   Code = "would_remove"
	TooLarge      Code = "too_large"
	RateLimited   Code = "rate_limited"
	Unauthorized  Code = "unauthorized"
	Forbidden     Code = "forbidden"
	Internal      Code = "internal"
)

// Problem is one thing wrong with one field.
type Problem struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

// Error is a failure that the caller can act on.
type Error struct {
	Code     Code      `json:"code"`
	Message  string    `json:"message"`
	Problems []Problem `json:"problems,omitempty"`
}

// Error gives the message, then each problem on a line of its own.
func (e *Error) Error() string {
	var text strings.Builder
	text.WriteString(e.Message)
	for _, problem := range e.Problems {
		if text.Len() > 0 {
			text.WriteString("\n- ")
		}
		text.WriteString(problem.Path + ": " + problem.Message)
	}
	return text.String()
}

// New makes an error with a formatted message.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// As returns the Error inside err, or nil when err is internal.
func As(err error) *Error {
	shown, _ := errors.AsType[*Error](err)
	return shown
}

// Is reports whether err carries the code.
func Is(err error, code Code) bool {
	shown := As(err)
	return shown != nil && shown.Code == code
}

// Problems collects everything that is wrong with an input, so that it is reported at once.
type Problems []Problem

// Add records a problem with the field at path.
func (p *Problems) Add(path, format string, args ...any) {
	*p = append(*p, Problem{Path: path, Message: fmt.Sprintf(format, args...)})
}

// Err is an Invalid error that lists the problems, or nil when there are none.
func (p *Problems) Err() error {
	switch len(*p) {
	case 0:
		return nil
	case 1:
		return &Error{Code: Invalid, Problems: *p}
	}
	return &Error{Code: Invalid, Message: fmt.Sprintf("There are %d problems to mend.", len(*p)), Problems: *p}
}
