package wording

import (
	"cmp"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// mostListed is how many rows or groups a sentence names. The result holds the rest.
const mostListed = 10

// Count words a query's figure, with its groups if it has them.
func (s Speaker) Count(query graphdb.Query, measure string, result graphdb.Result) string {
	if query.Rank != nil && query.Figure.Aggregate == graphdb.Count && query.Group == nil {
		return s.List(query, result)
	}
	return words(s.total(query, measure, result), s.groups(query, result))
}

func (s Speaker) total(query graphdb.Query, measure string, result graphdb.Result) string {
	value, known := result.Value.Number()
	switch {
	case !known:
		return s.Say(noFigure, s.Asked(query, measure))
	case query.Figure.Aggregate != graphdb.Count:
		metric := graphdb.Metric{To: query.Set, Figure: query.Figure}
		return s.sentence(figureIs, s.Asked(query, measure), s.Quantity(metric, rounded(value)))
	case value == 0:
		return s.Say(thereAreNone, s.Set(query.Set))
	case s.justNames(query.Set):
		return s.Say(itExists, s.Set(query.Set))
	case value == 1:
		return s.Say(thereIsOne, s.set(query.Set, false), s.counted(1, query.Set.Type))
	default:
		return s.Say(thereAre, s.Set(query.Set), s.counted(value, query.Set.Type))
	}
}

// Whether says if the one entity that a set is limited to meets its conditions.
func (s Speaker) Whether(set graphdb.Set, holds bool) string {
	name := s.keys(set.Type, set.Keys)
	set.Keys = nil
	verdict, membership, equality := no, isNotAmong, attributeIsNot
	if holds {
		verdict, membership, equality = yes, isAmong, attributeIs
	}
	sentence := s.Say(membership, name, s.Set(set))
	if filter, ok := onlyValue(set); ok && !s.korean() {
		stated := s.Say(equality, name, s.Attribute(set.Type, filter.Property), s.term(set.Type, filter.Property, filter.Values[0].String()))
		sentence = strings.ToLower(stated[:1]) + stated[1:]
	}
	// A yes to a question with a "not" in it can be heard either way, and Korean leaves no trace of one in the set.
	if s.korean() || negates(set) {
		return sentence
	}
	return s.Say(verdict, sentence)
}

// onlyValue returns the filter of a set that tests one attribute for one value, and nothing else.
func onlyValue(set graphdb.Set) (graphdb.Filter, bool) {
	filters := set.Filters
	set.Filters = nil
	if len(filters) != 1 || !unnarrowed(set) {
		return graphdb.Filter{}, false
	}
	return filters[0], filters[0].Op == graphdb.In && len(filters[0].Values) == 1
}

// Instead names the neighbour that an entity has, after a "no" about another.
func (s Speaker) Instead(typ, name string) string { return s.Say(insteadIs, s.Type(typ), name) }

func negates(set graphdb.Set) bool {
	return slices.ContainsFunc(set.Concepts, func(use graphdb.ConceptUse) bool { return use.Negated }) ||
		slices.ContainsFunc(set.Filters, func(filter graphdb.Filter) bool { return filter.Op == graphdb.NotIn || filter.Op == graphdb.Missing }) ||
		set.Period != nil && set.Period.Outside ||
		slices.ContainsFunc(set.Links, func(link graphdb.Link) bool { return link.Having != nil })
}

func (s Speaker) sentence(phrase Phrase, args ...string) string {
	return capitalised(s.Say(phrase, args...))
}

// Asked names the figure that a query gives.
func (s Speaker) Asked(query graphdb.Query, measure string) string {
	asked := s.figure(query.Set, query.Figure)
	if m := s.ontology.Measure(measure); m != nil {
		asked = s.Say(measured, m.Terms.Word(s.language, m.Name), asked)
	}
	if query.Rank != nil {
		asked = s.Say(aside, asked, s.ranking(query))
	}
	return asked
}

func (s Speaker) groups(query graphdb.Query, result graphdb.Result) string {
	if len(result.Groups) == 0 {
		return ""
	}
	metric := graphdb.Metric{To: query.Set, Figure: query.Figure}
	listed := each(result.Groups[:min(len(result.Groups), mostListed)], func(group graphdb.Group) string {
		figure := s.Say(noValue)
		if value, known := group.Value.Number(); known {
			figure = s.Quantity(metric, rounded(value))
		}
		return s.Say(groupFigure, cmp.Or(group.Key, s.Say(noValue)), figure)
	})
	return s.Say(byGroup, strings.TrimSuffix(s.grouping(query), s.Say(perSuffix)), s.listing(listed, len(result.Groups), ", "))
}

func (s Speaker) grouping(query graphdb.Query) string {
	owner := query.Set.Type
	for _, step := range query.Group.Path {
		owner = farEnd(s.ontology.Relation(step.Relation), step)
	}
	switch {
	case query.Group.Bucket != "":
		return s.Say(bucketWords[query.Group.Bucket])
	case query.Group.Property == "":
		if last := len(query.Group.Path) - 1; last >= 0 && !query.Group.Path[last].Reverse {
			return cmp.Or(s.role(s.ontology.Relation(query.Group.Path[last].Relation)), s.Type(owner))
		}
		return s.Type(owner)
	default:
		return s.Attribute(owner, query.Group.Property)
	}
}

// listing joins the first few of total items, and says how many it left out.
func (s Speaker) listing(items []string, total int, separator string) string {
	list := strings.Join(items, separator)
	if total > len(items) {
		return s.Say(andMore, list, whole(total-len(items)))
	}
	return list
}

// members is a listing of a query's rows, in which those left out have their Korean counter.
func (s Speaker) members(items []string, query graphdb.Query, result graphdb.Result, separator string) string {
	total := result.Count - query.Offset
	list := s.listing(items, total, separator)
	if total > len(items) && s.korean() {
		list += s.Counter(query.Set.Type)
	}
	return list
}

// List words a query's members.
func (s Speaker) List(query graphdb.Query, result graphdb.Result) string {
	rows := result.Rows[:min(len(result.Rows), mostListed)]
	if len(rows) == 0 || query.Group != nil {
		return words(s.total(query, "", result), s.groups(query, result))
	}
	if query.Rank == nil {
		names := each(rows, func(row graphdb.Row) string { return s.rowLabel(query.Set, row.Entity, rows) })
		return strings.TrimSuffix(s.total(query, "", result), ".") + ": " + s.members(names, query, result, ", ") + "."
	}
	ranked := each(rows, func(row graphdb.Row) string { return s.Say(aside, row.Name, s.rankValue(query, row)) })
	return s.sentence(headed, s.ranking(query), s.members(ranked, query, result, ", "))
}

func rankMetric(query graphdb.Query) graphdb.Metric {
	metric := query.Rank.Metric
	if len(metric.Path) == 0 {
		metric.To = query.Set
	}
	return metric
}

// ranking words a query's set with its order and its cut.
func (s Speaker) ranking(query graphdb.Query) string {
	rank, metric := query.Rank, rankMetric(query)
	phrases := descending
	if rank.Ascending {
		phrases = ascending
	}
	order, extreme := phrases.order, phrases.extreme
	if metric.Figure.Property != "" && s.attribute(metric.To.Type, metric.Figure.Property).Kind == ontology.Date {
		order, extreme = phrases.dateOrder, phrases.dateExtreme
	}
	by := strings.TrimPrefix(s.Metric(metric), "the ")
	if metric.Figure.Property == "" {
		order, extreme, by = phrases.countOrder, phrases.countExtreme, s.reached(metric.Path, metric.To)
	}
	switch {
	case rank.Top == 1:
		return s.Say(extreme, s.set(query.Set, false), by)
	case rank.Top > 1:
		return s.Say(firstFew, s.Say(order, s.Set(query.Set), s.Metric(metric)), s.counted(float64(rank.Top), query.Set.Type))
	default:
		return s.Say(order, s.Set(query.Set), s.Metric(metric))
	}
}

func (s Speaker) rankValue(query graphdb.Query, row graphdb.Row) string {
	if value, isNumber := row.Metric.Number(); isNumber {
		return s.Quantity(rankMetric(query), rounded(value))
	}
	if moment, isTime := row.Metric.Time(); isTime {
		return s.day(moment)
	}
	return row.Metric.String()
}

// Details lists an entity's values for the given properties, or for all that
// are declared. Those with no value are left out.
func (v *Voice) Details(entity graphdb.Entity, properties []string) []Detail {
	if t := v.ontology.Type(entity.Type); len(properties) == 0 {
		for _, attribute := range t.Attributes {
			properties = append(properties, attribute.Property)
		}
		if t.Time != "" && t.Attribute(t.Time) == nil {
			properties = append(properties, t.Time)
		}
	}
	var details []Detail
	for _, property := range properties {
		if value := entity.Properties[property]; !value.Missing() {
			details = append(details, Detail{Type: entity.Type, Property: property, Value: value.String()})
		}
	}
	return details
}

// Describe words the asked attributes of a query's members; all of them if none is named.
func (s Speaker) Describe(query graphdb.Query, properties []string, result graphdb.Result) string {
	rows := result.Rows[:min(len(result.Rows), mostListed)]
	if len(rows) == 0 {
		return s.total(query, "", result)
	}
	if result.Count == 1 && s.justNames(query.Set) {
		return s.describeOne(rows[0].Entity, properties)
	}
	described := each(rows, func(row graphdb.Row) string { return s.Profile(row.Name, s.Details(row.Entity, properties)) })
	if query.Rank != nil {
		return s.sentence(headed, s.ranking(query), s.members(described, query, result, "; "))
	}
	return strings.TrimSuffix(s.total(query, "", result), ".") + ": " + s.members(described, query, result, "; ") + "."
}

func (s Speaker) describeOne(entity graphdb.Entity, properties []string) string {
	name, details := cmp.Or(s.names[entity.ID()], entity.Name), s.Details(entity, properties)
	if len(properties) == 0 {
		return s.Say(found, s.Type(entity.Type), s.Profile(name, details))
	}
	return words(each(properties, func(property string) string {
		word := s.Attribute(entity.Type, property)
		if value := entity.Properties[property]; !value.Missing() {
			return s.Say(attributeIs, name, word, s.value(entity.Type, property, value.String()))
		}
		return s.Say(attributeMissing, name, word)
	})...)
}

// Profile gives a name with each of its details named.
func (s Speaker) Profile(name string, details []Detail) string {
	if len(details) == 0 {
		return name
	}
	return s.Say(aside, name, strings.Join(each(details, s.fullDetail), ", "))
}

// Declined says that the figures which some words ask for are not made.
func (s Speaker) Declined(asked []string) string {
	averages := slices.ContainsFunc(cue.Entries(), func(e cue.Entry) bool {
		return e.Kind == cue.Average && strings.HasPrefix(strings.ToLower(asked[0]), e.Form)
	})
	if averages && len(asked) == 1 {
		return s.Say(cannotAverage, s.Quote(asked...))
	}
	return s.Say(CannotFigure, s.Quote(asked...))
}
