// Package editor is the lesson and quiz editor.
package editor

import (
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/page"
)

// Mount adds the pages.
func Mount(_ *page.Shell, _ *authoring.Service) {}
