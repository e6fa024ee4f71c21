package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/query"
)

// Widened takes something off the last question: its names for "and overall?", its period for "for all time".
func Widened(periods bool) func(*Scope) []Priced[*Ask] {
	var without func(query.Set) query.Set
	without = func(set query.Set) query.Set {
		var kept []query.Cond
		for _, c := range set.Where {
			if c.Has != nil && len(c.Has.Where) > 0 {
				step := *c.Has
				if step.Set = without(step.Set); len(step.Where) == 0 && step.Rank == nil {
					continue
				}
				c.Has = &step
			}
			if periods && c.During == nil || !periods && !names(c) {
				kept = append(kept, c)
			}
		}
		set.Where = kept
		return set
	}
	return func(s *Scope) []Priced[*Ask] {
		return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
			wider := last.with(func(a *Ask) { a.Of, a.everything = without(a.Of), !periods })
			if setKey(&wider.Of) == setKey(&last.Of) {
				return nil
			}
			return free(wider)
		})
	}
}

// Unrestricted takes off the last question whatever it said of a field or a type: "across all priorities".
func Unrestricted(s *Scope, n Nominal) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		return bind(n.asks(s), func(what *Ask) []Priced[*Ask] {
			rest := lists.Keep(last.Of.Where, func(c query.Cond) bool {
				v := s.survey([]query.Question{{Of: query.Set{Type: last.Of.Type, Where: []query.Cond{c}}}})
				if what.isBare() {
					return !v.anyStep(func(step surveyedStep) bool { return step.Type == what.Of.Type })
				}
				return !v.anyColumn(func(c surveyedColumn) bool { return c.field == s.fieldAt(what.Of.Type, firstOf(what.Show)) })
			})
			if len(rest) == len(last.Of.Where) {
				return nil
			}
			return free(last.with(func(a *Ask) { a.Of.Where = rest }))
		})
	})
}

// Broadened lets the last question hold of more members: "also those in 2015".
func Broadened(s *Scope, m Modifier) []Priced[*Ask] { return s.broadened(m, "") }

// BesideAnother asks the last question of its own name or period and of another: "compared with April?".
func BesideAnother(s *Scope, m Modifier) []Priced[*Ask] { return s.broadened(m, ofEach) }

func (s *Scope) broadened(m Modifier, mark string) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		return bind(s.replacing(last, m), func(other *Ask) []Priced[*Ask] {
			where, _ := s.eitherOf(last.Of.Where, other.Of.Where, mark)
			if where == nil {
				return nil
			}
			return free(last.with(func(a *Ask) { a.Of.Where = where }))
		})
	})
}

// Opposite asks the last question of those that its latest condition leaves out: "and those that do not?".
func Opposite(s *Scope) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		where := last.Of.Where
		if len(where) == 0 || last.Of.Rank != nil || isNamed(last.Of) {
			return nil
		}
		made := free(last.swapping(where[len(where)-1], negation(where[len(where)-1])))
		if len(where) > 1 {
			made = append(made, at(last.with(func(a *Ask) { a.Of.Where = []query.Cond{negation(allOf(where))} }), strain(guess.Slight))...)
		}
		return made
	})
}

// Dropped takes a condition off the last question: "not just the open ones".
func Dropped(s *Scope, m Modifier) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		return bind(s.alone(m, last, Link{}), func(what said) []Priced[*Ask] {
			rest := slices.DeleteFunc(slices.Clone(last.Of.Where), func(old query.Cond) bool {
				return slices.ContainsFunc(what.where, func(c query.Cond) bool { return condKey(&c) == condKey(&old) })
			})
			if len(rest) == len(last.Of.Where) {
				return nil
			}
			return free(last.with(func(a *Ask) { a.Of.Where = rest }))
		})
	})
}

// Uncounted lists the members of a question that counted them.
func Uncounted(_ *Scope, a *Ask) []Priced[*Ask] {
	if len(a.GroupBy)+len(a.plainColumns()) > 0 {
		return free(a)
	}
	return free(a.with(func(a *Ask) { a.Show = nil }))
}
