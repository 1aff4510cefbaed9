package markdown

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// image is the converter's question about a picture. Until settleMedia, a block's id is the address as it was written.
func (c *conversion) image(source, _ string) (string, bool) {
	_, ok := c.mediaAt(source)
	return source, ok
}

func (c *conversion) mediaKind(source string) (string, bool) {
	media, ok := c.mediaAt(source)
	return media.Kind, ok
}

func (c *conversion) settleMedia(block *blocks.Block) {
	if block.Type != blocks.Media {
		return
	}
	if media, ok := c.mediaAt(block.MediaID); ok {
		block.MediaID, block.Kind = media.ID, media.Kind
	}
}

// mediaAt stores the local file or the video link at an address, the first time that it is asked.
func (c *conversion) mediaAt(address string) (course.Media, bool) {
	key := address
	if !course.IsRemote(address) {
		if key = c.findFile(localPath(address)); key == "" {
			return course.Media{}, false
		}
	}
	media, known := c.media[key]
	if !known {
		media = c.store(key, address)
		c.media[strings.Clone(key)] = media
	}
	return media, media.ID != ""
}

func (c *conversion) store(key, address string) course.Media {
	if course.IsRemote(address) {
		media, _ := c.in.Embed(address) // the converter reports any other address
		return media
	}
	media, err := c.in.StoreFile(key, cmp.Or(c.names[key], path.Base(key)))
	if err != nil {
		c.in.Unusable(c.placeOf(address), err)
	}
	return media
}

// findFile looks beside the page, and then where site generators keep what they serve from the site's root.
func (c *conversion) findFile(name string) string {
	if name == "" {
		return ""
	}
	folder := path.Dir(c.page.file)
	candidates := []string{path.Join(folder, name)}
	if !c.native {
		name = strings.TrimPrefix(name, "@site")
		candidates = append(candidates, path.Join(pageStem(c.page.file), name))
		for above := folder; strings.HasPrefix(name, "/"); above = path.Dir(above) {
			candidates = append(candidates, path.Join(above, name), path.Join(above, "static", name), path.Join(above, "public", name))
			if above == "." {
				break
			}
		}
	}
	for _, file := range candidates {
		if !isHidden(file) && c.in.IsFile(file) {
			return file
		}
	}
	return ""
}

// isHidden keeps a lesson from drawing in files such as .env. GitBook and VuePress keep pictures in hidden folders.
func isHidden(file string) bool {
	for part := range strings.SplitSeq(file, "/") {
		if strings.HasPrefix(part, ".") && part != ".gitbook" && part != ".vuepress" {
			return true
		}
	}
	return false
}

var inlinePicture = regexp.MustCompile(`data:image/[\w+.-]+;base64,[A-Za-z0-9+/]+=*`)

// storeInlinePictures takes out pictures that are written into the text, as Google Docs writes them. They would
// otherwise count against the size of the lesson.
func (w *rewrite) storeInlinePictures(line string) string {
	return inlinePicture.ReplaceAllStringFunc(line, func(address string) string {
		media, err := w.in.StoreInline(address)
		if err != nil {
			w.in.Unusable(w.at, err)
			return "data:"
		}
		w.media["data:"+media.ID] = media
		return "data:" + media.ID
	})
}
