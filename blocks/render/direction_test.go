package render_test

import (
	"testing"

	"github.com/lectern/lectern/blocks/render"
)

func TestDirectionFollowsTheScript(t *testing.T) {
	for want, tags := range map[string][]string{"rtl": {"ar", "he-IL", "ckb", "az-Arab"}, "ltr": {"", "zh", "ar-Latn", "?"}} {
		for _, tag := range tags {
			if got := render.Direction(tag); got != want {
				t.Errorf("%q runs %s", tag, got)
			}
		}
	}
}
