package reports

import "github.com/retake-harness/retake/internal/pricing"

// USD is an exact amount of money, in units of 10⁻¹² dollars. In JSON it is a number of dollars.
type USD = pricing.USD

// Common amounts.
const (
	Dollar = pricing.Dollar
	Cent   = pricing.Cent
)

// Tokens counts what one or more requests used, in the fields Input and Output.
// Cached and CacheWrite are separate parts of Input, and CacheWriteHour is a part of CacheWrite.
type Tokens = pricing.Tokens
