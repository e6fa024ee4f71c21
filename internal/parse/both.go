package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

func isEventVerb(t *token) bool { return t.kind == typeWord && t.has(cue.Verbal) }

// restoreVerb says a verb again where it was left out, since each half speaks of events of its own:
// "ordered in May but not in June", "ordered in both May and June".
func restoreVerb(tokens line) line {
	verb := tokens.first(func(t *token) bool { return isEventVerb(t) && isLatin(t.text) })
	if verb.kind == noWord {
		return tokens
	}
	joins := func(t *token) bool { return t.is(cue.Preposition, cue.Both, cue.And, cue.Not, cue.Except, cue.Comma) }
	first := tokens.seek(verb, 1, joins)
	second := tokens.seek(first, 1, joins)
	lead, joint := tokens.between(verb.at, first.at), tokens.between(first.at, second.at)
	if !first.isA(nameWord, periodWord) || second.kind != first.kind || !sameSort(first, second) || second.at < len(tokens)-1 && !tokens[second.at+1].is(cue.Stop) {
		return tokens
	}
	word := func(kind cue.Kind, at *token) *token {
		return &token{kind: cueWord, cue: kind, start: at.start, end: at.end, tail: at.tail, text: at.text}
	}
	not := joint.first(func(t *token) bool { return t.is(cue.Not) || t.arg == cue.Contrast })
	again := line{word(cue.And, joint.get(0)), verb}
	switch {
	case not.kind != noWord:
		again = slices.Insert(again, 1, word(cue.Not, not))
	case first.kind != periodWord || !lead.hasCue(cue.Both) || !joint.hasCue(cue.And):
		return tokens
	}
	return copyLine(tokens[:verb.at+1], line{first}, again, tokens[second.at:])
}

func saysBoth(t *token) bool { return t.is(cue.Both) || t.is(cue.All) && !isLatin(t.text) }

// expandBoth reads "both A and B" as conditions that must all hold. If what is asked for can have
// only one of them, as an order has one customer, the question is asked of each instead.
func (r *reading) expandBoth(tokens, list line, both *token) []line {
	first, last := list[0], list[len(list)-1]
	verb := tokens.get(both.at + 1)
	if first.kind == periodWord && !isLatin(both.text) && isEventVerb(verb) {
		restored := slices.Clone(tokens[:first.at])
		for _, period := range list[:len(list)-1] {
			again := *verb
			again.marks = cue.Verbal | cue.Connective
			restored = append(restored, period, &again)
		}
		return []line{copyLine(restored, line{last}, tokens[verb.at:])}
	}
	asked := r.typesIn(tokens)
	if !isLatin(both.text) {
		slices.Reverse(asked)
	}
	several := func(typ string) bool { return len(asked) > 0 && typ != asked[0] && !r.schema.oneAtMost(typ, asked[0]) }
	if first.kind != nameWord || !tokens.hasCue(cue.Who) && !slices.ContainsFunc(first.names[0].Types, several) {
		return []line{copyLine(tokens[:both.at], tokens[both.at+1:])}
	}
	union := uniteNames(list)
	union.every, both.cue = true, cue.Both
	return []line{copyLine(tokens[:first.at], line{union}, tokens[last.at+1:])}
}

// readBoth gives each name of "both A and B" a link of its own. A verb's event goes with it:
// who "ordered both" may have done so on two occasions.
func (c *clause) readBoth() {
	c.each(ofCue(cue.Both), func(t *token) {
		at := slices.IndexFunc(c.phrases, func(p *phrase) bool { return p.head.every && p.parent != nil })
		if at < 0 {
			return
		}
		p := c.phrases[at]
		chain := []*phrase{p}
		if p.parent.head.has(cue.Verbal) && p.parent != c.root {
			chain = []*phrase{p.parent, p}
		}
		if slices.ContainsFunc(c.phrases, func(other *phrase) bool {
			if slices.Contains(chain, other) {
				return c.subordinate(other) || other == c.groupBy || other == c.rankBy
			}
			return slices.Contains(chain, other.parent)
		}) {
			return
		}
		for _, name := range p.names[1:] {
			parent := chain[0].parent
			for _, link := range chain {
				twin := *link
				twin.parent, parent = parent, &twin
				c.phrases = append(c.phrases, &twin)
			}
			parent.names = []*mention{name}
		}
		p.names, t.used = p.names[:1], true
	})
}
