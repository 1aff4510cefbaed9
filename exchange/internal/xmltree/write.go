package xmltree

import (
	"bytes"
	"encoding/xml"
	"html"
	"strings"
)

// New makes an element. Attributes come as names and values, and one with an empty value is left out.
func New(name string, attributes ...string) *Node { return &Node{Name: name, attributes: attributes} }

// Leaf makes an element that holds only text.
func Leaf(name, text string, attributes ...string) *Node {
	return &Node{Name: name, text: text, attributes: attributes}
}

// Add appends the children that are not nil, and returns the element.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child != nil {
			n.Children = append(n.Children, child)
		}
	}
	return n
}

// File writes the element as a document in UTF-8, with a line for each element.
func (n *Node) File() []byte {
	out := bytes.NewBufferString(xml.Header)
	n.write(out, "\n")
	return out.Bytes()
}

// HTML gives the content of an element whose texttype attribute says whether it is HTML or plain text.
func (n *Node) HTML() string {
	switch {
	case n == nil:
		return ""
	case len(n.Children) > 0: // HTML that its writer did not escape
		var out bytes.Buffer
		n.writeContent(&out, "")
		return out.String()
	case strings.Contains(strings.ToLower(n.Attribute("texttype")), "html"):
		return n.text
	}
	return strings.ReplaceAll(html.EscapeString(strings.TrimSpace(n.text)), "\n", "<br>\n")
}

func (n *Node) write(out *bytes.Buffer, lineEnd string) {
	out.WriteString("<" + n.Name)
	for i := 0; i < len(n.attributes); i += 2 {
		if n.attributes[i+1] != "" {
			out.WriteString(" " + n.attributes[i] + `="`)
			escape(out, n.attributes[i+1])
			out.WriteByte('"')
		}
	}
	if n.text == "" && len(n.Children) == 0 {
		out.WriteString("/>" + lineEnd)
		return
	}
	out.WriteByte('>')
	if len(n.Children) > 0 {
		out.WriteString(lineEnd)
	}
	n.writeContent(out, lineEnd)
	out.WriteString("</" + n.Name + ">" + lineEnd)
}

func (n *Node) writeContent(out *bytes.Buffer, lineEnd string) {
	escape(out, n.text)
	for _, child := range n.Children {
		child.write(out, lineEnd)
		escape(out, child.tail)
	}
}

func escape(out *bytes.Buffer, text string) {
	_ = xml.EscapeText(out, []byte(text)) // a Buffer does not fail
}
