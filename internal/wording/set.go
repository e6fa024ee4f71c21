package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// Set describes the members of a set as a noun phrase.
func (s Speaker) Set(set graphdb.Set) string { return s.set(set, true) }

func (s Speaker) set(set graphdb.Set, several bool) string {
	if s.justNames(set) {
		return strings.Join(each(set.Keys, func(key string) string { return s.Name(graphdb.ID(set.Type, key)) }), s.Say(alternative))
	}
	if role := s.asRole(set, several); role != "" {
		return role
	}
	head := s.Type(set.Type)
	if several {
		head = s.plural(head)
	}
	var before, after []string
	for _, use := range set.Concepts {
		switch word := s.concept(use.Name); {
		case !use.Negated:
			before = append(before, word)
		case several:
			after = append(after, s.Say(notConcept, word))
		default:
			after = append(after, s.Say(notConceptOne, word))
		}
	}
	if set.Keys != nil {
		after = append(after, s.Say(among, s.keys(set.Type, set.Keys)))
	}
	after = append(after, joined(s.Say(alsoLinked), each(withExactBounds(informative(set.Links)), s.link)))
	after = append(after, s.when(set), s.filters(set.Type, set.Filters))
	if len(set.Except) > 0 {
		after = append(after, s.Say(otherThan, s.keys(set.Type, set.Except)))
	}
	// A concept's word may be the noun itself: "an incident" as well as "an incident ticket".
	noun := words(append(before, head)...)
	if len(before) > 0 && strings.HasSuffix(before[len(before)-1], s.Type(set.Type)) {
		noun = words(before...) + strings.TrimPrefix(head, s.Type(set.Type))
	}
	if s.korean() {
		return words(append(after, noun)...)
	}
	return words(noun, words(after...))
}

// informative leaves out a link that only says that there is something, where another says what.
func informative(links []graphdb.Link) []graphdb.Link {
	sameRelation := func(a, b graphdb.Step) bool {
		return a.Relation == b.Relation && a.Reverse == b.Reverse && len(a.Filters) == 0
	}
	return slices.DeleteFunc(slices.Clone(links), func(link graphdb.Link) bool {
		return link.Having == nil && unnarrowed(link.To) && slices.ContainsFunc(links, func(other graphdb.Link) bool {
			return other.Having == nil && !unnarrowed(other.To) && len(other.Path) >= len(link.Path) &&
				slices.EqualFunc(link.Path, other.Path[:len(link.Path)], sameRelation)
		})
	})
}

func unnarrowed(set graphdb.Set) bool {
	return set.Keys == nil && set.Period == nil && len(set.Concepts)+len(set.Filters)+len(set.Links)+len(set.Except) == 0
}

func (s Speaker) justNames(set graphdb.Set) bool {
	return set.Keys != nil && set.Period == nil &&
		len(set.Concepts)+len(set.Filters)+len(set.Links)+len(set.Except) == 0
}

func (s Speaker) keys(typ string, keys []string) string {
	return s.Names(each(keys, func(key string) string { return graphdb.ID(typ, key) }))
}

func (s Speaker) concept(name string) string {
	if concept := s.ontology.Concept(name); concept != nil {
		return concept.Terms.Word(s.language, name)
	}
	return name
}

func (s Speaker) filters(owner string, filters []graphdb.Filter) string {
	if len(filters) == 0 {
		return ""
	}
	worded := each(withRanges(filters), func(filter graphdb.Filter) string {
		values := each(filter.Values, func(v graphdb.Value) string { return s.term(owner, filter.Property, v.String()) })
		if filter.Op == graphdb.AtLeast && len(values) == 2 {
			return s.Say(inRange, s.Attribute(owner, filter.Property), values[0], values[1])
		}
		template := filterPhrases[filter.Op]
		if dated, ok := dateFilterPhrases[filter.Op]; ok && s.attribute(owner, filter.Property).Kind == ontology.Date {
			template = dated
			if filter.Op == graphdb.AtLeast && filter.Values[0].Equal(graphdb.TimeValue(time.Time{})) {
				template = anyDate
			}
		}
		return s.Say(template, s.Attribute(owner, filter.Property), strings.Join(values, s.Say(alternative)))
	})
	return s.Say(withFilters, strings.Join(worded, s.Say(conjunction)))
}

