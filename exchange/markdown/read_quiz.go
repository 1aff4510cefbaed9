package markdown

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/lectern/lectern/exchange/course"
	"github.com/lectern/lectern/exchange/internal/adapt"
	"github.com/lectern/lectern/quiz"
)

// readQuizFile reads the quiz that lies beside the page, if there is one.
func (c *conversion) readQuizFile(content *course.Content) error {
	file := c.firstFile(".", pageStem(c.page.file)+quizSuffix, pageStem(c.page.file)+".quiz.yml")
	if file == "" {
		return nil
	}
	top, err := c.readYAML(file)
	if err != nil {
		return err
	} else if top == nil {
		c.in.Report.Dropped(course.Place{File: file}, "Quiz files that are empty were left out.", "")
		return nil
	}
	questions := member(top, "questions")
	if top.Kind == yaml.SequenceNode {
		questions = top
	}
	if questions == nil || questions.Kind != yaml.SequenceNode {
		return course.Errorf(file, top.Line, `It needs "questions": a list in which each has a "type" and a "prompt".`)
	}
	content.Quiz = &quiz.Quiz{PassPercent: quiz.DefaultPassPercent}
	fields := scalarsOf(top)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name == "pass_percent" {
			mark, err := strconv.Atoi(strings.TrimRight(fields[name], "% "))
			if content.Quiz.PassPercent = mark; err != nil || mark < 0 || mark > 100 {
				return course.Errorf(file, member(top, name).Line, "pass_percent must be a whole number from 0 to 100.")
			}
		} else if name != "questions" {
			c.in.Report.Dropped(course.Place{File: file}, "Quiz settings that Lectern does not have were left out.", name)
		}
	}
	for _, node := range questions.Content {
		question, err := decodeQuestion(file, node)
		if err != nil {
			return err
		}
		at := course.Place{File: file, Line: node.Line}
		content.Quiz.Questions = append(content.Quiz.Questions, c.relinkQuestion(at, question))
		content.QuestionPlaces = append(content.QuestionPlaces, at)
	}
	return nil
}

// decodeQuestion leaves it to the validator to say what is wrong with a question's fields.
func decodeQuestion(file string, node *yaml.Node) (quiz.Question, error) {
	value, err := plainValue(file, node)
	if err != nil {
		return quiz.Question{}, err
	}
	encoded, err := json.Marshal([]any{value})
	if err != nil {
		return quiz.Question{}, err
	}
	questions, err := quiz.DecodeQuestions(encoded)
	if len(questions) == 0 {
		return quiz.Question{}, course.Errorf(file, node.Line, "%v", err)
	}
	return questions[0], nil
}

// plainValue keeps every scalar as the text that was typed, so that the option 1.10 does not become 1.1.
func plainValue(file string, node *yaml.Node) (_ any, err error) {
	switch node.Kind {
	case yaml.AliasNode:
		return nil, course.Errorf(file, node.Line, "YAML aliases are not read. Write the value out, or put quotes around text that starts with *.")
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = plainValue(file, node.Content[i])
		}
		return list, err
	case yaml.MappingNode:
		object := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			name := strings.ToLower(pair[0].Value)
			if _, repeated := object[name]; repeated {
				return nil, course.Errorf(file, pair[0].Line, "%.50q is given twice. Each question and each option starts with a hyphen.", name)
			}
			if object[name], err = plainValue(file, pair[1]); err != nil {
				return nil, err
			}
		}
		return object, nil
	}
	if node.Tag == "!!null" && node.Value == "" {
		return nil, nil
	}
	return node.Value, nil
}

var pictureLine = regexp.MustCompile(`(?m)^!\[([^\]\n]*)\]\(([^\s()"]+)\)$`)

func (c *conversion) relinkQuestion(at course.Place, question quiz.Question) quiz.Question {
	refers := false
	one := (&quiz.Quiz{Questions: []quiz.Question{question}}).Rewrite(func(_, text string) string {
		refers = refers || strings.Contains(text, "](") || strings.Contains(text, "::media[")
		if !strings.Contains(text, "![") || strings.Contains(text, "```") {
			return text
		}
		return pictureLine.ReplaceAllString(text, "::media[$1]{id=$2}")
	})
	if !refers {
		return question
	}
	valid, notes, err := quiz.Validate(*one, quiz.Options{Media: c.mediaKind})
	if err != nil {
		return question
	}
	for _, note := range notes {
		c.in.Report.Changed(at, adapt.TextAltered, strings.TrimPrefix(note.Message, "questions[0]."))
	}
	linked, err := valid.RewriteBlocks(c.relink)
	if err != nil {
		return question
	}
	return linked.Questions[0]
}
