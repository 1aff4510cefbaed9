package markdown

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
)

// folder is a folder with the pages that might be lessons. One without any is not kept.
type folder struct {
	path    string
	files   []string
	folders []*folder
}

var (
	toolFolders        = strings.Fields("node_modules vendor venv site-packages __pycache__ renv")
	translationFolders = strings.Fields("translations translated_images i18n l10n locales versioned_docs")
	assetFolders       = strings.Fields("images img assets fig figures static media sketchnotes")
	repositoryFiles    = strings.Fields("CODE_OF_CONDUCT CONTRIBUTING CONTRIBUTORS SECURITY SUPPORT CHANGELOG CITATION AUTHORS NOTICE " +
		"AGENTS CLAUDE COPYING TRANSLATIONS PULL_REQUEST_TEMPLATE ISSUE_TEMPLATE")
	languageName = regexp.MustCompile(`^[a-z]{2}(?:[-_][A-Za-z]{2,4})?$`)
)

// survey lists the pages under a folder by name alone, and reports those that are plainly no lessons.
func (r *reader) survey(name string, report *course.Report) (*folder, error) {
	items, err := fs.ReadDir(r.in.Files, name)
	if err != nil {
		return nil, err
	}
	found, stems := &folder{path: name}, map[string]bool{}
	for _, item := range items {
		stems[stem(item.Name())] = true
	}
	for _, item := range items {
		at := course.Place{File: path.Join(name, item.Name())}
		switch lower := strings.ToLower(item.Name()); {
		case !item.IsDir() && !IsPage(lower), lower[0] == '.', slices.Contains(toolFolders, lower):
		case lower[0] == '_' && lower != "_episodes" && lower != "_index.md":
		case isTranslation(item, stems):
			report.Dropped(at, "Translations and older versions were left out. Import such a folder by itself to make a course of it.", "")
		case !item.IsDir() && (slices.Contains(repositoryFiles, stem(item.Name())) || stem(lower) == "license" || stem(lower) == "licence"):
			report.Dropped(at, notLessons, "")
		case !item.IsDir():
			found.files = append(found.files, at.File)
		default:
			inner, err := r.survey(at.File, report)
			if err != nil {
				return nil, err
			}
			found.add(inner, report)
		}
	}
	return found, nil
}

const notLessons = "Files that describe the repository, its pictures or its sample code were left out."

func (f *folder) add(inner *folder, report *course.Report) {
	name, onlyReadmes := strings.ToLower(path.Base(inner.path)), true
	if !slices.Contains(assetFolders, name) && name != "solution" {
		onlyReadmes = false
	} else {
		inner.eachFile(func(file string) {
			onlyReadmes = onlyReadmes && (strings.EqualFold(stem(file), "readme") || isNotebook(file))
		})
	}
	if onlyReadmes {
		inner.eachFile(func(file string) { report.Dropped(course.Place{File: file}, notLessons, "") })
	} else if len(inner.files)+len(inner.folders) > 0 {
		f.folders = append(f.folders, inner)
	}
}

// isTranslation knows folders of translations, zh beside en, and README.es.md beside README.md.
func isTranslation(item fs.DirEntry, stems map[string]bool) bool {
	name := stem(item.Name())
	if item.IsDir() && slices.Contains(translationFolders, strings.ToLower(item.Name())) {
		return true
	}
	if suffix := path.Ext(name); suffix != "" && !item.IsDir() {
		return languageName.MatchString(suffix[1:]) && suffix != ".en" && (stems[stem(name)] || stems[stem(name)+".en"])
	}
	return stems["en"] && name != "en" && languageName.MatchString(name)
}

func (f *folder) eachFile(visit func(file string)) {
	for _, file := range f.files {
		visit(file)
	}
	for _, inner := range f.folders {
		inner.eachFile(visit)
	}
}

func (f *folder) count() (pages int) {
	f.eachFile(func(string) { pages++ })
	return pages
}

func (f *folder) largest() *folder {
	largest, most := f.folders[0], 0
	for _, inner := range f.folders {
		if count := inner.count(); count > most {
			largest, most = inner, count
		}
	}
	return largest
}
