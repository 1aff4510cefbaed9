package mcp

import (
	"fmt"
	"strings"

	"github.com/lectern/lectern/authoring"
)

type heading struct {
	Anchor string `json:"anchor"`
	Level  int    `json:"level"`
	Text   string `json:"text"`
}

func (p *lessonPage) addHeadings(revision *authoring.Revision, room *budget) {
	p.Headings = []heading{}
	for _, found := range revision.Blocks.Headings() {
		shown := heading{Anchor: "#" + found.Anchor, Level: found.Level, Text: found.Text}
		if !room.take(shown) {
			p.Partial = "These are only the first headings."
			return
		}
		p.Headings = append(p.Headings, shown)
	}
}

func writeHeadings(text *strings.Builder, headings []heading) {
	if headings != nil && len(headings) == 0 {
		text.WriteString("There are no headings.\n")
	}
	for _, one := range headings {
		fmt.Fprintf(text, "%s- %s: %s\n", strings.Repeat("  ", one.Level-1), one.Anchor, one.Text)
	}
}
