package plan

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Decimals is how many places sums and averages keep. Rounding removes the
// float noise that depends on the order of addition, which backends do not share.
const Decimals = 6

// Sum adds with Kahan's compensation, so that the error does not grow with the count, and rounds.
func Sum(numbers []float64) float64 {
	var total, lost float64
	for _, n := range numbers {
		n -= lost
		next := total + n
		lost = (next - total) - n
		total = next
	}
	return Round(total)
}

// Round does as Cypher's round: halves of the shortest decimal form go away from zero.
func Round(n float64) float64 {
	if n == math.Trunc(n) {
		return n
	}
	shortest := strconv.FormatFloat(n, 'f', -1, 64)
	if _, places, _ := strings.Cut(shortest, "."); len(places) <= Decimals {
		return n
	}
	decimal, ok := new(big.Rat).SetString(shortest)
	if !ok {
		return n
	}
	rounded, _ := strconv.ParseFloat(decimal.FloatString(Decimals), 64) // FloatString writes a plain decimal.
	return rounded
}
