package finder

import (
	"slices"
	"strings"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/ontology"
)

// Qualifier follows a name and only says which of that name is meant: its code, or the place that it is in.
type Qualifier struct {
	Start, End int
	// Places are the types of place that it may name. A code has none, and an abbreviation need have none.
	Places []string
}

// qualifierReader finds the codes and places that say which of a name is meant.
type qualifierReader struct {
	*Finder
	*sentence
}

// qualify takes the qualifiers out of the spans, and gives each to the name before it.
func (q qualifierReader) qualify(spans []span) []span {
	var kept []span
	for len(spans) > 0 {
		sp := spans[0]
		spans = spans[1:]
		for last := sp; ; {
			next, ok := q.qualifierAfter(last, spans)
			if !ok {
				break
			}
			qualifier := Qualifier{Start: q.words[next.first].start, End: next.end}
			if q.mayBe(sp, ontology.Place) && next.best.Way != nameindex.Code {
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

func (q qualifierReader) qualifierAfter(sp span, later []span) (span, bool) {
	if sp.code || !q.valid(sp) || q.ending(sp) != "" || sp.last+1 == len(q.words) {
		return span{}, false
	}
	at := sp.last + 1
	if len(later) > 0 && later[0].first == at && q.isCodeOf(later[0], sp) {
		return later[0], true
	}
	if q.words[at].folded == within && !q.words[at].capital {
		at++
	}
	if at > sp.last+1 && q.word(at).folded == article {
		at++
	}
	if at >= len(q.words) || !q.joined(sp.last+1) && strings.TrimSpace(q.gap(sp.last+1)) != "," {
		return span{}, false
	}
	next := span{first: at, last: at, end: q.words[at].stemEnd()}
	if len(later) > 0 && later[0].first <= at {
		next = later[0]
	}
	if q.abbreviatesHolder(sp, next, at) {
		return next, true
	}
	// A comma may as well be a list's, and a Korean address starts with the larger place.
	placed := q.joined(sp.last+1) && (at > sp.last+1 || !q.words[at].korean && !q.words[sp.last].korean)
	return next, placed && q.valid(next) && q.liesIn(sp.types, next.types) && !pairingWords[q.word(next.last+1).folded]
}

// isCodeOf reports whether a span is a code set beside a name of its type: 솔내(412770).
func (q qualifierReader) isCodeOf(code, name span) bool {
	gap := strings.TrimSpace(q.gap(code.first))
	return code.best.Way == nameindex.Code && name.best.Way != nameindex.Code && sharesType(code, name) && (gap == "" || gap == "(")
}

// abbreviatesHolder reports whether word at, which ends next, is capitals that stand for where a place is: Austin TX.
func (q qualifierReader) abbreviatesHolder(place, next span, at int) bool {
	w := &q.words[at]
	if next.last != at || w.term != nil || !w.capital || q.words[place.last].korean || !lang.IsAbbreviation(q.text[w.start:next.end]) {
		return false
	}
	// OR and IN are words too, unless they close an address.
	closes := strings.Contains(q.gap(at), ",") && !q.joined(at+1)
	otherName := q.valid(next) && !q.mayBe(next, ontology.Place)
	return (closes || w.known == nil && w.usage < lang.Function) && !otherName && len(q.holders(place.types)) > 0
}
