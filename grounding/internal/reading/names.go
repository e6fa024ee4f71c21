package reading

import (
	"slices"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/policy"
)

// longestSlip is the most words that are tried together as one misspelt value.
const longestSlip = 6

// namedTypes returns the types whose names may describe a contender.
func (s *sentence) namedTypes() []string {
	var types []string
	for _, facet := range s.Table.Facets {
		if facet.IsName() && !slices.Contains(types, facet.Type.Name) {
			types = append(types, facet.Type.Name)
		}
	}
	return types
}

// indexed returns the entities that a form names anywhere in the graph. An
// everyday word in lower case names only what a contender has: a large graph
// has an entity for nearly every word.
func (s *sentence) indexed(at span, f form) []sense {
	everyday := lists.Every(s.tokens[at.from:at.to], func(t token) bool {
		return t.role != lang.RoleContent || !capitalised(t.Text) && lang.Common(t.Text)
	})
	placed := at.from > 0 && s.tokens[at.from-1].role == lang.RolePointer || at == span{0, len(s.tokens)} || text.HasHangul(f.text)
	var senses []sense
	for _, hit := range s.lookUp(at, f) {
		spelt := customary
		switch {
		case f.folded == text.Fold(hit.Name):
			spelt = whole
		case f.folded == text.Fold(hit.Matched):
			spelt = aliased
		case hit.Way == nameindex.CountryCode: // CA may as well be a state, and is weighed as an abbreviation
			continue
		case hit.Way == nameindex.Transcribed && hit.Score >= s.Limits.Floor && !everyday:
		case !hit.Way.Exact() && f.folded != text.Fold(bare(hit.Matched)):
			continue
		}
		senses = append(senses, lists.Keep(s.sensesOf(hit, spelt), func(s sense) bool {
			return !everyday || s.held() || placed && s.grade >= aliased && !s.ownName()
		})...)
	}
	return senses
}

// lookUp returns the names that a form is or, if it is short and telling, may be the heart of.
func (s *sentence) lookUp(at span, f form) []nameindex.Hit {
	const longestBare = 3
	if at.to-at.from <= longestBare && s.mayBeInexact(at, f) {
		return s.Names.Near(f.text, s.namedTypes())
	}
	return s.Names.Exact(f.text, s.namedTypes())
}

// bare returns a name without the words at its ends that only say what kind of
// thing it is: "Polk" of "Polk County", "Parma" of "Province of Parma".
func bare(name string) string {
	words := text.Words(name)
	idle := func(word text.Word) bool {
		role := lang.RoleOf(word.Text)
		return nameindex.IsGeneric(word.Text) || role == lang.RoleFiller || role == lang.RolePointer
	}
	for len(words) > 1 && idle(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	for len(words) > 1 && idle(words[0]) {
		words = words[1:]
	}
	if len(words) == 0 {
		return name
	}
	return name[words[0].Start:words[len(words)-1].End]
}

func (s *sentence) sensesOf(hit nameindex.Hit, spelt grade) []sense {
	var senses []sense
	for _, facet := range s.Table.Facets {
		if facet.IsName() && facet.Type.Name == hit.Type {
			senses = append(senses, sense{facet, profile.Value{Key: graphdb.ID(hit.Type, hit.Key), Text: hit.Name}, spelt})
		}
	}
	return senses
}

// slips returns the misspelt values among the spans that have a word which nothing else explains.
func (s *sentence) slips(matches []*match, terms []*term) []*match {
	explained := func(at int) bool {
		word := span{at, at + 1}
		return s.tokens[at].role != lang.RoleContent || lang.Common(s.tokens[at].Text) ||
			slices.ContainsFunc(terms, func(t *term) bool { return t.overlaps(word) }) ||
			slices.ContainsFunc(matches, func(m *match) bool { return m.overlaps(word) && !lists.Every(m.senses, sense.stranger) })
	}
	var slips []*match
	for from := range s.tokens {
		odd := false
		for to := from + 1; to <= min(len(s.tokens), from+longestSlip); to++ {
			odd = odd || !explained(to-1)
			if !odd {
				continue
			}
			if m := s.slipAt(span{from, to}); m != nil {
				slips = append(slips, m)
			}
		}
	}
	return slips
}

// withSlip adds a slip to the matches. If its words happen to name another entity
// of the contenders' type, a slip of a neighbour's name is likelier, but a guess.
func withSlip(matches []*match, slip *match) []*match {
	at := slices.IndexFunc(matches, func(m *match) bool { return m.span == slip.span && lists.Every(m.senses, sense.stranger) })
	if at >= 0 && lists.Every(slip.senses, func(s sense) bool { return !s.ownName() && s.held() }) {
		matches, slip.tentative = slices.Delete(matches, at, at+1), true
	}
	return append(matches, slip)
}

// stranger reports whether a sense is another entity of the contenders' own type.
func (s sense) stranger() bool { return s.ownName() && !s.held() }

// slipAt returns the values that a span is most like, if any is like enough.
// Entities that no contender is tied to compete too, and win if they are nearer.
func (s *sentence) slipAt(at span) *match {
	best := &match{span: at}
	var bestScore policy.Score
	offer := func(f form, written string, senses []sense) {
		if len(senses) == 0 {
			return
		}
		switch score := s.likeness(f, written, senses[0].facet.Type.Kind); {
		case score > bestScore:
			best.form, best.senses, bestScore = f, slices.Clone(senses), score
		case score == bestScore && score > 0:
			best.senses = append(best.senses, senses...)
		}
	}
	for _, f := range s.forms(at) {
		if !s.mayBeInexact(at, f) || onlyDigits(f.folded) {
			continue
		}
		for _, spelling := range s.spellings {
			offer(f, spelling.text, spelling.senses)
			if words := text.Words(spelling.text); at.to-at.from == 1 && len(words) > 1 {
				for _, word := range words {
					offer(f, word.Text, spelling.senses)
				}
			}
		}
		for _, hit := range s.Names.Near(f.text, s.namedTypes()) {
			offer(f, hit.Matched, lists.Keep(s.sensesOf(hit, misspelt), func(s sense) bool { return !s.stranger() }))
		}
	}
	if bestScore == 0 {
		return nil
	}
	return best
}

// likeness scores a form as a slip of a value, or is zero if it is too far from it.
func (s *sentence) likeness(f form, written string, kind ontology.Kind) policy.Score {
	if !nearlyAnagrams(text.Keystrokes(f.folded), text.Keystrokes(text.Fold(written))) {
		return 0
	}
	if score := nameindex.Similarity(f.text, written, kind); score >= s.Limits.Floor {
		return score
	}
	return 0
}

// nearlyAnagrams reports whether two texts differ by no more letters than two
// slips change. It is a cheap test that spares most pairs a full comparison.
func nearlyAnagrams(a, b string) bool {
	const mostSlips = 2
	var surplus [256]int
	for at := range len(a) {
		surplus[a[at]]++
	}
	missing := 0
	for at := range len(b) {
		if surplus[b[at]]--; surplus[b[at]] < 0 {
			missing++
		}
	}
	return missing <= mostSlips && missing+len(a)-len(b) <= mostSlips
}
