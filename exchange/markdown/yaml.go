package markdown

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/exchange/course"
)

// maxYAMLBytes is small because a parsed file takes a hundred times its size.
const maxYAMLBytes = 2 << 20

var (
	yamlErrorLine   = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	countedFromZero = regexp.MustCompile(`^did not find expected (?:key|node content|'-' indicator|',' or|<document start>)`)
)

// readYAML gives a file's top value, or nil if it has none. Aliases stay as they are, so nothing expands.
func (r *reader) readYAML(file string) (*yaml.Node, error) {
	text, err := r.in.ReadText(file)
	if err != nil {
		return nil, err
	}
	return parseYAML(file, text)
}

func parseYAML(file, text string) (*yaml.Node, error) {
	if len(text) > maxYAMLBytes {
		return nil, course.Errorf(file, 0, "This file is over %d MB, the limit for YAML.", maxYAMLBytes>>20)
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		line, reason := 0, err.Error()
		if found := yamlErrorLine.FindStringSubmatch(reason); found != nil {
			line, _ = strconv.Atoi(found[1]) // none is 0
			// The library counts some errors' lines from 0, and leaves the first line's number out of others.
			if reason = reason[len(found[0]):]; countedFromZero.MatchString(reason) {
				line++
			} else if strings.HasPrefix(reason, "found") || strings.HasPrefix(reason, "mapping") {
				line = max(line, 1)
			}
		}
		return nil, course.Errorf(file, line, "This is not valid YAML (%s). "+
			"Use plain spaces, not tabs or non-breaking ones, and put quotes around text that has a colon or starts with a symbol.", reason)
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return document.Content[0], nil
}

// member gives the value of a key, in any letter case, or nil.
func member(mapping *yaml.Node, key string) *yaml.Node {
	if mapping != nil && mapping.Kind == yaml.MappingNode {
		for i := 0; i < len(mapping.Content); i += 2 {
			if strings.EqualFold(mapping.Content[i].Value, key) {
				return mapping.Content[i+1]
			}
		}
	}
	return nil
}

// settings holds plain values by their names in lower case.
type settings map[string]string

func scalarsOf(mapping *yaml.Node) settings {
	found := settings{}
	if mapping != nil && mapping.Kind == yaml.MappingNode {
		for i := 0; i < len(mapping.Content); i += 2 {
			name := strings.ToLower(mapping.Content[i].Value)
			if value := mapping.Content[i+1]; value.Kind == yaml.ScalarNode && value.Tag != "!!null" {
				found[name] = value.Value
			} else {
				found[name] = ""
			}
		}
	}
	return found
}

var settingLine = regexp.MustCompile(`(?m)^[ \t]*"?([\w-]+)"?[\t\pZ]*[:=][\t\pZ]*(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([^\s"'\[{][^\n]*))`)

// readSettings reads YAML. From anything else, such as TOML or a script, it takes the first "name = value" of each name.
func readSettings(text string) settings {
	top, err := parseYAML("", text)
	if err == nil && top != nil && top.Kind == yaml.MappingNode && len(top.Content) > 0 && !strings.Contains(top.Content[0].Value, "=") {
		return scalarsOf(top)
	}
	found := settings{}
	for _, line := range settingLine.FindAllStringSubmatch(text[:min(len(text), maxYAMLBytes)], -1) {
		if name := strings.ToLower(line[1]); found[name] == "" {
			found[name] = strings.ReplaceAll(line[2], `\"`, `"`) + line[3] + strings.TrimSpace(line[4])
		}
	}
	return found
}

func (s settings) first(names ...string) string {
	for _, name := range names {
		if s[name] != "" {
			return s[name]
		}
	}
	return ""
}

var positionKeys = []string{"sidebar_position", "position", "order", "nav_order", "weight"}

func (s settings) position() *float64 {
	number, err := strconv.ParseFloat(s.first(positionKeys...), 64)
	if err != nil || math.IsNaN(number) {
		return nil
	}
	return &number
}
