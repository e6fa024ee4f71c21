package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/query"
)

// Bound is what a value is compared with: a number, a period, a stored value, a text or a vague word.
// Said of a set by itself, it finds the field that it fits.
type Bound struct {
	span span
	// text is as typed.
	text   string
	op     query.Op
	number *lang.Number
	period *lang.Period
	// senses are the stored values or concepts that it may be.
	senses []Priced[lex.Sense]
	// literal marks a text that the vocabulary need not hold.
	literal bool
	vague   bool
	// threshold is the ontology's entry for a vague word of its own.
	threshold *ontology.Threshold
	scale     *Scale
	// times says that the number is how often something happened.
	times bool
	// closing says that the end of the period is meant, which only a snapshot has a state at.
	closing bool
}

func (*Bound) meaning() {}

// Vague is a word such as "many" or "large", which is op its agreed number.
func Vague(op query.Op, scale *Scale) *Bound { return &Bound{vague: true, op: op, scale: scale} }

// SoOften is how often a word says that something happened: "once".
func SoOften(n float64) *Bound { return &Bound{number: &lang.Number{Value: n}, times: true} }

// Amount is a number, or a comparison with one, that a word stands for: "multiple".
func Amount(op query.Op, n float64) *Bound { return &Bound{op: op, number: &lang.Number{Value: n}} }

// Said notes the words that a vague bound was said in.
func Said(s *Scope, b *Bound) []Priced[*Bound] {
	said := *b
	said.span, said.text = s.span, s.typed(s.span)
	return free(&said)
}

// AtClose is "at the end of" a period.
func AtClose(_ *Scope, b *Bound) []Priced[*Bound] {
	closing := *b
	closing.closing = true
	return free(&closing)
}

// Range joins the two ends of "between A and B".
func Range(s *Scope, low, high *Bound) []Priced[*Bound] {
	both := &Bound{span: s.span, text: s.typed(s.span)}
	switch {
	case low.number != nil && high.number != nil && low.number.Value <= high.number.Value:
		both.number = &lang.Number{Value: low.number.Value, Upper: &high.number.Value, Unit: high.number.Unit}
	case low.period != nil && high.period != nil && low.period.From.Before(high.period.To):
		both.period = &lang.Period{From: low.period.From, To: high.period.To}
	default:
		return nil
	}
	return free(both)
}

func (b *Bound) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if b.op != "" && link.op != "" {
		return nil
	}
	if b.op != "" {
		link.op = b.op
	}
	if link.scale == nil {
		link.scale = b.scale
	}
	if b.period != nil && link.gauge == nil && link.senses == nil && link.scale == nil && !hasPeriod(host.Of) {
		link.senses = host.dated
	}
	if b.period != nil && link.gauge == nil && link.senses == nil && link.scale == nil && !link.unknown {
		host = s.overEvents(host)
	}
	if b.number != nil && link.op != "" && link.gauge == nil && link.senses == nil && link.scale == nil && s.rowsOfLast(host) {
		// After a figure for each row, "those with more than 3" tests that figure.
		host = s.previous[0].with(func(a *Ask) { a.supersedes = true })
		figure := host.Show[slices.IndexFunc(host.Show, query.Column.IsFigure)]
		return b.against(s, host, link, measured{column: figure, field: s.fieldAt(host.Of.Type, figure), grouped: len(host.GroupBy) > 0})
	}
	if (b.times || b.number != nil && b.number.Unit == "times") && link.gauge == nil {
		link.gauge = TheCount
	}
	switch {
	case link.gauge != nil:
		return few(bind(link.gauge.measure(s, host, link), func(m measured) []Priced[*Ask] { return b.against(s, host, link, m) }))
	case b.senses != nil && (link.op == "" || link.op == query.Equal):
		return b.byItself(s, host, link)
	case b.threshold != nil:
		return b.byThreshold(s, host, link)
	case b.period != nil && (link.ofAmounts || link.scale != nil && link.scale.Numbers) && link.senses == nil:
		return nil
	case b.number != nil && link.op != "" && !link.ofTimes && link.senses == nil && link.scale == nil && host.implied && len(host.Show) == 1 && s.showsQuantity(host) && !host.buried:
		// "Weights over 300" are tested themselves.
		if made := b.against(s, host, link, measured{column: host.Show[0], field: s.fieldAt(host.Of.Type, host.Show[0])}); made != nil {
			return made
		}
	}
	fitting := b.fitting(s, host, link)
	if last := len(host.Of.Where) - 1; last >= 0 && host.Of.Where[last].Not != nil && host.Of.Where[last].Not.Has != nil && link.senses == nil {
		fitting = charge(fitting, strain(guess.Loose)) // What follows a denial more likely stands under it.
	}
	return few(bind(fitting, func(m scaled) []Priced[*Ask] {
		if m.reversed {
			if b.number != nil && b.number.Value < earliestYear {
				return nil
			}
			link.op = opposites[link.op]
		}
		return b.against(s, host, link, m.measured)
	}))
}

// earliestYear is the smallest number that may be meant as a year.
const earliestYear = 1000

