package nameindex

import (
	"math"
	"slices"

	"grounder/ontology"
)

// alignment sums the weights of two names' words by what became of them.
type alignment struct {
	shared float64
	// missing words are only in the known name, extra ones only in the typed one.
	missing, extra float64
	// blurred is the weight lost to words that are only spelt alike.
	blurred float64
	// foreign is set when an extra word is more than filler.
	foreign bool
	// added is the weight of the extra words that are neither filler nor in brackets.
	added float64
	// cut is set when a missing word is neither.
	cut bool
	// asideAdded and asideCut are set when an extra or a missing word in brackets is more than filler.
	asideAdded, asideCut bool
	// rarestMissing and rarestExtra are the weights of the most telling word that only one side has.
	rarestMissing, rarestExtra float64
	// telling is set when a shared word says which thing is meant, and not just what kind.
	telling   bool
	reordered bool
	// oneWord is set when no more was typed.
	oneWord bool
}

// mostWords bounds the cost of an alignment.
const mostWords = 32

// The weights of words that are known to tell little. The rarest word weighs 1.
const (
	fillerWeight = 0.1
	asideWeight  = 0.4
	tradeWeight  = 0.4
)

// filler reports whether people add the word to a name, or leave it off, without meaning another.
func (s *shelf) filler(w word) bool {
	return linkWords[w.text] && len(w.key) > 1 || s.terms[w.text] || legalForms[w.text] != "" ||
		s.kind == ontology.Place && divisionWords[w.text]
}

// weigh returns a word's rarity, or less if it is known to tell little.
func (s *shelf) weigh(w word) float64 {
	rarity := s.rarity(hashOf(w.key))
	weight := max(rarity*math.Sqrt(rarity), fillerWeight)
	switch {
	case s.filler(w):
		weight = fillerWeight
	case tradeWords[w.text] && s.small():
		weight = min(weight, tradeWeight)
	}
	return weight
}

func (s *shelf) align(typed, known []word) (a alignment) {
	typed, known = typed[:min(len(typed), mostWords)], known[:min(len(known), mostWords)]
	p := pairWords(typed, known)
	if !slices.ContainsFunc(p.typed[:len(typed)], func(alike float64) bool { return alike > 0 }) {
		return a
	}
	for j, w := range known {
		weight := s.weigh(w)
		if alike := p.known[j]; alike > 0 {
			a.shared += weight * alike
			a.blurred += weight * (1 - alike)
			a.telling = a.telling || s.tells(w, alike)
		} else {
			a.missing += weight * w.importance()
			a.rarestMissing = max(a.rarestMissing, weight)
			a.cut = a.cut || !s.filler(w) && !w.aside
			a.asideCut = a.asideCut || !s.filler(w) && w.aside
		}
	}
	a.oneWord = len(typed) == 1
	previous := 0
	for i, w := range typed {
		if p.typed[i] == 0 {
			a.extra += s.weigh(w) * w.importance()
			a.rarestExtra = max(a.rarestExtra, s.weigh(w))
			a.foreign = a.foreign || !s.filler(w)
			a.asideAdded = a.asideAdded || !s.filler(w) && w.aside
			if !s.filler(w) && !w.aside {
				a.added += s.weigh(w)
			}
			continue
		}
		a.reordered = a.reordered || p.partner[i] < previous
		previous = p.partner[i]
	}
	return a
}

// tells reports whether a word, matched that well, says which thing is meant.
func (s *shelf) tells(w word, alike float64) bool {
	const shortestMisspelt = 6
	if alike < 1 && (alike < mistyped || len(w.key) < shortestMisspelt) {
		return false
	}
	return !w.aside && len(w.key) > 1 && !isGeneric(w.text) && !s.terms[w.text] && w.number() == ""
}

func (w word) importance() float64 {
	if w.aside {
		return asideWeight
	}
	return 1
}

// What an alignment costs, in thousandths.
const (
	rewordCost   = 40
	missingCost  = 280 // times the share of the known name's weight that was left off
	extraCost    = 500 // times the share of the typed name's weight that was added
	blurCost     = 600 // times the share that is only spelt alike
	exchangeCost = 40  // times the weight of the words that stand in place of others
	reorderCost  = 20
	foreignWord  = 150
	vagueCost    = 100 // when no shared word tells which thing is meant
)

const (
	// rareWord is the weight from which one word in place of another makes another name.
	rareWord = 0.5
	// leastShared is the share of weight below which two names are unrelated.
	leastShared = 0.1
	// mostAdded is the share of the typed weight from which added words make another name.
	mostAdded = 0.25
)

// anotherName reports whether the typed name has much added, or a word replaced.
func (a alignment) anotherName() bool {
	return a.added >= mostAdded*(a.shared+a.blurred+a.added) || a.added > 0 && a.cut || a.asideAdded && a.asideCut
}

// price returns the costs of an alignment. It reports false when the names share too little.
func (s *shelf) price(a alignment) (c costs, related bool) {
	if a.shared == 0 || a.shared < leastShared*(a.shared+a.blurred+max(a.missing, a.extra)) {
		return c, false
	}
	matched := a.shared + a.blurred
	c.add(missingWords, int(missingCost*a.missing/(matched+a.missing)))
	c.add(extraWords, int(extraCost*a.extra/(matched+a.extra)))
	c.add(spelling, int(blurCost*a.blurred/matched))
	// A word in place of another says more than a word added or left off.
	c.add(otherWords, int(rewordCost+exchangeCost*min(a.missing, a.extra)))
	if a.reordered {
		c.add(wordOrder, reorderCost)
	}
	// Firms, people and places are often named after each other, with one word more or changed.
	if s.kind != "" {
		c.add(spelling, int(blurCost*a.blurred))
	}
	switch {
	case a.foreign && s.kind != "":
		c.add(extraWords, foreignWord)
	case a.cut && !s.small() && (s.kind != "" || a.oneWord):
		c.add(missingWords, foreignWord)
	}
	if !a.telling {
		c.add(otherWords, vagueCost)
	}
	if min(a.rarestMissing, a.rarestExtra) >= rareWord { // the ministry of another country
		c.offerOnly(otherWords, 0)
	}
	return c, true
}
