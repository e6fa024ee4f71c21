package eval

import (
	"cmp"
	"math"
	"slices"
)

// Figure names a share of a suite's cases.
type Figure string

// The figures. The package comment defines each.
const (
	Resolved   Figure = "resolved"
	First      Figure = "first"
	Right      Figure = "right"
	Reached    Figure = "reached"
	OneAnswer  Figure = "one_answer"
	TwoAnswers Figure = "two_answers"
	Passed     Figure = "passed"
	Wrong      Figure = "wrong"
	// PassK is of the service as it was set up, and PassKRules of the same service without its model.
	PassK      Figure = "pass_k"
	PassKRules Figure = "pass_k_rules"
)

// figures is the order in which they are printed.
var figures = []Figure{Resolved, First, Right, Reached, OneAnswer, TwoAnswers, Passed, Wrong, PassK, PassKRules}

// Estimate is a count out of a total, with the 95% Wilson interval of its share.
type Estimate struct {
	Count int     `json:"count"`
	Of    int     `json:"of"`
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func estimate(count, of int) Estimate {
	if of == 0 {
		return Estimate{High: 1}
	}
	const z = 1.959964
	n, share := float64(of), float64(count)/float64(of)
	centre, spread := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not put the share outside its own interval, nor the interval outside [0, 1].
	low, high := min(max((centre-spread)/scale, 0), share), max(min((centre+spread)/scale, 1), share)
	return Estimate{Count: count, Of: of, Share: share, Low: low, High: high}
}

// Score holds the figures of some cases. Each is a share of the cases that it applies to.
type Score struct {
	Name      string              `json:"name"`
	Cases     int                 `json:"cases"`
	Figures   map[Figure]float64  `json:"figures"`
	Intervals map[Figure]Estimate `json:"intervals"`
}

func score(name string, outcomes []outcome) Score {
	s := Score{Name: name, Cases: len(outcomes), Figures: map[Figure]float64{}, Intervals: map[Figure]Estimate{}}
	count, of := map[Figure]int{}, map[Figure]int{}
	for _, o := range outcomes {
		for figure, marked := range o.marks {
			if of[figure]++; marked {
				count[figure]++
			}
		}
	}
	for figure := range of {
		s.Intervals[figure] = estimate(count[figure], of[figure])
		s.Figures[figure] = s.Intervals[figure].Share
	}
	return s
}

// SuiteScore is the score of one suite.
type SuiteScore struct {
	Score
	File string `json:"file,omitempty"`
	// Kinds is empty unless the cases are of several kinds.
	Kinds []Score `json:"kinds"`
	// Worst holds the cases that did harm, then those that only fell short.
	Worst []Shortfall `json:"worst"`
}

// Shortfall is a case that did not pass.
type Shortfall struct {
	Place string `json:"place"`
	Wrong bool   `json:"wrong"`
	Note  string `json:"note"`
}

func scoreSuite(suite Suite, outcomes []outcome, worst int) SuiteScore {
	s := SuiteScore{Score: score(suite.Name, outcomes), File: suite.File, Kinds: []Score{}, Worst: []Shortfall{}}
	byKind := map[string][]outcome{}
	var short []Shortfall
	for at, o := range outcomes {
		kind := cmp.Or(suite.Cases[at].Kind, "no kind")
		byKind[kind] = append(byKind[kind], o)
		if shortfall := (Shortfall{suite.place(at), o.marks[Wrong], o.note}); shortfall.Wrong {
			s.Worst = append(s.Worst, shortfall)
		} else if o.note != "" {
			short = append(short, shortfall)
		}
	}
	s.Worst = firstOf(append(s.Worst, short...), worst)
	if len(byKind) > 1 {
		for kind, group := range byKind {
			s.Kinds = append(s.Kinds, score(kind, group))
		}
		slices.SortFunc(s.Kinds, func(a, b Score) int { return cmp.Compare(a.Name, b.Name) })
	}
	return s
}
