package quiz

import (
	"fmt"
	"slices"
	"strings"
)

// fieldGuesses lists, for a field, the names that other quiz formats give it, in the form that squash returns.
var fieldGuesses = map[string][]string{
	"id":             {"questionid", "qid"},
	"type":           {"kind", "questiontype", "qtype"},
	"prompt":         {"question", "questiontext", "text", "stem", "title", "statement", "body", "q"},
	"points":         {"point", "score", "weight", "marks", "pointspossible"},
	"explanation":    {"feedback", "rationale", "reason", "solution", "explain", "generalfeedback"},
	"options":        {"choices", "answers", "alternatives", "option", "answeroptions", "answerchoices"},
	"accepted":       {"acceptedanswers", "acceptableanswers", "accept", "answers", "answer", "correct", "text", "value"},
	"case_sensitive": {"matchcase"},
	"tolerance":      {"margin", "error", "delta", "epsilon"},
	"unit":           {"units"},
	"pairs":          {"matches", "matching"},
	"items":          {"steps", "order", "sequence", "correctorder", "choices"},
	"blanks":         {"gaps"},
	"text":           {"label", "option", "choice", "answer", "content", "value"},
	"correct":        {"iscorrect", "right", "isright", "isanswer"},
	"feedback":       {"explanation", "rationale", "reason", "comment"},
	"left":           {"prompt", "term", "question", "key", "premise"},
	"right":          {"match", "definition", "answer", "value", "response"},
}

// typeGuesses maps other formats' names for a type to ours.
var typeGuesses = map[string]Type{
	"multiplechoice": Single, "mcq": Single, "multichoice": Single, "singlechoice": Single, "choice": Single,
	"multiselect": Multiple, "multipleselect": Multiple, "multipleresponse": Multiple, "multipleanswers": Multiple,
	"checkbox": Multiple, "truefalse": TrueFalse, "boolean": TrueFalse, "tf": TrueFalse,
	"shortanswer": ShortAnswer, "short": ShortAnswer, "text": ShortAnswer,
	"number": Numeric, "numerical": Numeric, "match": Matching, "order": Ordering, "sequence": Ordering,
	"fillintheblank": Cloze, "fillintheblanks": Cloze, "fillinblank": Cloze, "fillblank": Cloze,
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "", "/", "")

func squash(name string) string { return separators.Replace(strings.ToLower(name)) }

// meantField returns the one of fields that name probably stands for, or "".
func meantField(name string, fields []string) string {
	name = squash(name)
	for _, field := range fields {
		if name == squash(field) || slices.Contains(fieldGuesses[field], name) {
			return field
		}
	}
	return ""
}

func (d decoder) unknownField(parent, name string, fields []string) {
	path := parent + shorten(name)
	if meant := meantField(name, fields); meant != "" {
		d.fail(path, parent+meant, "is not a field: use %q", meant)
		return
	}
	d.fail(path, parent+"?", "is not a field: remove it; the fields here are %s", joinNames(fields))
}

func (d decoder) unknownQuestionField(t Type, name string) {
	fields, k := slices.Clone(commonFields), kinds[t]
	if k == nil {
		for _, f := range typeFields {
			fields = append(fields, f.name)
		}
	} else {
		fields = append(fields, k.fields...)
	}
	squashed := squash(name)
	aboutKey := strings.HasPrefix(squashed, "correct") || strings.Contains(squashed, "answer") || squashed == "key"
	switch {
	case squashed == "shuffle" || squashed == "shuffleoptions" || squashed == "shuffleanswers":
		d.fail(name, name, `is not a field: options are shuffled unless "keep_order" is true`)
	case aboutKey && k == nil && (squashed == "correct" || meantField(name, fields) == ""):
		d.fail(shorten(name), "?", "is not a field: in a choice question, %s", single.keyHow)
	case aboutKey && k != nil && meantField(name, fields) == "":
		d.fail(shorten(name), keyPath(k), "is not a field: %s", k.keyHow)
	default:
		d.unknownField("", name, fields)
	}
}

// keyPath is what a misplaced answer key leaves unread. Options hold more than the key, so they are still checked.
func keyPath(k *kind) string {
	if k.fields[0] == "options" {
		return "options[0].correct"
	}
	return k.fields[0]
}

func unknownTypeMessage(t Type) string {
	switch meant := typeGuesses[squash(string(t))]; {
	case t == "":
		return "is missing: use one of " + joinNames(Types())
	case meant == Single:
		return excerpt(string(t)) + ` is not a type: use "single" for one right option, or "multiple" for several`
	case meant != "":
		return fmt.Sprintf("%s is not a type: use %q", excerpt(string(t)), meant)
	}
	return excerpt(string(t)) + " is not a type: use one of " + joinNames(Types())
}
