package markdown

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
)

// page is what is kept of a file between finding the outline and converting the lesson.
type page struct {
	file       string
	title      string
	ownTitle   string // from its front matter or its heading
	heading    string // the words of the heading that it opens with
	wantedSlug string
	slug       string // once it is a lesson
	position   *float64
	label      string   // by which other pages refer to it
	contents   []string // the paths that a folder's own page lists as its contents
	links      []string // and those that it links to
	unused     []string // settings in its front matter
}

var (
	htmlHeading  = regexp.MustCompile(`(?i)^(?:<[a-z][^>]*>\s*)*?<h1[\s>].*`)
	anchorSuffix = regexp.MustCompile(`\s*\[\[[^\]]*\]\]\s*$`)
	inlineLink   = regexp.MustCompile(`\]\(([^)\s]+)`)
	labelLine    = regexp.MustCompile("^(?::label:`([^`]+)`|\\(([^()\\s]+)\\)=)$")
)

// page looks at a file once.
func (r *reader) page(file string) (*page, error) {
	if known := r.pages[file]; known != nil {
		return known, nil
	}
	front, body, _, err := r.source(file)
	if err != nil {
		return nil, err
	}
	found := &page{file: file}
	matter := settings{}
	if front != "" {
		matter = readSettings(front)
	}
	if r.native {
		found.wantedSlug = matter["slug"]
		delete(matter, "slug")
	}
	if !r.native || matter["title"] == "" {
		found.scan(body)
	}
	found.ownTitle, found.position = cmp.Or(matter["title"], found.heading, matter["sidebar_label"]), matter.position()
	found.title = cmp.Or(found.ownTitle, r.titleOfFile(file))
	found.unused = slices.DeleteFunc(slices.Sorted(maps.Keys(matter)), func(name string) bool {
		return name == "title" || slices.Contains(positionKeys, name)
	})
	r.pages[file] = found
	r.in.Progress.Tell("Finding lessons", len(r.pages), 0)
	return found, nil
}

// source gives a file's front matter, its Markdown, and the number of the line on which that starts.
func (r *reader) source(file string) (front, body string, firstLine int, err error) {
	text, err := r.in.ReadText(file)
	if err == nil && isNotebook(file) {
		text, err = notebookMarkdown(file, text)
	}
	front, body = blocks.SplitFrontMatter(text)
	body = strings.TrimLeft(body, "\n")
	return front, body, 1 + strings.Count(text, "\n") - strings.Count(body, "\n"), err
}

func (r *reader) titleOfFile(file string) string {
	name, folder := stem(file), path.Dir(file)
	if isNamedForFolder(file) {
		for folder != "." && slices.Contains(containerNames, strings.ToLower(path.Base(folder))) {
			folder = path.Dir(folder)
		}
		if name = path.Base(folder); folder == "." {
			name = r.in.Name
		}
	}
	return titleFromName(name)
}

// scan finds the page's heading: its first, if that is of the first level or has no prose above it.
func (p *page) scan(body string) {
	var code fence
	folder, listing, headed, prose, previous := path.Dir(p.file), false, false, false, ""
	if strings.Contains(body, "<!--") {
		body = htmlComment.ReplaceAllString(body, "")
	}
	for line := range strings.Lines(body) {
		line = strings.TrimSpace(line)
		if role := code.advance(line); role != outsideCode {
			if role == opensCode {
				listing = isContentsFence(line)
			} else if role == insideCode && listing && line != "" && line[0] != ':' {
				p.contents = append(p.contents, path.Join(folder, strings.TrimSuffix(line[strings.LastIndexByte(line, '<')+1:], ">")))
			}
			continue
		}
		level, words := headingOf(line, previous)
		switch label := labelOf(line); {
		case label != "" && p.label == "":
			p.label = strings.Clone(label)
		case level > 0 && !headed:
			if headed = true; level == 1 || !prose {
				p.heading = strings.Clone(plainText(anchorSuffix.ReplaceAllString(words, "")))
			}
		case line == "":
		case headed && !isIndex(p.file):
			return
		default:
			prose = prose || !strings.ContainsAny(line[:1], "<![{") && !strings.HasPrefix(line, "import ")
			for _, link := range inlineLink.FindAllStringSubmatch(line, -1) {
				if target := localPath(link[1]); target != "" {
					p.links = append(p.links, path.Join(folder, target))
				}
			}
		}
		previous = line
	}
}

func labelOf(line string) string {
	if !strings.HasPrefix(line, ":label:") && !strings.HasSuffix(line, ")=") {
		return ""
	}
	if found := labelLine.FindStringSubmatch(line); found != nil {
		return found[1] + found[2]
	}
	return ""
}

func headingOf(line, previous string) (level int, words string) {
	switch {
	case len(line) > 1 && previous != "" && strings.Trim(line, "=") == "":
		return 1, previous
	case strings.HasPrefix(line, "<") && htmlHeading.MatchString(line):
		return 1, line
	}
	return atxHeading(line)
}

func atxHeading(line string) (level int, words string) {
	words = strings.TrimLeft(line, "#")
	if level = len(line) - len(words); level == 0 || level > 6 || !strings.HasPrefix(words, " ") && !strings.HasPrefix(words, "\t") {
		return 0, ""
	}
	return level, strings.TrimSpace(words)
}

// plainText gives the words of a heading or a link, without markup.
func plainText(markdown string) string {
	if !strings.ContainsAny(markdown, "\\`*_[<&{#$~:") {
		return strings.TrimSpace(markdown)
	}
	if !strings.HasPrefix(markdown, "<") {
		markdown = "# " + markdown
	}
	converted, err := blocks.FromMarkdown(markdown, blocks.Options{})
	if err != nil {
		return ""
	}
	return strings.Join(strings.Fields(converted.Blocks.Plain()), " ")
}
