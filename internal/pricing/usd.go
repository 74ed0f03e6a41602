package pricing

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// USD is an amount of money in units of 10⁻¹² dollars. A price with six decimals
// per million tokens is a whole number of units per token, so costs are exact.
type USD int64

// Common amounts.
const (
	Dollar USD = 1e12
	Cent   USD = Dollar / 100
)

var decimal = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)

// ParseUSD reads a decimal amount of zero or more, such as "0.30" or "$1.2e-3",
// and rounds it to the nearest unit.
func ParseUSD(text string) (USD, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "$")
	if !decimal.MatchString(digits) {
		return 0, fmt.Errorf("%q is not an amount of dollars, such as 0.30", text)
	}
	amount, _ := new(big.Rat).SetString(digits)
	amount.Mul(amount, big.NewRat(int64(Dollar), 1))
	amount.Add(amount, big.NewRat(1, 2)) // so that the division rounds
	units := new(big.Int).Quo(amount.Num(), amount.Denom())
	if !units.IsInt64() {
		return 0, fmt.Errorf("%q is more than the largest amount, $9,000,000", text)
	}
	return USD(units.Int64()), nil
}

// String returns the exact amount in dollars, without trailing zeros.
func (u USD) String() string {
	if u < 0 {
		return "-" + (-u).String()
	}
	full := fmt.Sprintf("%d.%012d", u/Dollar, u%Dollar)
	return strings.TrimSuffix(strings.TrimRight(full, "0"), ".")
}

// Dollars returns the amount with a dollar sign, rounded half up to the given decimals.
func (u USD) Dollars(decimals int) string {
	return "$" + big.NewRat(int64(u), int64(Dollar)).FloatString(decimals)
}

// MarshalJSON writes the exact amount as a number.
func (u USD) MarshalJSON() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalJSON reads a number of dollars.
func (u *USD) UnmarshalJSON(data []byte) (err error) {
	if string(data) != "null" {
		*u, err = ParseUSD(strings.Trim(string(data), `"`))
	}
	return err
}
