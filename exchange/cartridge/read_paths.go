package cartridge

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// placeholder is what an LMS puts for its own address, such as $IMS-CC-FILEBASE$ or %24WIKI_REFERENCE%24.
var placeholder = regexp.MustCompile(`(?i)^(?:\$|%24)([a-z_-]+)(?:\$|%24)`)

func isXML(name string) bool { return strings.EqualFold(path.Ext(name), ".xml") }

func isHTML(name string) bool {
	return slices.Contains([]string{".html", ".htm", ".xhtml"}, strings.ToLower(path.Ext(name)))
}

// inside joins a path to a folder, and never leads above the top of the package.
func inside(folder, name string) string {
	return path.Join("/", folder, strings.ReplaceAll(name, `\`, "/"))[1:]
}

// listedFile gives the path of a file in the manifest, where some writers percent-encode and others do not.
func (r *reader) listedFile(base, href string) string {
	if name := inside(base, href); !strings.Contains(href, "%") || r.IsFile(name) {
		return name
	}
	return inside(base, course.Unescaped(href))
}

// target is what an address inside the package leads to.
type target struct {
	lesson *lesson
	file   string
	found  bool // the file exists
	anchor string
}

// resolve follows an address that stands in a file of the folder.
func (r *reader) resolve(folder, address string) target {
	address, anchor, _ := strings.Cut(address, "#")
	address, _, _ = strings.Cut(address, "?")
	if token := placeholder.FindStringSubmatch(address); token != nil {
		address = address[len(token[0]):]
		if !strings.HasSuffix(strings.ToUpper(token[1]), "FILEBASE") {
			return r.resolveName(course.Unescaped(path.Base(address)), course.Unescaped(anchor))
		}
		if folder == canvasPageFolder { // where a page may have the same name as the file
			folder = mediaFolder
		}
	}
	// The standard's file base is the folder, Canvas's is web_resources, and some writers mean the top.
	for _, base := range []string{folder, mediaFolder, ""} {
		for _, name := range []string{course.Unescaped(address), address, course.Unescaped(strings.ReplaceAll(address, "+", " "))} {
			if name = inside(base, name); r.IsFile(name) {
				return target{lesson: r.byFile[strings.ToLower(name)], file: name, found: true, anchor: course.Unescaped(anchor)}
			}
		}
	}
	return target{file: inside("", course.Unescaped(address))}
}

// resolveName follows Canvas's reference to a page, quiz, module or file, by its id or its page's name.
func (r *reader) resolveName(name, anchor string) target {
	found := target{lesson: cmp.Or(r.named[name], r.byFile[strings.ToLower(canvasPageFolder+"/"+name+".html")]), file: name, anchor: anchor}
	if res := r.byID[name]; res != nil && res.kind == fileKind && found.lesson == nil {
		found.file, found.found = res.file, r.IsFile(res.file)
	}
	return found
}
