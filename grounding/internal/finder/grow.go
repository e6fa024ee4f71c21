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

// grow widens each span over the neighbours that look like part of the same
// name. "Acme Rockets" is then looked up whole and falls back, where its first word would resolve.
func (s *sentence) grow(spans []span) []span {
	var grown []span
	for taken, searches := -1, 0; len(spans) > 0; {
		sp := spans[0]
		wide := sp
		for wide.first-1 > taken && s.growsLeft(sp, wide) {
			wide.first--
		}
		wide, spans = s.growRight(sp, wide, spans[1:])
		if wide.words() > sp.words() {
			wide.best = nameindex.Hit{}
			if searches++; searches <= looseLookUps {
				wide = s.searched(wide)
			}
		}
		grown, taken = append(grown, wide), max(wide.last, wide.qualified)
	}
	return grown
}

// growRight returns wide at its full length, and those of the later spans that it has not taken in.
func (s *sentence) growRight(sp, wide span, later []span) (span, []span) {
	for !sp.code && len(sp.qualifiers) == 0 && s.joined(wide.last+1) && wide.end == s.words[wide.last].end && wide.words() < longestExact {
		touches := len(later) > 0 && later[0].first == wide.last+1
		switch {
		case touches && len(later[0].qualifiers) > 0 && (s.links(wide.last) || s.oneName(sp, later[0])):
			wide.last, wide.end, wide.qualifiers, wide.qualified = later[0].last, later[0].end, later[0].qualifiers, later[0].qualified
			return wide, later[1:]
		case touches && (s.links(wide.last) || s.oneName(sp, later[0]) && !s.opensAddress(sp)):
			wide.last, wide.end, later = later[0].last, later[0].end, later[1:]
		case !touches && s.growsRight(sp, wide):
			wide.last++
			wide.end = s.nameEnd(&s.words[wide.last])
		default:
			return wide, later
		}
	}
	return wide, later
}

// searched returns the span with what a search finds for it, or as it is if that is nothing.
func (s *sentence) searched(sp span) span {
	if hits := s.names.Search(s.nameOf(sp), nil); len(hits) > 0 {
		return s.hitBy(sp, hits)
	}
	return sp
}

// nameEnd guesses where an unknown name ends in a word: after a stem that is a word itself, else before all particles.
func (s *sentence) nameEnd(w *word) int {
	for _, cut := range w.cuts {
		if stem := s.text[w.start:cut]; nameindex.IsGeneric(stem) || nameindex.IsLegalForm(stem) {
			return cut
		}
	}
	return w.stemEnd()
}

func (s *sentence) growsLeft(sp, wide span) bool {
	w := s.word(wide.first - 1)
	if sp.code || !s.joined(wide.first) || wide.words() >= longestExact || w.explained() || w.stemEnd() < w.end {
		return false
	}
	describes := w.usage == lang.Unlisted && !w.affix && sp.words() == 1 && s.isGeneric(&s.words[sp.first])
	return describes || s.isInitial(wide.first-1) && s.mayBe(sp, ontology.Person) || s.links(wide.first-1) || s.links(wide.first) || s.continues(sp, w)
}

// links reports whether word i joins two capitalised words of one name.
func (s *sentence) links(i int) bool {
	w, before := s.word(i), s.word(i-1)
	if s.isInitial(i) {
		return s.joined(i) && before.capital && before.free() && (!before.opens || before.usage == lang.Unlisted)
	}
	return foreignLinks[w.folded] && !w.capital && s.joined(i) && s.joined(i+1) &&
		before.capital && before.free() && (!before.opens || before.usage == lang.Unlisted) && s.word(i+1).capital
}

func (s *sentence) growsRight(sp, wide span) bool {
	w := s.word(wide.last + 1)
	switch {
	case s.links(wide.last + 1), s.isGeneration(wide.last+1) && s.mayBe(sp, ontology.Person), s.endsModel(sp, wide.last+1):
		return true
	case isNumber(w.folded):
		return !sp.whole() && hasDigit(sp.best.Matched) && (w.known == nil || w.known.End <= w.end)
	case w.typ() != "":
		return s.endsPlaceName(sp, w)
	case w.usage == lang.Function && !w.korean:
		return !sp.whole() && sp.words() > 1 && s.words[wide.last].capital && s.titleCased(w)
	case s.isGeneric(w):
		return !sp.whole() || !w.explained() && (w.capital || s.short(sp))
	case isNumber(s.words[wide.last].folded) && wide.last > sp.last:
		return !w.explained() && s.names.WordCount(w.folded) > 0
	}
	return !w.explained() && (s.continues(sp, w) || s.ownsAttribute(sp, wide.last+1))
}

