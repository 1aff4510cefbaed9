package publishing

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/lectern/lectern/authoring"
)

// pinned is a change as a page showed it: the value of its checkbox.
type pinned struct {
	key, pin string
	from, to int64
}

func pinOf(change authoring.Change) pinned {
	return pinned{change.Key, change.Pin, change.Live.Revision, change.Draft.Revision}
}

func (p pinned) String() string { return fmt.Sprintf("%s.%s.%d.%d", p.key, p.pin, p.from, p.to) }

// sent is a publish form that came back. Its field "shown" lists every change that the page had.
type sent struct{ ticked, shown map[string]pinned }

func readForm(form url.Values) *sent {
	return &sent{ticked: readPins(form["change"]), shown: readPins(form["shown"], form["change"])}
}

// readPins takes any number to a value, because net/http refuses a form of more than 10,000 values.
func readPins(fields ...[]string) map[string]pinned {
	pins := map[string]pinned{}
	for _, values := range fields {
		for word := range strings.FieldsSeq(strings.Join(values, " ")) {
			parts := append(strings.SplitN(word, ".", 4), "", "", "")
			pins[parts[0]] = pinned{parts[0], parts[1], number(parts[2]), number(parts[3])}
		}
	}
	return pins
}

func (s *sent) pins() map[string]string {
	pins := make(map[string]string, len(s.ticked))
	for key, change := range s.ticked {
		pins[key] = change.pin
	}
	return pins
}

// news says how a change differs from what the page showed. seen is the revision that it showed, if only the lesson moved on.
func (s *sent) news(change authoring.Change) (what string, seen int64) {
	shown, wasShown := s.shown[change.Key]
	switch now := pinOf(change); {
	case !wasShown:
		return "New since you opened the page", 0
	case shown.from != now.from:
		return "The live version changed since you opened the page", 0
	case shown.pin == now.pin:
		return "", 0
	case shown.to == now.to && change.Kind == authoring.LessonAdded:
		return movedNews, 0
	case shown.to > 0 && shown.to < now.to:
		seen = shown.to
	}
	return "Changed since you opened the page", seen
}

const movedNews = "Its place changed since you opened the page"
