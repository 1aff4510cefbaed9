package qti

import (
	"html"
	"math/big"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/internal/xmltree"
	"github.com/lectern/lectern/quiz"
)

func (it *item) isNumeric(response *xmltree.Node) bool {
	field := strings.ToLower(response.First("render_fib").Attribute("fibtype"))
	return it.label == canvasTypes[quiz.Numeric] || response.Name == "response_num" ||
		slices.Contains([]string{"decimal", "integer", "scientific"}, field) || it.node.First("vargte") != nil
}

// numeric reads an exact answer or a range, which becomes its middle and a tolerance.
func (it *item) numeric() *quiz.Question {
	keys := it.fullMarks()
	var exact, low, high *big.Rat
	margin, exacts := "", 0
	for _, test := range keys[0].tests {
		switch test.Name {
		case "vargte", "vargt":
			low = number(test.Value())
		case "varlte", "varlt":
			high = number(test.Value())
		default:
			if exacts++; exacts > 1 {
				continue
			}
			exact, margin = number(test.Value()), test.Attribute("margin")
			if test.Attribute("margintype") == "percent" {
				margin += "%"
			}
		}
	}
	if len(keys) > 1 || exacts > 1 {
		it.changed("Numeric questions with several right answers kept only the first.")
	}
	switch {
	case low != nil && high != nil:
		reach := new(big.Rat).Sub(high, low)
		reach.Quo(reach, big.NewRat(2, 1))
		return numericQuestion(low.Add(low, reach), reach)
	case exact != nil:
		return numericQuestion(exact, tolerance(margin, exact))
	}
	return nil
}

// calculated reads Canvas's formula question with the first of the sets of values that Canvas worked out.
func (it *item) calculated(extension *xmltree.Node) *quiz.Question {
	set := extension.Child("var_sets", "var_set")
	result := number(set.Value("answer"))
	if result == nil {
		return nil
	}
	values := map[string]string{}
	for _, variable := range set.Named("var") {
		if value := variable.Value(); number(value) != nil {
			values["["+variable.Attribute("name")+"]"] = html.EscapeString(value)
		}
	}
	it.prompt = bracketed.ReplaceAllStringFunc(it.prompt, func(match string) string {
		if value, ok := values[match]; ok {
			return value
		}
		return match
	})
	it.changed("Formula questions became numeric questions, with one fixed set of values.")
	return numericQuestion(result, tolerance(extension.Value("answer_tolerance"), result))
}

func numericQuestion(value, tolerance *big.Rat) *quiz.Question {
	question := &quiz.Question{Type: quiz.Numeric, Value: quiz.Decimal(decimal(value))}
	if tolerance != nil && tolerance.Sign() != 0 {
		question.Tolerance = quiz.Decimal(decimal(tolerance.Abs(tolerance)))
	}
	return question
}

// tolerance reads an amount, or a percentage of the value.
func tolerance(text string, value *big.Rat) *big.Rat {
	text, percent := strings.CutSuffix(text, "%")
	amount := number(text)
	if amount != nil && percent {
		amount.Mul(amount, value).Quo(amount, big.NewRat(100, 1))
	}
	return amount
}

func number(text string) *big.Rat {
	value, err := quiz.ParseDecimal(text)
	if err != nil {
		return nil
	}
	return value.Rat()
}

// decimal writes a sum or a half of decimals, exactly.
func decimal(value *big.Rat) string {
	places, _ := value.FloatPrec()
	text := value.FloatString(places)
	if len(text) > 60 { // mostly zeros, and more than a number may be typed with
		return new(big.Float).SetPrec(256).SetRat(value).Text('g', 40)
	}
	return text
}
