package markdown

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

func mapping(keysAndValues ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: keysAndValues}
}

// text is a string in the plainest style that reads back the same, here and in older readers, for which "no" is false.
func text(value string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value}
	isOdd := func(r rune) bool { return r != '\n' && r != ' ' && unicode.IsSpace(r) }
	if value != strings.TrimSpace(value) || strings.ContainsFunc(value, isOdd) ||
		len(value) <= 3 && slices.Contains([]string{"y", "n", "yes", "no", "on", "off", "<<"}, strings.ToLower(value)) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func encodeYAML(top *yaml.Node) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := yaml.NewEncoder(&encoded)
	encoder.SetIndent(2)
	if err := encoder.Encode(top); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return encoded.Bytes(), err
}

// yamlOf writes a value with the names and the order that it has in JSON.
func yamlOf(value any) ([]byte, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	top, err := nextNode(decoder)
	if err != nil {
		return nil, err
	}
	return encodeYAML(top)
}

func nextNode(decoder *json.Decoder) (*yaml.Node, error) {
	token, err := decoder.Token()
	switch token := token.(type) {
	case string:
		return text(token), nil
	case json.Delim:
		node := mapping()
		if token == '[' {
			node.Kind = yaml.SequenceNode
		}
		for decoder.More() {
			child, err := nextNode(decoder)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = decoder.Token()
		return node, err
	}
	if err != nil {
		return nil, err
	}
	literal, err := json.Marshal(token)
	return &yaml.Node{Kind: yaml.ScalarNode, Value: string(literal)}, err
}
