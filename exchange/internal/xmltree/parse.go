package xmltree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lectern/lectern/exchange/course"
)

const (
	maxDepth    = 100
	maxElements = 500_000
)

// Parse reads a file's root element. Its error gives the file and line. An entity that the file declares is never
// expanded: to use one is an error.
func Parse(file string, data []byte) (*Node, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return nil, course.Errorf(file, 0, "This is not text.")
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Entity, decoder.CharsetReader = xml.HTMLEntity, charset.NewReaderLabel
	if utf8.Valid(text) { // the declaration stays as it was when a file is saved again or pasted
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	}
	root, err := build(decoder)
	if err != nil {
		line, _ := decoder.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			line, err = syntax.Line, errors.New(syntax.Msg)
		}
		return nil, course.Errorf(file, line, "This XML cannot be read (%.200s). Mend it, or export it again.", err)
	}
	return root, nil
}

func build(decoder *xml.Decoder) (*Node, error) {
	document := &Node{}
	open := []*Node{document}
	var text []byte
	for count := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("it holds no element")
		} else if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			if count++; len(open) > maxDepth || count > maxElements {
				return nil, errors.New("it passes the limit of 100 levels or 500,000 elements")
			}
			node := element(token, line)
			text = parent.takeText(text)
			parent.Children, open = append(parent.Children, node), append(open, node)
		case xml.EndElement:
			text = parent.takeText(text)
			if open = open[:len(open)-1]; len(open) == 1 {
				return parent, refuseSecondRoot(decoder)
			}
		}
	}
}

// refuseSecondRoot forgives anything after the root but an element, whose content would be lost.
func refuseSecondRoot(decoder *xml.Decoder) error {
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if start, ok := token.(xml.StartElement); ok {
			return fmt.Errorf("<%.40s> stands after the end of the document", start.Name.Local)
		}
	}
	return nil
}

func element(start xml.StartElement, line int) *Node {
	node := &Node{Name: strings.ToLower(start.Name.Local), Line: line, attributes: make([]string, 0, 2*len(start.Attr))}
	for _, attribute := range start.Attr {
		node.attributes = append(node.attributes, strings.ToLower(attribute.Name.Local), attribute.Value)
	}
	return node
}

// takeText puts text after what the element holds so far, and gives back the emptied buffer.
func (n *Node) takeText(text []byte) []byte {
	place := &n.text
	if len(n.Children) > 0 {
		place = &n.Children[len(n.Children)-1].tail
	}
	if len(bytes.TrimLeft(text, " \t\r\n")) > 0 {
		*place = string(text)
	} else if len(text) > 0 {
		*place = " "
	}
	return text[:0]
}
