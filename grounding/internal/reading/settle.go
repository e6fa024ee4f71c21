package reading

import (
	"slices"

	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/ontology"
)

// held reports whether some contender is seen to have the sense's value.
func (s sense) held() bool { return s.facet.Holders(s.value.Key) > 0 }

// settle chooses among the senses of each match, by the words around it.
func (s *sentence) settle() {
	s.dropAddressTails()
	used := map[*term]bool{}
	for _, m := range s.matches {
		for _, t := range s.termsBeside(m) {
			if narrowed := lists.Keep(m.senses, t.pointsAt); len(narrowed) > 0 && s.mayNarrow(t, m, narrowed) {
				m.senses, used[t] = narrowed, true
			}
		}
	}
	for _, m := range s.matches {
		s.settleOwnName(m)
		s.settleGrade(m)
	}
	for _, t := range s.terms {
		if !used[t] {
			s.settleTerm(t)
		}
	}
	slices.SortFunc(s.matches, func(a, b *match) int { return a.from - b.from })
}

// dropAddressTails unexplains what closes an address and only happens to name
// another place of the contenders' type, as a country's initials may.
func (s *sentence) dropAddressTails() {
	denies := slices.ContainsFunc(s.tokens, func(t token) bool { return t.role == lang.RoleDeniesNext || t.role == lang.RoleDeniesLast })
	s.matches = slices.DeleteFunc(s.matches, func(m *match) bool {
		tail := !denies && m.from > 0 && s.tokens[m.from-1].match != nil &&
			lists.Every(m.senses, func(s sense) bool { return s.stranger() && s.facet.Type.Kind == ontology.Place })
		if tail {
			s.explain(m.span, nil)
		}
		return tail
	})
}

// termsBeside returns the terms between a match and the matches on either side, nearest first.
func (s *sentence) termsBeside(m *match) []*term {
	var terms []*term
	left, right := true, true
	for distance := 1; left || right; distance++ {
		before, after := m.from-distance, m.to-1+distance
		left = left && before >= 0 && s.tokens[before].match == nil
		right = right && after < len(s.tokens) && s.tokens[after].match == nil
		if left && s.tokens[before].term != nil {
			terms = append(terms, s.tokens[before].term)
		}
		if right && s.tokens[after].term != nil {
			terms = append(terms, s.tokens[after].term)
		}
	}
	return terms
}

// pointsAt reports whether a term speaks of a sense's facet. The contenders' own
// type narrows nothing: in "the town in Ohio" it is not Ohio that is a town.
func (t *term) pointsAt(s sense) bool {
	return slices.ContainsFunc(t.hints, func(h hint) bool {
		if h.relation != "" {
			return s.facet.Through(h.relation)
		}
		return s.facet.Type.Name == h.typ && s.facet.Property() == h.property && !s.ownName()
	})
}

// mayNarrow keeps a mere preposition that is one relation's term from turning
// a value that a contender has into one that none has.
func (s *sentence) mayNarrow(t *term, m *match, narrowed []sense) bool {
	preposition := t.to-t.from == 1 && s.tokens[t.from].role != lang.RoleContent
	if !preposition {
		return true
	}
	best := m.grade()
	return t.to <= m.from && slices.ContainsFunc(narrowed, func(s sense) bool { return s.held() && s.grade == best })
}

// introduced reports whether a match stands where a neighbour would: "in X", X에 있는.
func (s *sentence) introduced(m *match) bool {
	return m.from > 0 && s.tokens[m.from-1].role == lang.RolePointer || lang.EndingRole(m.ending) == lang.RolePointer
}

// settleOwnName chooses between a contender's own name and something that it is tied to.
func (s *sentence) settleOwnName(m *match) {
	own := lists.Keep(m.senses, func(s sense) bool { return s.ownName() && s.held() })
	other := lists.Keep(m.senses, func(s sense) bool { return !s.ownName() })
	if len(own) == 0 {
		m.senses = prefer(m.senses, func(s sense) bool { return !s.ownName() })
		return
	}
	tied := lists.Keep(other, sense.held)
	exact := func(s sense) bool { return s.grade >= aliased }
	switch {
	case s.introduced(m) && len(other) > 0 && (len(tied) > 0 || slices.ContainsFunc(other, exact)):
		m.senses = other
	case len(s.matches) > 1 && s.matches[0] == m && slices.ContainsFunc(own, exact):
		// The name is repeated before its description, so it need not be the principal one.
		m.senses = regrade(own, whole)
	case slices.ContainsFunc(tied, exact):
		m.senses = other
		if s.Listed && !slices.ContainsFunc(own, exact) && oneEntity(own) {
			// It tells one listed name from the others just as well.
			m.senses = append(m.senses, regrade(own, whole)...)
		}
	case slices.ContainsFunc(own, exact) && (oneEntity(own) || !slices.ContainsFunc(tied, s.asked)):
		m.senses = own
	case len(tied) > 0 && !oneEntity(own):
		m.senses = other
	default:
		m.senses = append(lists.Keep(m.senses, sense.ownName), tied...)
	}
}

