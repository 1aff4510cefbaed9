package markdown

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

var (
	summaryBullet = regexp.MustCompile(`^(?:[-*+•]|\d+[.)])\s+`)
	summaryLink   = regexp.MustCompile(`^[*_]*\[(.*)\]\s?\(\s*<?(.*?)>?(?:\s+["'].*["'])?\s*\)`)
	htmlComment   = regexp.MustCompile(`(?s)<!--.*?-->`)
	genericTitles = []string{"summary", "contents", "table of contents", "toc", "目录"}
)

// summaryLine is a heading, a list item or a bare link of a SUMMARY.md.
type summaryLine struct {
	entry
	level  int // of a heading
	indent int // of an item, and -1 for a bare link
}

// readSummary reads the list of links that mdBook, GitBook and docsify use.
func (r *reader) readSummary(file string) ([]entry, error) {
	text, err := r.in.ReadText(file)
	if err != nil {
		return nil, err
	}
	text = htmlComment.ReplaceAllStringFunc(text, func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) })
	if r.isLessonCalledSummary(file, text) {
		return nil, nil
	}
	var lines []summaryLine
	for index, line := range strings.Split(text, "\n") {
		if parsed, ok := r.readSummaryLine(course.Place{File: file, Line: index + 1}, line); ok {
			lines = append(lines, parsed)
		}
	}
	if !slices.ContainsFunc(lines, func(line summaryLine) bool { return line.file != "" }) {
		r.in.Report.Changed(course.Place{File: file}, "The table of contents lists no pages, so it did not decide the order.", "")
		return nil, nil
	}
	for _, folder := range []string{path.Dir(file), "."} {
		if err := r.readSettingsFile(folder, "book.toml", "book.json"); err != nil {
			return nil, err
		}
	}
	if first := lines[0]; first.level > 0 {
		isFirstPart := lines[1].level == 0 && lines[1].indent >= 0 &&
			slices.ContainsFunc(lines[1:], func(line summaryLine) bool { return line.level == first.level })
		if slices.Contains(genericTitles, strings.ToLower(first.title)) {
			lines = lines[1:]
		} else if !isFirstPart {
			r.readDetails(settings{"title": first.title})
			lines = lines[1:]
		}
	}
	return nestSummary(lines), nil
}

// isLessonCalledSummary tells a summary.md that is mostly prose from a table of contents in the wrong letter case.
func (r *reader) isLessonCalledSummary(file, text string) bool {
	if info, err := fs.Stat(r.in.Files, file); err != nil || strings.HasPrefix(info.Name(), "SUMMARY") {
		return false
	}
	balance := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if link := summaryLink.FindStringSubmatch(line[len(summaryBullet.FindString(line)):]); link != nil && localPath(link[2]) != "" {
			balance++
		} else if line != "" && line[0] != '#' {
			balance--
		}
	}
	return balance <= 0
}

func (r *reader) readSummaryLine(at course.Place, line string) (summaryLine, bool) {
	words := strings.TrimLeft(line, " \t\u00a0")
	parsed := summaryLine{indent: len([]rune(strings.ReplaceAll(line[:len(line)-len(words)], "\t", "    ")))}
	if level, heading := atxHeading(words); level > 0 {
		parsed.level, parsed.title = level, plainText(heading)
		return parsed, true
	}
	bullet := summaryBullet.FindString(words)
	if words = words[len(bullet):]; bullet == "" {
		parsed.indent = -1
	}
	link := summaryLink.FindStringSubmatch(words)
	if link == nil {
		parsed.title = plainText(words)
		return parsed, bullet != ""
	}
	if parsed.title = plainText(link[1]); link[2] != "" {
		parsed.file = r.listed(at, path.Dir(at.File), link[2])
	} else {
		r.in.Report.Dropped(at, "Chapters that have no file yet were left out.", parsed.title)
	}
	return parsed, true
}

// nestSummary puts items under their part, or without parts under the top-level item before them.
func nestSummary(lines []summaryLine) (outline []entry) {
	hasParts := slices.ContainsFunc(lines, func(line summaryLine) bool { return line.level > 0 })
	inPart, topIndent := false, -1
	for _, line := range lines {
		switch {
		case line.level > 0:
			inPart = true
		case line.indent < 0:
			if inPart && len(outline[len(outline)-1].children) == 0 {
				outline[len(outline)-1].children = []entry{line.entry}
				continue
			}
			inPart, topIndent = false, -1
		case inPart || topIndent >= 0 && line.indent > topIndent+1:
			outline[len(outline)-1].children = append(outline[len(outline)-1].children, line.entry)
			continue
		default:
			line.chapter, topIndent = !hasParts, line.indent
		}
		outline = append(outline, line.entry)
	}
	return outline
}
