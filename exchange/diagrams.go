package exchange

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// Diagram is Mermaid source, which only a browser can draw.
type Diagram struct{ Key, Source string }

// DiagramKey names a diagram by its source, so that a picture of an earlier version is never taken for it.
func DiagramKey(source string) string {
	sum := sha256.Sum256([]byte(source))
	return hex.EncodeToString(sum[:12])
}

type drawFunc func(source string) (course.Media, bool)

func (e Export) picture(source string) (course.Media, bool) {
	if e.Picture == nil {
		return course.Media{}, false
	}
	return e.Picture(DiagramKey(source))
}

// addDiagrams asks for a picture of each diagram that the format shows of a lesson, unless pictures has one.
func addDiagrams(pictures map[string]course.Media, content course.Content, format Format, draw drawFunc) {
	add := func(document blocks.Document) {
		for block := range document.All() {
			if block.Type != blocks.Diagram || pictures[block.Source].ID != "" {
				continue
			}
			if picture, ok := draw(block.Source); ok {
				pictures[block.Source] = picture
			}
		}
	}
	if format.writeBank == nil {
		add(content.Blocks)
	}
	if content.Quiz == nil {
		return
	}
	for _, text := range content.Quiz.Texts() {
		if strings.Contains(text, "mermaid") {
			converted, _ := blocks.FromMarkdown(text, blocks.Options{}) // it was valid when it was stored
			add(converted.Blocks)
		}
	}
}
