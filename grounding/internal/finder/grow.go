package finder

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/ontology"
)

// grower finds how far a name goes on beyond the part that the index knows.
type grower struct {
	*Finder
	*sentence
}

// grow widens each span over the neighbours that look like part of the same
// name. "Acme Rockets" is then looked up whole and falls back, where its first word would resolve.
func (g grower) grow(spans []span) []span {
	var grown []span
	for taken, searches := -1, 0; len(spans) > 0; {
		sp := spans[0]
		wide := sp
		for wide.first-1 > taken && g.growsLeft(sp, wide) {
			wide.first--
		}
		wide, spans = g.growRight(sp, wide, spans[1:])
		if wide.words() > sp.words() {
			wide.best = nameindex.Hit{}
			if searches++; searches <= looseLookUps {
				wide = g.searched(wide)
			}
		}
		grown, taken = append(grown, wide), max(wide.last, wide.qualified)
	}
	return grown
}

// growRight returns wide at its full length, and those of the later spans that it has not taken in.
func (g grower) growRight(sp, wide span, later []span) (span, []span) {
	for !sp.code && len(sp.qualifiers) == 0 && g.joined(wide.last+1) && wide.end == g.words[wide.last].end && wide.words() < longestExact {
		touches := len(later) > 0 && later[0].first == wide.last+1
		switch {
		case touches && len(later[0].qualifiers) > 0 && (g.links(wide.last) || g.oneName(sp, later[0])):
			wide.last, wide.end, wide.qualifiers, wide.qualified = later[0].last, later[0].end, later[0].qualifiers, later[0].qualified
			return wide, later[1:]
		case touches && (g.links(wide.last) || g.oneName(sp, later[0]) && !g.opensAddress(g.sentence, sp)):
			wide.last, wide.end, later = later[0].last, later[0].end, later[1:]
		case !touches && g.growsRight(sp, wide):
			wide.last++
			wide.end = g.nameEnd(&g.words[wide.last])
		default:
			return wide, later
		}
	}
	return wide, later
}

// searched returns the span with what a search finds for it, or as it is if that is nothing.
func (g grower) searched(sp span) span {
	if hits := g.names.Search(g.nameOf(sp), nil); len(hits) > 0 {
		return g.hitBy(sp, hits)
	}
	return sp
}

// nameEnd guesses where an unknown name ends in a word: after a stem that is a word itself, else before all particles.
func (g grower) nameEnd(w *word) int {
	for _, cut := range w.cuts {
		if stem := g.text[w.start:cut]; nameindex.IsGeneric(stem) || nameindex.IsLegalForm(stem) {
			return cut
		}
	}
	return w.stemEnd()
}

func (g grower) growsLeft(sp, wide span) bool {
	w := g.word(wide.first - 1)
	if sp.code || !g.joined(wide.first) || wide.words() >= longestExact || w.explained() || w.stemEnd() < w.end {
		return false
	}
	describes := w.usage == lang.Unlisted && !w.affix && sp.words() == 1 && g.isGeneric(&g.words[sp.first])
	return describes || g.isInitial(wide.first-1) && g.mayBe(sp, ontology.Person) || g.links(wide.first-1) || g.links(wide.first) || g.continues(sp, w)
}

// links reports whether word i joins two capitalised words of one name.
func (g grower) links(i int) bool {
	w, before := g.word(i), g.word(i-1)
	if g.isInitial(i) {
		return g.joined(i) && before.capital && before.free() && (!before.opens || before.usage == lang.Unlisted)
	}
	return foreignLinks[w.folded] && !w.capital && g.joined(i) && g.joined(i+1) &&
		before.capital && before.free() && (!before.opens || before.usage == lang.Unlisted) && g.word(i+1).capital
}

func (g grower) growsRight(sp, wide span) bool {
	w := g.word(wide.last + 1)
	switch {
	case g.links(wide.last + 1), g.isGeneration(wide.last+1) && g.mayBe(sp, ontology.Person), g.endsModel(sp, wide.last+1):
		return true
	case isNumber(w.folded):
		return !sp.whole() && hasDigit(sp.best.Matched) && (w.known == nil || w.known.End <= w.end)
	case w.typ() != "":
		return g.endsPlaceName(sp, w)
	case w.usage == lang.Function && !w.korean:
		return !sp.whole() && sp.words() > 1 && g.words[wide.last].capital && g.titleCased(w)
	case g.isGeneric(w):
		return !sp.whole() || !w.explained() && (w.capital || g.short(sp))
	case isNumber(g.words[wide.last].folded) && wide.last > sp.last:
		return !w.explained() && g.names.WordCount(w.folded) > 0
	}
	return !w.explained() && (g.continues(sp, w) || g.ownsAttribute(sp, wide.last+1))
}

