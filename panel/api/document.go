package api

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/panel/page"
)

// document is a finished JSON response. Its tag is a hash of those very bytes, so it tells nothing that they do not.
type document struct {
	*page.Stencil
	tag string
}

func newDocument(value any) (document, error) {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return document{}, err
	}
	sum := sha256.Sum256(body.Bytes())
	return document{page.NewStencil("application/json; charset=utf-8", body.Bytes()), `"` + hex.EncodeToString(sum[:12]) + `"`}, nil
}

// send gives a weak ETag, which the plain and the compressed response share.
func (d document) send(c *gin.Context) {
	c.Header("Etag", "W/"+d.tag)
	if held := c.GetHeader("If-None-Match"); held == "*" || strings.Contains(held, d.tag) {
		c.Header("Vary", "Accept-Encoding")
		c.Status(http.StatusNotModified)
		return
	}
	d.Send(c)
}

func send(c *gin.Context, value any) error {
	d, err := newDocument(value)
	if err == nil {
		d.send(c)
	}
	return err
}

// format is the form in which content is sent.
type format string

const (
	asBlocks   format = "blocks"
	asHTML     format = "html"
	asMarkdown format = "markdown"
)

// The first of each is the default.
var (
	lessonFormats = []format{asBlocks, asHTML, asMarkdown}
	quizFormats   = []format{asMarkdown, asHTML}
)

func formatOf(c *gin.Context, offered []format) (format, error) {
	asked := format(c.DefaultQuery("format", string(offered[0])))
	if !slices.Contains(offered, asked) {
		return "", fault.New(fault.Invalid, "format must be one of %q.", offered)
	}
	return asked, nil
}

func limitOf(c *gin.Context) (int, error) {
	const usual, most = 50, 200
	limit, err := strconv.Atoi(c.DefaultQuery("limit", strconv.Itoa(usual)))
	if err != nil || limit < 1 || limit > most {
		return 0, fault.New(fault.Invalid, "limit must be a whole number from 1 to %d.", most)
	}
	return limit, nil
}
