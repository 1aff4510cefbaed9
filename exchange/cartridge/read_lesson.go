package cartridge

import (
	"cmp"
	"html"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
)

// load reads a lesson's own content, and puts its quiz after it.
func (r *reader) load(l *lesson) (course.Content, error) {
	var page blocks.Result
	var err error
	if l.source != nil {
		page, err = r.readSource(l)
	}
	if l.hidden {
		r.Report.Changed(course.Place{Lesson: l.title}, "Items that learners could not see are ordinary lessons here. Check them before you publish.", "")
	}
	content := l.content
	content.Blocks = slices.Concat(page.Blocks, content.Blocks)
	content.Notes, content.Pictures = page.Notes, page.Pictures
	return content, err
}

func (r *reader) readSource(l *lesson) (blocks.Result, error) {
	switch res := l.source; res.kind {
	case pageKind:
		page, err := r.readPage(res.file)
		if err != nil {
			return blocks.Result{}, err
		}
		settings, err := r.settingsOf(res)
		if l.hidden = l.hidden || page.unpublished || settings.unpublished; settings.exist {
			r.Report.Changed(l.at, assignmentsAsLessons, l.title)
		}
		return r.convert(page.html, l.at, path.Dir(res.file), l.title), err
	case topicKind, assignmentKind:
		return r.readTask(l)
	case linkKind:
		return r.readLink(l)
	case fileKind, supportKind:
		return blocks.Result{Blocks: blocks.Document{r.fileBlock(res.file, l.title, l.at)}}, nil
	}
	return blocks.Result{}, nil
}

const assignmentsAsLessons = "Assignments became lessons with their text, but without hand-ins, due dates or grades."

// readTask reads a discussion or an assignment, which the standard writes alike.
func (r *reader) readTask(l *lesson) (blocks.Result, error) {
	root, err := r.readXML(l.source.file)
	if err != nil {
		return blocks.Result{}, err
	}
	settings, err := r.settingsOf(l.source)
	l.hidden = l.hidden || settings.unpublished || isUnpublished(root.Child("extensions", "assignment"))
	if l.source.kind == topicKind {
		r.Report.Changed(l.at, "Discussions and announcements became lessons with their text, but without replies.", l.title)
	} else {
		r.Report.Changed(l.at, assignmentsAsLessons, l.title)
	}
	if root.Value("instructor_text") != "" {
		r.Report.Dropped(l.at, forInstructors, l.title)
	}
	var text strings.Builder
	text.WriteString(root.Child("text").HTML())
	for _, attachment := range root.Child("attachments").Named("attachment") {
		href := attachment.Attribute("href")
		if role := attachment.Attribute("role"); role != "" && role != "Learner" && role != "All" {
			r.Report.Dropped(l.at.At(attachment.Line), forInstructors, href)
			continue
		}
		text.WriteString(`<p><a href="` + html.EscapeString(href) + `">` + html.EscapeString(path.Base(course.Unescaped(href))) + "</a></p>")
	}
	return r.convert(text.String(), l.at.At(cmp.Or(root.Child("text"), root).Line), path.Dir(l.source.file), l.title), err
}

const forInstructors = "Notes and attachments that only instructors may see were left out."

func (r *reader) readLink(l *lesson) (blocks.Result, error) {
	address := l.source.url
	if address == "" {
		root, err := r.readXML(l.source.file)
		if err != nil {
			return blocks.Result{}, err
		}
		address = root.Child("url").Attribute("href")
	}
	if video, err := r.Embed(address); err == nil {
		return blocks.Result{Blocks: blocks.Document{mediaBlock(video, l.title)}}, nil
	}
	if strings.HasPrefix(strings.ToLower(address), "www.") {
		address = "https://" + address
	}
	return r.convert(`<a href="`+html.EscapeString(address)+`">`+html.EscapeString(l.title)+"</a>", l.at, path.Dir(l.source.file), ""), nil
}

// fileBlock shows a file, or its name if it cannot be stored.
func (r *reader) fileBlock(file, alt string, at course.Place) blocks.Block {
	if id, ok := r.store(file, at); ok {
		kind, _ := r.MediaKind(id)
		return mediaBlock(course.Media{ID: id, Kind: kind}, alt)
	}
	return blocks.Block{Type: blocks.Paragraph, Text: plainText(path.Base(file))}
}

func (r *reader) store(file string, at course.Place) (mediaID string, ok bool) {
	r.shown[strings.ToLower(file)] = true
	media, err := r.StoreFile(file, path.Base(file))
	if err != nil {
		r.Unusable(at, err)
	}
	return media.ID, err == nil
}

func mediaBlock(media course.Media, alt string) blocks.Block {
	return blocks.Block{Type: blocks.Media, Kind: media.Kind, MediaID: media.ID, Alt: plainText(alt).Plain()}
}

func linkContent(title, href string) course.Content {
	text := plainText(title)
	text[0].Link = &blocks.Link{Href: href}
	return course.Content{Blocks: blocks.Document{{Type: blocks.Paragraph, Text: text}}}
}

func plainText(words string) blocks.Text {
	words, _ = blocks.CleanText(words)
	return blocks.Text{{Text: strings.Join(strings.Fields(words), " ")}}
}
