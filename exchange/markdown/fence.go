package markdown

import "strings"

// fence follows fenced code from line to line. It holds the marks that opened the code, or "" outside it.
type fence string

type lineRole int

const (
	outsideCode lineRole = iota
	opensCode
	insideCode
	closesCode
)

// advance takes the next line, without the space around it.
func (f *fence) advance(line string) lineRole {
	line = strings.TrimLeft(line, "> \t")
	if *f != "" {
		if strings.HasPrefix(line, string(*f)) && strings.Trim(line, string(*f)[:1]) == "" {
			*f = ""
			return closesCode
		}
		return insideCode
	}
	if strings.Contains(line, "```") {
		line = line[len(summaryBullet.FindString(line)):]
	}
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return outsideCode
	}
	info := strings.TrimLeft(line, line[:1])
	if line[0] == '`' && strings.Contains(info, "`") {
		return outsideCode
	}
	*f = fence(line[:len(line)-len(info)])
	return opensCode
}

// isContentsFence reports whether the line opens a list of pages for Sphinx or its like to draw.
func isContentsFence(line string) bool {
	info := strings.TrimLeft(line, "`~ ")
	return info == "toc" || info == "{toctree}" || info == "{tableofcontents}"
}
