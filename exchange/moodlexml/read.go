// Package moodlexml reads and writes Moodle's XML format for questions, with the files that they show.
package moodlexml

import (
	"cmp"
	"encoding/base64"
	"html"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/moodle"
	"github.com/lectern/lectern/exchange/internal/xmltree"
)

var otherNames = map[string]string{"match": moodle.Matching, "multianswer": moodle.Cloze}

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
		Unit: node.Value("units", "unit", "unit_name"),
	}
	read.Points, _ = strconv.ParseFloat(node.Value("defaultgrade"), 64)
	read.Feedback = text(node.Child("generalfeedback"), read.Text.Format)
	// Moodle 1.9 kept one picture beside the text.
	if picture := node.Child("image_base64"); picture != nil {
		name := path.Base(node.Value("image"))
		read.Text.Body += `<img alt="" src="` + moodle.FilePrefix + html.EscapeString(name) + `">`
		read.Text.Read[name] = decoded(picture)
	}
	for _, answer := range node.Named("answer") {
		percent, _ := strconv.ParseFloat(answer.Attribute("fraction"), 64)
		read.Answers = append(read.Answers, moodle.Answer{
			Text: text(answer, read.Text.Format), Percent: percent, Tolerance: answer.Value("tolerance"),
			Feedback: text(answer.Child("feedback"), read.Text.Format),
		})
	}
	for _, pair := range node.Named("subquestion") {
		read.Answers = append(read.Answers, moodle.Answer{Text: text(pair, read.Text.Format), Match: pair.Value("answer", "text")})
	}
	return read
}

func isOff(setting string) bool { return setting == "0" || strings.EqualFold(setting, "false") }

func text(node *xmltree.Node, format string) moodle.Text {
	read := moodle.Text{Format: cmp.Or(node.Attribute("format"), format), Body: node.Value("text"), Read: map[string]func() io.Reader{}}
	if inner := node.Child("text"); inner != nil && len(inner.Children) > 0 {
		read.Format, read.Body = moodle.HTML, inner.HTML()
	}
	for _, file := range node.Named("file") {
		read.Read[strings.TrimPrefix(path.Join(file.Attribute("path"), file.Attribute("name")), "/")] = decoded(file)
	}
	return read
}

// decoded gives a damaged file as an empty one, which the media check refuses.
func decoded(file *xmltree.Node) func() io.Reader {
	return func() io.Reader {
		bytes, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(file.Value()), ""))
		if err != nil {
			bytes = nil
		}
		return strings.NewReader(string(bytes))
	}
}
