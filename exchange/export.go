package exchange

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"path/filepath"
	"strings"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring"
	"github.com/lectern/lectern/authoring/published"
	"github.com/lectern/lectern/exchange/archive"
	"github.com/lectern/lectern/exchange/course"
)

// Export asks for a course in a format.
type Export struct {
	Course   string
	Format   Format
	Draft    bool // and not the current release
	Progress course.Progress
	// Picture gives the PNG that a browser drew of a diagram, by its Diagram.Key. It may be nil.
	Picture func(key string) (course.Media, bool)
}

// Diagram is Mermaid source, which only a browser can draw.
type Diagram struct{ Key, Source string }

// diagramKey names a diagram by its source, so that a picture of an earlier version is never taken for it.
func diagramKey(source string) string {
	sum := sha256.Sum256([]byte(source))
	return hex.EncodeToString(sum[:12])
}

// Preview is what an export would be.
type Preview struct {
	Lessons, Questions int
	Diagrams           []Diagram // those that the format wants pictures of; Report takes them as drawn
	Report             *course.Report
}

// Preview finds what an export would drop or change, without reading media.
func (s *Service) Preview(ctx context.Context, actor accounts.Actor, request Export) (*Preview, error) {
	out, edition, err := s.output(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	preview := &Preview{Report: out.Report}
	out.DryRun, out.Picture = true, func(source string) (course.Media, bool) {
		preview.Diagrams = append(preview.Diagrams, Diagram{Key: diagramKey(source), Source: source})
		return course.Media{ID: diagramKey(source), Kind: "image"}, true
	}
	for _, lesson := range published.Arrange(edition.Manifest).Lessons {
		preview.Lessons++
		preview.Questions += lesson.Questions
	}
	return preview, request.Format.write(out, io.Discard)
}

// Write writes an export as one file. After an error, what it wrote is of no use.
func (s *Service) Write(ctx context.Context, actor accounts.Actor, request Export, file io.Writer) (*course.Report, error) {
	out, _, err := s.output(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	return out.Report, request.Format.write(out, file)
}

// Save writes an export to disk: Markdown as a folder unless the location ends in .zip. It replaces nothing but an
// earlier export, and leaves nothing behind when it fails.
func (s *Service) Save(ctx context.Context, actor accounts.Actor, request Export, location string) (*course.Report, error) {
	out, _, err := s.output(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	if request.Format.Name != Markdown.Name || strings.EqualFold(filepath.Ext(location), ".zip") {
		return out.Report, archive.WriteFile(location, func(file io.Writer) error { return request.Format.write(out, file) })
	}
	return out.Report, archive.WriteFolder(location, out.Course.Slug, func(folder *archive.Folder) error {
		out.Sink = folder
		return request.Format.writeFiles(out)
	})
}

func (s *Service) output(ctx context.Context, actor accounts.Actor, request Export) (*course.Output, *authoring.Edition, error) {
	edition, err := s.drafts.Edition(ctx, actor, request.Course, request.Draft)
	if err != nil {
		return nil, nil, err
	}
	exported := &course.Course{
		Slug: edition.Slug, Title: edition.Title, Description: edition.Description, Language: edition.Language, Media: map[string]course.Media{},
	}
	out := &course.Output{Course: exported, SiteURL: s.siteURL, Report: &course.Report{}, Progress: request.Progress}
	if request.Picture != nil {
		out.Picture = func(source string) (course.Media, bool) { return request.Picture(diagramKey(source)) }
	}
	for _, file := range edition.Media {
		media := describe(file)
		media.Open = func() (io.ReadCloser, error) { return io.NopCloser(s.drafts.OpenMedia(ctx, file)), nil }
		exported.Media[file.ID] = media
	}
	load := func(entry published.Entry) (course.Content, error) {
		revision, err := edition.Read(ctx, entry)
		if err != nil {
			return course.Content{}, err
		}
		return course.Content{Blocks: revision.Blocks, Quiz: revision.Quiz}, ctx.Err()
	}
	for _, section := range edition.Sections {
		lessons := make([]course.Lesson, len(section.Lessons))
		for i, entry := range section.Lessons {
			lessons[i] = course.Lesson{Slug: entry.Slug, Title: entry.Title, Load: func() (course.Content, error) { return load(entry) }}
		}
		exported.Sections = append(exported.Sections, course.Section{Title: section.Title, Lessons: lessons})
	}
	return out, edition, nil
}
