package blocks

import (
	"regexp"
	"strings"
)

// frontMatterStart matches the first setting of YAML or TOML, which tells front matter from a divider and a heading.
var frontMatterStart = regexp.MustCompile(`^(?:[ \t]*(?:#[^\n]*)?\n)*(?:["']?[\pL_$][\pL\pN_.-]*["']?[ \t]*(?::\s|=)|\[\w+\]\r?\n|\{\s*")`)

// SplitFrontMatter separates the settings between "---" or "+++" lines at the top of a file from what follows them.
// Without any, the front matter is "". Both parts come without a byte order mark, and with lines that end in "\n".
func SplitFrontMatter(source string) (frontMatter, body string) {
	source = unifyLineEnds(strings.TrimPrefix(source, byteOrderMark))
	first, rest, _ := strings.Cut(strings.TrimLeft(source, "\n"), "\n")
	fence := strings.TrimRight(first, " \t")
	if fence != "---" && fence != "+++" {
		return "", source
	}
	length := 0
	for line := range strings.Lines(rest) {
		if bare := strings.TrimRight(line, " \t\n"); bare == fence || bare == "..." {
			if frontMatterStart.MatchString(rest[:length]) {
				return rest[:length], rest[length+len(line):]
			}
			break
		}
		length += len(line)
	}
	return "", source
}

// dropFrontMatter leaves blank lines in its place, so that the lines of later notes stay right.
func (b *builder) dropFrontMatter() {
	frontMatter, body := SplitFrontMatter(b.source)
	if frontMatter == "" {
		return
	}
	b.note(NoteFrontMatterDropped, "The front matter was dropped: it is not part of the lesson's text.")
	b.setSource(strings.Repeat("\n", strings.Count(b.source[:len(b.source)-len(body)], "\n")) + body)
}
