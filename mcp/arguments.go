package mcp

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	protocol "github.com/mark3labs/mcp-go/mcp"

	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/internal/fault"
	"github.com/lectern/lectern/quiz"
)

// maxProblems stops the decoding of a huge, wholly wrong list early.
const maxProblems = 200

// decoder fills a tool's arguments and gathers everything that is wrong with them.
type decoder struct {
	fault.Problems
	raw json.RawMessage
}

func decodeArguments(input *schema, params protocol.CallToolParams, into any) error {
	d := decoder{raw: params.RawArguments}
	if !utf8.Valid(d.raw) {
		return fault.New(fault.Invalid, "The arguments hold bytes that are not UTF-8. Send the text as UTF-8.")
	}
	sent := params.Arguments
	if sent == nil {
		sent = map[string]any{}
	} else if text, ok := sent.(string); ok {
		d.raw = json.RawMessage(text)
	}
	d.value("", input, sent, reflect.ValueOf(into).Elem())
	return d.Err()
}

func (d *decoder) value(path string, want *schema, sent any, into reflect.Value) {
	if into.Type() == reflect.TypeFor[[]quiz.Question]() {
		d.questions(into)
		return
	}
	// Some clients send arrays, objects, numbers and booleans as strings of JSON.
	if text, ok := sent.(string); ok && want.Type != "string" {
		_ = json.Unmarshal([]byte(text), &sent) // what is not JSON stays a string, and is reported below
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	switch typed := sent.(type) {
	case map[string]any:
		if want.Type == "object" {
			d.object(path, want, typed, into)
			return
		}
	case []any:
		if want.Type == "array" {
			d.array(path, want, typed, into)
			return
		}
	case string:
		if want.Type == "string" {
			d.text(path, want, typed, into)
			return
		}
	case bool:
		if want.Type == "boolean" {
			into.SetBool(typed)
			return
		}
	case float64:
		if want.Type == "integer" && typed == math.Trunc(typed) && math.Abs(typed) <= math.MaxInt32 {
			into.SetInt(int64(typed))
			return
		}
		if want.Type == "string" && typed == math.Trunc(typed) && math.Abs(typed) <= math.MaxInt32 {
			d.text(path, want, strconv.Itoa(int(typed)), into)
			return
		}
	}
	if path == "" {
		path = "arguments"
	}
	d.Add(path, "This must be %s.", typeNames[want.Type])
}

var typeNames = map[string]string{
	"object": "an object", "array": "an array", "string": "a string", "boolean": "true or false", "integer": "a whole number",
}

func (d *decoder) object(path string, want *schema, sent map[string]any, into reflect.Value) {
	if path != "" {
		path += "."
	}
	known := 0
	for _, member := range want.Properties {
		value, given := sent[member.name]
		if given {
			known++
		}
		// Clients that must send every property send null or "" for those that they do not mean.
		if value != nil && (value != "" || member.Type == "string") {
			d.value(path+member.name, member.schema, value, into.FieldByIndex(member.field))
		} else if member.required {
			d.Add(path+member.name, "This is required.")
		}
	}
	if known == len(sent) {
		return
	}
	names := make([]string, len(want.Properties))
	for i, member := range want.Properties {
		names[i] = member.name
	}
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		if !slices.Contains(names, name) && len(d.Problems) < maxProblems {
			d.Add(fmt.Sprintf("%s%.60s", path, name), "This is unknown. What is known here: %s.", strings.Join(names, ", "))
		}
	}
}

func (d *decoder) array(path string, want *schema, sent []any, into reflect.Value) {
	into.Set(reflect.MakeSlice(into.Type(), len(sent), len(sent)))
	for i := 0; i < len(sent) && len(d.Problems) < maxProblems; i++ {
		d.value(fmt.Sprintf("%s[%d]", path, i), want.Items, sent[i], into.Index(i))
	}
}

func (d *decoder) text(path string, want *schema, sent string, into reflect.Value) {
	if want.Enum != nil {
		if sent = strings.ToLower(strings.TrimSpace(sent)); sent != "" && !slices.Contains(want.Enum, sent) {
			d.Add(path, "This must be one of: %s.", strings.Join(want.Enum, ", "))
		}
	}
	into.SetString(sent)
}

// questions hands the quiz package the JSON as it was sent, in which decimals still have all their digits.
func (d *decoder) questions(into reflect.Value) {
	var sent struct{ Questions json.RawMessage }
	_ = json.Unmarshal(d.raw, &sent) // mcp-go has parsed this already
	questions, err := quiz.DecodeQuestions(sent.Questions)
	if shown := fault.As(authoring.Explain(err)); shown != nil {
		d.Problems = append(d.Problems, shown.Problems...)
	}
	into.Set(reflect.ValueOf(questions))
}
