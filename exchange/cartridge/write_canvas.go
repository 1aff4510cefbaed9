package cartridge

import (
	"slices"
	"strconv"

	"github.com/lectern/lectern/exchange/cartridge/qti"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

// The names by which Canvas finds its own files.
const (
	canvasNamespace      = "http://canvas.instructure.com/xsd/cccv1p0"
	canvasPageFolder     = "wiki_content"
	canvasSettingsFolder = "course_settings/"
	canvasModulesFile    = canvasSettingsFolder + "module_meta.xml"
	canvasQuizSettings   = "assessment_meta.xml"
)

const canvasSettingsSuffix = "_settings"

func canvasQuizFile(id string) string { return "non_cc_assessments/" + id + ".xml.qti" }

// settings makes an element of values, which come as names and texts.
func settings(node *xmltree.Node, values ...string) *xmltree.Node {
	for value := range slices.Chunk(values, 2) {
		node.Add(xmltree.Leaf(value[0], value[1]))
	}
	return node
}

func (w *writer) writeCanvasQuiz(q qti.Writer, questions []qti.Question, points int) error {
	shuffle := !slices.ContainsFunc(questions, func(question qti.Question) bool { return question.KeepsOrder() })
	meta := settings(xmltree.New("quiz", "xmlns", canvasNamespace, "identifier", q.ID),
		"title", q.Title, "description", "", "shuffle_answers", strconv.FormatBool(shuffle), "scoring_policy", "keep_highest",
		"quiz_type", "assignment", "points_possible", strconv.Itoa(points), "show_correct_answers", "true",
		"allowed_attempts", "-1", "available", "true",
	).Add(settings(xmltree.New("assignment", "identifier", q.ID+"_assignment"),
		"title", q.Title, "workflow_state", "published", "quiz_identifierref", q.ID, "points_possible", strconv.Itoa(points),
		"grading_type", "points", "submission_types", "online_quiz",
	))
	return w.writeAssociated(q.ID+canvasSettingsSuffix, []string{q.ID + "/" + canvasQuizSettings, canvasQuizFile(q.ID)}, meta.File(), q.Canvas(questions))
}

func (w *writer) writeCanvasSettings() error {
	modules := xmltree.New("modules", "xmlns", canvasNamespace)
	for id, section := range w.modules() {
		items, rules := xmltree.New("items"), xmltree.New("completionRequirements")
		for i, entry := range w.items[section] {
			contentType := "WikiPage"
			if entry.isQuiz {
				contentType = "Quizzes::Quiz"
			}
			items.Add(settings(xmltree.New("item", "identifier", entry.id()), "content_type", contentType, "workflow_state", "active",
				"title", entry.title, "identifierref", entry.resource, "position", strconv.Itoa(i+1), "indent", "0"))
			if entry.isQuiz {
				rules.Add(settings(xmltree.New("completionRequirement", "type", "min_score"),
					"min_score", strconv.FormatFloat(entry.passPoints, 'f', -1, 64), "identifierref", entry.id()))
			}
		}
		modules.Add(settings(xmltree.New("module", "identifier", id), "title", section.Title, "workflow_state", "active",
			"position", strconv.Itoa(len(modules.Children)+1), "require_sequential_progress", "false").Add(items, rules))
	}
	id := w.id("course", "")
	details := settings(xmltree.New("course", "xmlns", canvasNamespace, "identifier", id), "title", w.Course.Title, "default_view", "modules")
	return w.writeAssociated(id, []string{canvasSettingsFolder + "canvas_export.txt", canvasSettingsFolder + "course_settings.xml", canvasModulesFile},
		[]byte("Canvas takes a cartridge that has this file for one of its own.\n"), details.File(), modules.File())
}

// writeAssociated writes files that other systems ignore, as one resource.
func (w *writer) writeAssociated(id string, files []string, contents ...[]byte) error {
	w.resources = append(w.resources, resourceNode(id, associatedType, files[0], files, nil))
	for i, file := range files {
		if err := w.WriteFile(file, contents[i]); err != nil {
			return err
		}
	}
	return nil
}
