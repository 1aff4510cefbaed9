package cartridge

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

// canvasModules is what Canvas knows of the outline beyond the manifest. The keys are ids of modules and items.
type canvasModules struct {
	outline         []entry
	unpublished     map[string]bool
	passPoints      map[string]float64
	withoutResource map[string]*resource    // tools and links, which the manifest may only name
	settings        map[string]itemSettings // by path, in lower case
}

// canvasExtras are the settings files whose content has no counterpart here.
var canvasExtras = [][2]string{
	{"rubrics.xml", "Rubrics"},
	{"learning_outcomes.xml", "Learning outcomes"},
	{"grading_standards.xml", "Grading schemes"},
	{"assignment_groups.xml", "Assignment groups"},
	{"late_policy.xml", "The policy on late work"},
	{"events.xml", "Calendar events"},
	{"external_feeds.xml", "News feeds"},
	{"media_tracks.xml", "Captions of videos"},
}

func (r *reader) readCanvasSettings() error {
	for _, extra := range canvasExtras {
		file := canvasSettingsFolder + extra[0]
		if root, err := r.readOptionalXML(file); err != nil || root != nil && len(root.Children) > 0 {
			r.Report.Dropped(course.Place{File: file}, "Settings that belong to the LMS were left out.", extra[1])
		}
	}
	modules, err := r.readOptionalXML(canvasModulesFile)
	r.canvas = canvasModules{unpublished: map[string]bool{}, passPoints: map[string]float64{},
		withoutResource: map[string]*resource{}, settings: map[string]itemSettings{}}
	for _, module := range byPosition(modules.Named("module")) {
		folder := r.canvasEntry(module)
		for _, item := range byPosition(module.Child("items").Named("item")) {
			folder.children = append(folder.children, r.canvasEntry(item))
		}
		r.canvas.outline = append(r.canvas.outline, folder)
		locked := module.First("prerequisite") != nil || module.Value("unlock_at") != "" || module.Value("require_sequential_progress") == "true"
		for _, rule := range module.Find("completionrequirement") {
			points, _ := strconv.ParseFloat(rule.Value("min_score"), 64)
			r.canvas.passPoints[rule.Value("identifierref")] = points
			locked = locked || rule.Attribute("type") != "min_score"
		}
		if locked {
			r.Report.Dropped(folder.at, "Rules for unlocking and completing modules were left out.", folder.title)
		}
	}
	return err
}

func (r *reader) canvasEntry(node *xmltree.Node) entry {
	e := entry{id: node.Attribute("identifier"), title: node.Value("title"), resource: node.Value("identifierref")}
	e.at = course.Place{File: canvasModulesFile, Line: node.Line}
	r.canvas.unpublished[e.id] = isUnpublished(node)
	switch node.Value("content_type") {
	case "ContextExternalTool":
		r.canvas.withoutResource[e.id], e.resource = &resource{kind: toolKind}, e.id
	case "ExternalUrl":
		r.canvas.withoutResource[e.id], e.resource = &resource{kind: linkKind, url: node.Value("url")}, cmp.Or(e.resource, e.id)
	}
	return e
}

func byPosition(nodes []*xmltree.Node) []*xmltree.Node {
	positions := make(map[*xmltree.Node]int, len(nodes))
	for _, node := range nodes {
		positions[node], _ = strconv.Atoi(node.Value("position"))
	}
	slices.SortStableFunc(nodes, func(a, b *xmltree.Node) int { return cmp.Compare(positions[a], positions[b]) })
	return nodes
}

func isUnpublished(settings *xmltree.Node) bool {
	return settings.Value("workflow_state") == "unpublished" || settings.Value("available") == "false"
}

// itemSettings is what Canvas keeps beside an assignment, a discussion or a quiz.
type itemSettings struct {
	exist, unpublished bool
	description        string
}

func (r *reader) settingsOf(res *resource) (itemSettings, error) {
	file := res.id + "/" + canvasQuizSettings
	for _, id := range res.needs {
		if needed := r.byID[id]; needed != nil && needed.kind == supportKind && isXML(needed.file) {
			file = needed.file
		}
	}
	if res.kind == pageKind {
		file = path.Join(path.Dir(res.file), "assignment_settings.xml")
	}
	if known, ok := r.canvas.settings[strings.ToLower(file)]; ok {
		return known, nil
	}
	root, err := r.readOptionalXML(file)
	found := itemSettings{root != nil, isUnpublished(root), root.Value("description")}
	r.canvas.settings[strings.ToLower(file)] = found
	return found, err
}
