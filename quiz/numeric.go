package quiz

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
)

var numeric = kind{
	fields: []string{"value", "tolerance", "unit"},
	keyHow: `put the right number in "value"`,
	check: func(q *Question, r *report) {
		if q.Value == "" {
			r.add("value", "is missing: give the right number")
		}
		checkDecimal(r, "value", &q.Value)
		checkDecimal(r, "tolerance", &q.Tolerance)
		switch sign := q.Tolerance.Rat().Sign(); {
		case sign < 0:
			r.add("tolerance", "is negative: give how far an answer may be from the value on either side")
		case q.Tolerance == "0":
			q.Tolerance = ""
		}
	},
	show: func(q *Question, _ shuffler, shown *Shown) { shown.Unit = q.Unit },
	grade: func(q *Question, _ *Shown, a Answer, o *Outcome) share {
		o.Right.Text, o.Tolerance = string(q.Value), q.Tolerance
		typed := strings.TrimSpace(a.Text)
		bare := strings.TrimPrefix(strings.TrimSuffix(typed, q.Unit), q.Unit)
		return allOrNothing(slices.ContainsFunc(append(readings(typed), readings(bare)...), q.withinTolerance))
	},
	key: func(q *Question) []string { return []string{string(q.Value), string(q.Tolerance), q.Unit} },
	list: func(q *Question) []string {
		line := "Value: " + string(q.Value)
		if q.Tolerance != "" {
			line += " ± " + string(q.Tolerance)
		}
		return []string{strings.TrimSpace(line + " " + q.Unit)}
	},
}

func checkDecimal(r *report, path string, d *Decimal) {
	if *d == "" {
		return
	}
	canonical, err := ParseDecimal(string(*d))
	if err != nil {
		r.add(path, "%s %v", excerpt(string(*d)), err)
		return
	}
	if readings := readings(string(*d)); len(readings) > 1 && strings.ContainsAny(string(*d), ",，") {
		r.add(path, "%s could be %s or %s: write the one you mean", excerpt(string(*d)), readings[0], readings[1])
		return
	}
	*d = canonical
}

func (q *Question) withinTolerance(d Decimal) bool {
	distance := new(big.Rat).Sub(d.Rat(), q.Value.Rat())
	return distance.Abs(distance).Cmp(q.Tolerance.Rat()) <= 0
}

// groupings match numbers whose thousands are set apart, capturing the whole part and the fraction.
// One point alone is always a decimal point.
var groupings = []*regexp.Regexp{
	regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(\.\d+)?$`), // 1,234.5 and 12,34,567
	regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:[ ']\d{3})+)([.,]\d+)?$`),    // 1 234,5 and 1'234.5
	regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:\.\d{3})+)(,\d+)$`),          // 1.234,5
	regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:\.\d{3}){2,})()$`),           // 1.234.567
}

var groupSeparators = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")

// readings returns the numbers that typed can mean: none for nonsense, and two for the likes of 1,500.
func readings(typed string) []Decimal {
	if len(typed) > maxNumberBytes {
		return nil
	}
	var found []Decimal
	add := func(s string) {
		if d, err := ParseDecimal(s); err == nil {
			found = append(found, d)
		}
	}
	add(typed)
	typed = asciiNumber(typed)
	for _, grouping := range groupings {
		if m := grouping.FindStringSubmatch(typed); m != nil {
			add(groupSeparators.Replace(m[1]) + m[2])
		}
	}
	return found
}
