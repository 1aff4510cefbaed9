package quiz

import (
	"fmt"
	"slices"
	"strings"
)

// Advice is a way in which a valid quiz could test learners better. It never blocks a write.
type Advice struct {
	Code    string `json:"code"`
	Path    string `json:"path"`
	Message string `json:"message"`
}

// Advise returns the advice on the whole quiz, and then that on each question.
func Advise(q *Quiz) []Advice {
	var all []Advice
	add := func(code, path, message string) {
		if message != "" {
			all = append(all, Advice{code, path, message})
		}
	}
	options := make([]optionTexts, len(q.questions()))
	for i := range options {
		options[i] = q.Questions[i].optionTexts()
	}
	add("guessable", "questions", guessable(q, options))
	add("same_position", "questions", samePosition(q))
	add("same_position", "questions", sameTruth(q))
	prompts := map[string]string{}
	for i := range options {
		question, path := &q.Questions[i], index("questions", i)
		add("longest_is_correct", path+".options", longestIsCorrect(options[i]))
		if at := question.orderDependentOption(); at >= 0 && !question.KeepOrder {
			add("order_dependent", index(path+".options", at)+".text",
				"This option refers to others, so they are not shuffled. Reword it, or set keep_order to confirm.")
		}
		if len(question.Options) > 0 && mentionsOption(question.Explanation) && !question.KeepsOrder() {
			add("order_dependent", path+".explanation", "This names an option by letter, but options are shuffled. Quote its words.")
		}
		add("answer_in_prompt", path+".prompt", answerInPrompt(question, options[i]))
		prompt := matchForm(question.Prompt, false)
		if earlier, repeated := prompts[prompt]; repeated {
			add("repeated_prompt", path+".prompt", fmt.Sprintf("The same prompt as %s. Reword or remove one.", earlier))
		} else {
			prompts[prompt] = path
		}
		if !question.explained() {
			add("no_explanation", path+".explanation", "Say why the answer is right.")
		}
		if question.Type == Numeric && question.Tolerance == "" && !question.Value.Rat().IsInt() {
			add("exact_decimal", path+".tolerance", fmt.Sprintf("Only exactly %s passes. Give a tolerance if learners may round.", question.Value))
		}
	}
	return all
}

// explained reports whether every learner who answers is told why.
func (q *Question) explained() bool {
	silent := func(option Option) bool { return option.Feedback == "" }
	return q.Explanation != "" || len(q.Options) > 0 && !slices.ContainsFunc(q.Options, silent)
}

// minGiveaway is the length in bytes below which an answer is in a prompt by chance: "a", "if", "12".
const minGiveaway = 3

func answerInPrompt(q *Question, options optionTexts) string {
	answers := slices.Concat(options.right, q.Accepted)
	for _, blank := range q.Blanks {
		answers = append(answers, blank.Accepted...)
	}
	if len(answers) == 0 {
		return ""
	}
	phrase := func(text string) string { return " " + strings.Join(words(text), " ") + " " }
	prompt := phrase(plainText(q.Prompt, blockForm))
	inPrompt := func(text string) bool {
		if len(text) > 2*len(prompt) {
			return false
		}
		p := phrase(text)
		return len(p)-2 >= minGiveaway && strings.Contains(prompt, p)
	}
	at := slices.IndexFunc(answers, inPrompt)
	if at < 0 || slices.ContainsFunc(options.wrong, inPrompt) { // "Which is larger, Mars or Venus?" gives nothing away
		return ""
	}
	return fmt.Sprintf("The prompt contains the answer %s. Reword it.", excerpt(answers[at]))
}
