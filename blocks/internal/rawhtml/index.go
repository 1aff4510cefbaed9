package rawhtml

import (
	"slices"
	"strings"
)

// Comment is the name under which an Index knows the ends of comments.
const Comment = "--"

// Index knows where the end tags of a document are. It is built when it is first asked.
type Index struct {
	Source string
	ends   map[string][]int
}

// End gives the offset of the first end tag for name at or after from, or -1.
func (x *Index) End(name string, from int) int {
	if x.ends == nil {
		x.build()
	}
	ends := x.ends[key(name)]
	if i, _ := slices.BinarySearch(ends, from); i < len(ends) {
		return ends[i]
	}
	return -1
}

func (x *Index) build() {
	x.ends = map[string][]int{}
	for at := 0; ; at++ {
		next := strings.IndexByte(x.Source[at:], '<')
		if next < 0 {
			break
		}
		if at += next; strings.HasPrefix(x.Source[at:], "</") {
			name := key(TagName(x.Source[at:]))
			x.ends[name] = append(x.ends[name], at)
		}
	}
	for at := 0; ; at++ {
		next := strings.IndexByte(x.Source[at:], '>')
		if next < 0 {
			break
		}
		if at += next; strings.HasSuffix(x.Source[:at], Comment) {
			x.ends[Comment] = append(x.ends[Comment], at)
		}
	}
}

// key folds the case of a name, unless it is written like a type: Box<B> is not closed by a later </b>.
func key(name string) string {
	lower := strings.ToLower(name)
	if name != lower && name[1:] == lower[1:] && lower != "script" && lower != "style" && lower != "iframe" {
		return name
	}
	return lower
}

// IsMarkup tells a real start tag, which stands at the offset, from a type parameter or a placeholder.
// A real one has an attribute's value, closes itself, needs no end tag or has one before limit.
func (x *Index) IsMarkup(tag string, at, limit int) bool {
	if strings.Contains(tag, "=") || strings.HasSuffix(tag, "/>") {
		return true
	}
	name := TagName(tag)
	switch key(name) {
	case "br", "hr", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody":
		return true
	}
	end := x.End(name, at)
	return end >= 0 && end < limit
}
