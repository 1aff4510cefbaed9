package quiz

import (
	"fmt"
	"math/big"
	"slices"
	"unicode/utf8"
)

// optionTexts is a question's options as a learner reads them, without markup.
type optionTexts struct{ right, wrong []string }

func (q *Question) optionTexts() optionTexts {
	var texts optionTexts
	for _, option := range q.Options {
		if text := plainText(option.Text, choiceForm); option.Correct {
			texts.right = append(texts.right, text)
		} else {
			texts.wrong = append(texts.wrong, text)
		}
	}
	return texts
}

// lengths returns the characters in the shortest and the longest of texts.
func lengths(texts []string) (shortest, longest int) {
	for i, text := range texts {
		n := utf8.RuneCountInString(text)
		if i == 0 || n < shortest {
			shortest = n
		}
		longest = max(longest, n)
	}
	return shortest, longest
}

func longestIsCorrect(options optionTexts) string {
	right, _ := lengths(options.right)
	_, wrong := lengths(options.wrong)
	if wrong == 0 || 2*right < 3*wrong || right-wrong < 15 {
		return ""
	}
	return fmt.Sprintf("The right option has %d characters and the longest wrong one %d. Make them alike in length.", right, wrong)
}

// guessable scores a learner who picks the longest option, and gets nothing for a tie or a question of another type.
func guessable(q *Quiz, options []optionTexts) string {
	earned, points := new(big.Rat), 0
	for i, texts := range options {
		worth := q.Questions[i].Worth()
		points += worth
		_, right := lengths(texts.right)
		if _, wrong := lengths(texts.wrong); right > wrong {
			earned.Add(earned, big.NewRat(int64(worth), int64(len(texts.right))))
		}
	}
	if earned.Sign() == 0 || q.PassPercent == 0 || hundredths(earned)/points < q.PassPercent {
		return ""
	}
	return fmt.Sprintf("Always picking the longest option scores %d%%, and %d%% passes. Make some wrong options the longest.",
		hundredths(earned)/points, q.PassPercent)
}

// samePosition fires when one position holds at least three answers, and a share halfway from chance to all of them.
func samePosition(q *Quiz) string {
	var hits [maxOptions]int
	kept, chance := 0, 0.0
	for i := range q.questions() {
		question := &q.Questions[i]
		at := slices.IndexFunc(question.Options, func(option Option) bool { return option.Correct })
		if question.Type == Single && at >= 0 && at < len(hits) && question.KeepsOrder() {
			hits[at]++
			kept++
			chance += 1 / float64(len(question.Options))
		}
	}
	most := slices.Max(hits[:])
	if most < 3 || float64(2*most) < float64(kept)+chance {
		return ""
	}
	return fmt.Sprintf("The answer is %c in %d of the %d questions that keep their order. Spread the answers, or drop keep_order.",
		'A'+slices.Index(hits[:], most), most, kept)
}

// sameTruth covers true/false questions, whose two choices never move.
func sameTruth(q *Quiz) string {
	counts := map[bool]int{}
	for i := range q.questions() {
		if question := &q.Questions[i]; question.Type == TrueFalse {
			counts[question.isTrue()]++
		}
	}
	for answer, n := range counts {
		if n >= 4 && len(counts) == 1 {
			return fmt.Sprintf("All %d true/false answers are %t. Turn some statements around.", n, answer)
		}
	}
	return ""
}
