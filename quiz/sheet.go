package quiz

// Sheet is a quiz as a learner may see it before answering.
type Sheet struct {
	PassPercent int     `json:"pass_percent"`
	Questions   []Shown `json:"questions"`
}

// Shown is a question without its answer key. Prompt, Left and Choices are Markdown.
type Shown struct {
	ID      string   `json:"id"`
	Type    Type     `json:"type"`
	Prompt  string   `json:"prompt"` // draw a Cloze prompt with RenderCloze
	Points  int      `json:"points"`
	Left    []string `json:"left,omitempty"`    // Matching: the things to find a choice for
	Choices []string `json:"choices,omitempty"` // options, right sides or items; an Answer names them by position
	Unit    string   `json:"unit,omitempty"`
	Blanks  int      `json:"blanks,omitempty"` // Cloze: the markers run from [[1]] to this number
}

// Answer is a learner's reply to one question. The zero Answer is no reply.
type Answer struct {
	// Choices holds positions in Shown.Choices, from 0. Single and Multiple: the chosen ones. Ordering: all of them,
	// first to last. Matching: one for each of Shown.Left, or -1 where none was picked.
	Choices []int    `json:"choices,omitempty"`
	Truth   *bool    `json:"truth,omitempty"`  // TrueFalse
	Text    string   `json:"text,omitempty"`   // ShortAnswer and Numeric, as typed
	Blanks  []string `json:"blanks,omitempty"` // Cloze: Blanks[0] is typed at [[1]]
}
