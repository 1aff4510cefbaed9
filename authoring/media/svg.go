package media

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	svgType      = "image/svg+xml"
	svgNamespace = "http://www.w3.org/2000/svg"
	maxSVGDepth  = 500
)

var (
	// droppedElements go with all that is in them: they run scripts, load pages or hold notes about the author.
	droppedElements = strings.Fields("script handler listener iframe frame embed object base meta form metadata")
	// entityDeclaration is how Illustrator names its namespaces.
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+"([^"]*)"`)

	textEscaper      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#13;")
	attributeEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "\r", "&#13;")
)

// svgDecoder reads tokens with the prefixes as they were written, and learns the entities that the DOCTYPE declares.
type svgDecoder struct {
	*xml.Decoder
	source []byte
}

func newSVGDecoder(source []byte) svgDecoder {
	decoder := xml.NewDecoder(bytes.NewReader(bytes.TrimPrefix(source, []byte("\ufeff"))))
	decoder.CharsetReader, decoder.Entity = charset.NewReaderLabel, map[string]string{}
	return svgDecoder{Decoder: decoder, source: source}
}

func (d svgDecoder) next() (xml.Token, error) {
	token, err := d.RawToken()
	if directive, ok := token.(xml.Directive); ok && bytes.HasPrefix(directive, []byte("DOCTYPE")) {
		references := bytes.Count(d.source, []byte("&"))
		for _, declared := range entityDeclaration.FindAllSubmatch(directive, -1) {
			if references*len(declared[2]) > MaxPictureBytes {
				return nil, errors.New("its entities could make it too large")
			}
			d.Entity[string(declared[1])] = string(declared[2])
		}
	}
	return token, err
}

func isSVG(head []byte) bool {
	for decoder := newSVGDecoder(head); ; {
		token, err := decoder.next()
		switch token := token.(type) {
		case xml.StartElement:
			return token.Name.Local == "svg"
		case xml.CharData:
			if len(bytes.TrimSpace(token)) > 0 {
				return false
			}
		}
		if err != nil {
			return false
		}
	}
}

// cleanSVG writes the drawing again without anything that could run. Our own pages do not rely on that, since they
// serve media in a sandbox, but a saved or exported copy has no such guard.
func cleanSVG(original []byte) (picture, error) {
	var cleaned picture
	var out bytes.Buffer
	var open []xml.Name
	droppedAt := 0 // the depth of the dropped element that we are in, or 0
	for decoder := newSVGDecoder(original); out.Len() == 0 || len(open) > 0; {
		token, err := decoder.next()
		if errors.Is(err, io.EOF) {
			return picture{}, errCutShort
		} else if err != nil {
			return picture{}, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if open = append(open, token.Name); len(open) > maxSVGDepth {
				return picture{}, errors.New("it is nested too deeply")
			}
			if len(open) == 1 {
				cleaned.width, cleaned.height = prepareRoot(&token)
			}
			if droppedAt == 0 && slices.Contains(droppedElements, strings.ToLower(token.Name.Local)) {
				droppedAt = len(open)
			}
			if droppedAt == 0 {
				if err := cleanPhotos(token); err != nil {
					return picture{}, err
				}
				writeStartTag(&out, token)
			}
		case xml.EndElement:
			if len(open) == 0 || open[len(open)-1] != token.Name {
				return picture{}, errors.New("its tags do not match")
			}
			if droppedAt == 0 {
				out.WriteString("</" + qualified(token.Name) + ">")
			} else if droppedAt == len(open) {
				droppedAt = 0
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if droppedAt == 0 && len(open) > 0 {
				out.WriteString(textEscaper.Replace(string(token)))
			}
		}
	}
	cleaned.bytes = out.Bytes()
	return cleaned, nil
}

// prepareRoot names the namespace, without which a browser shows nothing, and reads the size if it is in pixels.
func prepareRoot(root *xml.StartElement) (width, height int) {
	values := map[xml.Name]string{}
	for _, attribute := range root.Attr {
		values[attribute.Name] = attribute.Value
	}
	if _, named := values[xml.Name{Local: "xmlns"}]; !named {
		root.Attr = append(root.Attr, xml.Attr{Name: xml.Name{Local: "xmlns"}, Value: svgNamespace})
	}
	pixels := func(name string) float64 {
		number, _ := strconv.ParseFloat(strings.TrimSuffix(values[xml.Name{Local: name}], "px"), 64)
		return number
	}
	if w, h := pixels("width"), pixels("height"); w >= 1 && h >= 1 && w*h <= MaxPixels {
		return int(w), int(h)
	}
	return 0, 0
}

func writeStartTag(out *bytes.Buffer, element xml.StartElement) {
	out.WriteString("<" + qualified(element.Name))
	for _, attribute := range element.Attr {
		if !couldRun(element.Name, attribute) {
			out.WriteString(" " + qualified(attribute.Name) + `="` + attributeEscaper.Replace(attribute.Value) + `"`)
		}
	}
	out.WriteByte('>')
}

// couldRun looks at every value, since an animation can copy any of its own into a link.
func couldRun(element xml.Name, attribute xml.Attr) bool {
	value := strings.ToLower(strings.Join(strings.Fields(attribute.Value), ""))
	showsPicture := slices.Contains([]string{"image", "img", "feImage"}, element.Local)
	return attribute.Name.Space != "xmlns" && strings.HasPrefix(strings.ToLower(attribute.Name.Local), "on") ||
		strings.Contains(value, "javascript:") || !showsPicture && (strings.HasPrefix(value, "data:") || strings.Contains(value, ";data:"))
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}
