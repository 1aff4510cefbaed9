package qti

import (
	"html"
	"math/big"
	"slices"
	"strings"

	"github.com/lectern/lectern/exchange/internal/adapt"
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
			low = adapt.Number(test.Value())
		case "varlte", "varlt":
			high = adapt.Number(test.Value())
		default:
			if exacts++; exacts > 1 {
				continue
			}
			exact, margin = adapt.Number(test.Value()), test.Attribute("margin")
			if test.Attribute("margintype") == "percent" {
				margin += "%"
			}
		}
	}
	if len(keys) > 1 || exacts > 1 {
		it.changed(adapt.FirstNumberKept)
	}
	switch {
	case low != nil && high != nil:
		return numericQuestion(adapt.Range(low, high))
	case exact != nil:
		return numericQuestion(exact, tolerance(margin, exact))
	}
	return nil
}

// calculated reads Canvas's formula question with the first of the sets of values that Canvas worked out.
func (it *item) calculated(extension *xmltree.Node) *quiz.Question {
	set := extension.Child("var_sets", "var_set")
	result := adapt.Number(set.Value("answer"))
	if result == nil {
		return nil
	}
	values := map[string]string{}
	for _, variable := range set.Named("var") {
		if value := variable.Value(); adapt.Number(value) != nil {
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
	question := &quiz.Question{Type: quiz.Numeric, Value: quiz.Decimal(adapt.Decimal(value))}
	if tolerance != nil && tolerance.Sign() != 0 {
		question.Tolerance = quiz.Decimal(adapt.Decimal(tolerance.Abs(tolerance)))
	}
	return question
}

// tolerance reads an amount, or a percentage of the value.
func tolerance(text string, value *big.Rat) *big.Rat {
	text, percent := strings.CutSuffix(text, "%")
	amount := adapt.Number(text)
	if amount != nil && percent {
		amount.Mul(amount, value).Quo(amount, big.NewRat(100, 1))
	}
	return amount
}
