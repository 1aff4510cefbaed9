package quiz

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Decimal is an exact number in decimal notation, such as "-11.7" or "6.022e23". The empty Decimal is absent.
type Decimal string

// Numbers past these limits are refused before any arithmetic is done.
const (
	maxNumberBytes = 200
	maxDigits      = 40
	maxExponent    = 300
)

var (
	errNotNumber  = errors.New("is not a number: write it like 42, -3.5 or 6.02e23, with no unit")
	errOutOfRange = fmt.Errorf("is out of range: use at most %d significant digits and an exponent within ±%d",
		maxDigits, maxExponent)

	numberPattern = regexp.MustCompile(`^([+-]?)(\d*)(?:[.,](\d*))?(?:[eE]([+-]?\d+))?$`)
)

// ParseDecimal reads a number as people type it, in the digits of any script and with a point or a comma before the
// fraction, and returns its canonical form.
func ParseDecimal(s string) (Decimal, error) {
	if len(s) > maxNumberBytes {
		return "", errOutOfRange
	}
	m := numberPattern.FindStringSubmatch(asciiNumber(s))
	if m == nil || m[2]+m[3] == "" {
		return "", errNotNumber
	}
	digits := strings.TrimLeft(m[2]+m[3], "0")
	if digits == "" {
		return "0", nil
	}
	shift, err := strconv.ParseInt("0"+strings.TrimLeft(m[4], "+-"), 10, 16)
	if strings.HasPrefix(m[4], "-") {
		shift = -shift
	}
	point := len(digits) - len(m[3]) + int(shift)
	digits = strings.TrimRight(digits, "0")
	if err != nil || len(digits) > maxDigits || point-1 > maxExponent || point-1 < -maxExponent {
		return "", errOutOfRange
	}
	return Decimal(strings.TrimPrefix(m[1], "+") + placePoint(digits, point)), nil
}

// placePoint writes 0.digits × 10^point, with an exponent only where the zeros would be hard to count.
func placePoint(digits string, point int) string {
	switch {
	case point > 21 || point < -8:
		return strings.TrimSuffix(digits[:1]+"."+digits[1:], ".") + "e" + strconv.Itoa(point-1)
	case point <= 0:
		return "0." + strings.Repeat("0", -point) + digits
	case point < len(digits):
		return digits[:point] + "." + digits[point:]
	}
	return digits + strings.Repeat("0", point-len(digits))
}

// asciiNumber rewrites the digits, signs and separators of other scripts.
func asciiNumber(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case unicode.IsDigit(r):
			zero := r // Unicode lays out each script's digits from 0 to 9, some sets back to back
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		case unicode.IsSpace(r), r == '٬':
			return ' '
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		switch r {
		case '−', '–', '－':
			return '-'
		case '＋':
			return '+'
		case '٫', '．':
			return '.'
		case '，':
			return ','
		case '’':
			return '\''
		}
		return r
	}, s))
}

// Rat returns the exact value, which is 0 for an absent or invalid Decimal.
func (d Decimal) Rat() *big.Rat {
	value := new(big.Rat)
	if canonical, err := ParseDecimal(string(d)); err == nil {
		value.SetString(string(canonical))
	}
	return value
}

// MarshalJSON writes a JSON number, or a string when a client that reads numbers as floats would round it.
func (d Decimal) MarshalJSON() ([]byte, error) {
	if f, err := strconv.ParseFloat(string(d), 64); err == nil {
		if back, err := ParseDecimal(strconv.FormatFloat(f, 'g', -1, 64)); err == nil && back == d {
			return []byte(d), nil
		}
	}
	return json.Marshal(string(d))
}

// UnmarshalJSON keeps the digits of a number or a string, for [Validate] to judge.
func (d *Decimal) UnmarshalJSON(raw []byte) error {
	var number json.Number
	if json.Unmarshal(raw, &number) != nil {
		return json.Unmarshal(raw, (*string)(d))
	}
	*d = Decimal(number)
	return nil
}
