package transfer

import (
	"encoding/json"
	"html/template"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/exchange"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

const (
	eventsType       = "application/x-ndjson"
	progressInterval = 150 * time.Millisecond
)

func importView(status int, data any) page.View {
	return page.View{
		Title: "Import", Width: page.Narrow, Crumbs: []page.Crumb{{Title: "Courses", URL: "/panel"}},
		Scripts: []string{"transfer"}, Status: status, Data: data,
	}
}

func (h handlers) importForm(c *gin.Context) error {
	return pages.Show(c, "import.html", importView(0, page.Form{}))
}

func (h handlers) importCourse(c *gin.Context) error {
	if c.GetHeader("Accept") == eventsType {
		return h.importWithProgress(c)
	}
	imported, err := h.runImport(c, nil)
	if form, refused := page.Refused(c, err); refused {
		return pages.Show(c, "import.html", importView(form.Status, form))
	} else if err != nil {
		return err
	}
	return pages.Show(c, "imported.html", importView(0, imported))
}

func (h handlers) runImport(c *gin.Context, progress course.Progress) (*exchange.Imported, error) {
	received, err := receive(c)
	if err != nil {
		return nil, err
	}
	defer discard(received.File)
	if received.name == "" {
		return nil, fault.New(fault.Invalid, "Choose a file or a folder to import.")
	}
	options := exchange.ImportOptions{Title: received.fields.Get("title"), Progress: progress}
	return h.exchange.ImportFile(c.Request.Context(), page.Actor(c), received.name, received, received.size, options)
}

// event is a line of the answer to the page's script. The last has the page to show or an error.
type event struct {
	Step  string        `json:"step,omitempty"`
	Done  int           `json:"done,omitempty"`
	Total int           `json:"total,omitempty"`
	HTML  template.HTML `json:"html,omitempty"`
	Error *fault.Error  `json:"error,omitempty"`
}

// importWithProgress reports in the answer itself, so it needs no state that replicas would have to share.
func (h handlers) importWithProgress(c *gin.Context) error {
	var last time.Time
	send := func(e event) {
		c.Header("Content-Type", eventsType)
		c.Header("X-Accel-Buffering", "no")
		_ = json.NewEncoder(c.Writer).Encode(e) // a browser that has left cancels the import
		c.Writer.Flush()
		last = time.Now()
	}
	imported, err := h.runImport(c, func(step string, done, total int) {
		if time.Since(last) >= progressInterval {
			send(event{Step: step, Done: done, Total: total})
		}
	})
	var final event
	if err == nil {
		final.HTML, err = pages.Fragment("imported.html", imported)
	}
	if final.Error = fault.As(err); err != nil && !c.Writer.Written() {
		page.FailJSON(c, err)
		return nil
	} else if err != nil && final.Error == nil {
		final.Error = &fault.Error{Code: fault.Internal, Message: "The server could not finish the import. Try again; if it keeps happening, tell your administrator."}
		send(final)
		return err // to be logged
	}
	send(final)
	return nil
}
