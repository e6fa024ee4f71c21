package wording

import (
	"reflect"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/query"
)

// Members describes the members of a set as a noun phrase.
func (s Speaker) Members(set query.Set) string { return s.set(set, true) }

func (s Speaker) set(set query.Set, several bool) string {
	if rank := set.Rank; rank != nil {
		set.Rank = nil
		return s.bracketed(s.ranked(set, *rank))
	}
	if names := onlyNames(set); names != nil {
		return strings.Join(lists.Map(names, s.named), s.Say(alternative))
	}
	if role := s.asRole(set, several); role != "" {
		return role
	}
	var concepts []string
	rest := slices.DeleteFunc(flattened(set.Where), func(c query.Cond) bool {
		if c.Concept != "" {
			concepts = append(concepts, s.concept(c.Concept))
		}
		return c.Concept != ""
	})
	phrase := s.modified(s.noun(set.Type, concepts, several), s.clauses(set.Type, rest, several))
	if len(rest) > 0 {
		return s.bracketed(phrase)
	}
	return phrase
}

func (s Speaker) noun(typ string, concepts []string, several bool) string {
	one := s.Type(typ)
	head := one
	if several {
		head = s.plural(one)
	}
	// A concept's word may be the noun itself: "an incident" as well as "an incident ticket".
	if len(concepts) > 0 && strings.HasSuffix(concepts[len(concepts)-1], one) {
		return words(concepts...) + strings.TrimPrefix(head, one)
	}
	return words(words(concepts...), head)
}

// modified puts a clause where the language has it: before its noun in Korean, after it in English.
func (s Speaker) modified(noun, clause string) string {
	if s.korean() {
		return words(clause, noun)
	}
	return words(noun, clause)
}

// bracketed shows where a phrase ends, when the speaker is being exact.
func (s Speaker) bracketed(phrase string) string {
	if s.exact {
		return "[" + phrase + "]"
	}
	return phrase
}

// clauses words conditions that all hold, to stand beside their noun.
func (s Speaker) clauses(typ string, conds []query.Cond, several bool) string {
	var first, links, periods, filters, last []string
	var except []query.Name
	nested := false
	for _, c := range withRanges(informative(flattened(conds))) {
		c = s.simplified(c)
		switch {
		case c.Not != nil && namesOf(*c.Not) != nil:
			except = append(except, namesOf(*c.Not)...)
		case c.Concept != "" || c.Not != nil && c.Not.Concept != "" || namesOf(c) != nil:
			first = append(first, s.clause(typ, c, several))
		case c.During != nil || c.Not != nil && c.Not.During != nil:
			periods = append(periods, s.clause(typ, c, several))
		case c.Compare != nil && isFilter(*c.Compare):
			filters = append(filters, s.filter(typ, *c.Compare))
		case c.Any != nil:
			last = append(last, s.clause(typ, c, several))
		default:
			links = append(links, s.clause(typ, c, several))
			nested = nested || c.Has != nil && narrowed(c.Has.Set) && onlyNames(c.Has.Set) == nil
		}
	}
	if except != nil {
		last = append(last, s.Say(otherThan, s.series(lists.Map(except, s.named))))
	}
	if s.korean() {
		return conjoined(slices.Concat(first, links, periods, filters, last), false)
	}
	linked, own := strings.Join(links, s.Say(conjunction)), words(words(periods...), s.having(filters))
	if nested {
		// After a set with conditions of its own, these would be heard as more of them.
		linked, own = own, linked
	}
	if with := s.Say(withFilters, ""); strings.HasPrefix(linked, with) && strings.HasPrefix(own, with) {
		linked, own = linked+s.Say(conjunction)+own, ""
	}
	return words(words(first...), linked, own, words(last...))
}

func (s Speaker) having(filters []string) string {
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
		case or:
			clauses[i] = words(clauses[i], strings.TrimSpace(alternative.ko))
		}
	}
	return words(clauses...)
}

// clause words one condition, to stand beside its noun.
func (s Speaker) clause(typ string, c query.Cond, several bool) string {
	switch names := namesOf(c); {
	case names != nil:
		return s.Say(among, s.series(lists.Map(names, s.named)))
	case c.Concept != "":
		return s.Say(pickBy(several, isConcept, isConceptOne), s.concept(c.Concept))
	case c.Compare != nil:
		return s.comparison(typ, *c.Compare)
	case c.During != nil:
		return s.when(typ, *c.During)
	case c.Has != nil:
		return s.link(typ, *c.Has)
	case c.Only != nil:
		return s.Say(withOnly, s.reached(typ, s.straightened(typ, *c.Only), true))
	case c.Not != nil:
		return s.negation(typ, *c.Not, several)
	case c.Any != nil:
		return s.either(lists.Map(c.Any, func(one query.Cond) string { return s.grouped(typ, one, several) }))
	default:
		return s.clauses(typ, c.All, several)
	}
}