// withRanges puts "at least" and "at most" back together: as one value, or as an AtLeast with both ends.
func withRanges(filters []graphdb.Filter) []graphdb.Filter {
	filters = slices.Clone(filters)
	for i := 0; i+1 < len(filters); i++ {
		low, high := filters[i], filters[i+1]
		if low.Property != high.Property || low.Op != graphdb.AtLeast || high.Op != graphdb.AtMost {
			continue
		}
		if low.Values[0].Equal(high.Values[0]) {
			filters[i].Op = graphdb.In
		} else {
			filters[i].Values = slices.Concat(low.Values, high.Values)
		}
		filters = slices.Delete(filters, i+1, i+2)
	}
	return filters
}

// withExactBounds puts "at least" and "at most" of one figure and one number back together.
func withExactBounds(links []graphdb.Link) []graphdb.Link {
	links = slices.Clone(links)
	for i := 0; i+1 < len(links); i++ {
		low := links[i].Having
		if low == nil || low.Op != graphdb.AtLeast {
			continue
		}
		high := links[i]
		high.Having = &graphdb.Having{Figure: low.Figure, Op: graphdb.AtMost, Bound: low.Bound}
		if reflect.DeepEqual(high, links[i+1]) {
			links[i].Having = &graphdb.Having{Figure: low.Figure, Op: graphdb.In, Bound: low.Bound}
			links = slices.Delete(links, i+1, i+2)
		}
	}
	return links
}

// link words a condition on what an entity is related to.
func (s Speaker) link(link graphdb.Link) string {
	if len(link.Path) == 0 {
		return ""
	}
	if link.Having != nil {
		return words(s.having(link), s.via(link.Path))
	}
	step, far := link.Path[0], link.To
	relation := s.ontology.Relation(step.Relation)
	if len(link.Path) > 1 {
		far = graphdb.Set{Type: farEnd(relation, step), Links: []graphdb.Link{{Path: link.Path[1:], To: link.To}}}
	}
	return words(s.related(relation, step, far), s.filters(step.Relation, step.Filters))
}

func (s Speaker) related(relation *ontology.Relation, step graphdb.Step, far graphdb.Set) string {
	other, word := s.Set(far), s.linkWord(relation)
	telling := s.hasSibling(relation) || relation.From == relation.To
	term := relation.Terms.Word(s.language, relation.Name)
	deed := !s.korean() && cue.ActivePast(term) && (telling || word != "")
	switch {
	case deed && step.Reverse:
		return s.Say(thatOtherDoes, other, term)
	case deed:
		return s.Say(thatDid, other, term)
	case step.Reverse && s.korean() && word != "" && relation.From != relation.To && !s.justNames(far) && !unnarrowed(far) && s.ontology.Type(relation.From).Named():
		return s.Say(roleOf, other, word)
	case relation.From == relation.To && (s.korean() || word == "") && step.Reverse:
		return s.Say(beingRoleOf, other, term)
	case relation.From == relation.To && (s.korean() || word == ""):
		return s.Say(whoseRoleIs, other, term)
	case step.Reverse && s.korean() && word != "" && strings.HasPrefix(s.Type(relation.To), word) && !telling && s.justNames(far):
		return s.Say(ofOther, other)
	case step.Reverse && word != "" && s.justNames(far) && (telling || !s.korean() || s.ontology.Type(relation.From).Named()):
		if verb, _, _ := strings.Cut(word, " "); strings.HasSuffix(verb, "s") {
			return s.Say(thatOtherDoes, other, word)
		}
		return s.Say(thatOtherIs, other, word)
	case step.Reverse && telling:
		return words(s.Say(ofOther, other), s.via([]graphdb.Step{step}))
	case step.Reverse && !s.justNames(far):
		return s.Say(withOther, other)
	case step.Reverse:
		return s.Say(ofOther, other)
	case word != "" && (telling || !s.korean() || s.ontology.Type(relation.From).Named()):
		return s.Say(byRelation, other, participle(word))
	default:
		return words(s.Say(ofOther, other), s.via([]graphdb.Step{step}))
	}
}

