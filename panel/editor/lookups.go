package editor

import (
	"github.com/gin-gonic/gin"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/draftview"
	"github.com/lectern/lectern/panel/page"
)

type conversion struct {
	Markdown string          `json:"markdown"`
	Blocks   blocks.Document `json:"blocks"`
}

// toBlocks reads pasted Markdown, or that of the source view, which also sends the blocks that it replaces.
func (r call) toBlocks() error {
	var request conversion
	if err := page.ReadJSON(r.c, &request); err != nil {
		return err
	}
	return r.reply(r.drafts.Convert(r.ctx, r.lesson, request.Markdown, request.Blocks))
}

func (r call) toMarkdown() error {
	var request conversion
	if err := page.ReadJSON(r.c, &request); err != nil {
		return err
	}
	markdown, err := r.drafts.Markdown(r.ctx, r.lesson, request.Blocks)
	return r.reply(gin.H{"markdown": markdown}, err)
}

// highlight colours code as the reader will, which spares the script a highlighter of its own.
func (r call) highlight() error {
	var code struct{ Info, Source string }
	if err := page.ReadJSON(r.c, &code); err != nil {
		return err
	}
	html := render.HTML(blocks.Document{{Type: blocks.Code, Info: code.Info, Source: code.Source}}, render.Options{})
	return r.reply(gin.H{"html": html}, nil)
}

type linkTarget struct {
	Href  string `json:"href"`
	Title string `json:"title"`
	Place string `json:"place"`
}

// linkTargets lists the course's other lessons, then this one's headings.
func (r call) linkTargets() error {
	outline, err := r.drafts.Outline(r.ctx, page.Actor(r.c), r.lesson.CourseSlug)
	if err != nil {
		return err
	}
	head, err := r.drafts.Read(r.ctx, r.lesson, r.lesson.Revision)
	if err != nil {
		return err
	}
	targets := []linkTarget{}
	for _, section := range outline.Sections {
		for _, lesson := range section.Lessons {
			if lesson.ID != r.lesson.ID {
				targets = append(targets, linkTarget{lesson.Slug, lesson.Title, section.Title})
			}
		}
	}
	for _, heading := range head.Blocks.Headings() {
		targets = append(targets, linkTarget{"#" + heading.Anchor, heading.Text, "In this lesson"})
	}
	return r.reply(targets, nil)
}

func (r call) describeMedia() error {
	file, err := r.drafts.Media(r.ctx, page.Actor(r.c), r.lesson.CourseID, r.c.Param("id"))
	return r.reply(gin.H{"id": file.ID, "kind": file.Kind, "name": file.Name, "url": draftview.MediaURL(r.lesson.CourseSlug, file), "size": file.Size}, err)
}
