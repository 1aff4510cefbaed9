// Package moodlexml reads and writes Moodle's XML format for questions, with the files that they show.
package moodlexml

import (
	"cmp"
	"html"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

var (
	otherNames    = map[string]string{"match": moodle.Matching, "multianswer": moodle.Cloze}
	stockFeedback = regexp.MustCompile(`^(?:<p>)?(?:Your answer is (?:partially |in)?correct\.)?(?:</p>)?$`)
)

// Read gives the questions of a Moodle XML file, and reports those of a kind that we do not have.
func Read(in *course.Input, name string, data []byte) ([]course.Question, error) {
	root, err := xmltree.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if root.Name != "quiz" {
		return nil, course.Errorf(name, root.Line, "Moodle XML starts with <quiz>, and this starts with <%.40s>", root.Name)
	}
	var bank []moodle.Question
	for _, node := range root.Named("question") {
		if kind := strings.ToLower(node.Attribute("type")); kind != "category" {
			bank = append(bank, question(node, cmp.Or(otherNames[kind], kind)))
		}
	}
	return moodle.Import(in, name, bank)
}

func question(node *xmltree.Node, kind string) moodle.Question {
	read := moodle.Question{
		Kind: kind, Name: node.Value("name", "text"), Line: node.Line, Text: text(node.Child("questiontext"), ""),
		Single: !isOff(node.Value("single")), KeepOrder: isOff(node.Value("shuffleanswers")), CaseSensitive: node.Value("usecase") == "1",
		Unit: node.Value("units", "unit", "unit_name"), Points: node.Value("defaultgrade"), HasHints: hasHints(node),
	}
	read.Feedback = text(node.Child("generalfeedback"), read.Text.Format)
	// Moodle 1.9 kept one picture beside the text.
	if picture := node.Child("image_base64"); picture != nil {
		name := path.Base(node.Value("image"))
		read.Text.Body += `<img alt="" src="` + moodle.FilePrefix + html.EscapeString(name) + `">`
		read.Text.Read[name] = picture.Value()
	}
	for _, answer := range node.Named("answer") {
		read.Answers = append(read.Answers, moodle.Answer{
			Text: text(answer, read.Text.Format), Percent: moodle.ParsePercent(answer.Attribute("fraction")), Tolerance: answer.Value("tolerance"),
			Feedback: text(answer.Child("feedback"), read.Text.Format),
		})
	}
	for _, pair := range node.Named("subquestion") {
		read.Answers = append(read.Answers, moodle.Answer{Text: text(pair, read.Text.Format), Match: pair.Value("answer", "text")})
	}
	return read
}

// hasHints passes over the feedback that Moodle fills in by itself, such as "Your answer is correct."
func hasHints(question *xmltree.Node) bool {
	return slices.ContainsFunc(question.Find("hint", "correctfeedback", "partiallycorrectfeedback", "incorrectfeedback"), func(node *xmltree.Node) bool {
		return !stockFeedback.MatchString(node.Value("text"))
	})
}

func isOff(setting string) bool { return setting == "0" || strings.EqualFold(setting, "false") }

func text(node *xmltree.Node, format string) moodle.Text {
	read := moodle.Text{Format: cmp.Or(node.Attribute("format"), format), Body: node.Value("text"), Read: map[string]string{}}
	if inner := node.Child("text"); inner != nil && len(inner.Children) > 0 {
		read.Format, read.Body = moodle.HTML, inner.HTML()
	}
	for _, file := range node.Named("file") {
		read.Read[strings.TrimPrefix(path.Join(file.Attribute("path"), file.Attribute("name")), "/")] = file.Value()
	}
	return read
}
