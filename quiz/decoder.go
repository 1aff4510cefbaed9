package quiz

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// maxMembers is well over the fields of any object, and bounds the problems that one can cause.
const maxMembers = 40

// decoder reads the JSON values of one question, and reports those of the wrong type.
type decoder struct{ *report }

func (d decoder) wrongType(path string, value any, want string) {
	var got string
	switch v := value.(type) {
	case nil:
		got = "null"
	case string:
		got = "the text " + excerpt(v)
	case json.Number:
		got = "the number " + shorten(v.String())
	case bool:
		got = strconv.FormatBool(v)
	case []any:
		got = "a list"
	default:
		got = "an object"
	}
	d.fail(path, path, "must be %s, not %s", want, got)
}

// unquote returns the value that a string of JSON holds. A blank string is absent, and anything else is unchanged.
func unquote(value any) any {
	text, quoted := value.(string)
	if !quoted {
		return value
	}
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if inner, err := parseJSON([]byte(text)); err == nil {
		return inner
	}
	return value
}

func (d decoder) text(path string, value any) string {
	switch v := value.(type) {
	case nil:
	case string:
		return v
	case json.Number:
		return v.String()
	case bool:
		return strconv.FormatBool(v)
	default:
		d.wrongType(path, value, "text")
	}
	return ""
}

func (d decoder) boolean(path string, value any) *bool {
	inner := value
	if text, quoted := value.(string); quoted {
		inner = unquote(strings.ToLower(text))
	}
	if b, ok := inner.(bool); ok {
		return &b
	}
	if inner != nil {
		d.wrongType(path, value, "true or false")
	}
	return nil
}

func (d decoder) flag(path string, value any) bool {
	b := d.boolean(path, value)
	return b != nil && *b
}

func (d decoder) decimal(path string, value any) Decimal {
	switch value.(type) {
	case nil, string, json.Number:
		return Decimal(strings.TrimSpace(d.text(path, value)))
	}
	d.wrongType(path, value, "a number")
	return ""
}

// points refuses an explicit 0 here, because in a Question 0 is the default.
func (d decoder) points(path string, value any) int {
	written := d.decimal(path, value)
	if written == "" {
		return 0
	}
	canonical, _ := ParseDecimal(string(written)) // empty on failure, which Atoi refuses
	points, err := strconv.Atoi(string(canonical))
	if err != nil || points == 0 {
		d.fail(path, path, pointsMessage)
	}
	return points
}

func decodeList[T any](d decoder, path string, value any, element func(path string, value any) T) []T {
	var list []T
	switch v := unquote(value).(type) {
	case nil:
	case []any:
		if len(v) > maxListed {
			d.fail(path, path, "has %d: give at most %d options, or %d of anything else", len(v), maxOptions, maxListed)
			break
		}
		for i, item := range v {
			list = append(list, element(index(path, i), item))
		}
	default:
		d.wrongType(path, value, "a list in [brackets]")
	}
	return list
}

func (d decoder) object(path string, value any, example string) map[string]any {
	object, ok := unquote(value).(map[string]any)
	switch {
	case !ok:
		d.wrongType(path, value, "an object such as "+example)
	case len(object) > maxMembers:
		d.fail(path, path, "has %d fields: give an object such as %s", len(object), example)
		return nil
	}
	return object
}

// members visits an object's fields in the order of their names.
func (d decoder) members(object map[string]any, visit func(name string, value any)) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		visit(name, object[name])
	}
}

// record reads an object inside a question, which may have only the named fields.
func (d decoder) record(path string, value any, example string, names ...string) map[string]any {
	object := d.object(path, value, example)
	d.members(object, func(name string, _ any) {
		if !slices.Contains(names, name) {
			d.unknownField(path+".", name, names)
		}
	})
	return object
}
