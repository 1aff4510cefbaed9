// Package rawhtml turns HTML into a stream of words and harmless tags, and tells a tag from prose such as List<T>.
// It knows nothing of blocks or Markdown.
package rawhtml

import "strings"

// Class says how an element behaves.
type Class uint8

// The classes.
const (
	Unknown Class = iota // not HTML: a component, or a placeholder in prose
	Inline               // stays within a line of text
	Void                 // has no content
	Part                 // a block whose content is HTML, and whose end tag is often left out
	Wrapper              // a block that is often written around Markdown
	Active               // goes, together with its content
)

var classes = func() map[string]Class {
	byName := map[string]Class{}
	for class, names := range map[Class]string{
		Inline: "a abbr acronym b bdi bdo big button cite code data del dfn em font i ins kbd label mark nobr " +
			"picture q rp rt ruby s samp small span strike strong sub sup time tt u var",
		Void: "area base br col embed frame hr img input link meta param source track wbr",
		Part: "caption colgroup dd dl dt figcaption h1 h2 h3 h4 h5 h6 legend li menu ol p pre summary table " +
			"tbody td tfoot th thead tr ul",
		Wrapper: "address article aside blockquote body center details dialog div fieldset figure footer header " +
			"hgroup html main nav section",
		Active: "applet audio canvas form frameset head iframe math noembed noframes noscript object script select " +
			"style svg template textarea title video",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = class
		}
	}
	return byName
}()

// ClassOf gives the class of an element, whatever the case of its name.
func ClassOf(name string) Class { return classes[strings.ToLower(name)] }

// TagName gives the name, as written, of the start or end tag that text begins with.
func TagName(text string) string {
	text = strings.TrimPrefix(strings.TrimPrefix(text, "<"), "/")
	for i := range len(text) {
		c := text[i]
		letter := 'a' <= c|0x20 && c|0x20 <= 'z'
		if !letter && (i == 0 || (c < '0' || c > '9') && c != '-' && c != ':') {
			return text[:i]
		}
	}
	return text
}
