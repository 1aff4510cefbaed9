package transfer

import "github.com/lectern/lectern/exchange"

// destination is a place that a course may be going. Its steps are in templates/steps.html.
type destination struct {
	Key, Name, Icon string
	Means           string // empty for one that is offered beneath the main four
	Format          exchange.Format
}

var destinations = []destination{
	{"moodle", "Moodle", "book", "Pages and quizzes that you can edit in Moodle.", exchange.Cartridge},
	{"canvas", "Canvas", "book", "Modules, pages and quizzes that you can edit in Canvas.", exchange.Canvas},
	{"lms", "Any LMS", "globe", "One package that plays the course and reports the score.", exchange.SCORM},
	{"git", "Git", "folder", "Markdown files that Lectern can import again.", exchange.Markdown},
	{Key: "cartridge", Name: "Blackboard or Brightspace", Format: exchange.Cartridge},
	{Key: "moodle-questions", Name: "Only the questions, for Moodle", Format: exchange.MoodleXML},
	{Key: "gift", Name: "Only the questions, as GIFT text", Format: exchange.GIFT},
}

func destinationOf(key string) *destination {
	for i := range destinations {
		if destinations[i].Key == key {
			return &destinations[i]
		}
	}
	return nil
}
