package markdown

import (
	"path"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/lectern/lectern/exchange/course"
)

var (
	orderPrefix  = regexp.MustCompile(`^(?:\d{1,3}(?:[.-]\d{1,3})*[-_. ]+|chapter_)([^\d])`)
	gluedNumber  = regexp.MustCompile(`^(\pL{3,})(\d+)$`)
	acronym      = regexp.MustCompile(`^(?:[b-df-hj-np-tv-xz][b-df-hj-np-tv-xz\d]{1,3}|ai|api|cli|faq|gpu|ui|ux)$`)
	numberedPart = regexp.MustCompile(`(^|/)\d+[-_. ]+`)
)

// stem is a file's name without its folder and extension.
func stem(file string) string {
	name := path.Base(file)
	return strings.TrimSuffix(name, path.Ext(name))
}

// pageStem takes only a page's extension off, since a folder's name may have a dot.
func pageStem(name string) string {
	if extension := path.Ext(name); IsPage(name) || strings.EqualFold(extension, ".html") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// titleFromName makes "Setup and tooling" of "00-setup-and-tooling".
func titleFromName(name string) string {
	words := gluedNumber.ReplaceAllString(orderPrefix.ReplaceAllString(name, "$1"), "$1 $2")
	if !strings.Contains(words, " ") {
		words = strings.ReplaceAll(words, "-", " ")
	}
	parts := strings.Fields(strings.ReplaceAll(words, "_", " "))
	for i, word := range parts {
		if acronym.MatchString(word) && word != "vs" {
			parts[i] = strings.ToUpper(word)
		}
	}
	letters := []rune(strings.Join(parts, " "))
	if len(letters) == 0 {
		return name
	}
	letters[0] = unicode.ToTitle(letters[0])
	return string(letters)
}

// linkKey is the same for all the ways in which a link may name a page. A folder's own page has the folder's key.
func linkKey(name string) string {
	name = pageStem(path.Clean(name))
	if isIndex(name + ".md") {
		name = path.Dir(name)
	}
	return strings.ToLower(norm.NFC.String(name))
}

// withoutNumbers gives a path as generators do that keep the numbers for order out of addresses.
func withoutNumbers(key string) string { return numberedPart.ReplaceAllString(key, "$1") }

// localPath gives the path in a link's target, decoded, or "" for another site or a bare anchor.
func localPath(href string) string {
	if course.IsRemote(href) {
		return ""
	}
	if end := strings.IndexAny(href, "?#"); end >= 0 {
		href = href[:end]
	}
	return strings.ReplaceAll(course.Unescaped(href), `\`, "/")
}
