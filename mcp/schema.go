package mcp

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/lectern/lectern/quiz"
)

// schema is the part of JSON Schema that every client accepts: one type for each property, and no oneOf, $ref or const.
type schema struct {
	Type        string     `json:"type"`
	Description string     `json:"description,omitempty"`
	Enum        []string   `json:"enum,omitempty"`
	Items       *schema    `json:"items,omitempty"`
	Properties  properties `json:"properties,omitempty"`
	Required    []string   `json:"required,omitempty"`
}

type property struct {
	*schema
	name     string
	field    []int
	required bool
}

// properties keeps the order in which a model should think of them, which a map would lose.
type properties []property

func (ps properties) MarshalJSON() ([]byte, error) {
	members := make([]string, len(ps))
	for i, p := range ps {
		members[i] = `"` + p.name + `":` + string(p.encode())
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func (s *schema) encode() json.RawMessage {
	encoded, _ := json.Marshal(s) // a schema is plain data
	return encoded
}

// schemaOf describes a Go type. A field is required unless its JSON may be omitted; its doc and enum tags say the rest.
func schemaOf(t reflect.Type, input bool) *schema {
	switch t {
	case reflect.TypeFor[quiz.Decimal]():
		return &schema{Type: "number"}
	case reflect.TypeFor[quiz.Type]():
		described := &schema{Type: "string"}
		for _, name := range quiz.Types() {
			described.Enum = append(described.Enum, string(name))
		}
		return described
	case reflect.TypeFor[quiz.Question]():
		// A very long decimal is returned as a string, which a schema with one type for it would forbid.
		if !input {
			return &schema{Type: "object", Description: "As set_lesson_quiz takes it"}
		}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem(), input)
	case reflect.Slice:
		return &schema{Type: "array", Items: schemaOf(t.Elem(), input)}
	case reflect.Struct:
		return objectSchema(t, input)
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Int, reflect.Int64:
		return &schema{Type: "integer"}
	default:
		return &schema{Type: "string"}
	}
}

func objectSchema(t reflect.Type, input bool) *schema {
	object := &schema{Type: "object"}
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		member := property{schema: schemaOf(field.Type, input), name: name, field: field.Index, required: options == ""}
		if doc := field.Tag.Get("doc"); doc != "" {
			member.Description = doc
		}
		if enum := field.Tag.Get("enum"); enum != "" {
			member.Enum = strings.Split(enum, ",")
		}
		if member.required {
			object.Required = append(object.Required, name)
		}
		object.Properties = append(object.Properties, member)
	}
	return object
}