var opposites = map[query.Op]query.Op{query.Above: query.Below, query.Below: query.Above, query.AtLeast: query.AtMost, query.AtMost: query.AtLeast}

// byItself applies a stored value or a concept wherever it is kept.
func (b *Bound) byItself(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	senses := b.senses
	if preferred := slices.DeleteFunc(slices.Clone(senses), func(sense Priced[lex.Sense]) bool {
		f := s.fieldOf(sense.it.Meaning)
		return f == nil || f.says(link.prefer) < 0
	}); len(preferred) > 0 {
		senses = preferred
	}
	return few(bind(senses, func(sense lex.Sense) []Priced[*Ask] {
		if concept := s.Concept(sense.Concept); concept != nil {
			if link.naming || link.agent || concept.Type != host.Of.Type && !link.joins && !link.sameEvent && !host.implied && s.Type(concept.Type).SnapshotOf == "" {
				return nil
			}
			return bind(s.along(host.Of.Type, concept.Type, link), func(r route) []Priced[*Ask] {
				return s.whereAt(host, r, link, query.Set{Where: []query.Cond{{Concept: concept.Name}}})
			})
		}
		f := s.fieldOf(sense.Meaning)
		if link.naming && f.typ != host.Of.Type || f.says(link.avoid) >= 0 {
			return nil
		}
		return bind(s.spokenOf(host, f, link), func(m measured) []Priced[*Ask] {
			return charge(s.test(host, link, m, query.Compare{Op: query.Equal, Value: query.Text(sense.Value)}), s.fitOfValue(host, f, link))
		})
	}))
}

// fitOfValue prefers a name where a name is said, and otherwise a field that is not what is asked for.
func (fs filters) fitOfValue(host *Ask, f *field, link Link) price {
	if link.unknown && (host.sought && link.flipped || f.identifies || f.says([]string{"name"}) >= 0) && f.twin == nil && f.typ == host.Of.Type {
		return guessing(link.span, guess.State) // A verb leads to somebody else.
	}
	asked := slices.ContainsFunc(host.Show, func(c query.Column) bool { return !c.IsFigure() && fs.fieldAt(host.Of.Type, c) == f })
	if (link.naming || link.agent) && !f.identifies || asked && len(host.Show) == 1 {
		return strain(guess.Marked)
	}
	return price{}
}

// spokenOf returns a field as a value of the host, if the link's verb speaks of that field or of the way to it.
func (s *Scope) spokenOf(host *Ask, f *field, link Link) []Priced[measured] {
	var all []Priced[measured]
	for _, sense := range link.senses {
		if sense.it.Value == "" && sense.it.Meaning == f.meaning() {
			all = append(all, charge(s.reach(host, f, Link{}), sense.price)...)
		}
	}
	return cheapest(append(all, s.reach(host, f, link)...), 1, 0)
}

// asNoun takes a vague word that was taught, and so has no name in the ontology, for the things that it is true of: "whales".
func (b *Bound) asNoun(s *Scope) []Priced[*Ask] {
	if b.threshold.Name != "" {
		return nil
	}
	return bind(b.byThreshold(s, setOf(b.threshold.Type), Link{}), func(set *Ask) []Priced[*Ask] { return at(set, strain(guess.Slight)) })
}

func (b *Bound) byThreshold(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	entry := b.threshold
	link.op = query.AtLeast
	if entry.Attribute != "" {
		if entry.Type != host.Of.Type {
			return nil
		}
		f := s.fieldAt(entry.Type, query.Column{Field: entry.Attribute})
		return b.against(s, host, link, measured{column: query.Column{Field: entry.Attribute}, field: f})
	}
	counted := setOf(entry.Type)
	if entry.Concept != "" {
		counted = setOf(entry.Type, query.Cond{Concept: entry.Concept})
	}
	return bind(counted.measure(s, host, link), func(m measured) []Priced[*Ask] { return b.against(s, host, link, m) })
}

// AsText takes a name for its letters: "names that contain Kim".
func AsText(s *Scope, named *Ask) []Priced[*Bound] {
	return free(&Bound{span: s.span, text: named.Of.Where[0].Is.Text, literal: true})
}

type valueless struct{}

func (valueless) meaning() {}

// NoValue says of a field that it has no value.
func NoValue(*Scope) []Priced[Modifier] { return free[Modifier](valueless{}) }

func (valueless) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if link.gauge == nil || link.op != "" {
		return nil
	}
	return bind(link.gauge.measure(s, host, link), func(m measured) []Priced[*Ask] {
		if m.column.IsFigure() {
			return nil
		}
		return s.test(host, link, m, query.Compare{Op: query.Missing})
	})
}

// IfRange keeps a number that was read with both its ends, where "between 5 and 10k" starts at 5,000.
func IfRange(_ *Scope, b *Bound) []Priced[*Bound] {
	if b.number.Upper == nil {
		return nil
	}
	return free(b)
}

// BareWord takes an everyday word, with no quotation marks, for a text to look for.
func BareWord(_ *Scope, b *Bound) []Priced[*Bound] { return at(b, guessing(b.span, guess.Letters)) }
