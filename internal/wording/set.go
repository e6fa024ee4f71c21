package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/query"
)

// sets words a set as a noun with its conditions.
type sets struct{ Speaker }

func (s Speaker) sets() sets { return sets{s} }

func (s sets) set(set query.Set, several bool) string {
	if rank := set.Rank; rank != nil {
		set.Rank = nil
		return s.bracketed(s.rankings().ranked(set, *rank))
	}
	if names := onlyNames(set); names != nil {
		return strings.Join(lists.Map(names, s.Entities().named), s.Say(alternative))
	}
	if role := s.links().asRole(set, several); role != "" {
		return role
	}
	var concepts []string
	rest := slices.DeleteFunc(flattened(set.Where), func(c query.Cond) bool {
		if c.Concept != "" {
			concepts = append(concepts, s.Terms().concept(c.Concept))
		}
		return c.Concept != ""
	})
	phrase := s.modified(s.Terms().noun(set.Type, concepts, several), s.clauses(set.Type, rest, several))
	if len(rest) > 0 {
		return s.bracketed(phrase)
	}
	return phrase
}

// clauses words conditions that all hold, to stand beside their noun.
func (s sets) clauses(typ string, conds []query.Cond, several bool) string {
	var first, links, open, periods, filters, last []string
	var except []query.Name
	for _, c := range withRanges(informative(flattened(conds))) {
		c = s.simplified(c)
		switch event, filter := s.ownTest(typ, c); {
		case c.Not != nil && namesOf(*c.Not) != nil:
			except = append(except, namesOf(*c.Not)...)
		case c.Concept != "" || c.Not != nil && c.Not.Concept != "" || namesOf(c) != nil:
			first = append(first, s.clause(typ, c, several))
		case c.During != nil || c.Not != nil && c.Not.During != nil:
			periods = append(periods, s.clause(typ, c, several))
		case event != "":
			periods = append(periods, event)
		case filter != "":
			filters = append(filters, filter)
		case c.Any != nil:
			last = append(last, s.clause(typ, c, several))
		case c.Has != nil && endsInName(*c.Has):
			links = append(links, s.clause(typ, c, several))
		default:
			open = append(open, s.clause(typ, c, several))
		}
	}
	if except != nil {
		last = append(last, s.Say(otherThan, s.series(lists.Map(except, s.Entities().named))))
	}
	if s.korean() {
		return conjoined(slices.Concat(first, links, open, periods, filters, last), false)
	}
	// What follows a clause that ends in another set would be heard as that set's condition, so those come late.
	and, with := s.Say(conjunction), s.Say(withFilters, "")
	linked, own := strings.Join(links, and), words(words(periods...), s.having(filters))
	early := pickBy(strings.HasPrefix(linked, with) && strings.HasPrefix(own, with), linked+and+own, words(linked, own))
	late := strings.Join(open, and)
	if len(links)+len(filters) > 0 || strings.HasPrefix(own, with) {
		return words(words(first...), joined(and, []string{early, late}), words(last...))
	}
	return words(words(first...), early, late, words(last...))
}

// ownTest words a condition on a field, as an event or else as what follows "with". Both are "" for any other condition.
func (s sets) ownTest(typ string, c query.Cond) (event, filter string) {
	if c.Compare != nil && isFilter(*c.Compare) {
		return s.comparisons().event(typ, *c.Compare), s.comparisons().filter(typ, *c.Compare)
	}
	if c.Not == nil || c.Not.Compare == nil || !isFilter(*c.Not.Compare) {
		return "", ""
	}
	test := *c.Not.Compare
	switch phrase, deniable := deniedPhrases[test.Op]; {
	case test.Op == query.Missing:
		return "", s.Say(anyValue, s.columns().beside(typ, test.Column))
	case deniable && isOwnField(test.Column):
		return "", s.Say(phrase, s.columns().beside(typ, test.Column), s.comparisons().operand(typ, test))
	}
	return "", ""
}

func (s sets) having(filters []string) string {
	if len(filters) == 0 || s.korean() {
		return conjoined(filters, false)
	}
	return s.Say(withFilters, strings.Join(filters, s.Say(conjunction)))
}

// conjoined joins Korean clauses with "and" or with "or", which change the ending of each clause but the last.
func conjoined(clauses []string, or bool) string {
	endingOf := func(clause string) int {
		return slices.IndexFunc(clauseEndings, func(e clauseEnding) bool { return strings.HasSuffix(clause, e.beforeNoun) })
	}
	clauses = slices.Clone(clauses)
	for i := 0; i+1 < len(clauses); i++ {
		switch at := endingOf(clauses[i]); {
		case at >= 0 && (or || endingOf(clauses[i+1]) >= 0):
			ending := clauseEndings[at]
			clauses[i] = strings.TrimSuffix(clauses[i], ending.beforeNoun) + pickBy(or, ending.or, ending.and)
		case or && strings.HasSuffix(clauses[i], possessiveEnding.beforeNoun):
			clauses[i] = strings.TrimSuffix(clauses[i], possessiveEnding.beforeNoun) + possessiveEnding.or
		case or:
			clauses[i] = words(clauses[i], strings.TrimSpace(alternative.ko))
		}
	}
	return words(clauses...)
}

