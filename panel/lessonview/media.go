package lessonview

import (
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/lectern/lectern/authoring/media"
)

// ServeMedia sends a file, with ranges, so that it can never run in our origin: an SVG opened by itself is sandboxed,
// and whatever is not a picture, video or sound is a download.
func ServeMedia(w http.ResponseWriter, r *http.Request, file media.File, content io.ReadSeeker) error {
	disposition, contentType := "inline", file.ContentType
	switch file.Kind {
	case "embed":
		return media.ErrNotFound
	case "file":
		disposition, contentType = "attachment", "application/octet-stream"
	}
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	header.Set("Content-Security-Policy", "default-src 'none'; img-src data:; media-src 'self'; style-src 'unsafe-inline'; sandbox allow-downloads")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "private, max-age=3600")
	header.Set("Etag", `"`+file.ID+`"`)
	http.ServeContent(w, r, "", time.Time{}, content)
	return nil
}
