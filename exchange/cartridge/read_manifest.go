package cartridge

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

type kind int

const (
	unknownKind kind = iota
	pageKind
	fileKind
	linkKind
	topicKind
	assignmentKind
	quizKind
	bankKind
	toolKind
	supportKind // settings, or the files of another resource
)

// quizSuffix ends the id of a quiz that we exported from the same lesson as a page.
const quizSuffix = "_quiz"

type resource struct {
	id, typeName string
	kind         kind
	line         int
	file         string   // the main one
	files        []string // all of them
	url          string   // of a link that has no file
	needs        []string // ids
	staffOnly    bool
	placed       bool      // as a lesson, or in the report
	quiz         *resource // the quiz that shares its lesson, or itself
	standsFor    *resource // the resource to read in its place
}

func (r *reader) readManifest() (*xmltree.Node, error) {
	manifest, err := r.readXML(manifestFile)
	if err != nil {
		return nil, err
	}
	if manifest.Name != "manifest" {
		return nil, course.Errorf(manifestFile, manifest.Line, "This should be a manifest, but it begins with <%.50s>.", manifest.Name)
	}
	list := manifest.Child("resources")
	nodes := list.Named("resource")
	for _, node := range nodes {
		if node.Attribute("scormtype") != "" {
			return nil, course.Errorf(manifestFile, node.Line, "This is a SCORM package, which cannot be imported. Export the course as a Common Cartridge.")
		}
		res := r.readResource(node, path.Join(manifest.Attribute("base"), list.Attribute("base"), node.Attribute("base")))
		if r.resources = append(r.resources, res); r.byID[res.id] == nil {
			r.byID[res.id] = res
		}
	}
	for i, res := range r.resources {
		preferred := r.byID[nodes[i].Child("variant").Attribute("identifierref")]
		pageID, isCompanion := strings.CutSuffix(res.id, quizSuffix)
		if page := r.byID[pageID]; isCompanion && res.kind == quizKind && page != nil && page.kind == pageKind {
			res.standsFor, page.quiz = page, res
		} else if preferred != nil && preferred != res && preferred.kind == assignmentKind && r.IsFile(preferred.file) {
			res.standsFor = preferred
		}
	}
	return manifest, nil
}

func (r *reader) readResource(node *xmltree.Node, base string) *resource {
	res := &resource{id: node.Attribute("identifier"), typeName: node.Attribute("type"), line: node.Line}
	href := node.Attribute("href")
	if course.IsRemote(href) {
		res.url, res.kind = href, linkKind
		return res
	}
	if href != "" {
		res.files = []string{r.listedFile(base, href)}
	}
	for _, file := range node.Named("file") {
		if file.Attribute("href") != href {
			res.files = append(res.files, r.listedFile(base, file.Attribute("href")))
		}
	}
	for _, dependency := range node.Named("dependency") {
		res.needs = append(res.needs, dependency.Attribute("identifierref"))
	}
	roles := node.Find("intendedenduserrole")
	res.staffOnly = len(roles) > 0 && !slices.ContainsFunc(roles, func(role *xmltree.Node) bool {
		return strings.EqualFold(role.First("value").Value(), "Learner")
	})
	res.file = cmp.Or(res.files...)
	r.staffOnly[strings.ToLower(res.file)] = res.staffOnly
	res.kind = kindOf(strings.ToLower(res.typeName), res.file)
	if i := slices.IndexFunc(res.files, isXML); i > 0 && !slices.Contains([]kind{pageKind, fileKind, supportKind, bankKind}, res.kind) {
		res.file = res.files[i] // its pictures were listed first
	}
	if res.kind == quizKind || res.kind == bankKind {
		res.quiz = res
		if richer := canvasQuizFile(res.id); r.IsFile(richer) && !r.IsFile(res.file) {
			res.file = richer
		}
	}
	return res
}

func kindOf(typeName, file string) kind {
	associated := strings.HasPrefix(typeName, "associatedcontent")
	switch {
	case strings.HasSuffix(typeName, "question-bank"), associated && strings.HasSuffix(strings.ToLower(file), ".xml.qti"):
		return bankKind
	case strings.HasPrefix(typeName, "imsqti_xmlv1p2"):
		return quizKind
	case strings.HasPrefix(typeName, "imswl"):
		return linkKind
	case strings.HasPrefix(typeName, "imsdt"):
		return topicKind
	case strings.HasPrefix(typeName, "assignment_xml"):
		return assignmentKind
	case strings.HasPrefix(typeName, "imsbasiclti"):
		return toolKind
	case (associated || typeName == "webcontent") && isHTML(file):
		return pageKind
	case associated:
		return supportKind
	case typeName == "webcontent":
		return fileKind
	}
	return unknownKind
}

func (r *reader) reportUnusedFiles() {
	for _, res := range r.resources {
		for _, file := range res.files {
			key := strings.ToLower(file)
			isContent := res.kind == fileKind || res.kind == pageKind && !isXML(file)
			if isContent && res.standsFor == nil && !r.shown[key] && r.byFile[key] == nil && r.IsFile(file) {
				r.shown[key] = true
				r.Report.Dropped(course.Place{File: file}, "Files that no page or module uses were left out.", "")
			}
		}
	}
}
