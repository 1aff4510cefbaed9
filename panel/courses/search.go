package courses

import (
	"html/template"
	"regexp"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/page"
)

const (
	coursesPerSearch   = 10
	matchesInOneCourse = 100
)

type searchPage struct {
	Query    string
	Words    *regexp.Regexp
	Within   *authoring.Outline // nil when searching every course
	Listings []authoring.Listing
	After    string
}

func (h handlers) search(c *gin.Context) (err error) {
	ctx, actor := c.Request.Context(), page.Actor(c)
	data := searchPage{Query: strings.TrimSpace(strings.ToValidUTF8(c.Query("q"), ""))}
	switch course := c.Query("course"); {
	case course != "":
		var listing authoring.Listing
		listing, err = h.drafts.SearchCourse(ctx, actor, course, data.Query, matchesInOneCourse)
		if data.Within = listing.Outline; len(listing.Matches) > 0 {
			data.Listings = []authoring.Listing{listing}
		}
	case data.Query != "":
		data.Listings, data.After, err = h.drafts.Courses(ctx, actor, authoring.CourseFilter{Query: data.Query, After: c.Query("after"), Limit: coursesPerSearch})
	}
	if err != nil {
		return err
	}
	if data.Words, err = regexp.Compile("(?i)" + strings.Join(strings.Fields(regexp.QuoteMeta(data.Query)), "|")); err != nil {
		return err
	}
	return pages.Show(c, "search.html", page.View{Title: "Search", Width: page.Narrow, Crumbs: overviewCrumbs, Data: data})
}

// highlight escapes text and marks the words in it.
func highlight(words *regexp.Regexp, text string) template.HTML {
	var html strings.Builder
	done := 0
	for _, found := range words.FindAllStringIndex(text, -1) {
		html.WriteString(template.HTMLEscapeString(text[done:found[0]]) + "<mark>" + template.HTMLEscapeString(text[found[0]:found[1]]) + "</mark>")
		done = found[1]
	}
	return template.HTML(html.String() + template.HTMLEscapeString(text[done:]))
}
