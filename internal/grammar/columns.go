package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/query"
)

// Columns are words for values, such as "name and age", before it is known whose they are.
type Columns []column

func (Columns) meaning() {}

type column struct {
	// id tells one stretch's options from another's.
	id uint64
	// options are the fields and measures that the word may mean. With none, the column is the host's own: its count, its time or everything.
	options []Priced[option]
	// words is how many it was said in.
	words  int
	figure query.Figure
	bucket query.Bucket
	// own names a field that every type has.
	own string
	// scale stands for the fields that a question word or an adjective speaks of.
	scale                     *Scale
	distinct, possessed, each bool
	// plural says that its word was said of several, and every marks "all the names".
	plural, every bool
	// total says that "how many" was asked, which adds a quantity up.
	total bool
}

type option struct {
	field   *field
	measure *ontology.Measure
}

// The columns that need no word of the ontology.
var (
	TheCount   = Columns{{id: 1, figure: query.Count}}
	TheDetails = Columns{{id: 2, own: query.AllFields}}
	TheName    = Columns{{id: 3, own: query.NameField}}
	TheKey     = Columns{{id: 4, own: query.KeyField}}
)

// Title takes "title" for the name, which it may not be: a person's is something else.
func Title(s *Scope) []Priced[Columns] { return at(TheName, guessing(s.span, guess.Synonym)) }

// Calendar is the host's time by a calendar unit.
func Calendar(bucket query.Bucket) Columns { return Columns{{id: 5, bucket: bucket}} }

// OnScale is whichever field a scale speaks of: what "how old" and "when" ask for.
func OnScale(scale *Scale) Columns {
	return Columns{{id: mixText(6, scale.Words...), scale: scale}}
}

func (c Columns) with(change func(*column)) Columns {
	changed := slices.Clone(c)
	for i := range changed {
		change(&changed[i])
	}
	return changed
}

func (o option) typ() string {
	switch {
	case o.measure != nil:
		return o.measure.Type
	case o.field.relation != nil:
		return o.field.relation.From
	}
	return o.field.typ
}

// measured is a value of each member of a host or, if grouped, of each of its groups.
type measured struct {
	column query.Column
	// field is nil for a count, a measure and an entity.
	field   *field
	grouped bool
	// start holds conditions on the host that come with it.
	start []query.Cond
}

// mostRoots bounds the types that a word such as "name" is tried on.
const mostRoots = 10

func (c Columns) asks(s *Scope) []Priced[*Ask] {
	if c[0].options == nil && c[0].figure != "" && len(s.previous) == 1 && !s.sameSentence {
		return s.ofLast(c) // A figure of nothing is of the last answer.
	}
	key := c.key()
	if known, done := s.implied[key]; done {
		return slices.Clone(known)
	}
	var types []string
	for _, one := range c {
		for _, o := range one.options {
			if typ := o.it.typ(); !slices.Contains(types, typ) {
				types = append(types, typ)
			}
		}
	}
	if c[0].bucket != "" && len(types) == 0 || c[0].own != "" && len(types) == 0 {
		for _, typ := range s.Types {
			types = append(types, typ.Name)
		}
	}
	var all []Priced[*Ask]
	for _, typ := range types {
		if c[0].bucket != "" && !s.isEvent(typ) && slices.ContainsFunc(types, s.isEvent) {
			continue
		}
		host := setOf(typ)
		host.implied, host.possessed, host.ofSeveral = true, c[0].possessed, c[0].plural || c[0].each
		all = append(all, cheapest(s.show(host, c), 3, guess.Marked)...)
	}
	all = cheapest(all, mostRoots, guess.Hop+guess.Marked)
	s.implied[key] = all
	return slices.Clone(all)
}

