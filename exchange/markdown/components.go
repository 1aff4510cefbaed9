package markdown

import (
	"cmp"
	"html"
	"regexp"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

var (
	componentStart = regexp.MustCompile(`^(?:<([A-Z]\w*|iframe|video|audio)\b|\{%\s*(embed)\s|\{\{<\s*(youtube)\s)`)
	componentEnd   = regexp.MustCompile(`(?:/>|</(?:iframe|video|audio)>|%\}|>\}\})$`)
	attribute      = regexp.MustCompile(`([\w-]+)=(?:"([^"]*)"|'([^']*)')`)
	siteFurniture  = regexp.MustCompile(`(?:Banner|Dropdown|CardList)$`)
)

// maxComponentLines is how far the end of a tag is looked for.
const maxComponentLines = 20

// component replaces a tag that starts a line: a video, a captioned listing, or a part of the site's frame.
func (w *rewrite) component(line, words string) bool {
	start := componentStart.FindStringSubmatch(words)
	if start == nil {
		return false
	}
	name := strings.ToLower(start[1] + start[2] + start[3])
	if name == "listing" {
		return w.listing(line, attributesOf(words))
	}
	tag, more := words, 0
	for ; !componentEnd.MatchString(tag[max(0, len(tag)-len("</iframe>")):]); more++ {
		if more == min(len(w.lines), maxComponentLines) || strings.TrimSpace(w.lines[more]) == "" {
			return false
		}
		tag += " " + strings.TrimSpace(w.lines[more])
	}
	if siteFurniture.MatchString(start[1]) {
		w.in.Report.Dropped(w.at, "Banners and menus of the original site were left out.", start[1])
		w.emit("")
	} else if !w.player(line, name, tag) {
		return false
	}
	w.lines = w.lines[more:]
	return true
}

func (w *rewrite) player(line, name, tag string) bool {
	attributes := attributesOf(tag)
	source := attributes.first("src", "url")
	switch name {
	case "youtube":
		source = "https://youtu.be/" + cmp.Or(attributes.first("id", "videoid"), strings.Trim(tag[strings.Index(strings.ToLower(tag), name)+len(name):], ` "'>}`))
	case "iframe", "video", "audio", "embed":
	default:
		return false
	}
	if _, ok := w.mediaAt(source); !ok || name == "iframe" && localPath(source) != "" {
		if name == "embed" && course.IsRemote(source) {
			w.emitBlock(line, "<"+source+">")
			return true
		}
		return false
	}
	block := blocks.Document{{Type: blocks.Media, MediaID: source, Alt: cmp.Or(attributes["title"], "Video")}}
	w.emitBlock(line, strings.TrimSpace(blocks.ToMarkdown(block)))
	return true
}

// listing keeps the number, file name and caption that would go with their tag.
func (w *rewrite) listing(line string, attributes settings) bool {
	var parts []string
	if number := attributes["number"]; number != "" {
		parts = append(parts, "**Listing "+number+"**")
	}
	if caption := attributes["caption"]; caption != "" {
		parts = append(parts, caption)
	}
	if file := attributes["file-name"]; file != "" {
		parts = append(parts, "`"+file+"`")
	}
	if len(parts) == 0 || !strings.HasSuffix(strings.TrimSpace(line), `">`) {
		return false
	}
	w.emitBlock(line, strings.Join(parts, " · "))
	w.emit("<Listing>")
	return true
}

func attributesOf(tag string) settings {
	found := settings{}
	for _, pair := range attribute.FindAllStringSubmatch(tag, -1) {
		if name := strings.ToLower(pair[1]); found[name] == "" {
			found[name] = html.UnescapeString(pair[2] + pair[3])
		}
	}
	return found
}