// clause words one condition, to stand beside its noun.
func (s sets) clause(typ string, c query.Cond, several bool) string {
	switch names := namesOf(c); {
	case names != nil:
		return s.Say(among, s.series(lists.Map(names, s.Entities().named)))
	case c.Concept != "":
		return s.Say(pickBy(several, isConcept, isConceptOne), s.Terms().concept(c.Concept))
	case c.Compare != nil:
		return s.comparisons().comparison(typ, *c.Compare)
	case c.During != nil:
		return s.when(typ, *c.During)
	case c.Has != nil:
		return s.links().link(typ, *c.Has)
	case c.Only != nil:
		return s.Say(withOnly, s.links().reached(typ, s.relations().straightened(typ, *c.Only), true))
	case c.Not != nil:
		return s.negation(typ, *c.Not, several)
	case c.Any != nil && !s.korean() && lists.Every(c.Any, s.isPlainFilter(typ)):
		return s.Say(withEither, strings.Join(lists.Map(c.Any, func(one query.Cond) string { return s.comparisons().filter(typ, *one.Compare) }), s.Say(alternative)))
	case c.Any != nil:
		return s.either(lists.Map(c.Any, func(one query.Cond) string { return s.grouped(typ, one, several) }))
	default:
		return s.clauses(typ, c.All, several)
	}
}

// grouped words a condition inside another, in brackets if it has several parts.
func (s sets) grouped(typ string, c query.Cond, several bool) string {
	worded := s.clauses(typ, []query.Cond{c}, several)
	if len(withRanges(c.All)) > 1 || len(c.Any) > 1 && namesOf(c) == nil {
		return "(" + worded + ")"
	}
	return worded
}

func (s sets) negation(typ string, c query.Cond, several bool) string {
	switch {
	case c.Concept != "":
		return s.Say(pickBy(several, notConcept, notConceptOne), s.Terms().concept(c.Concept))
	case c.Has != nil:
		return s.links().lacking(typ, s.relations().straightened(typ, *c.Has))
	case c.Compare != nil && !s.exact:
		if some, _ := existence(*c.Compare); some {
			return s.comparisons().lacking(typ, c.Compare.Column)
		}
	}
	return s.Say(otherThanThose, s.grouped(typ, c, several))
}

func (s sets) either(clauses []string) string {
	if s.korean() {
		return conjoined(clauses, true)
	}
	return s.Say(eitherOf, strings.Join(clauses, s.Say(alternative)))
}

// simplified returns the condition that says the same in the fewest words.
func (s sets) simplified(c query.Cond) query.Cond {
	switch {
	case len(c.Any) == 1:
		return s.simplified(c.Any[0])
	case c.Not != nil && c.Not.Compare != nil && isFilter(*c.Not.Compare) && len(c.Not.Compare.Via) == 0:
		if opposite, ok := opposites[c.Not.Compare.Op]; ok {
			test := *c.Not.Compare
			test.Op = opposite
			return query.Cond{Compare: &test}
		}
	case c.Compare != nil && len(c.Compare.Via) > 0 && isFilter(*c.Compare) && isLiteral(*c.Compare) && !denying(c.Compare.Op) && c.Compare.Minus == nil && c.Compare.Over == nil:
		// A test of a neighbour's field is a link to the neighbours that pass.
		test, step := *c.Compare, c.Compare.Via[0]
		test.Via = test.Via[1:]
		step.Where = append(slices.Clip(step.Where), s.simplified(query.Cond{Compare: &test}))
		if step.Rank == nil {
			return query.Cond{Has: &step}
		}
	}
	return c
}

// when words a period, and says which date it is on where the type has a telling word for that.
func (s sets) when(typ string, p query.Period) string {
	period := s.Values().period(p)
	owner, property := s.Terms().field(typ, p.Field)
	if s.Terms().declared(owner, property) == nil {
		return period
	}
	word := s.Terms().Attribute(owner, property)
	if t := s.ontology.Type(owner); t != nil && t.Time == property && slices.Contains(strings.Fields(s.pick(plainTimeWords)), word) {
		return period
	}
	if event := cmp.Or(lang.WithoutDateWord(word), word); !s.korean() && lang.IsPast(event) {
		return words(event, period)
	}
	return s.Say(datedBy, word, period)
}

// isPlainFilter returns a test for the conditions that are said as "with", a field of the member and a value.
func (s sets) isPlainFilter(typ string) func(query.Cond) bool {
	return func(c query.Cond) bool {
		return c.Compare != nil && isOwnField(c.Compare.Column) && isLiteral(*c.Compare) && s.comparisons().event(typ, *c.Compare) == ""
	}
}
