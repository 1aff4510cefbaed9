package authoring

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// relinking points links that name one course at another.
type relinking struct{ siteURL, from, to string }

// moved gives the new target of each of these links that names the course.
func (r relinking) moved(hrefs []string) map[string]string {
	targets := map[string]string{}
	for _, href := range hrefs {
		link, err := url.Parse(href)
		if err != nil {
			continue
		}
		prefixes := []string{"/learn/", "/panel/courses/"}
		if _, toLesson := blocks.ParseLessonLink(href, r.siteURL); toLesson {
			prefixes = append(prefixes, "", "./", "../")
		} else if link.Host != "" && !strings.HasPrefix(href, r.siteURL+"/") {
			continue
		}
		for _, prefix := range prefixes {
			rest, named := strings.CutPrefix(link.Path, prefix+r.from)
			if named && (strings.HasPrefix(rest, "/") || rest == "" && strings.HasPrefix(prefix, "/")) {
				link.Path = prefix + r.to + rest
				targets[href] = link.String()
				break
			}
		}
	}
	return targets
}

// markdownTarget is a link's target in canonical Markdown, between its brackets or bare.
var markdownTarget = regexp.MustCompile(`[^\s<>()\[\]]*[^\s<>()\[\].,;:!?]`)

// relink returns content with new targets, and shares with it only what does not change.
func relink(content Content, targets map[string]string) Content {
	content.Blocks = relinkBlocks(content.Blocks, targets)
	content.Quiz = content.Quiz.Rewrite(func(_, markdown string) string {
		return markdownTarget.ReplaceAllStringFunc(markdown, func(word string) string { return cmp.Or(targets[word], word) })
	})
	return content
}

func relinkBlocks(originals []blocks.Block, targets map[string]string) []blocks.Block {
	copies := slices.Clone(originals)
	for i := range copies {
		block := &copies[i]
		block.Text, block.Blocks, block.Rows = relinkText(block.Text, targets), relinkBlocks(block.Blocks, targets), slices.Clone(block.Rows)
		for row := range block.Rows {
			block.Rows[row] = slices.Clone(block.Rows[row])
			for column, cell := range block.Rows[row] {
				block.Rows[row][column] = relinkText(cell, targets)
			}
		}
	}
	return copies
}

func relinkText(original blocks.Text, targets map[string]string) blocks.Text {
	text := slices.Clone(original)
	for i, run := range text {
		if run.Link == nil || targets[run.Link.Href] == "" {
			continue
		}
		link := *run.Link
		if link.Href = targets[link.Href]; run.Text == run.Link.Href {
			text[i].Text = link.Href
		}
		text[i].Link = &link
	}
	return text
}
