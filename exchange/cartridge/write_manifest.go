package cartridge

import (
	"iter"
	"strconv"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

const (
	quizType       = "imsqti_xmlv1p2/imscc_xmlv1p1/assessment"
	associatedType = "associatedcontent/imscc_xmlv1p1/learning-application-resource"

	packageNamespace = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
	lomNamespace     = "http://ltsc.ieee.org/xsd/imsccv1p1/LOM/manifest"
	schemaFolder     = "http://www.imsglobal.org/profile/cc/ccv1p1/"
)

func (w *writer) manifest() *xmltree.Node {
	root := xmltree.New("item", "identifier", "LearningModules")
	for id, section := range w.modules() {
		module := xmltree.New("item", "identifier", id).Add(xmltree.Leaf("title", w.safeTitle(section.Title, course.Place{})))
		for _, entry := range w.items[section] {
			module.Add(xmltree.New("item", "identifier", entry.id(), "identifierref", entry.resource).Add(xmltree.Leaf("title", entry.title)))
		}
		root.Add(module)
	}
	return xmltree.New("manifest",
		"xmlns", packageNamespace, // first, because Moodle looks for it in the first 500 bytes
		"identifier", w.id("manifest", ""),
		"xmlns:lomimscc", lomNamespace,
		"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance",
		"xsi:schemaLocation", packageNamespace+" "+schemaFolder+"ccv1p1_imscp_v1p2_v1p0.xsd "+
			lomNamespace+" "+schemaFolder+"LOM/ccv1p1_lommanifest_v1p0.xsd",
	).Add(
		xmltree.New("metadata").Add(xmltree.Leaf("schema", "IMS Common Cartridge"), xmltree.Leaf("schemaversion", "1.1.0"), w.details()),
		xmltree.New("organizations").Add(xmltree.New("organization", "identifier", "org_1", "structure", "rooted-hierarchy").Add(root)),
		xmltree.New("resources").Add(w.resources...),
	)
}

func (w *writer) details() *xmltree.Node {
	text := func(name, value string) *xmltree.Node {
		return xmltree.New("lomimscc:" + name).Add(xmltree.Leaf("lomimscc:string", w.safeTitle(value, course.Place{})))
	}
	general := xmltree.New("lomimscc:general").Add(text("title", w.Course.Title))
	if w.Course.Language != "" {
		general.Add(xmltree.Leaf("lomimscc:language", w.Course.Language))
	}
	if w.Course.Description != "" {
		general.Add(text("description", w.Course.Description))
	}
	return xmltree.New("lomimscc:lom").Add(general)
}

// modules yields each section with its id, which follows its title so that it outlasts a change of order.
func (w *writer) modules() iter.Seq2[string, *course.Section] {
	return func(yield func(string, *course.Section) bool) {
		namesakes := map[string]int{}
		for i := range w.Course.Sections {
			section := &w.Course.Sections[i]
			namesakes[section.Title]++
			if !yield(w.id("section "+strconv.Itoa(namesakes[section.Title]), section.Title), section) {
				return
			}
		}
	}
}

func (i item) id() string { return i.resource + "_item" }

func resourceNode(id, typeName, href string, files, needs []string) *xmltree.Node {
	node := xmltree.New("resource", "identifier", id, "type", typeName, "href", href)
	for _, file := range files {
		node.Add(xmltree.New("file", "href", file))
	}
	for _, needed := range needs {
		node.Add(xmltree.New("dependency", "identifierref", needed))
	}
	return node
}