// endsModel reports whether word i is the rest of a model number that the span stops in: 18e in KV-18e.
func (g grower) endsModel(sp span, i int) bool {
	w := &g.words[i]
	digits := strings.TrimFunc(w.folded, unicode.IsLetter)
	return !w.korean && !g.words[i-1].korean && hasDigit(sp.best.Matched) &&
		(g.gap(i) == "-" && hasDigit(g.words[i-1].folded+w.folded) || !sp.whole() && digits != w.folded && digits != "" && strings.Contains(sp.best.Matched, digits))
}

// endsPlaceName reports whether the word for a kind of place is written as part of a place's name: Gotham City.
// After a place that holds others, its own kind only says which is meant: Washington State.
func (g grower) endsPlaceName(sp span, w *word) bool {
	typ := g.ontology.Type(w.typ())
	if slices.Contains(sp.types, w.typ()) && g.mayHold(span{best: sp.best, types: []string{w.typ()}}) {
		return false
	}
	return typ != nil && typ.Kind == ontology.Place && g.mayBe(sp, ontology.Place) && g.words[sp.first].capital &&
		g.titleCased(w) && w.term != nil && !w.term.plural
}

// ownsAttribute reports whether word i, which is in no list, stands between a name and what is asked of it: 솔내 베트남 영문명.
func (g grower) ownsAttribute(sp span, i int) bool {
	w, next := &g.words[i], g.word(i+1)
	return w.korean && w.usage == lang.Unlisted && !w.affix && !g.isCompound(w) && g.mayBe(sp, ontology.Organization) &&
		g.gap(i) != "" && g.joined(i+1) && next.term != nil && next.term.attribute
}

// continues reports whether a word that is no name itself looks like more of the span's name.
func (g grower) continues(sp span, w *word) bool {
	head := &g.words[sp.first]
	switch {
	case w.usage == lang.Function || w.affix || hasDigit(w.folded) || g.mayBe(sp, ontology.Place) && sp.whole() && w.korean:
		return false
	case w.capital && !w.opens && !head.korean:
		return true
	}
	return w.usage == lang.Unlisted && !g.isCompound(w) && (w.capital == head.capital || w.korean) && w.korean == head.korean &&
		(w.capital || !sp.whole() || g.short(sp))
}

// isCompound reports whether a Korean word starts with an everyday noun and does not end as names do: 재무제표, 주가전망.
func (g grower) isCompound(w *word) bool {
	syllables := []rune(g.text[w.start:w.end])
	if !w.korean || len(syllables) < 2*shortKorean {
		return false
	}
	head, tail := string(syllables[:shortKorean]), w.start+len(string(syllables[:shortKorean]))
	return lang.Common(head) && !endsNames(g.text[tail:w.end])
}

// short reports whether a span is so brief that longer names are likely to start with it.
func (g grower) short(sp span) bool {
	return sp.words() == 1 && (!g.words[sp.first].korean || utf8.RuneCountInString(g.textOf(sp)) <= shortKorean)
}

// oneName reports whether two spans side by side are more likely one unknown
// name, as a given name and somebody else's family name are. A place is often followed by its region.
func (g grower) oneName(a, b span) bool {
	switch {
	case b.code:
		return false
	case g.gap(b.first) == "" && sharesType(a, b):
		return true
	case g.mayBe(a, ontology.Place) || g.mayBe(b, ontology.Place) && g.valid(b):
		return sharesType(a, b) && !g.words[a.first].korean && !g.mayHold(b)
	case g.words[a.first].korean || g.words[b.first].korean:
		return sharesType(a, b) && (!a.whole() || !b.whole() || g.short(a) && g.short(b))
	}
	return sharesType(a, b) && (g.short(a) || g.short(b)) || !a.whole() && g.short(a) && !b.whole() || !g.valid(b)
}
