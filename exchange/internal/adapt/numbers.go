package adapt

import (
	"math/big"

	"github.com/lectern/lectern/quiz"
)

// Number reads a decimal exactly, or gives nil.
func Number(text string) *big.Rat {
	value, err := quiz.ParseDecimal(text)
	if err != nil {
		return nil
	}
	return value.Rat()
}

// Range gives the middle of a range, and how far it reaches on either side.
func Range(low, high *big.Rat) (middle, tolerance *big.Rat) {
	half := new(big.Rat).Sub(high, low)
	half.Quo(half, big.NewRat(2, 1))
	return new(big.Rat).Add(low, half), new(big.Rat).Abs(half)
}

// Decimal writes a sum, a product or a half of decimals, exactly.
func Decimal(value *big.Rat) string {
	places, _ := value.FloatPrec()
	text := value.FloatString(places)
	if len(text) > 60 { // mostly zeros, and more than a number may be typed with
		return new(big.Float).SetPrec(256).SetRat(value).Text('g', 40)
	}
	return text
}
