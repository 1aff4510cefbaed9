package quiz

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// MaxJSONBytes is the most that [DecodeQuestions] reads.
const MaxJSONBytes = 8 * MaxTextBytes

// DecodeQuestions reads a JSON list of questions as agents and editors send it. A list, object, number or boolean may
// come as a string of JSON, text may come as a number, and null is absent.
//
// The error is [Problems]. When a field is unknown or of the wrong type, it also lists what [Validate] would find in
// the rest, so that one reply names everything. The questions are then still returned, and Validate refuses them with
// the same problems. Without an error the questions are only decoded: validate them next.
func DecodeQuestions(raw []byte) ([]Question, error) {
	if len(raw) > MaxJSONBytes {
		return nil, Problems{{"questions", fmt.Sprintf("is over %d KB of JSON: spread the questions over several lessons",
			MaxJSONBytes>>10)}}
	}
	value, err := parseJSON(bytes.TrimPrefix(raw, []byte("\uFEFF")))
	if text, quoted := value.(string); quoted {
		value, err = parseJSON([]byte(text))
	}
	if err != nil {
		return nil, Problems{{"questions", "is not valid JSON: " + err.Error()}}
	}
	list, ok := value.([]any)
	if !ok {
		return nil, Problems{{"questions", `must be a list, such as [{"type": "true_false", "prompt": "…", "answer": true}]`}}
	}
	if len(list) > MaxQuestions {
		return nil, tooManyQuestions(len(list))
	}
	questions := make([]Question, len(list))
	clean := true
	for i, item := range list {
		questions[i] = decodeQuestion(item)
		clean = clean && questions[i].undecoded == nil
	}
	if !clean {
		_, _, err = Validate(Quiz{Questions: questions}, anyMedia)
	}
	return questions, err
}

func parseJSON(raw []byte) (any, error) {
	var value any
	d := json.NewDecoder(bytes.NewReader(raw))
	d.UseNumber()
	if err := d.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := d.Token(); err != io.EOF {
		return nil, fmt.Errorf("there is more after the value, at byte %d", d.InputOffset())
	}
	return value, nil
}

func decodeQuestion(value any) Question {
	var q Question
	d := decoder{&report{}}
	object := d.object("", value, `{"type": "true_false", "prompt": "…", "answer": true}`)
	q.Type = Type(strings.ToLower(strings.TrimSpace(d.text("type", object["type"]))))
	d.members(object, func(name string, v any) {
		before := len(d.problems)
		switch {
		case !d.questionField(&q, name, v):
			d.unknownQuestionField(q.Type, name)
		case len(d.problems) > before && q.Type.foreign(name):
			d.problems = d.problems[:before] // its shape is beside the point
			d.fail(name, name, "%s", q.Type.foreignMessage(name))
		}
	})
	if len(d.problems) > 0 {
		q.undecoded = d.report
	}
	return q
}

// questionField decodes one field into q, and reports whether there is such a field.
func (d decoder) questionField(q *Question, name string, v any) bool {
	switch name {
	case "type":
	case "id":
		q.ID = strings.TrimSpace(d.text(name, v))
	case "prompt":
		q.Prompt = d.text(name, v)
	case "explanation":
		q.Explanation = d.text(name, v)
	case "points":
		q.Points = d.points(name, v)
	case "keep_order":
		q.KeepOrder = d.flag(name, v)
	case "options":
		q.Options = decodeList(d, name, v, d.option)
	case "answer":
		q.Answer = d.boolean(name, v)
	case "accepted":
		q.Accepted = decodeList(d, name, v, d.text)
	case "case_sensitive":
		q.CaseSensitive = d.flag(name, v)
	case "value":
		q.Value = d.decimal(name, v)
	case "tolerance":
		q.Tolerance = d.decimal(name, v)
	case "unit":
		q.Unit = d.text(name, v)
	case "pairs":
		q.Pairs = decodeList(d, name, v, d.pair)
	case "distractors":
		q.Distractors = decodeList(d, name, v, d.text)
	case "items":
		q.Items = decodeList(d, name, v, d.text)
	case "blanks":
		q.Blanks = decodeList(d, name, v, d.blank)
	default:
		return false
	}
	return true
}

func (d decoder) option(path string, value any) Option {
	fields := d.record(path, value, `{"text": "…", "correct": true}`, "text", "correct", "feedback")
	return Option{
		Text:     d.text(path+".text", fields["text"]),
		Correct:  d.flag(path+".correct", fields["correct"]),
		Feedback: d.text(path+".feedback", fields["feedback"]),
	}
}

func (d decoder) pair(path string, value any) Pair {
	fields := d.record(path, value, `{"left": "…", "right": "…"}`, "left", "right")
	return Pair{d.text(path+".left", fields["left"]), d.text(path+".right", fields["right"])}
}

func (d decoder) blank(path string, value any) Blank {
	fields := d.record(path, value, `{"accepted": ["…"]}`, "accepted")
	return Blank{decodeList(d, path+".accepted", fields["accepted"], d.text)}
}
