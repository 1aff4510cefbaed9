package e2e

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/lectern/lectern/internal/sitetest"
)

// publish opens a course's review page and presses Publish. It returns its failures, since the server may be dying.
func publish(person *sitetest.Client, course string) error {
	page, err := person.Send(http.MethodGet, "/panel/courses/"+course+"/review", nil)
	if err != nil {
		return err
	}
	form, found := page.Form("Publish")
	if !found {
		return fmt.Errorf("the review answered %d with nothing to publish: %.2000s", page.Status, page.Body)
	}
	answer, err := person.Send(http.MethodPost, form.Action, strings.NewReader(form.Values.Encode()), "Content-Type", "application/x-www-form-urlencoded")
	if err == nil && answer.Status != http.StatusSeeOther {
		err = fmt.Errorf("publishing answered %d: %.2000s", answer.Status, answer.Body)
	}
	return err
}
