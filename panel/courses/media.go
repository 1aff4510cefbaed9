package courses

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/lessonview"
	"github.com/lectern/lectern/panel/page"
)

// mediaAnswer is what the editor needs to place a file.
type mediaAnswer struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Name   string `json:"name"`
	URL    string `json:"url"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Size   int64  `json:"size"`
}

// addingMedia answers in JSON whatever the request says of itself, since its type is that of the file.
func (h handlers) addingMedia(add func(c *gin.Context, course string) (media.File, error)) page.Handler {
	return func(c *gin.Context) error {
		var file media.File
		course, err := h.drafts.Course(c.Request.Context(), page.Actor(c), c.Param("course"))
		if err == nil {
			file, err = add(c, course.Slug)
		}
		if err != nil {
			page.FailJSON(c, err)
			return nil
		}
		c.JSON(http.StatusOK, mediaAnswer{
			ID: file.ID, Kind: file.Kind, Name: file.Name, URL: draftview.MediaURL(course.Slug, file),
			Width: file.Width, Height: file.Height, Size: file.Size,
		})
		return nil
	}
}

func (h handlers) upload(c *gin.Context, course string) (media.File, error) {
	if sent := c.ContentType(); sent == gin.MIMEPOSTForm || sent == gin.MIMEMultipartPOSTForm {
		return media.File{}, fault.New(fault.Invalid, "Send the file's own bytes as the body, not a form.")
	}
	return h.drafts.AddMedia(c.Request.Context(), page.Actor(c), course, c.Query("name"), c.Request.Body)
}

func (h handlers) embed(c *gin.Context, course string) (media.File, error) {
	var request struct{ URL string }
	if err := page.ReadJSON(c, &request); err != nil {
		return media.File{}, err
	}
	return h.drafts.AddEmbed(c.Request.Context(), page.Actor(c), course, request.URL)
}

func (h handlers) serveMedia(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	course, err := h.drafts.Course(ctx, actor, c.Param("course"))
	if err != nil {
		return err
	}
	file, err := h.drafts.Media(ctx, actor, course.ID, c.Param("id"))
	if err != nil {
		return err
	}
	return lessonview.ServeMedia(c.Writer, c.Request, file, h.drafts.OpenMedia(ctx, file))
}
