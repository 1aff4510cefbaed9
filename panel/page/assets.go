package page

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/blocks/render"
)

const assetPath = "/assets/"

//go:embed styles/*.css scripts/*.js favicon.svg
var assetFiles embed.FS

// asset is one file that pages load. It is read, hashed and compressed when each is first needed.
type asset struct {
	content func() *Stencil
	url     func() string
}

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{
		"lectern.css": newAsset("lectern.css", "text/css; charset=utf-8", stylesheet),
		"favicon.svg": newAsset("favicon.svg", "image/svg+xml", func() []byte { return embedded("favicon.svg") }),
	}
	scripts, _ := fs.Glob(assetFiles, "scripts/*.js")
	for _, file := range scripts {
		name := path.Base(file)
		all[name] = newAsset(name, "text/javascript; charset=utf-8", func() []byte { return embedded(file) })
	}
	return all
})

func newAsset(name, contentType string, read func() []byte) asset {
	return asset{
		content: sync.OnceValue(func() *Stencil { return NewStencil(contentType, read()) }),
		url: sync.OnceValue(func() string {
			sum := sha256.Sum256(read())
			return assetPath + hex.EncodeToString(sum[:6]) + "-" + name
		}),
	}
}

// embedded joins the files that match pattern, in name order.
func embedded(pattern string) []byte {
	var joined []byte
	names, _ := fs.Glob(assetFiles, pattern)
	for _, name := range names {
		content, _ := assetFiles.ReadFile(name)
		joined = append(joined, content...)
	}
	return joined
}

func stylesheet() []byte { return append(embedded("styles/*.css"), render.HighlightCSS()...) }

func assetURL(name string) (string, error) {
	found, ok := assets()[name]
	if !ok {
		return "", fmt.Errorf("there is no asset %q", name)
	}
	return found.url(), nil
}

func serveAsset(c *gin.Context) {
	_, name, _ := strings.Cut(c.Param("file"), "-")
	found, ok := assets()[name]
	if !ok {
		c.Status(http.StatusNotFound)
		return
	}
	// During an upgrade, a page from another replica may name another version, which must not be kept.
	c.Header("Cache-Control", "no-store")
	if c.Request.URL.Path == found.url() {
		c.Header("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.Header("X-Content-Type-Options", "nosniff")
	found.content().Send(c)
}
