package quiz

import (
	"fmt"
	"strings"
)

// Markdown lists a quiz for its author, with ids and answer keys. It is for reading, not parsing. No quiz gives "".
func Markdown(q *Quiz) string {
	if len(q.questions()) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "Pass mark: %d%%\n", q.PassPercent)
	for i := range q.Questions {
		question := &q.Questions[i]
		fmt.Fprintf(&out, "\n**Question %d** (%s)\n%s\n", i+1, joinNames(question.traits()), question.Prompt)
		var lines []string
		if k := kinds[question.Type]; k != nil {
			lines = k.list(question)
		}
		if question.Explanation != "" {
			lines = append(lines, "Explanation: "+question.Explanation)
		}
		for _, line := range lines {
			out.WriteString("- " + strings.ReplaceAll(line, "\n", "\n  ") + "\n")
		}
	}
	return out.String()
}

func (q *Question) traits() []string {
	traits := []string{string(q.Type)}
	if q.ID != "" {
		traits = append(traits, "id "+q.ID)
	}
	if q.Worth() > 1 {
		traits = append(traits, fmt.Sprintf("%d points", q.Worth()))
	}
	if q.KeepOrder {
		traits = append(traits, "keep_order")
	}
	if q.CaseSensitive {
		traits = append(traits, "case_sensitive")
	}
	return traits
}
