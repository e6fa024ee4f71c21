package finder

import (
	"cmp"
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
)

// picker decides between the spans that were found.
type picker struct {
	*Finder
	*sentence
}

// choose keeps the best of spans that overlap, and returns them in order.
func (p picker) choose(spans []span) []span {
	slices.SortStableFunc(spans, func(a, b span) int {
		return cmp.Or(
			prefer(p.valid(a) || p.indivisible(a), p.valid(b) || p.indivisible(b)),
			cmp.Compare(b.words(), a.words()),
			prefer(a.odds.firm(), b.odds.firm()),
			cmp.Compare(a.odds.doubt, b.odds.doubt),
			cmp.Compare(b.best.Score, a.best.Score),
			cmp.Compare(a.end, b.end))
	})
	var chosen []span
	for _, sp := range spans {
		if !slices.ContainsFunc(chosen, sp.overlaps) && !slices.ContainsFunc(spans, func(inner span) bool { return p.pads(sp, inner) }) {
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
func (p picker) indivisible(sp span) bool {
	hasTerm := slices.ContainsFunc(p.words[sp.first:sp.last+1], func(w word) bool { return w.term != nil })
	return p.differsByNumber(sp) || p.quoted(sp) && !hasTerm
}

// pads reports whether outer only adds words that make inner no surer. A legal form or title is no padding.
func (p picker) pads(outer, inner span) bool {
	if outer.code || p.indivisible(outer) || inner.words() >= outer.words() || !outer.contains(inner) || inner.best.Score < outer.best.Score {
		return false
	}
	if inner.best.Type != outer.best.Type || inner.best.Key != outer.best.Key {
		return false
	}
	for i := outer.first; i <= outer.last; i++ {
		if w := &p.words[i]; (i < inner.first || i > inner.last) && !w.affix && (!outer.whole() || w.folded == article && !w.capital || w.explained() && w.typ() == "" && !p.isGeneric(w)) {
			return true
		}
	}
	return false
}

// paired reports whether two spans, in order, are listed together as things of one type.
func (p picker) paired(a, b span) bool {
	next := a.last + 1
	if pairingWords[p.word(next).folded] {
		next++
	}
	return b.first == next && p.listed(next) && sharesType(a, b)
}

func sharesType(a, b span) bool {
	return slices.ContainsFunc(a.types, func(typ string) bool { return slices.Contains(b.types, typ) })
}

// dropWeak removes the spans that rest on hints which a likelier span accounts
// for. A sentence that asks about something has a name in it, but rarely two.
func (p picker) dropWeak(spans []span) []span {
	if slices.ContainsFunc(spans, p.valid) {
		spans = slices.DeleteFunc(spans, func(sp span) bool { return !p.valid(sp) && sp.words() == 1 })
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
		if sure(sp) || i > 0 && sure(spans[i-1]) && p.paired(spans[i-1], sp) ||
			i+1 < len(spans) && sure(spans[i+1]) && (p.paired(sp, spans[i+1]) || spans[i+1].first == sp.last+1 && p.opensAddress(p.sentence, sp)) {
			kept = append(kept, sp)
		}
	}
	return kept
}

// scrap reports whether a span is a few plain words out of a long name, in a sentence that is not about the domain.
func (p picker) scrap(sp span) bool {
	const share = 3
	return (sp.best.Way == nameindex.Stem || sp.best.Way == nameindex.Reworded) && sp.odds.marks == 0 && !p.onTopic && !p.asking &&
		p.word(sp.first-1).folded != article && !p.words[sp.first].capital &&
		slices.ContainsFunc(p.words[sp.first:sp.last+1], func(w word) bool { return w.usage != lang.Unlisted }) &&
		sp.words()*share <= len(text.Words(sp.best.Matched))
}
