// Package qti reads and writes quizzes in QTI 1.2, as Common Cartridge profiles it and as Canvas extends it.
// It knows no package layout: its caller converts HTML, and so decides where pictures and links lead.
package qti

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/lectern/lectern/blocks"
	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

// Reader reads one file.
type Reader struct {
	File    string
	Report  *course.Report
	Convert func(html string, at course.Place) blocks.Document
}

// Assessment is a quiz or a question bank.
type Assessment struct {
	ID    string
	Intro blocks.Document
	Items []Item
	Draws []Draw
}

// Item is a question that is not validated yet, or the text of something that cannot be one.
type Item struct {
	ID       string
	Origin   string // the id of the bank's item that it is a copy of
	Place    course.Place
	Question *quiz.Question
	Text     blocks.Document
}

// Draw is a reference to a bank, or to one item of a bank.
type Draw struct {
	ID    string
	Place course.Place
}

// Title gives the title of the quiz or bank in a file.
func Title(root *xmltree.Node) string {
	body := bodyOf(root)
	return cmp.Or(body.Attribute("title"), metadata(body.Child("qtimetadata"))["bank_title"])
}

func bodyOf(root *xmltree.Node) *xmltree.Node {
	return cmp.Or(root.Child("assessment"), root.Child("objectbank"), root)
}

// Read converts a file's items, and reports what it changes in them.
func (r Reader) Read(root *xmltree.Node) (*Assessment, error) {
	if root.Name != "questestinterop" {
		return nil, course.Errorf(r.File, root.Line, "This should be a QTI 1.2 quiz, but it begins with <%.50s>.", root.Name)
	}
	body := bodyOf(root)
	at := course.Place{File: r.File, Line: body.Line}
	assessment := &Assessment{ID: body.Attribute("ident")}
	if intro := material(body.Child("rubric")) + material(body.Child("presentation_material")); intro != "" {
		assessment.Intro = r.Convert(intro, at)
	}
	settings := metadata(body.Child("qtimetadata"))
	if attempts, _ := strconv.Atoi(settings["cc_maxattempts"]); body.First("item") != nil && (attempts > 0 || settings["qmd_timelimit"] != "") {
		r.Report.Dropped(at, "Limits on time and attempts were left out: quizzes here are self-checks.", Title(root))
	}
	for _, part := range root.Children {
		r.readGroup(assessment, xmltree.New("section").Add(part), "")
	}
	return assessment, nil
}

// readGroup reads what a section holds. Points are what each of its items is worth, if the section says.
func (r Reader) readGroup(assessment *Assessment, group *xmltree.Node, points string) {
	selection := group.Child("selection_ordering", "selection")
	points = cmp.Or(selection.Value("selection_extension", "points_per_item"), points)
	at := course.Place{File: r.File, Line: group.Line}
	if bank := selection.Value("sourcebank_ref"); bank != "" {
		assessment.Draws = append(assessment.Draws, Draw{bank, at})
	}
	if asked, err := strconv.Atoi(selection.Value("selection_number")); err == nil && asked < len(group.Named("item")) {
		r.Report.Changed(at, "Where a quiz picked questions at random, it now asks all of them.", group.Attribute("title"))
	}
	for _, child := range group.Children {
		switch child.Name {
		case "assessment", "objectbank", "section":
			r.readGroup(assessment, child, points)
		case "itemref":
			assessment.Draws = append(assessment.Draws, Draw{child.Attribute("linkrefid"), at.At(child.Line)})
		case "item":
			place := course.Place{File: r.File, Line: child.Line, Question: len(assessment.Items) + 1}
			assessment.Items = append(assessment.Items, r.readItem(child, place, points))
		}
	}
}

func metadata(parent *xmltree.Node) map[string]string {
	fields := map[string]string{}
	for _, field := range parent.Find("qtimetadatafield") {
		fields[strings.ToLower(field.Value("fieldlabel"))] = field.Value("fieldentry")
	}
	return fields
}
