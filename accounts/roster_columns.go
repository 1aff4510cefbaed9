package accounts

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// wantedColumns are the headings of a name's parts in the order they are joined, and last that of a role.
var wantedColumns = []*regexp.Regexp{
	regexp.MustCompile(`(?i)^(first|given)[ _]?(names?)?$|^forenames?$`),
	regexp.MustCompile(`(?i)^((full|display|student|learner)[ _]?)?name$`),
	regexp.MustCompile(`(?i)^(last|family)[ _]?(name)?$|^surname$`),
	regexp.MustCompile(`(?i)^role$`),
}

// rosterColumns is what a spreadsheet's heading row says of the rows beneath it. The zero value says nothing.
type rosterColumns struct {
	separator rune
	width     int
	places    []int // of each of wantedColumns, or -1
}

// readColumns reports whether a line is a heading row that has a column of names.
func readColumns(line string) (rosterColumns, bool) {
	for _, separator := range "\t;," {
		headings := splitRow(line, separator)
		columns := rosterColumns{separator: separator, width: len(headings)}
		for _, wanted := range wantedColumns {
			columns.places = append(columns.places, slices.IndexFunc(headings, wanted.MatchString))
		}
		if columns.places[0] >= 0 && columns.places[2] >= 0 {
			columns.places[1] = -1 // it would repeat the other two
		}
		if len(headings) > 1 && slices.Max(columns.places[:3]) >= 0 {
			return columns, true
		}
	}
	return rosterColumns{}, false
}

// pick gives a row's name and role, without such columns as a student's number, if the row fits the headings.
func (c rosterColumns) pick(line string) (name []string, role string, fits bool) {
	if c.width == 0 {
		return nil, "", false
	}
	row := splitRow(line, c.separator)
	if len(row) < c.width || strings.Join(row[c.width:], "") != "" {
		return nil, "", false
	}
	for _, place := range c.places[:3] {
		if place >= 0 && !strings.Contains(row[place], "@") {
			name = append(name, cells(row[place])...)
		}
	}
	if place := c.places[3]; place >= 0 {
		role = row[place]
	}
	return name, role, true
}

func splitRow(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(strings.TrimPrefix(line, "\uFEFF")))
	reader.Comma, reader.LazyQuotes = separator, true
	row, _ := reader.Read() // what cannot be read has no cells
	for i, cell := range row {
		row[i] = strings.TrimSpace(cell)
	}
	return row
}
