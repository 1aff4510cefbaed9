package reader

import (
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

const maxResults = 50

func (r *reader) search(c *gin.Context, course published.Course) error {
	query := strings.TrimSpace(strings.ToValidUTF8(c.Query("q"), " "))
	matches, err := r.library.Search(c.Request.Context(), course, query, maxResults+1)
	data := gin.H{"Course": live(course), "Account": account{viewerOf(c), c.Request.URL.RequestURI()}, "Query": query}
	if fault.Is(err, fault.Invalid) {
		data["Refusal"] = err.Error()
	} else if err != nil {
		return err
	}
	if len(matches) > 0 {
		words := page.Seek(query)
		data["Words"], data["Results"], data["More"] = words, titlesFirst(matches[:min(len(matches), maxResults)], words), len(matches) > maxResults
	}
	return pages.Show(c, "search.html", page.View{Layout: page.Reader, Title: "Search · " + course.Release.Title, Data: data})
}

// titlesFirst puts the lessons that have a word in their title before the rest.
func titlesFirst(matches []published.Match, words page.Sought) []published.Match {
	var inTitle, inText []published.Match
	for _, match := range matches {
		if words.In(match.Title) {
			inTitle = append(inTitle, match)
		} else {
			inText = append(inText, match)
		}
	}
	return append(inTitle, inText...)
}
