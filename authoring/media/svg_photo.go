package media

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"
)

var dataURLStart = regexp.MustCompile(`(?i)^\s*data:[^,]*;\s*base64\s*,`)

// cleanPhotos cleans the pictures that an element carries. Drawing programs embed a photo as it came, place and all.
func cleanPhotos(element xml.StartElement) error {
	for i, attribute := range element.Attr {
		start := dataURLStart.FindString(attribute.Value)
		if start == "" || couldRun(element.Name, attribute) {
			continue
		}
		encoded := strings.TrimRight(strings.Join(strings.Fields(attribute.Value[len(start):]), ""), "=")
		original, err := base64.RawStdEncoding.DecodeString(encoded)
		if err != nil {
			return fmt.Errorf("a picture inside it is damaged: %w", err)
		}
		format := identify(original[:min(len(original), headBytes)])
		if format.refusedAs != "" {
			return fmt.Errorf("a picture inside it is in the %s format, and must be JPEG or PNG", format.refusedAs)
		}
		if format.clean == nil {
			continue
		}
		cleaned, err := format.clean(original)
		if err != nil {
			return fmt.Errorf("a picture inside it is damaged: %w", err)
		}
		element.Attr[i].Value = start + base64.StdEncoding.EncodeToString(cleaned.bytes)
	}
	return nil
}
