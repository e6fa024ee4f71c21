package nameindex

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"grounder/internal/text"
)

// A long title with a model number is a description, which each seller words anew. Its model number says more than all its other words.

const (
	longTitle = 5 // words

	sharedModelCost = 60
	rivalModelCost  = 90
	nextModelCost   = 310 // only offered
	otherModelCost  = 320
	otherMakerCost  = 150
	// otherFigureCost is slight, since descriptions are full of figures that others leave out.
	otherFigureCost = 40
)

// isDescription does not count a model number of two symbols, which too many things have.
func (st *studied) isDescription() bool {
	return len(st.terms) >= longTitle && slices.ContainsFunc(st.models, func(model string) bool { return len(model) > 2 })
}

// lightenFigures keeps the digits of 2.0, and the pieces of a model number that is compared whole, from weighing as words.
func (st *studied) lightenFigures() {
	for i, shared := range st.terms {
		t := *shared
		switch {
		case len(t.key) == 1 && t.digits != "":
			t.weight = fillerWeight
		case (t.capitals || t.digits != "") && st.inModel(t.key):
			t.aside = true
		default:
			continue
		}
		st.terms[i] = &t
	}
}

func (st *studied) inModel(key string) bool {
	return slices.ContainsFunc(st.models, func(model string) bool { return strings.Contains(model, key) })
}

// addDescription lets a like model number decide a match, and the rest only order the titles that have one.
// A short model number may be another maker's too.
func (l *lookup) addDescription(m match, known *studied, contradicted bool) {
	const shortestOwn, whole = 6, 1000
	typed, kin := l.typed(), l.kinshipOf(m.entry)
	l.addDoubts(&m, l.query.key)
	maker := known.terms[0].key
	oneMaker := typed.has(maker) || known.has(typed.terms[0].key) || strings.HasPrefix(l.query.key, maker) ||
		slices.ContainsFunc(known.models, func(model string) bool {
			return len(model) >= shortestOwn && strings.Contains(l.query.key, model[:shortestOwn])
		})
	if !oneMaker && m.costs[extraWords] > 0 {
		m.costs.add(otherWords, otherMakerCost)
	}
	if contradicted {
		m.costs.add(otherNumber, otherFigureCost)
	}
	if l.sketch == nil {
		l.sketch = sketchOf(l.query.typed)
	}
	rest := (min(m.costs.total(), whole) + int(whole*l.sketch.distance(known.sketch))) / 2
	switch {
	case kin == sameModel && oneMaker:
		m.costs, m.twin = costs{modelNumber: sharedModelCost, otherWords: int16(rest / 5)}, false
	case kin == nextModel && oneMaker:
		m.costs = costs{modelNumber: nextModelCost, otherWords: int16(rest / 5)}
	case kin == otherModel || kin == nextModel:
		m.costs = costs{modelNumber: otherModelCost, otherWords: int16(rest / 2)}
	case contradicted || m.twin || m.costs.total() > doubtful:
		m.costs = costs{otherWords: int16(otherModelCost + rest/2)}
	}
	l.matches = append(l.matches, m)
}

// sketch has a bit for each run of three letters in a name's words. It sees what words do not: G303 in STELLARG303G.
type sketch [16]uint64

func sketchOf(written string) *sketch {
	const size = 64 * uint64(len(sketch{}))
	var s sketch
	for chunk := range strings.FieldsSeq(written) {
		padded := " " + keyOf(text.Fold(chunk)) + " "
		for at := range len(padded) - 2 {
			bit := hashOf(padded[at:at+3]) * golden >> 32 % size
			s[bit/64] |= 1 << (bit % 64)
		}
	}
	return &s
}

// distance is 0 for names with the same runs, and 1 for names that share none.
func (s *sketch) distance(other *sketch) float64 {
	shared, own, others := 0, 1, 1
	for i := range s {
		shared, own, others = shared+bits.OnesCount64(s[i]&other[i]), own+bits.OnesCount64(s[i]), others+bits.OnesCount64(other[i])
	}
	return 1 - float64(shared)/math.Sqrt(float64(own*others))
}

// doubtModel asks about a model that goes on from the typed one too, if the query's other words fit it better: the same thing in blue.
func (l *lookup) doubtModel() {
	for i := range l.matches {
		next := &l.matches[i]
		if next.costs[modelNumber] == nextModelCost && slices.ContainsFunc(l.studyOf(next.entry).models, l.query.beginsModel) && l.found(func(m *match) bool {
			return m.way == Reworded && m.costs[modelNumber] == sharedModelCost && m.costs[otherWords] > next.costs[otherWords]
		}) {
			next.costs[modelNumber] = rivalModelCost
		}
	}
}
