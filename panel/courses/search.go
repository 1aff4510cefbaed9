package courses

import (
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
	Words    page.Sought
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
	data.Words = page.Seek(data.Query)
	return pages.Show(c, "search.html", page.View{Title: "Search", Width: page.Narrow, Crumbs: overviewCrumbs, Data: data})
}
