package nameindex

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

func align(typed, known []*term) (a alignment) {
	var p pairing
	p.pair(typed, known)
	for j := range known {
		t := known[j]
		if alike := p.known[j]; alike > 0 {
			a.shared += t.weight * alike
			a.blurred += t.weight * (1 - alike)
			a.telling = a.telling || t.tells(alike)
		} else {
			a.missing += t.weight * t.importance()
			a.rarestMissing = max(a.rarestMissing, t.weight)
			a.cut = a.cut || !t.filler && !t.aside
			a.asideCut = a.asideCut || !t.filler && t.aside
		}
	}
	a.oneWord = len(typed) == 1
	previous := uint8(0)
	for i := range typed {
		if t := typed[i]; p.typed[i] == 0 {
			a.extra += t.weight * t.importance()
			a.rarestExtra = max(a.rarestExtra, t.weight)
			a.foreign = a.foreign || !t.filler
			a.asideAdded = a.asideAdded || !t.filler && t.aside
			if !t.filler && !t.aside {
				a.added += t.weight
			}
			continue
		}
		a.reordered = a.reordered || p.partner[i] < previous
		previous = p.partner[i]
	}
	return a
}

// tells reports whether a word, matched that well, says which thing is meant.
func (t *term) tells(alike float64) bool {
	const shortestMisspelt = 6
	return t.telling && (alike == 1 || alike >= mistyped && len(t.key) >= shortestMisspelt)
}

func (w *word) importance() float64 {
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
