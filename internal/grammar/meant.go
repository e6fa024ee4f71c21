package grammar

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/query"
)

// Meant keeps small talk from holding names, in a script that has no capitals. A word that only
// happens to spell a name, or that nothing explains, is one only where the sentence speaks of the domain.
func Meant(s *Scope, named *Ask) []Priced[*Ask] {
	index, _ := SplitNameID(named.Of.Where[0].Is.ID)
	word := s.Names[index].Text
	has := func(fits func(lex.Edge) bool) bool {
		return slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool { return e.From >= s.whole.from && e.To <= s.whole.to && fits(e) })
	}
	isTerm := func(e lex.Edge) bool { return e.Kind == lex.Term && e.Exact() }
	found := has(func(e lex.Edge) bool {
		return e.Kind == lex.Named && e.Name.Found && e.From >= s.span.from && e.To <= s.span.to
	})
	switch usage := lang.UsageOf(word); {
	case found && !s.Names[index].Unknown || !s.Lattice.Tokens[s.span.from].Hangul:
	case usage == lang.Function:
		next := s.Lattice.WordEnd(s.span.to - 1)
		if !has(func(e lex.Edge) bool { return e.From == next && (isTerm(e) || e.Kind == lex.Period) }) || !has(isTerm) {
			return nil
		}
	case has(isTerm):
	case usage != lang.Unlisted, len(strings.Fields(s.typed(s.span))) > len(strings.Fields(word)):
		return nil
	case has(func(e lex.Edge) bool { return e.Kind == lex.Unknown && (e.From < s.span.from || e.From >= s.span.to) }):
		return nil
	}
	return free(named)
}

// AboutItsName says something afterwards of the one name in a question, to tell it from its namesakes.
func AboutItsName(s *Scope, question *Ask, m Modifier) []Priced[*Ask] {
	if len(question.Names()) != 1 || question.next != nil {
		return nil
	}
	var all []Priced[*Ask]
	question.Edit(func(c query.Cond) query.Cond {
		if c.Has == nil || !isNamed(c.Has.Set) {
			return c
		}
		all = bind(m.on(s, &Ask{Question: query.Question{Of: c.Has.Set}}, Link{}), func(described *Ask) []Priced[*Ask] {
			step := *c.Has
			if step.Set = described.Of; len(s.withEvidence(step.Set).Where) > 1 {
				return nil
			}
			return free(question.swapping(c, query.Cond{Has: &step}))
		})
		return c
	})
	return all
}
