package finder

import (
	"slices"
	"strings"

	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/ontology"
)

// Qualifier follows a name and only says which of that name is meant: its code, or the place that it is in.
type Qualifier struct {
	Start, End int
	// Places are the types of place that it may name. A code has none, and an abbreviation need have none.
	Places []string
}

// qualify takes the qualifiers out of the spans, and gives each to the name before it.
func (s *sentence) qualify(spans []span) []span {
	var kept []span
	for len(spans) > 0 {
		sp := spans[0]
		spans = spans[1:]
		for last := sp; ; {
			next, ok := s.qualifierAfter(last, spans)
			if !ok {
				break
			}
			qualifier := Qualifier{Start: s.words[next.first].start, End: next.end}
			if s.mayBe(sp, ontology.Place) && next.best.Way != nameindex.Code {
				qualifier.Places = next.types
			}
			sp.qualifiers, sp.qualified = append(sp.qualifiers, qualifier), next.last
			spans = slices.DeleteFunc(spans, next.overlaps)
			last.last, last.end = next.last, next.end
		}
		kept = append(kept, sp)
	}
	return kept
}

func (s *sentence) qualifierAfter(sp span, later []span) (span, bool) {
	if sp.code || !s.valid(sp) || s.ending(sp) != "" || sp.last+1 == len(s.words) {
		return span{}, false
	}
	at := sp.last + 1
	if len(later) > 0 && later[0].first == at && s.isCodeOf(later[0], sp) {
		return later[0], true
	}
	if s.words[at].folded == within && !s.words[at].capital {
		at++
	}
	if at > sp.last+1 && s.word(at).folded == article {
		at++
	}
	if at >= len(s.words) || !s.joined(sp.last+1) && strings.TrimSpace(s.gap(sp.last+1)) != "," {
		return span{}, false
	}
	next := span{first: at, last: at, end: s.words[at].stemEnd()}
	if len(later) > 0 && later[0].first <= at {
		next = later[0]
	}
	if s.abbreviatesHolder(sp, next, at) {
		return next, true
	}
	// A comma may as well be a list's, and a Korean address starts with the larger place.
	placed := s.joined(sp.last+1) && (at > sp.last+1 || !s.words[at].korean && !s.words[sp.last].korean)
	return next, placed && s.valid(next) && s.liesIn(sp.types, next.types) && !pairingWords[s.word(next.last+1).folded]
}

// isCodeOf reports whether a span is a code set beside a name of its type: 솔내(412770).
func (s *sentence) isCodeOf(code, name span) bool {
	gap := strings.TrimSpace(s.gap(code.first))
	return code.best.Way == nameindex.Code && name.best.Way != nameindex.Code && sharesType(code, name) && (gap == "" || gap == "(")
}

// abbreviatesHolder reports whether word at, which ends next, is capitals that stand for where a place is: Austin TX.
func (s *sentence) abbreviatesHolder(place, next span, at int) bool {
	w := &s.words[at]
	if next.last != at || w.term != nil || !w.capital || s.words[place.last].korean || !lang.IsAbbreviation(s.text[w.start:next.end]) {
		return false
	}
	// OR and IN are words too, unless they close an address.
	closes := strings.Contains(s.gap(at), ",") && !s.joined(at+1)
	otherName := s.valid(next) && !s.mayBe(next, ontology.Place)
	return (closes || w.known == nil && w.usage < lang.Function) && !otherName && len(s.holders(place.types)) > 0
}

// holders returns the types of place that places of the given types are directly in.
func (s *sentence) holders(types []string) []string {
	var holders []string
	for _, r := range s.ontology.Relations {
		if slices.Contains(types, r.From) && s.ontology.Type(r.From).Kind == ontology.Place && s.ontology.Type(r.To).Kind == ontology.Place {
			holders = append(holders, r.To)
		}
	}
	for _, typ := range types {
		for _, way := range profile.WaysRound(s.ontology, typ) {
			holders = append(holders, way.Out.To)
		}
	}
	return holders
}

// liesIn reports whether a place of one of the inner types is in one of the outer, no further off than evidence reaches.
func (s *sentence) liesIn(inner, outer []string) bool {
	near := s.holders(inner)
	return slices.ContainsFunc(slices.Concat(near, s.holders(near)), func(typ string) bool { return slices.Contains(outer, typ) })
}

// swallowsCode reports whether an inexact span runs on from a name over a code.
func (s *sentence) swallowsCode(loose span, exact []span) bool {
	return slices.ContainsFunc(exact, func(code span) bool {
		return code.best.Way == nameindex.Code && code.last <= loose.last && code.first > loose.first
	})
}
