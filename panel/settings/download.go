package settings

import (
	"encoding/csv"
	"regexp"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/panel/page"
)

const entriesPerRead = 2000

// formulaStart finds where a spreadsheet could begin a formula. Some split a row at semicolons and tabs too.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s\pZ"]*[=+\-@＝＋－＠])`)

// textCell keeps text from running as a formula, with the apostrophe by which spreadsheets mark text.
func textCell(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }

// auditDownload streams every entry that the filter matches, so that memory does not grow with the trail.
func (h handlers) auditDownload(c *gin.Context) error {
	ctx, actor := c.Request.Context(), page.Actor(c)
	filter, err := readFilter(c)
	if err != nil {
		return err
	}
	choices, err := h.courses.CourseChoices(ctx, actor)
	if err != nil {
		return err
	}
	entries, err := h.Accounts.AuditTrail(ctx, actor, filter, entriesPerRead)
	if err != nil {
		return err
	}
	courses := coursesByID(choices)
	c.Header("Content-Type", "text/csv; charset=utf-8")
	c.Header("Content-Disposition", `attachment; filename="lectern-audit.csv"`)
	_, _ = c.Writer.WriteString("\uFEFF") // without it Excel does not read UTF-8
	sheet := csv.NewWriter(c.Writer)
	rows := [][]string{{"time", "person", "email", "via", "agent", "action", "course", "subject", "detail"}}
	for {
		for _, entry := range entries {
			course := entry.CourseID
			if known := courses[course]; known != nil {
				course = known.Title
			}
			rows = append(rows, auditRow(entry, course))
		}
		if err := sheet.WriteAll(rows); err != nil || len(entries) < entriesPerRead {
			return err
		}
		filter.Before, rows = entries[len(entries)-1].ID, nil
		if entries, err = h.Accounts.AuditTrail(ctx, actor, filter, entriesPerRead); err != nil {
			_ = sheet.WriteAll([][]string{{"This file is incomplete: reading the audit trail failed. Download it again."}})
			return err
		}
	}
}

func auditRow(entry accounts.AuditEntry, course string) []string {
	row := []string{
		entry.At.Time().Format(time.RFC3339), entry.PersonName, entry.PersonEmail, entry.Via, entry.ConnectionName,
		entry.Action, course, entry.SubjectName, entry.Detail,
	}
	for i, cell := range row {
		row[i] = textCell(cell)
	}
	return row
}
