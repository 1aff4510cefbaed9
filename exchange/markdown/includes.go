package markdown

import (
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// maxIncludedBytes bounds the files that are read for one lesson.
const maxIncludedBytes = 16 * blocks.MaxMarkdownBytes

var (
	mdBookTag  = regexp.MustCompile(`\\?\{\{#\s*(\w+)\s*([^\s}]*)[^}]*\}\}`)
	anchorLine = regexp.MustCompile(`ANCHOR(_END)?:\s*([\w-]+)`)
)

// include does what mdBook's {{#include}} would, for a file that came with the course. What it brings in is not
// searched for more.
func (w *rewrite) include(line string) string {
	return mdBookTag.ReplaceAllStringFunc(line, func(tag string) string {
		if tag[0] == '\\' {
			return tag[1:]
		}
		parts := mdBookTag.FindStringSubmatch(tag)
		name, selector, _ := strings.Cut(parts[2], ":")
		file := path.Join(path.Dir(w.page.file), name)
		if parts[1] != "include" && parts[1] != "rustdoc_include" && parts[1] != "playground" {
			w.in.Report.Changed(w.at, templatesKept, tag)
			return tag
		}
		if info, err := fs.Stat(w.in.Files, file); err == nil && !isHidden(file) && w.included+int(info.Size()) <= maxIncludedBytes {
			w.included += int(info.Size())
			if text, err := w.in.ReadText(file); err == nil {
				return selectLines(strings.Split(strings.TrimSuffix(text, "\n"), "\n"), selector)
			}
		}
		w.in.Report.Dropped(w.at, "Some included files are missing or unreadable, so the instruction to include them stays as text.", parts[2])
		return tag
	})
}

// selectLines takes all lines, one, a range such as 2:10 with either end open, or those between two named anchors.
func selectLines(lines []string, selector string) string {
	from, to, isRange := strings.Cut(selector, ":")
	anchor := ""
	if first, err := strconv.Atoi(from); err == nil || isRange {
		last, err := strconv.Atoi(to)
		if !isRange {
			last = first
		} else if err != nil {
			last = len(lines)
		}
		last = min(max(last, 0), len(lines))
		lines = lines[min(max(first, 1)-1, last):last]
	} else {
		anchor = selector
	}
	var kept []string
	inside := anchor == ""
	for _, line := range lines {
		if mark := anchorLine.FindStringSubmatch(line); mark == nil && inside {
			kept = append(kept, line)
		} else if mark != nil && mark[2] == anchor {
			inside = mark[1] == ""
		}
	}
	return strings.Join(kept, "\n")
}
