package publishing

import (
	"fmt"
	"math"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/internal/rendered"
	"github.com/lectern/lectern/panel/page"
)

const releasesPerPage = 50

func releasesPath(outline *authoring.Outline) string {
	return authoring.CoursePath(outline.Slug) + "/releases"
}

func (h *handlers) showReleases(c *gin.Context, outline *authoring.Outline) error {
	before := number(c.Query("before"))
	if before < 1 {
		before = math.MaxInt64
	}
	records, err := h.review.Releases(c.Request.Context(), outline, before, releasesPerPage)
	if err != nil {
		return err
	}
	data := gin.H{"Outline": outline, "Releases": records, "Address": h.shell.URL + rendered.CoursePath(outline.Slug)}
	if len(records) == releasesPerPage && records[len(records)-1].Number > 1 {
		data["Older"] = records[len(records)-1].Number
	}
	return pages.Show(c, "releases.html", draftview.View(outline.Course, draftview.Releases, data))
}

// showRelease says what learners would notice if a release were made live.
func (h *handlers) showRelease(c *gin.Context, outline *authoring.Outline) error {
	release, err := h.review.Release(c.Request.Context(), outline, number(c.Param("number")))
	if err != nil {
		return err
	}
	changes := authoring.ChangesBetween(outline.Live, release.Manifest)
	data := gin.H{"Outline": outline, "Release": release, "Changes": changes, "Back": outline.Live != nil && release.Number < outline.Live.Number}
	if slices.ContainsFunc(changes, func(change authoring.Change) bool { return change.Kind == authoring.OutlineChanged }) {
		data["Moves"] = movesBetween(outline.Live.Manifest, release.Manifest)
	}
	crumbs := append(draftview.Crumbs(outline.Course), page.Crumb{Title: "Releases", URL: releasesPath(outline)})
	return pages.Show(c, "release.html", page.View{Title: fmt.Sprintf("Release %d", release.Number), Crumbs: crumbs, Width: page.Narrow, Data: data})
}

func (h *handlers) rollBack(c *gin.Context, outline *authoring.Outline) error {
	target := number(c.Param("number"))
	err := h.review.RollBack(c.Request.Context(), page.Actor(c), liveSeen(c, outline), target)
	return backToReleases(c, outline, err, fmt.Sprintf("Learners now see release %d. The draft has not changed.", target))
}

func (h *handlers) unpublish(c *gin.Context, outline *authoring.Outline) error {
	if c.Request.PostForm.Has("lesson") {
		err := h.review.UnpublishLesson(c.Request.Context(), page.Actor(c), liveSeen(c, outline), c.PostForm("lesson"))
		return backToReleases(c, outline, err, "Learners no longer see that lesson. It is still in the draft.")
	}
	err := h.review.Unpublish(c.Request.Context(), page.Actor(c), liveSeen(c, outline))
	return backToReleases(c, outline, err, "Learners no longer see this course. Its draft and releases are kept.")
}

func (h *handlers) setAudience(c *gin.Context, outline *authoring.Outline) error {
	public, done := c.PostForm("audience") == "public", "Only people who are signed in can read what is published."
	if public {
		done = "Anyone can read what is published."
	}
	return backToReleases(c, outline, h.review.SetPublic(c.Request.Context(), page.Actor(c), outline.Slug, public), done)
}

func backToReleases(c *gin.Context, outline *authoring.Outline, err error, done string) error {
	return page.Conclude(c, err, releasesPath(outline), releasesPath(outline), done)
}