// show adds columns to a host: in the likeliest way, and with any one word in another sense that comes close.
func (s *Scope) show(host *Ask, columns Columns) []Priced[*Ask] {
	choices := make([][]Priced[measured], len(columns))
	for i, c := range columns {
		if choices[i] = s.place(host, c, Link{}); len(choices[i]) == 0 {
			return nil
		}
	}
	pick := func(other, choice int) []Priced[*Ask] {
		var total price
		made := host.with(func(a *Ask) { a.Distinct = a.Distinct || columns[0].distinct })
		for i := range columns {
			chosen := choices[i][0]
			if i == other {
				chosen = choices[i][choice]
			}
			if key := columnKey(&chosen.it.column); slices.ContainsFunc(made.Show, func(c query.Column) bool { return columnKey(&c) == key }) {
				total = total.plus(strain(guess.Loose + guess.Marked))
			}
			made.Show, total = added(made.Show, chosen.it.column), total.plus(chosen.price)
		}
		if c := columns[0]; len(columns) == 1 && c.figure == query.Average && len(c.options) > 0 && c.options[0].it.measure != nil && c.options[0].it.measure.Sum != "" {
			made.total = c.options[0].it.measure
		}
		return at(made, total)
	}
	all := pick(-1, 0)
	for i := range choices {
		for choice := 1; choice < len(choices[i]); choice++ {
			all = append(all, pick(i, choice)...)
		}
	}
	return all
}

func (c Columns) measure(s *Scope, host *Ask, link Link) []Priced[measured] {
	if len(c) != 1 {
		return nil
	}
	if c.isName() && host.implied && len(host.Show) == 1 && s.showsValues(host) {
		return at(measured{column: host.Show[0], field: s.fieldAt(host.Of.Type, host.Show[0])}, strain(-guess.Marked))
	}
	if c.isCount() && (link.senses != nil || !host.hasFigure() && !s.showsValues(host) && len(host.GroupBy) == 0) {
		return s.frequency(host, link)
	}
	return bind(s.place(host, c[0], link), func(m measured) []Priced[measured] {
		return s.perRow(host, m)
	})
}

// on takes a field as what is compared with, or else as something that the host has.
func (c Columns) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if len(c) != 1 && !c[0].each {
		return nil
	}
	if c[0].each || c[0].possessed && host.seeksBest() && !link.has && link.op == "" && link.gauge == nil {
		return grouping{c}.on(s, host, link)
	}
	if link.op != "" {
		return s.compareWithColumn(host, link, c)
	}
	if link.gauge != nil || c[0].figure != "" || c[0].options == nil || c[0].possessed {
		return nil
	}
	return bind(s.place(host, c[0], link), func(m measured) []Priced[*Ask] {
		switch {
		case m.field == nil:
			return nil
		case m.field.twin != nil && m.field.twin.To == host.Of.Type:
			back := query.Step{Relation: m.field.twin.Name, Reverse: true, Set: query.Set{Type: m.field.typ}}
			return s.where(host, link, query.Cond{Has: &back})
		case len(m.field.truths) == 1:
			return s.test(host, link, m, query.Compare{Op: query.Equal, Value: query.Text(m.field.truths[0])})
		case m.field.isQuantity() && m.field.says(lang.HoldingWords) >= 0:
			return charge(s.test(host, link, m, query.Compare{Op: query.Above, Value: query.Number(0)}), strain(guess.Marked))
		case !link.has || host.implied || m.field.identifies:
			return nil
		case m.field.isQuantity():
			return charge(s.test(host, link, m, query.Compare{Op: query.Above, Value: query.Number(0)}), strain(guess.Loose+guess.Marked))
		}
		return charge(s.whereAt(host, route{steps: m.column.Via}, link, query.Set{Where: []query.Cond{present(m.column.Field)}}), strain(guess.Loose))
	})
}

// after favours, for a word that is the end of a term, the field that begins as the one before it does: "colour code and description".
func (c Columns) after(before column) Columns {
	if len(before.options) == 0 || before.options[0].it.field == nil || len(before.options[0].it.field.words) == 0 || before.words < 2 || c[0].words != 1 {
		return c
	}
	first := before.options[0].it.field
	c = slices.Clone(c)
	c[0].id, c[0].options = mix(c[0].id, before.id), slices.Clone(c[0].options)
	for i, o := range c[0].options {
		if f := o.it.field; f != nil && f != first && len(f.words) > 1 && f.words[0] == first.words[0] {
			c[0].options[i].price.total -= min(o.price.total, guess.Partial.Value) + guess.Marked + guess.Slight
		}
	}
	return c
}

func (c Columns) isCount() bool {
	return len(c) == 1 && c[0].options == nil && c[0].own == "" && c[0].figure == query.Count
}

func (c Columns) isName() bool {
	return len(c) == 1 && c[0].own == query.NameField && c[0].figure == ""
}
