package quiz

// Result is a graded attempt.
type Result struct {
	Earned    float64   `json:"earned"`  // points, rounded down to two places
	Points    int       `json:"points"`  // the most that can be earned
	Percent   int       `json:"percent"` // rounded down, so it reaches the pass mark only when Passed
	Passed    bool      `json:"passed"`
	Questions []Outcome `json:"questions"` // in the sheet's order
}

// Outcome is one graded question.
type Outcome struct {
	ID      string  `json:"id"`
	Score   float64 `json:"score"`  // from 0 to 1
	Earned  float64 `json:"earned"` // Score × Points, rounded down to two places
	Points  int     `json:"points"`
	Correct bool    `json:"correct"`         // full marks
	Parts   []bool  `json:"parts,omitempty"` // whether each of Shown.Left, or each blank, was right
	// Right is an answer that earns full marks on the same sheet.
	Right       Answer     `json:"right"`
	Tolerance   Decimal    `json:"tolerance,omitempty"`
	Feedback    []Feedback `json:"feedback,omitempty"`
	Explanation string     `json:"explanation,omitempty"` // Markdown
}

// Feedback is what the author wrote for an option that the learner chose.
type Feedback struct {
	Choice int    `json:"choice"` // its position in Shown.Choices
	Text   string `json:"text"`   // Markdown
}
