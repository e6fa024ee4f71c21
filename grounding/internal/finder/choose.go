package finder

import (
	"cmp"
	"slices"
	"strings"
)

// choose keeps the best of spans that overlap, and returns them in order.
func (s *sentence) choose(spans []span) []span {
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(
			prefer(s.valid(a) || s.indivisible(a), s.valid(b) || s.indivisible(b)),
			cmp.Compare(b.words(), a.words()),
			prefer(a.odds.firm(), b.odds.firm()),
			cmp.Compare(a.odds.doubt, b.odds.doubt),
			cmp.Compare(b.best.Score, a.best.Score),
			cmp.Compare(a.end, b.end))
	})
	var chosen []span
	for _, sp := range spans {
		if !slices.ContainsFunc(chosen, sp.overlaps) && !slices.ContainsFunc(spans, func(inner span) bool { return s.pads(sp, inner) }) {
			chosen = append(chosen, sp)
		}
	}
	slices.SortFunc(chosen, byPosition)
	return chosen
}

func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// indivisible reports whether a span is one name even if it is not in the graph, so that no part of it may be taken.
func (s *sentence) indivisible(sp span) bool {
	hasTerm := slices.ContainsFunc(s.words[sp.first:sp.last+1], func(w word) bool { return w.term != nil })
	return s.differsByNumber(sp) || s.quoted(sp) && !hasTerm
}

// pads reports whether outer only adds words that make inner no surer. A legal form or title is no padding.
func (s *sentence) pads(outer, inner span) bool {
	if outer.code || s.indivisible(outer) || inner.words() >= outer.words() || !outer.contains(inner) || inner.best.Score < outer.best.Score {
		return false
	}
	if inner.best.Type != outer.best.Type || inner.best.Key != outer.best.Key {
		return false
	}
	for i := outer.first; i <= outer.last; i++ {
		if w := &s.words[i]; (i < inner.first || i > inner.last) && !w.affix && (!outer.whole() || w.folded == article && !w.capital || w.explained() && w.typ() == "" && !s.isGeneric(w)) {
			return true
		}
	}
	return false
}

// pairing is the support that a span would have if the word listed with it were a firm name.
func (s *sentence) pairing(sp span) int {
	if sp.odds.hints > 0 && (s.listed(sp.first) || s.listed(sp.last+1) || s.listed(sp.last+2) || s.opensAddress(sp)) {
		return fair
	}
	return 0
}

// listed reports whether word i comes after "and", 와 or a comma.
func (s *sentence) listed(i int) bool {
	if i <= 0 || i >= len(s.words) {
		return false
	}
	before := &s.words[i-1]
	return pairingWords[before.folded] || strings.Contains(s.gap(i), ",") ||
		slices.ContainsFunc(before.cuts, func(cut int) bool { return pairingEndings[s.text[cut:before.end]] })
}

// paired reports whether two spans, in order, are listed together as things of one type.
func (s *sentence) paired(a, b span) bool {
	next := a.last + 1
	if pairingWords[s.word(next).folded] {
		next++
	}
	return b.first == next && s.listed(next) && sharesType(a, b)
}

func sharesType(a, b span) bool {
	return slices.ContainsFunc(a.types, func(typ string) bool { return slices.Contains(b.types, typ) })
}

// dropWeak removes the spans that rest on hints which a likelier span accounts
// for. A sentence that asks about something has a name in it, but rarely two.
func (s *sentence) dropWeak(spans []span) []span {
	if slices.ContainsFunc(spans, s.valid) {
		spans = slices.DeleteFunc(spans, func(sp span) bool { return !s.valid(sp) && sp.words() == 1 })
	}
	if len(spans) == 0 {
		return nil
	}
	likeliest := slices.MaxFunc(spans, func(a, b span) int {
		return cmp.Or(prefer(b.odds.firm(), a.odds.firm()), cmp.Compare(a.odds.lead(), b.odds.lead()))
	})
	sure := func(sp span) bool { return sp.odds.firm() || sp.first == likeliest.first && sp.odds.lead() >= 0 }
	var kept []span
	for i, sp := range spans {
		if sure(sp) || i > 0 && sure(spans[i-1]) && s.paired(spans[i-1], sp) ||
			i+1 < len(spans) && sure(spans[i+1]) && (s.paired(sp, spans[i+1]) || spans[i+1].first == sp.last+1 && s.opensAddress(sp)) {
			kept = append(kept, sp)
		}
	}
	return kept
}