func oneEntity(senses []sense) bool {
	return lists.Every(senses, func(s sense) bool { return s.value.Key == senses[0].value.Key })
}

func regrade(senses []sense, spelt grade) []sense {
	senses = slices.Clone(senses)
	for at := range senses {
		senses[at].grade = spelt
	}
	return senses
}

func (s *sentence) asked(one sense) bool { return one.facet == s.Asked }

// settleGrade keeps the senses that the words spell best. What some contender
// has goes before what none has, unless the words only hint at the one and
// spell out the other: Virginia is not a way to say West Virginia.
func (s *sentence) settleGrade(m *match) {
	held := lists.Keep(m.senses, sense.held)
	if len(held) == 0 {
		// What the contenders would be in is likelier meant than something that they might contain.
		if slices.ContainsFunc(m.senses, func(s sense) bool { return s.grade >= aliased && !s.facet.Incoming() }) {
			m.senses = lists.Keep(m.senses, func(s sense) bool { return s.facet.Cut || !s.facet.Incoming() || s.grade >= aliased })
		}
		return
	}
	best := (&match{senses: held}).grade()
	rivals := lists.Keep(m.senses, func(s sense) bool { return !s.held() && s.grade > best })
	kept := lists.Keep(held, func(one sense) bool { return s.competes(one, best) })
	sameKind := func(rival sense) bool {
		return slices.ContainsFunc(kept, func(s sense) bool { return s.facet.Alike(rival.facet) })
	}
	switch {
	case best <= partial && slices.ContainsFunc(rivals, sameKind):
		m.senses = rivals
		return
	case best <= customary && !slices.ContainsFunc(kept, s.asked):
		m.tentative = m.tentative || slices.ContainsFunc(rivals, func(rival sense) bool {
			return best <= partial || rival.grade == whole && !s.lesser(rival, kept[0])
		})
	}
	if lists.Every(kept, func(s sense) bool { return s.grade == best && !s.ownName() }) {
		kept = prefer(kept, s.asked)
	}
	// On a cut facet a value may be held unseen.
	m.senses = slices.Concat(kept, lists.Keep(m.senses, func(one sense) bool {
		return one.facet.Cut && one.grade >= best && !one.held()
	}))
}

// lesser reports whether one sense is of a type that belongs to the other's, as
// a town does to a county, and so is the less likely to be meant.
func (s *sentence) lesser(one, other sense) bool {
	return slices.ContainsFunc(s.Ontology.Relations, func(r *ontology.Relation) bool {
		return r.From == one.facet.Type.Name && r.To == other.facet.Type.Name
	})
}

// competes reports whether a sense stands beside the best spelt one. A short
// form does if it answers the question, or if the best is only another name too.
func (s *sentence) competes(one sense, best grade) bool {
	switch one.grade {
	case best:
		return true
	case aliased:
		return !one.ownName() || !s.Listed
	case customary:
		return best == aliased || s.asked(one) && !one.ownName()
	}
	return false
}

// settleTerm places a term that narrowed nothing. Among contenders of several
// types, a type's term says which is meant. A term for what points at the
// contenders begins another request.
func (s *sentence) settleTerm(t *term) {
	types := s.Table.Types()
	var senses []sense
	for _, h := range t.hints {
		if len(types) > 1 && h.property == "" && slices.Contains(types, h.typ) {
			senses = append(senses, sense{s.Table.Facets[len(s.Table.Facets)-1], profile.Value{Key: h.typ}, whole})
		}
	}
	if senses = append(senses, s.having(t)...); len(senses) > 0 {
		m := &match{span: t.span, form: t.form, senses: senses}
		s.matches = append(s.matches, m)
		s.explain(t.span, m)
		return
	}
	t.stray = lists.Every(t.hints, func(h hint) bool {
		return lists.Every(s.Table.Facets, func(f *profile.Facet) bool {
			return f.Incoming() || f.Type == nil || f.Type.Name != h.typ && !f.Through(h.relation)
		})
	})
}
