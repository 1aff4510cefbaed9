package draftview

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/blocks/render"
	"github.com/lectern/lectern/panel/diffview"
)

// Options renders a course's draft: links to lessons lead to their editors, and media comes from the panel.
func Options(ctx context.Context, drafts *authoring.Service, actor accounts.Actor, course authoring.Course, siteURL string) (render.Options, error) {
	options, err := DiffOptions(ctx, drafts, actor, course, siteURL)
	return options.Render, err
}

// DiffOptions is Options for the difference between two revisions.
func DiffOptions(ctx context.Context, drafts *authoring.Service, actor accounts.Actor, course authoring.Course, siteURL string) (diffview.Options, error) {
	files, err := drafts.AllMedia(ctx, actor, course.ID)
	if err != nil {
		return diffview.Options{}, err
	}
	byID, kinds := make(map[string]media.File, len(files)), make(map[string]string, len(files))
	for _, file := range files {
		byID[file.ID], kinds[file.ID] = file, file.Kind
	}
	return diffview.Options{Language: course.Language, MediaKinds: kinds, Render: render.Options{
		Link: func(href string) (string, bool) { return linkTarget(href, course.Slug, siteURL), true },
		Media: func(id string) (render.Media, bool) {
			file, found := byID[id]
			return render.Media{URL: MediaURL(course.Slug, file), Name: file.Name, Width: file.Width, Height: file.Height, Size: file.Size}, found
		},
	}}, nil
}

// MediaURL is where staff get a draft's media: a file's bytes, or an embed's player.
func MediaURL(course string, file media.File) string {
	return cmp.Or(file.URL, authoring.CoursePath(course)+"/media/"+url.PathEscape(file.ID))
}

func linkTarget(href, course, siteURL string) string {
	link, toLesson := blocks.ParseLessonLink(href, siteURL)
	if !toLesson {
		return href
	}
	target := authoring.LessonPath(cmp.Or(link.Course, course), link.Lesson)
	if link.Anchor != "" {
		target += "#" + url.PathEscape(render.Options{}.HeadingID(strings.ToLower(link.Anchor)))
	}
	return target
}
