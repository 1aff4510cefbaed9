// Package xmltree holds a small XML file as a tree. Reading ignores namespaces and the case of names, because real
// cartridges get both wrong, and every method of a nil *Node gives nothing, so a missing element needs no check.
package xmltree

import (
	"slices"
	"strings"
)

// Node is an element. When it was parsed, its name and those of its attributes are local and in lower case.
type Node struct {
	Name     string
	Line     int
	Children []*Node

	attributes []string // names and values in turn
	text       string   // before the first child
	tail       string   // between this element and the next
}

// Attribute gives an attribute's trimmed value, or "".
func (n *Node) Attribute(name string) string {
	for i := 0; n != nil && i < len(n.attributes); i += 2 {
		if n.attributes[i] == name {
			return strings.TrimSpace(n.attributes[i+1])
		}
	}
	return ""
}

// Child follows a path of names, taking the first element at each step.
func (n *Node) Child(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, child := range n.Children {
		if child.Name == path[0] {
			return child.Child(path[1:]...)
		}
	}
	return nil
}

// Value gives the trimmed text of the element at the end of a path.
func (n *Node) Value(path ...string) string {
	if n = n.Child(path...); n == nil {
		return ""
	}
	return strings.TrimSpace(n.text)
}

// Named lists the children that have a name.
func (n *Node) Named(name string) []*Node {
	if n == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *Node) bool { return child.Name != name })
}

// Find lists the descendants that have one of the names, in order. It does not look inside those that it finds.
func (n *Node) Find(names ...string) []*Node { return n.appendFound(nil, names) }

func (n *Node) appendFound(found []*Node, names []string) []*Node {
	if n == nil {
		return found
	}
	for _, child := range n.Children {
		if slices.Contains(names, child.Name) {
			found = append(found, child)
		} else {
			found = child.appendFound(found, names)
		}
	}
	return found
}

// First gives the first descendant that has a name.
func (n *Node) First(name string) *Node {
	if found := n.Find(name); len(found) > 0 {
		return found[0]
	}
	return nil
}
