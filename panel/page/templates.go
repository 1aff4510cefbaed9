package page

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
)

//go:embed templates/*.html
var templateFiles embed.FS

var ownPages = NewTemplates(templateFiles, nil)

// Layout is the frame around a page.
type Layout string

// The layouts.
const (
	Panel  Layout = ""       // navigation and breadcrumbs; a student gets it without the staff's links
	Card   Layout = "card"   // one centred card
	Reader Layout = "reader" // nothing but the document: the template brings its own header and <main id="main">
)

// Width is how much of the Panel layout a page fills.
type Width string

// The widths.
const (
	Normal Width = ""
	Narrow Width = "narrow" // forms and reading
	Wide   Width = "wide"
	Full   Width = "full" // edge to edge, with no padding
)

// Crumb is one step on the way to a page.
type Crumb struct{ Title, URL string }

// View is one page to show. Only Title is needed.
type View struct {
	Layout  Layout
	Width   Width
	Title   string
	Crumbs  []Crumb  // the pages above this one; Title follows them
	Scripts []string // bundles by name, such as "content" for a page that shows lessons
	Status  int      // 200 when zero
	Data    any      // the template's dot
}

// frame is the dot of a layout.
type frame struct {
	View
	Body   template.HTML
	Person accounts.Person
	Places []place
	Notice notice
	Query  string
}

// Templates is one package's templates, parsed when they are first used.
type Templates struct {
	parsed func() (*template.Template, error)
}

// NewTemplates takes the files templates/*.html, each named by its file name, and any functions of their own.
func NewTemplates(files fs.FS, funcs template.FuncMap) *Templates {
	return &Templates{sync.OnceValues(func() (*template.Template, error) {
		set, err := template.New("").Funcs(sharedFuncs).Funcs(funcs).ParseFS(templateFiles, "templates/partials.html")
		if err != nil {
			return nil, err
		}
		return set.ParseFS(files, "templates/*.html")
	})}
}

// Fragment renders one template with no layout.
func (t *Templates) Fragment(name string, data any) (template.HTML, error) {
	html, err := t.execute(name, data)
	return template.HTML(html), err
}

// Show answers with the template inside its layout. Nothing is sent when it fails.
func (t *Templates) Show(c *gin.Context, name string, view View) error {
	f := frame{View: view, Person: Actor(c).Person, Notice: takeNotice(c)}
	f.Places = places(f.Person.Role, c.Request.URL.Path)
	if c.Request.URL.Path == searchPath {
		f.Query = c.Query("q")
	}
	html, err := t.framed(name, f)
	if err != nil {
		return err
	}
	c.Data(cmp.Or(view.Status, http.StatusOK), HTMLType, html)
	return nil
}

// HTMLType is the content type of a page.
const HTMLType = "text/html; charset=utf-8"

// Document renders a whole page that is the same for every visitor, and so can be cached.
func (t *Templates) Document(name string, view View) ([]byte, error) {
	return t.framed(name, frame{View: view})
}

func (t *Templates) framed(name string, f frame) (html []byte, err error) {
	if f.Body, err = t.Fragment(name, f.Data); err != nil {
		return nil, err
	}
	return ownPages.execute("layout.html", f)
}

func (t *Templates) execute(name string, data any) ([]byte, error) {
	set, err := t.parsed()
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = set.ExecuteTemplate(&html, name, data)
	return html.Bytes(), err
}