// grouped words a condition inside another, in brackets if it has several parts.
func (s Speaker) grouped(typ string, c query.Cond, several bool) string {
	worded := s.clauses(typ, []query.Cond{c}, several)
	if len(withRanges(c.All)) > 1 || len(c.Any) > 1 && namesOf(c) == nil {
		return "(" + worded + ")"
	}
	return worded
}

func (s Speaker) negation(typ string, c query.Cond, several bool) string {
	switch {
	case c.Concept != "":
		return s.Say(pickBy(several, notConcept, notConceptOne), s.concept(c.Concept))
	case c.Has != nil:
		return s.lacking(typ, s.straightened(typ, *c.Has))
	case c.Compare != nil && isFilter(*c.Compare) && c.Compare.Op == query.Missing:
		return s.Say(withFilters, s.Say(anyValue, s.label(typ, c.Compare.Column)))
	}
	return s.Say(otherThanThose, s.grouped(typ, c, several))
}

func (s Speaker) either(clauses []string) string {
	if s.korean() {
		return conjoined(clauses, true)
	}
	return s.Say(eitherOf, strings.Join(clauses, s.Say(alternative)))
}

func (s Speaker) named(name query.Name) string {
	if s.names[name.ID] == "" && name.Text != "" {
		return name.Text
	}
	return s.Name(name.ID)
}

func (s Speaker) concept(name string) string {
	if concept := s.ontology.Concept(name); concept != nil {
		return concept.Terms.Word(s.language, name)
	}
	return name
}

// simplified returns the condition that says the same in the fewest words.
func (s Speaker) simplified(c query.Cond) query.Cond {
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

// flattened returns a copy of the conditions with each All opened.
func flattened(conds []query.Cond) []query.Cond {
	var flat []query.Cond
	for _, c := range conds {
		if c.All != nil {
			flat = append(flat, flattened(c.All)...)
		} else {
			flat = append(flat, c)
		}
	}
	return flat
}

// informative leaves out a link that only says that there is something, where another says what.
func informative(conds []query.Cond) []query.Cond {
	return slices.DeleteFunc(slices.Clone(conds), func(c query.Cond) bool {
		return c.Has != nil && !narrowed(c.Has.Set) && slices.ContainsFunc(conds, func(other query.Cond) bool {
			return other.Has != nil && narrowed(other.Has.Set) && other.Has.Relation == c.Has.Relation &&
				other.Has.Reverse == c.Has.Reverse && other.Has.Type == c.Has.Type
		})
	})
}

// withRanges puts an "at least" and the "at most" that follows it together.
func withRanges(conds []query.Cond) []query.Cond {
	conds = slices.Clone(conds)
	for i := 0; i+1 < len(conds); i++ {
		low, high := conds[i].Compare, conds[i+1].Compare
		if low == nil || high == nil || low.Op != query.AtLeast || high.Op != query.AtMost || low.Value.IsZero() || high.Value.IsZero() ||
			len(low.Via) > 0 && !low.IsFigure() || !reflect.DeepEqual(low.Column, high.Column) {
			continue
		}
		both := query.Compare{Column: low.Column, Op: query.Between, Values: []query.Value{low.Value, high.Value}}
		if low.Value.Equal(high.Value) {
			both = query.Compare{Column: low.Column, Op: query.Equal, Value: low.Value}
		}
		conds = slices.Replace(conds, i, i+2, query.Cond{Compare: &both})
	}
	return conds
}

func narrowed(set query.Set) bool { return len(set.Where) > 0 || set.Rank != nil }

// onlyNames returns the entities of a set that is nothing but named ones, or nil.
func onlyNames(set query.Set) []query.Name {
	if len(set.Where) != 1 || set.Rank != nil {
		return nil
	}
	return namesOf(set.Where[0])
}

// namesOf returns the entities of a condition that is one name or a choice of names, or nil.
func namesOf(c query.Cond) []query.Name {
	if c.Is != nil {
		return []query.Name{*c.Is}
	}
	var names []query.Name
	for _, one := range c.Any {
		inner := namesOf(one)
		if inner == nil {
			return nil
		}
		names = append(names, inner...)
	}
	return names
}

// narrowedBy returns the set with further conditions.
func narrowedBy(set query.Set, conds ...query.Cond) query.Set {
	set.Where = slices.Concat(set.Where, conds)
	return set
}
