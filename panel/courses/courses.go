// Package courses is the overview, the outline and the history of drafts.
package courses

import (
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/page"
)

// Mount adds the pages.
func Mount(_ *page.Shell, _ *authoring.Service) {}
