package transfer

import (
	"bufio"
	"image/png"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

// startedCookie tells the page's script that its download has begun, which nothing else in a browser does.
const startedCookie = "lectern_download"

type exportPage struct {
	Outline      *authoring.Outline
	Destinations []destination
	To           *destination
	Draft        bool
	Preview      *exchange.Preview
	Refusal      string // why the course cannot go there
}

func (h handlers) exportPage(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	outline, err := h.drafts.Outline(ctx, actor, c.Param("course"))
	if err != nil {
		return err
	}
	shown := exportPage{
		Outline: outline, Destinations: destinations, To: destinationOf(c.Query("to")), Draft: c.Query("from") == "draft" || outline.Live == nil,
	}
	if shown.To != nil {
		shown.Preview, err = h.exchange.Preview(ctx, actor, exchange.Export{Course: outline.Slug, Format: shown.To.Format, Draft: shown.Draft})
		if form, refused := page.Refused(c, err); refused {
			shown.Preview, shown.Refusal = nil, form.Error
		} else if err != nil {
			return err
		}
	}
	view := draftview.View(outline.Course, draftview.Export, shown)
	view.Scripts = []string{"transfer"}
	return pages.Show(c, "export.html", view)
}

// download writes the whole export before it sends any, so that a failure is a message and not a broken file.
func (h handlers) download(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	found, err := h.drafts.Course(ctx, actor, c.Param("course"))
	if err != nil {
		return err
	}
	received, err := receive(c)
	if err != nil {
		return err
	}
	defer discard(received.File)
	to := destinationOf(received.fields.Get("to"))
	if to == nil {
		return fault.New(fault.Invalid, "Choose where the course is going.")
	}
	request := exchange.Export{Course: found.Slug, Format: to.Format, Draft: received.fields.Get("from") == "draft"}
	if received.many != nil {
		pictures, err := archive.OpenZip("The diagrams", received, received.size)
		if err != nil {
			return err
		}
		request.Picture = func(key string) (course.Media, bool) { return diagramPicture(pictures, key) }
	}
	file, err := os.CreateTemp("", "lectern-export-*")
	if err != nil {
		return err
	}
	defer discard(file)
	buffered := bufio.NewWriterSize(file, 64<<10)
	if _, err := h.exchange.Write(ctx, actor, request, buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	http.SetCookie(c.Writer, &http.Cookie{Name: startedCookie, Value: "1", Path: "/panel", MaxAge: 60, SameSite: http.SameSiteStrictMode})
	c.Header("Content-Type", "application/octet-stream")
	c.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": found.Slug + to.Format.Suffix}))
	http.ServeContent(c.Writer, c.Request, "", time.Time{}, file)
	return nil
}

// diagramPicture takes a picture that the page drew, at twice the size at which it is shown.
func diagramPicture(pictures fs.FS, key string) (course.Media, bool) {
	open := func() (io.ReadCloser, error) { return pictures.Open(key + ".png") }
	info, err := fs.Stat(pictures, key+".png")
	if err != nil {
		return course.Media{}, false
	}
	file, err := open()
	if err != nil {
		return course.Media{}, false
	}
	defer file.Close()
	size, err := png.DecodeConfig(file)
	return course.Media{
		ID: key, Kind: "image", Name: "diagram.png", ContentType: "image/png", Size: info.Size(), Width: size.Width / 2, Open: open,
	}, err == nil
}
