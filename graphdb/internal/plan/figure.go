package plan

import (
	"math"
	"math/big"
	"strconv"

	"grounder/graphdb"
)

// Decimals is how many places sums and averages keep. Rounding removes the
// float noise that depends on the order of addition, which backends do not share.
const Decimals = 6

// Figure is a count, or an aggregate of a number field.
type Figure struct {
	Aggregate graphdb.Aggregate
	Field     Field
}

// Of takes the figure over size entities, which have these numbers between them.
func (f Figure) Of(size int, numbers []float64) graphdb.Value {
	if f.Aggregate == graphdb.Count {
		return graphdb.IntegerValue(int64(size))
	}
	total := round(sum(numbers))
	switch {
	case f.Aggregate == graphdb.Sum:
		return graphdb.NumberValue(total)
	case len(numbers) == 0:
		return graphdb.Value{}
	default:
		return graphdb.NumberValue(round(total / float64(len(numbers))))
	}
}

// sum adds with Kahan's compensation, so that the error does not grow with the count.
func sum(numbers []float64) float64 {
	var total, lost float64
	for _, n := range numbers {
		n -= lost
		next := total + n
		lost = (next - total) - n
		total = next
	}
	return total
}

// round does as Cypher's round: halves of the shortest decimal form go away from zero.
func round(n float64) float64 {
	if n == math.Trunc(n) {
		return n
	}
	decimal, ok := new(big.Rat).SetString(strconv.FormatFloat(n, 'f', -1, 64))
	if !ok {
		return n
	}
	rounded, _ := strconv.ParseFloat(decimal.FloatString(Decimals), 64) // FloatString writes a plain decimal.
	return rounded
}
