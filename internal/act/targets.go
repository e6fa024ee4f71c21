package act

import (
	"slices"

	"grounder/internal/lang/talk"
	"grounder/internal/lists"
)

// remarks is all that an utterance says of the actions that stand.
type remarks []remark

func (said remarks) any(test func(remark) bool) bool { return slices.ContainsFunc(said, test) }

// weight is that of the heaviest.
func (said remarks) weight() (heaviest weight) {
	for _, r := range said {
		heaviest = max(heaviest, r.weight)
	}
	return heaviest
}

// oppose reports whether a remark that is against an action has a word of a sense.
func (said remarks) oppose(s talk.Sense) bool {
	return said.any(func(r remark) bool { return r.against() && r.HasWord(s) })
}

// elsewhere reports whether they are about something else that they name. A name that is only
// mentioned beside a second thought is no such thing: "X told me to leave it".
func (said remarks) elsewhere() bool {
	mentioned := said.any(remark.mayReach) && !said.any(func(r remark) bool {
		return r.rival || r.foreign && r.weight != asking && r.Strays(talk.Withdraws, talk.Not, talk.Everything) == 0 && (r.points() || !said.any(remark.points))
	})
	return said.any(func(r remark) bool { return r.foreign }) && !said.any(remark.singlesOut) && !mentioned
}

// sort returns the actions that are given by name, those that are spared, and those that are given by their term.
func (said remarks) sort() (named, spared, termed []int) {
	// "Keep A" takes A back when it is said alone, and spares it beside "cancel B".
	opposes := func(r remark) bool {
		return r.against() && (!r.Has(talk.Spares) || len(r.named) == 0 || r.Has(talk.Stops))
	}
	contrasts := said.any(func(r remark) bool {
		return opposes(r) && (len(r.named) > 0 || r.Has(talk.Other) || r.HasWord(talk.Everything))
	})
	drops := func(r remark) bool { return r.weight == withdrawing && len(r.termed) > 0 && !r.Has(talk.Spares) }
	for _, r := range said {
		if contrasts && (!opposes(r) || r.weight == unclear && said.weight() == withdrawing) {
			spared = append(spared, r.named...)
		} else {
			named = append(named, r.named...)
		}
		if spared = append(spared, r.spared...); !said.any(drops) || r.against() && !r.Has(talk.Spares) || r.Has(talk.Stops) {
			termed = append(termed, r.termed...)
		}
	}
	return named, spared, termed
}

// targets returns those of the standing actions that are spoken of. latest are those that were last asked for.
func (said remarks) targets(standing, latest []int) []int {
	named, spared, termed := said.sort()
	among := func(list []int, wanted bool) []int {
		return lists.Keep(standing, func(i int) bool { return slices.Contains(list, i) == wanted })
	}
	everything, other := said.oppose(talk.Everything), said.oppose(talk.Other)
	switch {
	case len(named) > 0:
		return among(named, true)
	case len(spared) > 0:
		return among(spared, !everything && !other) // A bare "not A" is about A.
	case (other || said.oppose(talk.Earlier)) && !everything && len(latest) < len(standing):
		return among(latest, false)
	case len(termed) > 0 && (everything || !said.oppose(talk.Latest) || !overlap(termed, latest)):
		return among(termed, true)
	case everything, said.oppose(talk.Several) && len(latest) == 1, said.oppose(talk.Stops) && said.weight() < withdrawing: // Which is meant may be in the words that were not understood.
		return standing
	}
	return latest
}
