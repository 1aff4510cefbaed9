package browsertest

import "testing"

// For gives the same tab to a subtest, whose failures are then its own. Console errors still fail the test that called New.
func (b *Browser) For(t testing.TB) *Browser {
	return &Browser{Context: b.Context, t: t, siteURL: b.siteURL}
}
