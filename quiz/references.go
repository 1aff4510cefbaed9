package quiz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// RewriteBlocks returns a copy in which every Markdown field was parsed, passed through edit and written again, which
// is the way to change link targets or media ids. Every media id is taken as known, and cloze markers are kept.
func (q *Quiz) RewriteBlocks(edit func(blocks.Document) blocks.Document) (*Quiz, error) {
	copied := q.clone()
	for f := range copied.fields() {
		if f.form == plainForm {
			continue
		}
		var err error
		if *f.text, _, err = canonical(f, anyMedia, edit); err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return copied, nil
}

// MediaIDs returns the ids of the media that the quiz shows, once each.
func (q *Quiz) MediaIDs() []string { return q.collect(blocks.Document.MediaIDs, mediaSign) }

// Links returns the targets of the quiz's links, once each.
func (q *Quiz) Links() []string {
	return q.collect(blocks.Document.Links, "](", "<", "://", "www.", "@")
}

// collect gathers from the Markdown fields, parsing only those that contain one of the signs.
func (q *Quiz) collect(from func(blocks.Document) []string, signs ...string) []string {
	var found []string
	seen := map[string]bool{}
	for f := range q.fields() {
		source := *f.text
		if f.form == plainForm || !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(source, sign) }) {
			continue
		}
		if f.form == clozeForm {
			source = hide(source, findMarkers(source)).markdown
		}
		result, _ := parse(source, f.form, anyMedia) // what cannot be parsed refers to nothing
		for _, value := range from(result.Blocks) {
			if !seen[value] {
				seen[value] = true
				found = append(found, value)
			}
		}
	}
	return found
}
