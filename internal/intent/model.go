package intent

import (
	"math"
	"math/rand/v2"
	"slices"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/text"
)

const (
	// ridge trades fitting the examples for smaller weights.
	ridge  = 0.25
	passes = 15
	// rarityPower flattens IDF, which a few examples estimate poorly.
	rarityPower = 0.6
)

type example struct {
	class int
	text  string
}

// A model is one linear scorer an intent, over TF-IDF vectors of unit length.
// It has no bias, and words that no example holds count towards a vector's
// length, so the stranger a text is, the nearer to 0 it scores.
type model struct {
	ids map[string]int
	// rarity is by feature; unseen is that of a feature in no example.
	rarity []float64
	unseen float64
	// weights are by class, then by feature.
	weights [][]float64
	// topic tells the examples of all classes from sentences on other matters.
	topic []float64
	// unwanted holds the stems that a class's own examples turn down, as "cancel my X" does X.
	unwanted map[example]bool
}

type entry struct {
	id    int
	value float64
}

func train(examples []example, classes int) *model {
	all := make([][]feature, len(examples))
	for i, e := range examples {
		all[i] = distinct(features(text.Normalize(e.text).Text))
	}
	m := newVocabulary(all)
	m.unwanted = unwantedStems(examples)
	var vectors [][]entry
	for _, features := range all {
		vectors = append(vectors, m.vector(features))
	}
	for class := range classes {
		m.weights = append(m.weights, m.fit(vectors, func(i int) bool { return examples[i].class == class }))
	}
	for _, features := range background() {
		vectors = append(vectors, m.vector(features))
	}
	m.topic = m.fit(vectors, func(i int) bool { return i < len(examples) })
	return m
}

func unwantedStems(examples []example) map[example]bool {
	unwanted := map[example]bool{}
	for _, e := range examples {
		s := text.Normalize(e.text).Text
		for _, w := range plainWords(s) {
			if talk.Read(s).Negates(lang.Span{Start: w.Start, End: w.End}) {
				unwanted[example{e.class, stemOf(w.Text)}] = true
			}
		}
	}
	return unwanted
}

// newVocabulary numbers the features of some texts, and weighs each by how few of them hold it.
func newVocabulary(texts [][]feature) *model {
	rarity := func(holders float64) float64 {
		return math.Pow(1+math.Log(float64(1+len(texts))/(1+holders)), rarityPower)
	}
	m := &model{ids: map[string]int{}, unseen: rarity(0)}
	var holders []float64
	for _, f := range slices.Concat(texts...) {
		if _, ok := m.ids[f.name]; !ok {
			m.ids[f.name] = len(holders)
			holders = append(holders, 0)
		}
		holders[m.ids[f.name]]++
	}
	for _, n := range holders {
		m.rarity = append(m.rarity, rarity(n))
	}
	return m
}

// fit pushes the wanted vectors up to 1 and the others down to 0, with a squared
// hinge loss, by dual coordinate descent (Hsieh et al., 2008) in a seeded order.
func (m *model) fit(vectors [][]entry, wanted func(i int) bool) []float64 {
	weights, duals := make([]float64, len(m.rarity)), make([]float64, len(vectors))
	random := rand.New(rand.NewPCG(1, 1))
	for range passes {
		for _, i := range random.Perm(len(vectors)) {
			sign, target := -1.0, 0.0
			if wanted(i) {
				sign, target = 1, 1
			}
			step := max(-duals[i], (sign*(target-dot(weights, vectors[i]))-ridge*duals[i])/(1+ridge))
			duals[i] += step
			for _, e := range vectors[i] {
				weights[e.id] += sign * step * e.value
			}
		}
	}
	return weights
}

func (m *model) vector(all []feature) []entry {
	var v []entry
	var squares float64
	for _, f := range all {
		value := f.weight * m.unseen
		if id, ok := m.ids[f.name]; ok {
			value = f.weight * m.rarity[id]
			v = append(v, entry{id, value})
		}
		squares += value * value
	}
	for i := range v {
		v[i].value /= math.Sqrt(squares)
	}
	return v
}

func dot(weights []float64, v []entry) (sum float64) {
	for _, e := range v {
		sum += weights[e.id] * e.value
	}
	return sum
}

// scores rates s for each class, and for being on the topic of any.
func (m *model) scores(s string) (scores []float64, topic float64) {
	v := m.vector(distinct(features(s)))
	scores = make([]float64, len(m.weights))
	for class, weights := range m.weights {
		scores[class] = dot(weights, v)
	}
	return scores, dot(m.topic, v)
}

// keyWord is the word of s that speaks most for a class, of those whose negation would turn it down.
func (m *model) keyWord(s string, class int) (key lang.Span, ok bool) {
	var best float64
	for _, w := range plainWords(s) {
		if talk.Grammatical(w.Text) || m.unwanted[example{class, stemOf(w.Text)}] {
			continue
		}
		if score := dot(m.weights[class], m.vector(wordFeatures(w.Text, stemOf(w.Text)))); score > best {
			key, best = lang.Span{Start: w.Start, End: w.End}, score
		}
	}
	return key, best > 0
}
