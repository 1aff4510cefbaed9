package rendered

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/panel/lessonview"
)

// ServeMedia answers with the file that the route's :media names, if the course's release uses it.
func ServeMedia(c *gin.Context, library *published.Library, course published.Course) error {
	file, err := library.Media(c.Request.Context(), course, c.Param("media"))
	if err != nil {
		return err
	}
	return lessonview.ServeMedia(c.Writer, c.Request, file, library.Open(c.Request.Context(), file))
}
