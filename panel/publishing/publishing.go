// Package publishing is the review page, comments and releases.
package publishing

import (
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/review"
	"github.com/lectern/lectern/panel/page"
)

// Mount adds the pages.
func Mount(_ *page.Shell, _ *authoring.Service, _ *review.Service) {}
