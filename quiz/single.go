package quiz

import "slices"

const maxOptions = 10

var single = kind{
	fields: []string{"options"},
	keyHow: `set "correct": true on the right option`,
	check: func(q *Question, r *report) {
		if correct := checkOptions(q, r); correct > 1 {
			r.add("options", `has %d correct options: mark exactly one, or use the type "multiple"`, correct)
		}
	},
	show: showOptions,
	grade: func(q *Question, shown *Shown, a Answer, o *Outcome) share {
		right, wrong := markOptions(q, shown, a, o)
		return allOrNothing(right == 1 && wrong == 0)
	},
	key:  correctTexts,
	list: listOptions,
}

// checkOptions checks what Single and Multiple share, and counts the correct options.
func checkOptions(q *Question, r *report) int {
	r.count("options", len(q.Options), 2, maxOptions)
	seen, allRead := distinct{}, true
	for i, option := range q.Options {
		seen.check(r, index("options", i)+".text", option.Text)
		allRead = allRead && !r.unread(index("options", i)+".correct")
	}
	correct := len(correctTexts(q))
	if correct == 0 && len(q.Options) > 0 && allRead {
		r.add("options", `has no correct option: set "correct": true on the right one`)
	}
	return correct
}

func showOptions(q *Question, s shuffler, shown *Shown) {
	for _, option := range q.Options {
		shown.Choices = append(shown.Choices, option.Text)
	}
	if shown.Lettered = q.KeepsOrder(); !shown.Lettered {
		s.shuffle("options", shown.Choices)
	}
}

// markOptions counts the chosen options that are right and wrong, and fills in the key and the feedback.
func markOptions(q *Question, shown *Shown, a Answer, o *Outcome) (right, wrong int) {
	for position, text := range shown.Choices {
		option := q.Options[slices.IndexFunc(q.Options, func(option Option) bool { return option.Text == text })]
		if option.Correct {
			o.Right.Choices = append(o.Right.Choices, position)
		}
		if !slices.Contains(a.Choices, position) {
			continue
		}
		if option.Correct {
			right++
		} else {
			wrong++
		}
		if option.Feedback != "" {
			o.Feedback = append(o.Feedback, Feedback{position, option.Feedback})
		}
	}
	return right, wrong
}

func correctTexts(q *Question) []string {
	var texts []string
	for _, option := range q.Options {
		if option.Correct {
			texts = append(texts, option.Text)
		}
	}
	slices.Sort(texts)
	return texts
}

func listOptions(q *Question) []string {
	lines := make([]string, len(q.Options))
	for i, option := range q.Options {
		lines[i] = "[ ] " + option.Text
		if option.Correct {
			lines[i] = "[x] " + option.Text
		}
		if option.Feedback != "" {
			lines[i] += "\nFeedback: " + option.Feedback
		}
	}
	return lines
}