// via names the relations of a path that could be taken for others.
func (s Speaker) via(path []graphdb.Step) string {
	var named []string
	for _, step := range path {
		if relation := s.ontology.Relation(step.Relation); s.hasSibling(relation) {
			named = append(named, relation.Terms.Word(s.language, relation.Name))
		}
	}
	if len(named) == 0 {
		return ""
	}
	return s.Say(byWayOf, strings.Join(named, ", "))
}

// hasSibling reports whether another relation joins the same two types.
func (s Speaker) hasSibling(relation *ontology.Relation) bool {
	return slices.ContainsFunc(s.ontology.Relations, func(r *ontology.Relation) bool {
		return r != relation && (r.From == relation.From && r.To == relation.To || r.From == relation.To && r.To == relation.From)
	})
}

func farEnd(relation *ontology.Relation, step graphdb.Step) string {
	if step.Reverse {
		return relation.From
	}
	return relation.To
}

func (s Speaker) having(link graphdb.Link) string {
	having, other := link.Having, s.reached(link.Path, link.To)
	none := having.Op == graphdb.AtMost && having.Bound == 0 || having.Op == graphdb.Below && having.Bound == 1
	bound := s.Bound(graphdb.Metric{To: link.To, Figure: having.Figure}, having.Op, having.Bound)
	switch {
	case having.Figure.Aggregate != graphdb.Count:
		return s.Say(withFigure, s.figure(link.To, having.Figure), bound)
	case none && s.justNames(link.To):
		return s.unrelated(link.Path, link.To)
	case none:
		return s.Say(withNone, other)
	default:
		return s.Say(withCount, other, bound)
	}
}

// unrelated words the lack of a link to some named entities.
func (s Speaker) unrelated(path []graphdb.Step, named graphdb.Set) string {
	relation := s.ontology.Relation(path[0].Relation)
	switch word := s.linkWord(relation); {
	case len(path) > 1 || path[0].Reverse:
	case word != "" && !s.korean():
		return s.Say(notByRelation, s.Set(named), participle(word))
	case relation.Column != "" && !s.hasSibling(relation):
		return s.Say(whoseIsNot, cmp.Or(s.role(relation), s.Type(named.Type)), s.Set(named))
	}
	return s.Say(unrelatedTo, s.Set(named))
}

// figure names a figure over a set: "the total amount of …".
func (s Speaker) figure(set graphdb.Set, figure graphdb.Figure) string {
	if figure.Aggregate == graphdb.Count {
		return s.Say(countOf, s.Set(set))
	}
	phrase, attribute := figurePhrases[figure.Aggregate], s.Attribute(set.Type, figure.Property)
	if figure.Aggregate == graphdb.Sum && strings.HasPrefix(strings.ToLower(attribute), "total") {
		phrase = summedTotal
	}
	return s.Say(phrase, s.Set(set), attribute)
}

// Metric names what a metric measures. One with no path is an attribute of To's type.
func (s Speaker) Metric(metric graphdb.Metric) string {
	if len(metric.Path) == 0 && metric.Figure.Property != "" {
		return s.Attribute(metric.To.Type, metric.Figure.Property)
	}
	if metric.Figure.Aggregate == graphdb.Count {
		return s.Say(countOf, s.reached(metric.Path, metric.To))
	}
	return s.figure(metric.To, metric.Figure)
}

// Quantity writes a value of a metric with its counter or unit.
func (s Speaker) Quantity(metric graphdb.Metric, n float64) string {
	if metric.Figure.Property == "" {
		return s.counted(n, metric.To.Type)
	}
	return s.amount(n, s.attribute(metric.To.Type, metric.Figure.Property).Unit)
}

// Bound words a comparison with a value of a metric: "at least 5".
func (s Speaker) Bound(metric graphdb.Metric, op graphdb.Op, n float64) string {
	return s.Say(cmp.Or(boundPhrases[op], exactly), s.Quantity(metric, n))
}

// Route words a path from a type, as one reading of a relation question.
func (s Speaker) Route(from string, path []graphdb.Step) string {
	end := from
	for _, step := range path {
		end = farEnd(s.ontology.Relation(step.Relation), step)
	}
	s.names = map[string]string{graphdb.ID(end, ""): s.Say(thisOne, s.Type(end))}
	return s.Set(graphdb.Set{Type: from, Links: []graphdb.Link{{Path: path, To: graphdb.Set{Type: end, Keys: []string{""}}}}})
}
