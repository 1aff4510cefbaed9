package markdown

import (
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

const notebookExtension = ".ipynb"

func isNotebook(file string) bool { return strings.EqualFold(path.Ext(file), notebookExtension) }

// cellText is text that Jupyter writes whole or as a list of lines.
type cellText string

func (t *cellText) UnmarshalJSON(data []byte) error {
	var lines []string
	if json.Unmarshal(data, &lines) == nil {
		*t = cellText(strings.Join(lines, ""))
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}

// notebookMarkdown gives a Jupyter notebook's prose and code, without what the code printed.
func notebookMarkdown(file, text string) (string, error) {
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source cellText
		}
		Metadata struct{ Kernelspec struct{ Language string } }
	}
	if err := json.Unmarshal([]byte(text), &notebook); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		}
		return "", course.Errorf(file, line, "This notebook is damaged. Open it in Jupyter and save it again.")
	}
	var markdown strings.Builder
	for _, cell := range notebook.Cells {
		source := strings.TrimRight(string(cell.Source), " \n")
		if cell.Type == "code" && source != "" {
			marks := "```"
			for strings.Contains(source, marks) {
				marks += marks
			}
			source = marks + cmp.Or(notebook.Metadata.Kernelspec.Language, "python") + "\n" + source + "\n" + marks
		}
		markdown.WriteString(source + "\n\n")
	}
	return markdown.String(), nil
}
