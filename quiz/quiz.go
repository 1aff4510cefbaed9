// Package quiz holds a lesson's questions: the one validator, advice on guessable questions, shuffling and grading,
// diff and merge.
//
// It is pure. It knows no database, course or HTTP, and no function here modifies a quiz that it is given.
// [DecodeQuestions] and [Validate] take anything; the rest expects a quiz that Validate returned.
package quiz

// DefaultPassPercent is the pass mark to use when the author names none.
const DefaultPassPercent = 70

// Quiz is the questions of one lesson. A lesson without any holds a nil *Quiz.
type Quiz struct {
	PassPercent int        `json:"pass_percent"` // 0 to 100; at 0 everyone passes
	Questions   []Question `json:"questions"`
}

// Type says how a question is answered, and so which of its fields are used.
type Type string

// The question types.
const (
	Single      Type = "single"       // Options
	Multiple    Type = "multiple"     // Options
	TrueFalse   Type = "true_false"   // Answer
	ShortAnswer Type = "short_answer" // Accepted, CaseSensitive
	Numeric     Type = "numeric"      // Value, Tolerance, Unit
	Matching    Type = "matching"     // Pairs, Distractors
	Ordering    Type = "ordering"     // Items
	Cloze       Type = "cloze"        // markers such as [[1]] in Prompt, Blanks, CaseSensitive
)

// Question is one question of any type. Accepted answers and Unit are plain text; all other text is Markdown.
type Question struct {
	ID            string   `json:"id,omitempty"`
	Type          Type     `json:"type"`
	Prompt        string   `json:"prompt"`
	Options       []Option `json:"options,omitempty"`
	Answer        *bool    `json:"answer,omitempty"`
	Accepted      []string `json:"accepted,omitempty"`
	Value         Decimal  `json:"value,omitempty"`
	Tolerance     Decimal  `json:"tolerance,omitempty"`
	Unit          string   `json:"unit,omitempty"`
	Pairs         []Pair   `json:"pairs,omitempty"`
	Distractors   []string `json:"distractors,omitempty"` // right sides that match nothing
	Items         []string `json:"items,omitempty"`       // in the right order
	Blanks        []Blank  `json:"blanks,omitempty"`      // Blanks[0] belongs to the marker [[1]]
	CaseSensitive bool     `json:"case_sensitive,omitempty"`
	Points        int      `json:"points,omitempty"` // 0 stands for the default: read it with Worth
	KeepOrder     bool     `json:"keep_order,omitempty"`
	Explanation   string   `json:"explanation,omitempty"`

	undecoded *report // what DecodeQuestions could not read, kept for Validate to report
}

// Option is one choice of a Single or Multiple question.
type Option struct {
	Text     string `json:"text"`
	Correct  bool   `json:"correct,omitempty"`
	Feedback string `json:"feedback,omitempty"` // shown to a learner who chose it
}

// Pair is two things that belong together in a Matching question.
type Pair struct {
	Left  string `json:"left"`
	Right string `json:"right"`
}

// Blank is one gap of a Cloze question.
type Blank struct {
	Accepted []string `json:"accepted"`
}

// Worth returns the points that a right answer earns.
func (q *Question) Worth() int { return max(q.Points, 1) }

// questions is Questions, for a quiz that may be nil.
func (q *Quiz) questions() []Question {
	if q == nil {
		return nil
	}
	return q.Questions
}
