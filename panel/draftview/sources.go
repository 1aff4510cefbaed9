package draftview

import (
	"cmp"
	"context"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/media"
	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/panel/diffview"
	"github.com/lectern/lectern/panel/lessonview"
)

// Sources draws a course's draft: links to lessons lead to their editors, and media comes from the panel.
func Sources(ctx context.Context, drafts *authoring.Service, actor accounts.Actor, course authoring.Course, siteURL string) (lessonview.Sources, error) {
	files, err := drafts.AllMedia(ctx, actor, course.ID)
	byID := make(map[string]media.File, len(files))
	for _, file := range files {
		byID[file.ID] = file
	}
	return lessonview.Sources{
		SiteURL: siteURL, Media: byID, MediaPath: mediaPath(course.Slug),
		Lesson: func(link blocks.LessonLink) (string, bool) {
			return authoring.LessonPath(cmp.Or(link.Course, course.Slug), link.Lesson), true
		},
	}, err
}

// DiffOptions is Sources for the difference between two revisions, where even a link that leads nowhere is shown as one.
func DiffOptions(ctx context.Context, drafts *authoring.Service, actor accounts.Actor, course authoring.Course, siteURL string) (diffview.Options, error) {
	sources, err := Sources(ctx, drafts, actor, course, siteURL)
	options := sources.Options()
	resolve := options.Link
	options.Link = func(href string) (string, bool) {
		target, _ := resolve(href)
		return target, true
	}
	return diffview.Options{Language: course.Language, Media: sources.Media, Render: options}, err
}

// MediaURL is where staff get a draft's media: a file's bytes, or an embed's player.
func MediaURL(course string, file media.File) string {
	return lessonview.Sources{MediaPath: mediaPath(course)}.MediaURL(file)
}

func mediaPath(course string) string { return authoring.CoursePath(course) + "/media/" }
