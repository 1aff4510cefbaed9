package render

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/lectern/lectern/blocks"
)

func (r *renderer) media(was, b *blocks.Block) {
	kind, file := r.findMedia(b)
	width, height := when(file.Width > 0, strconv.Itoa(file.Width)), when(file.Height > 0, strconv.Itoa(file.Height))
	name := cmp.Or(b.Alt, file.Name, file.URL)

	r.open("figure", "class", "media media-"+kind)
	switch kind {
	case "image":
		r.open("img", "src", file.URL, "alt", b.Alt, "width", width, "height", height, "loading", "lazy")
	case "video", "audio":
		r.open(kind, "src", file.URL, "controls", "controls", "preload", "metadata", "aria-label", name, "width", width, "height", height)
		r.mediaLink(name, "href", file.URL)
		r.write("</", kind, ">")
	case "embed":
		r.mediaLink(name, "data-embed", when(!r.options.Portable, file.URL), "href", file.URL)
	case "file":
		r.mediaLink(name, "href", file.URL, "download", cmp.Or(file.Name, "download"))
		r.write(when(file.Size > 0, " ("+readableSize(file.Size)+")"))
	default:
		r.escape(cmp.Or(b.Alt, "Missing media"))
	}
	if r.whole || was.Alt != b.Alt {
		r.open("span", "class", "diff-note")
		r.write("Alt text: ", when(was.Alt == "" && b.Alt == "", "none"))
		r.text(words(was.Alt), words(b.Alt))
		r.write("</span>")
	}
	if was.Caption != "" || b.Caption != "" {
		r.write("<figcaption>")
		r.text(words(was.Caption), words(b.Caption))
		r.write("</figcaption>")
	}
	r.write("</figure>\n")
}

// findMedia gives the kind "missing" when there is nothing safe to show.
func (r *renderer) findMedia(b *blocks.Block) (kind string, file Media) {
	if r.options.Media == nil {
		return "missing", Media{}
	}
	file, found := r.options.Media(b.MediaID)
	if file.URL = safeURL(file.URL); !found || file.URL == "" {
		return "missing", Media{}
	}
	switch b.Kind {
	case "image", "video", "audio", "embed":
		return b.Kind, file
	default:
		return "file", file
	}
}

func (r *renderer) mediaLink(name string, attributes ...string) {
	r.open("a", attributes...)
	r.escape(name)
	r.write("</a>")
}

func words(s string) blocks.Text { return blocks.Text{{Text: s}} }

func readableSize(bytes int64) string {
	const kilobyte, megabyte = 1 << 10, 1 << 20
	if bytes < megabyte {
		return fmt.Sprintf("%d KB", (bytes+kilobyte-1)/kilobyte)
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/megabyte)
}
