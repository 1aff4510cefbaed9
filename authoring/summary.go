package authoring

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/quiz"
)

// summary is what a lesson's row says about its head, so that outlines and their checks read no content.
type summary struct {
	words, questions int
	digest, facts    string
}

// facts is stored as JSON in a lesson's row.
type facts struct {
	Checks  []Check  `json:"checks,omitempty"` // those that need no other lesson
	Links   []string `json:"links,omitempty"`  // targets that may be lessons
	Anchors []string `json:"anchors,omitempty"`
	Media   []string `json:"media,omitempty"`
}

// staffCallouts are callout names that courses use for notes to teachers.
var staffCallouts = []string{"instructor", "instructors", "teacher", "trainer", "facilitator", "staff", "todo"}

func summarise(revision *Revision) (summary, error) {
	found := facts{Media: revision.Blocks.MediaIDs()}
	links := revision.Blocks.Links()
	result := summary{words: revision.Blocks.WordCount(), digest: contentDigest(revision)}
	if revision.Quiz != nil {
		result.questions = len(revision.Quiz.Questions)
		found.Media = append(found.Media, revision.Quiz.MediaIDs()...)
		links = append(links, revision.Quiz.Links()...)
		found.noteAdvice(quiz.Advise(revision.Quiz))
	} else if len(revision.Blocks) == 0 {
		found.note("empty_lesson", "The lesson has no content.")
	}
	found.noteHeadings(revision.Blocks.Headings())
	found.noteLinks(links)
	found.noteBlocks(revision.Blocks)
	encoded, err := json.Marshal(found)
	result.facts = string(encoded)
	return result, err
}

// contentDigest is equal for revisions that a learner could not tell apart.
func contentDigest(revision *Revision) string {
	hash := sha256.New()
	_, _ = io.WriteString(hash, digest(revision.Title, revision.Quiz))
	_, _ = io.WriteString(hash, revision.Markdown())
	return base64.RawURLEncoding.EncodeToString(hash.Sum(nil)[:15])
}

// linksListed is how many broken links of one lesson are named. Each needs a mend of its own, unlike other findings.
const linksListed = 10

// note keeps the first findings of each kind, and counts the rest.
func (f *facts) note(code, format string, args ...any) {
	kept, last := 0, 0
	for i, check := range f.Checks {
		if check.Code == code {
			kept, last = kept+1, i
		}
	}
	if kept >= linksListed || (kept > 0 && code != brokenLink) {
		f.Checks[last].More++
		return
	}
	f.Checks = append(f.Checks, Check{Code: code, Message: fmt.Sprintf(format, args...)})
}

func (f *facts) noteAdvice(advice []quiz.Advice) {
	for _, one := range advice {
		f.note(one.Code, "%s: %s", one.Path, one.Message)
	}
}

func (f *facts) noteHeadings(headings []blocks.HeadingRef) {
	// The lesson's title is the page's first-level heading.
	previous := 1
	for _, heading := range headings {
		f.Anchors = append(f.Anchors, heading.Anchor)
		if heading.Level > previous+1 {
			f.note("skipped_heading_level", "The heading %q is level %d, after level %d.", excerpt(heading.Text, 60), heading.Level, previous)
		}
		previous = heading.Level
	}
}

func (f *facts) noteLinks(links []string) {
	slices.Sort(links)
	anchors := slices.Sorted(slices.Values(f.Anchors))
	for _, href := range slices.Compact(links) {
		if anchor, ok := strings.CutPrefix(href, "#"); ok {
			if decoded, err := url.PathUnescape(anchor); err == nil {
				anchor = decoded
			}
			if _, found := slices.BinarySearch(anchors, strings.ToLower(anchor)); !found && anchor != "" {
				f.note(brokenLink, "The link to %s fits no heading of this lesson.", excerpt(href, 100))
			}
			continue
		}
		// Whether a full URL is this site's is decided when checking, since the site's URL can change.
		_, relative := blocks.ParseLessonLink(href, "")
		if _, _, full := splitURL(href); relative || full {
			f.Links = append(f.Links, href)
		} else if target, err := url.Parse(href); err == nil && target.Scheme+target.Host == "" && !strings.HasPrefix(href, "/") {
			f.note(brokenLink, "The link to %s leads nowhere. Link to a lesson as course/lesson, or give a full URL.", excerpt(href, 100))
		}
	}
}

func (f *facts) noteBlocks(document blocks.Document) {
	for block := range document.All() {
		switch {
		case block.Type == blocks.Media && block.Kind == "image" && strings.TrimSpace(block.Alt) == "":
			f.note("missing_alt_text", "The picture %s has no alt text.", block.MediaID)
		case block.Type == blocks.Callout && slices.Contains(staffCallouts, block.Kind):
			f.note("staff_only_note", "Learners would see the %s note %q.", block.Kind, excerpt(oneLine(block.Plain()), 60))
		}
	}
}
