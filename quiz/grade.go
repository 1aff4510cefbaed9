package quiz

import "math/big"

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

// Grade marks the answers, keyed by question id, to the sheet that [Present] gave for the same seed.
// A missing answer earns nothing, and a position that the sheet does not have chooses nothing.
func Grade(q *Quiz, seed uint64, answers map[string]Answer) Result {
	sheet := Present(q, seed)
	result := Result{Questions: make([]Outcome, len(sheet.Questions))}
	total := new(big.Rat)
	for i, shown := range sheet.Questions {
		question, outcome := &q.Questions[i], &result.Questions[i]
		*outcome = Outcome{ID: shown.ID, Points: shown.Points, Explanation: question.Explanation}
		result.Points += shown.Points
		k := kinds[question.Type]
		if k == nil {
			continue
		}
		if s := k.grade(question, &shown, answers[shown.ID], outcome); s.right > 0 {
			earned := big.NewRat(int64(s.right*shown.Points), int64(s.of))
			total.Add(total, earned)
			outcome.Score, outcome.Correct = float64(s.right)/float64(s.of), s.right == s.of
			outcome.Earned = float64(hundredths(earned)) / 100
		}
	}
	if result.Points > 0 {
		result.Earned = float64(hundredths(total)) / 100
		result.Percent = hundredths(total) / result.Points
		result.Passed = result.Percent >= sheet.PassPercent
	}
	return result
}

// hundredths returns 100 × r, rounded down.
func hundredths(r *big.Rat) int {
	n := new(big.Int).Mul(r.Num(), big.NewInt(100))
	return int(n.Quo(n, r.Denom()).Int64())
}
