package courses

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/oauth"
	"github.com/lectern/lectern/panel/page"
)

const (
	coursesPerPage = 25
	asideLength    = 5
)

// shelf is one of the overview's tabs.
type shelf struct {
	Key, Title string
	Count      int
	holds      func(authoring.Standing) bool
}

var shelves = []shelf{
	{Title: "All", holds: func(authoring.Standing) bool { return true }},
	{Key: "mine", Title: "Mine", holds: func(s authoring.Standing) bool { return s.Teaching }},
	{Key: "review", Title: "To review", holds: awaitsReview},
	{Key: "published", Title: "Published", holds: func(s authoring.Standing) bool { return s.Status() == authoring.Published }},
	{Key: "drafts", Title: "Drafts", holds: func(s authoring.Standing) bool { return s.Status() == authoring.Draft }},
}

func awaitsReview(course authoring.Standing) bool { return course.Awaiting > 0 }

type overviewPage struct {
	Shelves        []shelf
	Shelf          string
	Courses        []authoring.Standing
	Page, Pages    int
	Previous, Next string
	Waiting        []authoring.Standing
	MoreWaiting    bool
	Work           []authoring.AgentWork
	Endpoint       string
}

func (h handlers) overview(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	all, err := h.drafts.Standings(ctx, actor)
	if err != nil {
		return err
	}
	data := overviewPage{Endpoint: h.shell.URL + oauth.ResourcePath}
	if len(all) == 0 {
		return pages.Show(c, "welcome.html", page.View{Title: "Welcome", Data: data})
	}
	if data.Work, err = h.drafts.AgentWork(ctx, actor, asideLength); err != nil {
		return err
	}
	waiting := only(all, awaitsReview)
	data.Waiting, data.MoreWaiting = waiting[:min(len(waiting), asideLength)], len(waiting) > asideLength
	number, _ := strconv.Atoi(c.Query("page"))
	data.turnTo(number, data.shelve(all, c.Query("show")))
	return pages.Show(c, "overview.html", page.View{Title: "Courses", Data: data})
}

// shelve counts each shelf, and returns the courses on the chosen one.
func (p *overviewPage) shelve(all []authoring.Standing, chosen string) []authoring.Standing {
	shown := all
	for _, shelf := range shelves {
		courses := only(all, shelf.holds)
		if shelf.Count = len(courses); shelf.Key == "mine" && shelf.Count == len(all) {
			continue
		}
		if p.Shelves = append(p.Shelves, shelf); shelf.Key == chosen {
			p.Shelf, shown = chosen, courses
		}
	}
	return shown
}

func (p *overviewPage) turnTo(number int, courses []authoring.Standing) {
	p.Pages = max(1, (len(courses)+coursesPerPage-1)/coursesPerPage)
	p.Page = min(max(number, 1), p.Pages)
	p.Courses = courses[(p.Page-1)*coursesPerPage : min(len(courses), p.Page*coursesPerPage)]
	link := func(number int) string {
		return "/panel?" + url.Values{"show": {p.Shelf}, "page": {strconv.Itoa(number)}}.Encode()
	}
	if p.Page > 1 {
		p.Previous = link(p.Page - 1)
	}
	if p.Page < p.Pages {
		p.Next = link(p.Page + 1)
	}
}

func only(courses []authoring.Standing, keep func(authoring.Standing) bool) []authoring.Standing {
	return slices.DeleteFunc(slices.Clone(courses), func(course authoring.Standing) bool { return !keep(course) })
}

// describeWork completes "The agent …".
func describeWork(work authoring.AgentWork) string {
	var deeds []string
	did := func(happened bool, deed string) {
		if happened {
			deeds = append(deeds, deed)
		}
	}
	did(work.CreatedCourse, "started the course")
	did(work.Sections > 0 && work.Added == 0, "added "+page.Count(work.Sections, "section"))
	did(work.Added > 0, "wrote "+page.Count(work.Added, "lesson"))
	did(work.Changed > 0, "changed "+page.Count(work.Changed, "lesson"))
	did(work.Replies > 0, "replied to comments")
	if last := len(deeds) - 1; last > 0 {
		return strings.Join(deeds[:last], ", ") + " and " + deeds[last]
	}
	return strings.Join(deeds, "")
}

func (h handlers) newCourse(c *gin.Context) error { return showNewCourse(c, page.Form{}) }

func showNewCourse(c *gin.Context, form page.Form) error {
	return pages.Show(c, "new-course.html", page.View{Title: "New course", Width: page.Narrow, Crumbs: overviewCrumbs, Status: form.Status, Data: form})
}

func (h handlers) createCourse(c *gin.Context) error {
	receipt, err := h.drafts.CreateCourse(c.Request.Context(), page.Actor(c), postedDetails(c))
	return page.Answer(c, besideTitle(err, "course"), func(form page.Form) error { return showNewCourse(c, form) }, authoring.CoursePath(receipt.Course), "")
}
