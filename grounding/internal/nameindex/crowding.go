package nameindex

import "math"

// letterModel knows which runs of symbols are usual in a catalogue's names.
// Text that it finds usual may well be a name that the catalogue lacks; text
// that surprises it is more likely a mistake for the name beside it.
type letterModel struct {
	runs tally
	keys int
}

const (
	longestRun = 5 // symbols: about two Hangul syllables
	edge       = 1 // the symbol before and after a key
)

// runsEndingWith moves a window on by one symbol, and returns the hashes of the runs that end there, shortest first.
func runsEndingWith(window *uint64, symbol byte) (runs [longestRun]uint64) {
	*window = *window<<8 | uint64(symbol)
	for i := range runs {
		runs[i] = *window & (1<<(8*(i+1)) - 1)
	}
	return runs
}

const openingWindow = 0x0202020202

func (s *shelf) learnLetters() {
	// The more names there are, the more of their runs repeat, and a smaller table stays in the processor's cache.
	const fewRuns, mostRuns = 1 << 17, 1 << 22
	symbols := len(s.keys.data)
	s.model.runs = newTally(min(max(min(16*symbols, fewRuns), symbols), mostRuns))
	for key := range uint32(s.keys.len()) {
		if symbols := s.keys.at(key); typeable(symbols) && s.holds(key, form.complete) {
			s.model.learn(symbols)
		}
	}
}

func (m *letterModel) learn(key string) {
	m.keys++
	window := uint64(openingWindow)
	for i := range len(key) + 1 {
		m.runs.add(0)
		for _, run := range runsEndingWith(&window, symbolOrEdge(key, i)) {
			m.runs.add(run)
		}
	}
}

func symbolOrEdge(key string, at int) byte {
	if at < len(key) {
		return key[at]
	}
	return edge
}

// smoothing is how often a run must have been seen before it counts for more than its shorter ending.
const smoothing = 20.0

// surprise returns, in nats, how unlikely a new name is to be this key. Each
// count is taken less one, so that a name does not vouch for its own neighbours.
// It stops counting at enough.
func (m letterModel) surprise(key string, enough float64) float64 {
	const alphabet = 26
	var contexts [longestRun + 1]int
	for i := range contexts {
		contexts[i] = m.keys
	}
	contexts[0] = m.runs.count(0)
	window, likelihood, least := uint64(openingWindow), 1.0, math.Exp(-enough)
	for i := 0; i <= len(key) && likelihood > least; i++ {
		runs := runsEndingWith(&window, symbolOrEdge(key, i))
		chance, before := 1.0/alphabet, contexts[0]
		for length := range runs {
			seen := 0
			if before > 0 { // or else the run is unseen, and says nothing
				seen = min(max(m.runs.count(runs[length])-1, 0), before)
				chance = (float64(seen) + smoothing*chance) / (float64(before) + smoothing)
			}
			before, contexts[length+1] = contexts[length+1], seen
		}
		likelihood *= chance
	}
	return -math.Log(likelihood)
}

// Text that is safeSurprise nats more surprising than any one name loses nothing; other text loses perNat for each nat less.
const (
	safeSurprise = 22.0
	perNat       = 18.0
	mostCrowding = 300.0
)

// crowdingCost is what an inexact match loses for the chance that the typed key
// is a name of its own. The more names there are, the more surprising it must be.
func (s *shelf) crowdingCost(key string) int {
	if s.model.keys == 0 {
		return 0
	}
	crowd := math.Log(float64(s.model.keys))
	room := s.model.surprise(key, safeSurprise+crowd) - crowd
	return int(min(max(perNat*(safeSurprise-room), 0), mostCrowding))
}
