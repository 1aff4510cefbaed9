package quiz_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/lectern/lectern/quiz"
)

var decimals = map[string]quiz.Decimal{
	"0": "0", "-0.0": "0", "+007.50": "7.5", ".5": "0.5", "5.": "5", "3,5": "3.5", "٣٫٥": "3.5", "۱۲": "12", "१०": "10",
	"－１．５": "-1.5", "\u200f−2": "-2", "𝟗": "9", "𝟙": "1", " 1E3 ": "1000", "12e-4": "0.0012", "6.022e+23": "6.022e23",
	"1e-300": "1e-300", "0e99999": "0",
	"": "", ".": "", "-": "", "e5": "", "1e": "", "abc": "", "NaN": "", "Inf": "", "0x10": "", "1_0": "", "1/2": "", "1 2": "",
	"--1": "", "2²": "", "1e301": "", "1e-999999999999999999999": "", strings.Repeat("7", 41): "", strings.Repeat("0", 1<<10): "",
}

func TestParseDecimal(t *testing.T) {
	for typed, want := range decimals {
		if got, err := quiz.ParseDecimal(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}

func FuzzParseDecimal(f *testing.F) {
	for typed := range decimals {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := quiz.ParseDecimal(typed)
		if err != nil {
			return
		}
		if again, err := quiz.ParseDecimal(string(d)); again != d || len(d) > 60 {
			t.Fatalf("%q gave %q, then %q, %v", typed, d, again, err)
		}
		if d == "0" {
			return // the exponent of a zero is unbounded, and too much for the reference
		}
		if want, ok := new(big.Rat).SetString(typed); ok && want.Cmp(d.Rat()) != 0 {
			t.Fatalf("%q gave %q; math/big says %v", typed, d, want)
		}
	})
}
