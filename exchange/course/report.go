package course

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/internal/fault"
)

const (
	maxGroups      = 100
	maxGroupLines  = 500
	maxDetailRunes = 300
)

// Place is where something stands. Any part may be missing.
type Place struct {
	File     string
	Line     int
	Lesson   string // its title; shown when there is no file
	Question int    // counted from 1
}

// At is the same place, on a line.
func (p Place) At(line int) Place {
	p.Line = line
	return p
}

// String reads like "intro.md, line 3" or "Variables, question 2".
func (p Place) String() string {
	var parts []string
	if name := cmp.Or(p.File, p.Lesson); name != "" {
		parts = append(parts, excerpt(name))
	}
	if p.Line > 0 {
		parts = append(parts, "line "+strconv.Itoa(p.Line))
	}
	if p.Question > 0 {
		parts = append(parts, "question "+strconv.Itoa(p.Question))
	}
	return strings.Join(parts, ", ")
}

// Errorf says that a file is damaged or wrong, in a message that is safe to show. Line is 0 if unknown.
func Errorf(file string, line int, format string, args ...any) error {
	return fault.New(fault.Invalid, "%s: %s", Place{File: file, Line: line}, fmt.Sprintf(format, args...))
}

// Report gathers what an import or export dropped or changed. It stays small however much is added.
// The zero Report is empty and ready to use.
type Report struct {
	groups []Group
}

// Group is all the cases of one kind.
type Group struct {
	Dropped bool   // and not just changed
	Summary string // a sentence
	Count   int    // of cases, which may be more than Lines holds
	Lines   []Line
}

// Line is one case.
type Line struct {
	Place  Place
	Detail string
}

// String gives the place and then the detail.
func (l Line) String() string {
	place := l.Place.String()
	if place == "" || l.Detail == "" {
		return place + l.Detail
	}
	return place + ": " + l.Detail
}

// Unlisted counts the cases that Lines has no room for.
func (g Group) Unlisted() int { return g.Count - len(g.Lines) }

// Dropped records something that was left out. Summary is a fixed sentence, such as "Discussions were left out.".
func (r *Report) Dropped(at Place, summary, detail string) { r.add(true, at, summary, detail) }

// Changed records something that was kept in another form.
func (r *Report) Changed(at Place, summary, detail string) { r.add(false, at, summary, detail) }

func (r *Report) add(dropped bool, at Place, summary, detail string) {
	i := slices.IndexFunc(r.groups, func(g Group) bool { return g.Summary == summary })
	switch {
	case i < 0 && len(r.groups) < maxGroups:
		i, r.groups = len(r.groups), append(r.groups, Group{Dropped: dropped, Summary: summary})
	case i < 0:
		if len(r.groups) == maxGroups {
			r.groups = append(r.groups, Group{Dropped: true, Summary: "Other things were left out or changed."})
		}
		i, detail = maxGroups, summary+" "+detail
	}
	group := &r.groups[i]
	if group.Count++; len(group.Lines) < maxGroupLines {
		group.Lines = append(group.Lines, Line{Place: at, Detail: excerpt(detail)})
	}
}

// Groups lists what was dropped and then what was changed, each in the order in which it first happened.
func (r *Report) Groups() []Group {
	var dropped, changed []Group
	for _, group := range r.groups {
		if group.Dropped {
			dropped = append(dropped, group)
		} else {
			changed = append(changed, group)
		}
	}
	return append(dropped, changed...)
}

// String lists every line under its summary.
func (r *Report) String() string { return r.Text(maxGroupLines) }

// Text lists at most the given number of lines under each summary.
func (r *Report) Text(linesInGroup int) string {
	var text strings.Builder
	for _, group := range r.Groups() {
		text.WriteString(group.Summary + "\n")
		shown := group.Lines[:min(len(group.Lines), linesInGroup)]
		for _, line := range shown {
			if words := line.String(); words != "" {
				text.WriteString("  " + words + "\n")
			}
		}
		if more := group.Count - len(shown); more > 0 {
			fmt.Fprintf(&text, "  and %d more\n", more)
		}
	}
	return text.String()
}

// excerpt makes text from a file short, and safe on one line of a terminal.
func excerpt(text string) string {
	text, _ = blocks.CleanText(strings.ToValidUTF8(text[:min(len(text), 8*maxDetailRunes)], "?"))
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > maxDetailRunes {
		return string(letters[:maxDetailRunes]) + "…"
	}
	return string(letters)
}
