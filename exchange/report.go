package exchange

import (
	"cmp"
	"strings"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
)

var noteSummaries = map[string]string{
	blocks.NoteHTMLStripped:       "HTML was removed. Its words and simple formatting were kept.",
	blocks.NoteLinkDefused:        "Links that are not safe to follow became plain text.",
	blocks.NoteImageReduced:       "Pictures that are missing, on another site or inside a table became their description. You can add them in the editor.",
	blocks.NoteFrontMatterDropped: "Settings at the top of a page were left out.",
	blocks.NoteHiddenTextRemoved:  "Invisible characters were removed.",
	blocks.NoteMediaUnknown:       "Media that did not come with the files became its description.",
	blocks.NoteTableReshaped:      "Some tables were reshaped to fit.",
	blocks.NoteAttributesDropped:  "Styles and anchors that only the original site used were left out.",
	blocks.NoteEmphasisSuspect:    "Some words became bold or italic, and may have been meant as code.",
}

func reportNotes(report *course.Report, at course.Place, notes []blocks.Note) {
	for _, note := range notes {
		if note.Code != blocks.NoteTitleDropped { // the title is shown all the same
			report.Changed(at.At(note.Line), cmp.Or(noteSummaries[note.Code], "Some text was altered."), note.Message)
		}
	}
}

func reportQuestions(report *course.Report, outcome authoring.QuestionsOutcome, placeOf func(index int) course.Place) {
	for _, remark := range outcome.Invalid {
		report.Dropped(placeOf(remark.Index), "Questions that could not be marked as they are were left out.", remark.Message)
	}
	for _, index := range outcome.Surplus {
		report.Dropped(placeOf(index), "A quiz holds at most 100 questions and 256 KB of text, so the rest were left out. Put them in another lesson.", "")
	}
	for _, index := range outcome.Twins {
		report.Dropped(placeOf(index), "Questions that the lesson has already were not added again.", "")
	}
	for _, remark := range outcome.Altered {
		report.Changed(placeOf(remark.Index), adapt.TextAltered, remark.Message)
	}
}

func reportTitle(report *course.Report, at course.Place, wanted, given string) {
	if strings.Join(strings.Fields(wanted), " ") != given {
		report.Changed(at, "Titles that were missing, too long or already in use were changed.", "It is now “"+given+"”.")
	}
}

func reportDetails(report *course.Report, wanted, given authoring.Details) {
	reportTitle(report, course.Place{}, wanted.Title, given.Title)
	if len(strings.Fields(wanted.Description)) != len(strings.Fields(given.Description)) {
		report.Changed(course.Place{}, "The course's description was shortened.", "")
	}
}
