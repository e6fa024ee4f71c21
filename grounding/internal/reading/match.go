package reading

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
)

// longestValue is the most words that a value may have.
const longestValue = 20

// shortestNumber is the fewest digits that stand for a part of a name or code; fewer may be any number.
const shortestNumber = 3

// match is a stretch of the text that spells a value.
type match struct {
	span
	form
	senses []sense
	// tentative says that the words more likely mean something else.
	tentative bool
}

// term is a stretch of the text that is a word of the ontology.
type term struct {
	span
	form
	hints []hint
	// stray says that the term speaks of something that no match does.
	stray bool
}

func (m *match) grade() grade {
	return slices.MaxFunc(m.senses, func(a, b sense) int { return cmp.Compare(a.grade, b.grade) }).grade
}

// loose reports whether the match could be chance, were there other words to explain.
func (m *match) loose() bool {
	return m.grade() <= partial || lists.Every(m.senses, func(s sense) bool { return s.facet.Incoming() })
}

// findMatches explains as much of the text as it can, the longest stretches first.
func (s *sentence) findMatches() {
	var matches []*match
	var terms []*term
	for from := range s.tokens {
		for to := from + 1; to <= min(len(s.tokens), from+longestValue); to++ {
			if m := s.matchAt(span{from, to}); m != nil {
				matches = append(matches, m)
			}
			if t := s.termAt(span{from, to}); t != nil {
				terms = append(terms, t)
			}
		}
	}
	matches = append(matches, s.figures()...)
	for _, slip := range s.slips(matches, terms) {
		matches = withSlip(matches, slip)
	}
	s.keepLongest(s.withoutChance(matches), terms)
	s.settle()
}

// matchAt returns what a span spells, by the longest of its forms that spells anything.
func (s *sentence) matchAt(at span) *match {
	for _, f := range s.forms(at) {
		senses := slices.Concat(s.senses[f.folded], s.indexed(at, f))
		if !s.mayBeInexact(at, f) {
			senses = lists.Keep(senses, func(s sense) bool { return s.grade >= aliased })
		}
		if len(senses) > 0 && f.folded != "" {
			return &match{span: at, form: f, senses: senses}
		}
	}
	return nil
}

// mayBeInexact reports whether a span is telling enough to be taken for less than a whole value.
func (s *sentence) mayBeInexact(at span, f form) bool {
	first := s.tokens[at.from]
	if at.to-at.from == 1 {
		tooShort := onlyDigits(f.folded) && len(f.folded) < shortestNumber || text.HasHangul(f.folded) && utf8.RuneCountInString(f.folded) == 1
		return !tooShort && s.contentful(at.from) && len(s.hints[f.folded]) == 0
	}
	opens := first.role == lang.RoleContent || first.role == lang.RoleVague || first.role == lang.RoleNo
	return opens && s.contentful(at.to-1)
}

// contentful reports whether a token may name something. A capital in mid-sentence makes a name of a vague word.
func (s *sentence) contentful(at int) bool {
	t := s.tokens[at]
	return t.role == lang.RoleContent || t.role == lang.RoleVague && at > 0 && capitalised(t.Text)
}

func (s *sentence) termAt(at span) *term {
	for _, f := range s.forms(at) {
		hints := s.hints[f.folded]
		if len(hints) == 0 && at.to-at.from == 1 {
			hints = s.hints[verbRoot(f.text)]
		}
		if len(hints) > 0 {
			return &term{span: at, form: f, hints: hints}
		}
	}
	return nil
}

// withoutChance drops the matches that are only everyday words of any reply,
// unless nothing else was said and they stand alone or where a value would:
// an album may be called "One", but "that one" does not name it.
func (s *sentence) withoutChance(matches []*match) []*match {
	telling := lists.Keep(matches, func(m *match) bool {
		return slices.ContainsFunc(s.tokens[m.from:m.to], func(t token) bool { return t.role == lang.RoleContent }) ||
			m.to-m.from == 1 && s.contentful(m.from)
	})
	if len(telling) > 0 {
		return telling
	}
	return lists.Keep(matches, func(m *match) bool {
		placed := m.from == 0 || s.tokens[m.from-1].role == lang.RolePointer || s.termAt(span{m.from - 1, m.from}) != nil
		ends := m.to == len(s.tokens) || m.from > 0 && s.tokens[m.to].role == lang.RoleFiller
		return placed && ends && slices.ContainsFunc(m.senses, sense.held)
	})
}

// keepLongest keeps the matches and terms that no longer one overlaps. At equal
// length a whole value goes before a term, and a term before anything less.
func (s *sentence) keepLongest(matches []*match, terms []*term) {
	slices.SortStableFunc(matches, func(a, b *match) int {
		return cmp.Or(len(b.folded)-len(a.folded), cmp.Compare(b.grade(), a.grade()))
	})
	slices.SortStableFunc(terms, func(a, b *term) int { return len(b.folded) - len(a.folded) })
	for _, m := range matches {
		isTerm := slices.ContainsFunc(terms, func(t *term) bool {
			certain := t.span == m.span && slices.ContainsFunc(m.senses, func(s sense) bool { return s.grade >= aliased && s.held() })
			return t.from <= m.from && m.to <= t.to && !certain
		})
		if !isTerm && s.free(m.span) {
			s.matches = append(s.matches, m)
			s.explain(m.span, m)
		}
	}
	for _, t := range terms {
		if s.free(t.span) {
			s.terms = append(s.terms, t)
			for at := t.from; at < t.to; at++ {
				s.tokens[at].term = t
			}
		}
	}
	slices.SortFunc(s.matches, func(a, b *match) int { return a.from - b.from })
	slices.SortFunc(s.terms, func(a, b *term) int { return a.from - b.from })
}

// explain makes a match, or nothing, what explains a span's tokens.
func (s *sentence) explain(tokens span, m *match) {
	for at := tokens.from; at < tokens.to; at++ {
		s.tokens[at].match, s.tokens[at].term = m, nil
	}
}

func (s *sentence) free(at span) bool {
	return lists.Every(s.tokens[at.from:at.to], func(t token) bool { return t.match == nil && t.term == nil })
}

// prefer returns the items that pass, or all of them if none does.
func prefer[T any](items []T, passes func(T) bool) []T {
	if passed := lists.Keep(items, passes); len(passed) > 0 {
		return passed
	}
	return items
}
