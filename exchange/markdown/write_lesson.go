package markdown

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

func (w *writer) writeLesson(_ *course.Section, lesson *course.Lesson, content course.Content) error {
	file := w.files[lesson.Slug]
	localise := func(document blocks.Document) blocks.Document {
		return rewritten(document, func(block *blocks.Block) { w.localise(lesson, block) })
	}
	markdown := withPlainPictures(localise(content.Blocks))
	front, err := encodeYAML(mapping(text("title"), text(lesson.Title), text("slug"), text(lesson.Slug)))
	if err != nil {
		return err
	}
	if err := w.out.WriteFile(file, slices.Concat([]byte("---\n"), front, []byte("---\n\n"+markdown))); err != nil || content.Quiz == nil {
		return cmp.Or(w.err, err)
	}
	questions := content.Quiz
	if len(questions.Links())+len(questions.MediaIDs()) > 0 {
		if questions, err = questions.RewriteBlocks(localise); err != nil {
			return err
		}
	}
	encoded, err := yamlOf(questions)
	if err != nil {
		return err
	}
	return cmp.Or(w.err, w.out.WriteFile(pageStem(file)+quizSuffix, encoded))
}

// rewritten gives a copy in which edit saw every block. It may replace a block's fields, but not write through them.
func rewritten(document blocks.Document, edit func(*blocks.Block)) blocks.Document {
	copied := slices.Clone(document)
	for i := range copied {
		copied[i].Blocks = rewritten(copied[i].Blocks, edit)
		edit(&copied[i])
	}
	return copied
}

// localise points a block's links and media at files of the export.
func (w *writer) localise(lesson *course.Lesson, block *blocks.Block) {
	block.Text, block.Rows = w.localText(lesson, block.Text), slices.Clone(block.Rows)
	for r, row := range block.Rows {
		block.Rows[r] = make([]blocks.Text, len(row))
		for c, cell := range row {
			block.Rows[r][c] = w.localText(lesson, cell)
		}
	}
	media, known := w.out.Course.Media[block.MediaID]
	switch {
	case block.Type != blocks.Media || w.err != nil:
	case !known:
		w.out.Report.Dropped(lesson.Place(), "Some media has been deleted from the course, so only its description is there.", block.Alt)
	case media.URL != "":
		block.MediaID = media.URL
	default:
		var file string
		if file, w.err = w.out.AddMedia(mediaFolder, media); path.Base(file) != media.Name {
			w.names[file] = media.Name
		}
		block.MediaID = "../" + file
	}
}

func (w *writer) localText(lesson *course.Lesson, original blocks.Text) blocks.Text {
	if !slices.ContainsFunc(original, func(run blocks.Run) bool { return run.Link != nil }) {
		return original
	}
	local := slices.Clone(original)
	for i, run := range local {
		if run.Link != nil {
			local[i].Link = &blocks.Link{Href: w.localTarget(lesson, run.Link.Href), Title: run.Link.Title}
		}
	}
	return local
}

func (w *writer) localTarget(from *course.Lesson, href string) string {
	switch target := w.out.Resolve(href); {
	case target.Lesson != nil:
		file := w.files[target.Lesson.Slug]
		if path.Dir(file) == path.Dir(w.files[from.Slug]) {
			return course.LinkTo(path.Base(file), target.Anchor)
		}
		return course.LinkTo("../"+file, target.Anchor)
	case target.URL == "":
		w.out.Report.Changed(from.Place(), "Some links lead to nothing in this export. They were kept as they are.", href)
	case !strings.HasPrefix(href, "/") && !course.IsRemote(href):
		return target.URL
	}
	return href
}

// pictureMark stands for the "!" of an image, which no block can write.
const pictureMark = "\uE000image\uE000"

// withPlainPictures writes pictures as Markdown's own images, which GitHub shows, wherever they read back the same.
func withPlainPictures(document blocks.Document) string {
	if len(document.MediaIDs()) == 0 {
		return blocks.ToMarkdown(document)
	}
	markdown, starts := blocks.ToMarkdownSpans(document)
	starts = append(starts, len(markdown))
	var plain strings.Builder
	for i := range document {
		one, span := document[i:i+1], markdown[starts[i]:starts[i+1]]
		if images, ok := asImages(one); ok && strings.HasPrefix(span, blocks.ToMarkdown(one)) {
			span = strings.TrimSuffix(images, "\n") + span[len(strings.TrimRight(span, "\n")):]
		}
		plain.WriteString(span)
	}
	if plain.Len() > blocks.MaxMarkdownBytes {
		return markdown
	}
	return plain.String()
}

func asImages(document blocks.Document) (string, bool) {
	kinds := map[string]string{}
	for block := range document.All() {
		if block.Type == blocks.Media {
			kinds[block.MediaID] = block.Kind
		}
	}
	if len(kinds) == 0 {
		return "", false
	}
	markdown := blocks.ToMarkdown(rewritten(document, func(block *blocks.Block) {
		if block.Type == blocks.Media && block.Kind == "image" {
			link := blocks.Run{Text: pictureMark + block.Alt, Link: &blocks.Link{Href: block.MediaID, Title: block.Caption}}
			*block = blocks.Block{Type: blocks.Paragraph, Text: blocks.Text{link}}
		}
	}))
	markdown = strings.ReplaceAll(markdown, "["+pictureMark, "![")
	back, err := blocks.FromMarkdown(markdown, blocks.Options{
		Media: func(id string) (string, bool) { return kinds[id], true },
		Image: func(source, _ string) (string, bool) { return source, true },
	})
	return markdown, err == nil && back.Blocks.Equal(document)
}