// endsModel reports whether word i is the rest of a model number that the span stops in: 18e in KV-18e.
func (s *sentence) endsModel(sp span, i int) bool {
	w := &s.words[i]
	digits := strings.TrimFunc(w.folded, unicode.IsLetter)
	return !w.korean && !s.words[i-1].korean && hasDigit(sp.best.Matched) &&
		(s.gap(i) == "-" && hasDigit(s.words[i-1].folded+w.folded) || !sp.whole() && digits != w.folded && digits != "" && strings.Contains(sp.best.Matched, digits))
}

// endsPlaceName reports whether the word for a kind of place is written as part of a place's name: Gotham City.
// After a place that holds others, its own kind only says which is meant: Washington State.
func (s *sentence) endsPlaceName(sp span, w *word) bool {
	typ := s.ontology.Type(w.typ())
	if slices.Contains(sp.types, w.typ()) && s.mayHold(span{best: sp.best, types: []string{w.typ()}}) {
		return false
	}
	return typ != nil && typ.Kind == ontology.Place && s.mayBe(sp, ontology.Place) && s.words[sp.first].capital &&
		s.titleCased(w) && w.term != nil && !w.term.plural
}

// ownsAttribute reports whether word i, which is in no list, stands between a name and what is asked of it: 솔내 베트남 영문명.
func (s *sentence) ownsAttribute(sp span, i int) bool {
	w, next := &s.words[i], s.word(i+1)
	return w.korean && w.usage == lang.Unlisted && !w.affix && !s.isCompound(w) && s.mayBe(sp, ontology.Organization) &&
		s.gap(i) != "" && s.joined(i+1) && next.term != nil && next.term.attribute
}

// continues reports whether a word that is no name itself looks like more of the span's name.
func (s *sentence) continues(sp span, w *word) bool {
	head := &s.words[sp.first]
	switch {
	case w.usage == lang.Function || w.affix || hasDigit(w.folded) || s.mayBe(sp, ontology.Place) && sp.whole() && w.korean:
		return false
	case w.capital && !w.opens && !head.korean:
		return true
	}
	return w.usage == lang.Unlisted && !s.isCompound(w) && (w.capital == head.capital || w.korean) && w.korean == head.korean &&
		(w.capital || !sp.whole() || s.short(sp))
}

// isCompound reports whether a Korean word starts with an everyday noun and does not end as names do: 재무제표, 주가전망.
func (s *sentence) isCompound(w *word) bool {
	syllables := []rune(s.text[w.start:w.end])
	if !w.korean || len(syllables) < 2*shortKorean {
		return false
	}
	head, tail := string(syllables[:shortKorean]), w.start+len(string(syllables[:shortKorean]))
	return lang.Common(head) && !s.endsNames(tail, w.end)
}

// short reports whether a span is so brief that longer names are likely to start with it.
func (s *sentence) short(sp span) bool {
	return sp.words() == 1 && (!s.words[sp.first].korean || utf8.RuneCountInString(s.textOf(sp)) <= shortKorean)
}

// oneName reports whether two spans side by side are more likely one unknown
// name, as a given name and somebody else's family name are. A place is often followed by its region.
func (s *sentence) oneName(a, b span) bool {
	switch {
	case b.code:
		return false
	case s.gap(b.first) == "" && sharesType(a, b):
		return true
	case s.mayBe(a, ontology.Place) || s.mayBe(b, ontology.Place) && s.valid(b):
		return sharesType(a, b) && !s.words[a.first].korean && !s.mayHold(b)
	case s.words[a.first].korean || s.words[b.first].korean:
		return sharesType(a, b) && (!a.whole() || !b.whole() || s.short(a) && s.short(b))
	}
	return sharesType(a, b) && (s.short(a) || s.short(b)) || !a.whole() && s.short(a) && !b.whole() || !s.valid(b)
}

// mayHold reports whether the span can be something that other entities belong to, such as a region.
func (s *sentence) mayHold(sp span) bool {
	return s.valid(sp) && slices.ContainsFunc(s.ontology.Relations, func(r *ontology.Relation) bool { return slices.Contains(sp.types, r.To) })
}
