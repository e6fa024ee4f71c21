package resolve

import (
	"cmp"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// Bound is a comparison with a number. Conversations store it as JSON.
type Bound struct {
	Op    graphdb.Op `json:"op"`
	Value float64    `json:"value"`
}

// Compare returns the bound's operator as a question writes it.
func (b Bound) Compare() query.Op {
	return cmp.Or(map[graphdb.Op]query.Op{graphdb.In: query.Equal, graphdb.NotIn: query.NotEqual}[b.Op], query.Op(b.Op))
}

// Meets reports whether a value is within the bound.
func (b Bound) Meets(value float64) bool {
	switch b.Op {
	case graphdb.AtLeast:
		return value >= b.Value
	case graphdb.Above:
		return value > b.Value
	case graphdb.AtMost:
		return value <= b.Value
	case graphdb.Below:
		return value < b.Value
	default:
		return (value == b.Value) == (b.Op != graphdb.NotIn)
	}
}

// Vague is a word such as "many" or "large" that needs a number.
type Vague struct {
	// Key names what a bound is agreed for: direction, type, concept or attribute, and length of period.
	Key string
	// Word is as typed.
	Word string
	// Op is AtLeast, or AtMost for "few" and "small".
	Op graphdb.Op
	// Entry is the ontology's threshold that fits, or nil.
	Entry *ontology.Threshold
	// Bound is the agreed bound, else the entry's standard; nil while it must be asked.
	Bound *Bound
	// Tested says that the word only tests the plan's figure, so the plan is complete without its Bound.
	Tested bool
	// About is the type that is counted or measured, and Amount says that the bound is on a field of it, not on a count.
	About  string
	Amount bool
	// Sample shows the word's figure for each member or group that it could be said of. It is not narrowed to the subject.
	Sample query.Question
}

// measured is what a vague word is said of: a count of a set, an aggregate of its field, or that field of each member.
type measured struct {
	set              query.Set
	aggregate, field string
}

func (m measured) perMember() bool { return m.aggregate == "" && m.field != "" }

func (b *binder) vague(s scope, c column, test query.Compare, at place) (query.Cond, bool) {
	op := graphdb.AtLeast
	switch {
	case c.kind != numberKind && c.kind != openKind:
		return query.Cond{}, b.fault(at, test.Vague, "%q needs a number or a figure, and this column is %s", test.Vague, c.kind)
	case test.Op == query.AtMost, test.Op == query.Below, test.Op == "" && lang.Lessens(test.Vague):
		op = graphdb.AtMost
	case test.Op != "" && test.Op != query.AtLeast && test.Op != query.Above:
		return query.Cond{}, b.fault(at, test.Vague, "a vague word takes the operator >= or <=")
	}
	if test.Op = query.Op(op); !b.binding {
		return query.Cond{Compare: &test}, true
	}
	word := b.describe(test.Vague, op, b.measuredBy(s, c))
	word.Sample, word.Tested = b.sample(s, c), s.of != nil && len(s.of.GroupBy) == 0
	if bound, agreed := b.agreed.Bounds[word.Key]; agreed {
		word.Bound = &bound
	}
	if !slices.ContainsFunc(b.plan.Vague, func(other Vague) bool { return other.Key == word.Key }) {
		b.plan.Vague = append(b.plan.Vague, word)
	}
	if word.Bound == nil {
		return query.Cond{Compare: &test}, true
	}
	test.Vague, test.Op, test.Value = "", word.Bound.Compare(), query.Number(word.Bound.Value)
	return query.Cond{Compare: &test}, true
}

func (b *binder) measuredBy(s scope, c column) measured {
	m := measured{set: query.Set{Type: c.end.typ}, aggregate: string(c.Figure), field: c.Field}
	switch {
	case len(c.Via) > 0:
		m.set = c.Via[len(c.Via)-1].Set
	case s.of != nil:
		m.set = s.of.Of
	default:
		m.set.Where = lists.Map(s.concepts, func(name string) query.Cond { return query.Cond{Concept: name} })
	}
	if measure := b.schema.Measure(c.Measure); measure != nil {
		if m.aggregate, m.field = measure.Figure(); m.aggregate == "ratio" {
			m.field = measure.Name
		}
		if measure.Concept != "" {
			m.set.Where = append(slices.Clip(m.set.Where), query.Cond{Concept: measure.Concept})
		}
	}
	if m.aggregate == string(query.Count) && m.field == "" {
		m.aggregate = ""
	}
	if c.Share || c.Minus != nil || c.Over != nil || len(c.GrowthFrom) > 0 {
		m.aggregate += " derived"
	}
	return m
}

// describe says what a bound for a word would be agreed for, and what the ontology has on it.
// Stored facts are filed under the key, so its spelling is part of the stored format.
func (b *binder) describe(said string, op graphdb.Op, m measured) Vague {
	key, length := []string{string(op), m.set.Type, m.aggregate, m.field}, ""
	if !m.perMember() {
		// How many is many depends on what is counted, and for how long.
		if at := slices.IndexFunc(m.set.Where, func(c query.Cond) bool { return c.During != nil }); at >= 0 {
			period := m.set.Where[at].During
			length = cmp.Or(Length(period.Start, period.End, b.schema.Zone), period.Text)
		}
		key = append(key, restrictions(m.set), length)
	}
	word := Vague{Key: strings.Join(key, "|"), Word: said, Op: op, About: m.set.Type, Amount: m.field != ""}
	if op != graphdb.AtLeast || m.aggregate != "" {
		return word
	}
	entries := lists.Keep(b.schema.Thresholds, func(t *ontology.Threshold) bool { return t.Type == m.set.Type && t.Attribute == m.field })
	named := thresholdCalled(said, entries)
	for _, entry := range entries {
		if (named == nil || entry == named) && fits(entry, m, named != nil, length) && (word.Entry == nil || specificity(entry) > specificity(word.Entry)) {
			word.Entry = entry
		}
	}
	rival := func(other *ontology.Threshold) bool {
		return other != named && other.Concept == named.Concept && other.Per == named.Per
	}
	if named != nil && word.Entry != nil && slices.ContainsFunc(entries, rival) {
		word.Key += "|" + named.Name // "Huge" beside "large".
	}
	if word.Entry != nil && word.Entry.Standard {
		word.Bound = &Bound{Op: graphdb.AtLeast, Value: word.Entry.Bound}
	}
	return word
}

// thresholdCalled returns the threshold with the longest term that a word begins with, as an inflected one does.
func thresholdCalled(said string, entries []*ontology.Threshold) (named *ontology.Threshold) {
	longest := 0
	for _, entry := range entries {
		terms := []string{entry.Name}
		for _, words := range entry.Terms {
			terms = append(terms, words...)
		}
		for _, term := range lists.Map(terms, text.Fold) {
			if len(term) > longest && strings.HasPrefix(text.Fold(said), term) {
				named, longest = entry, len(term)
			}
		}
	}
	return named
}

// restrictions lists, in order, the concepts and values that narrow a set.
func restrictions(set query.Set) string {
	var words []string
	for _, c := range set.Where {
		switch test := c.Compare; {
		case c.Concept != "":
			words = lists.AppendNew(words, c.Concept)
		case c.Not != nil && c.Not.Concept != "":
			words = lists.AppendNew(words, "!"+c.Not.Concept)
		case test != nil && textOf(firstValue(*test)) != "" && !slices.Contains(orderOps, test.Op):
			op := cmp.Or(string(releasedOps[test.Op]), string(test.Op))
			words = append(words, test.Field+" "+op+" "+strings.Join(lists.Map(valuesOf(*test), query.Value.String), "+"))
		}
	}
	slices.Sort(words)
	return strings.Join(words, ",")
}

func fits(entry *ontology.Threshold, m measured, named bool, length string) bool {
	if m.perMember() {
		return named || entry.Concept == "" || slices.ContainsFunc(m.set.Where, func(c query.Cond) bool { return c.Concept == entry.Concept })
	}
	return (named || restrictions(m.set) == entry.Concept) && (entry.Per == "" || entry.Per == length)
}

// specificity prefers an entry made for this concept or period to a general one.
func specificity(entry *ontology.Threshold) int {
	return min(len(entry.Concept), 1) + min(len(entry.Per), 1)
}

// sample returns the question whose last column holds a vague word's figure for everything that it could be said of.
func (b *binder) sample(s scope, c column) query.Question {
	switch {
	case s.of != nil && len(s.of.GroupBy) > 0:
		return query.Question{Of: s.of.Of, GroupBy: s.of.GroupBy, Show: []query.Column{c.Column}}
	case s.of != nil && len(c.Via) == 0:
		return b.peers(s.of.Of, c.Column)
	case c.field.edge && len(c.Via) == 0:
		relation := b.schema.Relation(c.field.owner)
		c.Via = []query.Step{{Relation: relation.Name, Set: query.Set{Type: relation.To}}}
		s.typ = relation.From
	case !c.IsFigure() && !c.field.edge && c.Minus == nil && c.Over == nil:
		s.typ, c.Via = c.end.typ, nil
	}
	return query.Question{Of: query.Set{Type: s.typ}, Show: []query.Column{{}, c.Column}}
}

// peers compares a subject's figure with that of the others of its type, so its own link is left out.
func (b *binder) peers(members query.Set, figure query.Column) query.Question {
	var hops []query.Step
	if at := slices.IndexFunc(members.Where, func(c query.Cond) bool { return toName(c) != nil }); at >= 0 {
		hops = toName(members.Where[at])
	}
	for _, reverse := range []bool{false, true} {
		for _, hop := range b.schema.Hops(members.Type) {
			if hops == nil && hop.Reverse == reverse {
				hops = []query.Step{{Relation: hop.Relation.Name, Reverse: reverse, Set: query.Set{Type: hop.End()}}}
			}
		}
	}
	members.Where = lists.Keep(members.Where, func(c query.Cond) bool { return toName(c) == nil })
	if hops == nil {
		return query.Question{Of: members, Show: []query.Column{figure}} // A figure that belongs to nobody has no distribution.
	}
	end := members
	for _, hop := range hops {
		figure.Via = slices.Insert(figure.Via, 0, query.Step{Relation: hop.Relation, Reverse: !hop.Reverse, Set: end})
		end = query.Set{Type: hop.Type}
	}
	return query.Question{Of: end, Show: []query.Column{{}, figure}}
}

// toName returns the hops by which a condition leads straight to named entities, or nil.
func toName(c query.Cond) []query.Step {
	if c.Has == nil {
		return nil
	}
	hops := chain(*c.Has)
	if !slices.ContainsFunc(hops[len(hops)-1].Where, func(c query.Cond) bool { return keysOf(c) != nil }) {
		return nil
	}
	return hops
}
