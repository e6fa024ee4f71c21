package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// place returns the ways in which one word can be a value of a host.
func (s *Scope) place(host *Ask, c column, link Link) []Priced[measured] {
	options := c.options
	switch typ := s.Type(host.Of.Type); {
	case c.scale != nil:
		return bind(s.onScale(host, c.scale, link, s.span), func(m scaled) []Priced[measured] { return s.figured(m.measured, c) })
	case c.own == query.NameField && typ.Named() || c.own == query.KeyField:
		property := c.own
		if c.own == query.KeyField {
			property = typ.Key
		}
		var doubt price
		if c.own == query.KeyField && slices.Contains(typ.NameParts, property) {
			doubt = guessing(s.span, guess.Related) // A name that serves as the key is hardly what is called an id.
		}
		return charge(s.figured(measured{column: query.Column{Field: property}, field: s.fieldOf(request.Meaning{Type: typ.Name, Field: property})}, c), doubt)
	case c.own == query.NameField:
		return bind(s.standIns(host), func(m measured) []Priced[measured] { return s.figured(m, c) })
	case c.own == query.AllFields && c.figure == "":
		var rival price
		if s.fieldsWhere(typ.Name, func(f *field) bool { return f.says([]string{"detail"}) >= 0 }) != nil {
			rival = strain(guess.Clear)
		}
		return at(measured{column: query.Column{Field: query.AllFields}}, rival)
	case c.own != "":
		return nil
	case options == nil && c.bucket != "":
		return bind(s.dates(host, link, s.span, false), func(m measured) []Priced[measured] {
			m.column.Bucket = c.bucket
			return s.figured(m, c)
		})
	case options == nil && c.figure == query.Count:
		return free(measured{column: query.Column{Figure: query.Count}})
	case options == nil && host.decidedBy(c.figure) != nil:
		return free(measured{column: *host.decidedBy(c.figure)}) // "The total" beside the winner is what it won by.
	case options == nil && s.lastNumber(host) != nil:
		shown := s.lastNumber(host)
		return s.figured(measured{column: query.Column{Via: shown.Via, Field: shown.Field}, field: s.fieldAt(host.Of.Type, *shown)}, c)
	case options == nil && host.pointed && len(host.kept) == 1 && s.showsValues(host.restored()):
		return charge(bind(s.amounts(host, s.span), func(m measured) []Priced[measured] { return s.figured(m, c) }), guessing(s.span, guess.Dangling))
	case options == nil:
		return bind(s.amounts(host, s.span), func(m measured) []Priced[measured] { return s.figured(m, c) })
	}
	return cheapest(bind(options, func(o option) []Priced[measured] {
		if o.measure != nil {
			return s.placeMeasure(host, o.measure, c, link)
		}
		return bind(s.reach(host, o.field, link), func(m measured) []Priced[measured] {
			if via := m.column.Via; len(via) == 1 && c.words > 1 && s.toOne(via) && o.field.twin == nil && o.field.says(s.wordsOf(via[0].Type)) >= 0 {
				return charge(s.figured(m, c), strain(-guess.Marked)) // "Colour description" names the type that it is in.
			}
			return s.figured(m, c)
		})
	}), 5, guess.Hop+guess.Slight)
}

// reach returns a field as a value of a host. A type that the host has spoken of is nearer than another.
func (s *Scope) reach(host *Ask, f *field, link Link) []Priced[measured] {
	return bind(s.toField(host.Of.Type, f, link), func(r route) []Priced[measured] {
		var nearer price
		if len(r.steps) > 0 && s.reaches(host, r.steps[0]) {
			nearer = strain(-guess.Slight)
		}
		if len(r.steps) == 1 && r.steps[0].Reverse && r.steps[0].Relation != "" && s.Type(r.steps[0].Type).SnapshotOf == r.steps[0].Relation {
			nearer = strain(-guess.Marked) // An entity's state is much like a field of its own.
		}
		if host.continues && s.spokeOf(f) {
			nearer = nearer.plus(strain(-guess.Distant))
		}
		return at(measured{column: query.Column{Via: r.steps, Field: f.reference()}, field: f, start: r.start}, nearer)
	})
}

func (fs figures) placeMeasure(host *Ask, measure *ontology.Measure, c column, link Link) []Priced[measured] {
	link.senses = slices.DeleteFunc(slices.Clone(link.senses), func(sense Priced[lex.Sense]) bool { return sense.it.Relation == "" })
	return bind(fs.along(host.Of.Type, measure.Type, link), func(r route) []Priced[measured] {
		m := measured{column: query.Column{Via: r.steps, Measure: measure.Name}}
		if c.figure == "" || c.figure == query.Sum && measure.Average == "" || c.figure == query.Average && measure.Average != "" {
			return free(m)
		}
		// Another figure of a measure is that figure of what the measure adds up.
		m.field = fs.fieldOf(request.Meaning{Type: measure.Type, Field: measure.Sum + measure.Average})
		if m.field == nil || c.figure == query.Count {
			return nil
		}
		m.column = query.Column{Via: r.steps, Field: m.field.Property, Figure: c.figure}
		if only := []query.Cond{{Concept: measure.Concept}}; measure.Concept != "" && len(r.steps) > 0 {
			m.column.Via = r.to(query.Set{Where: only})
		} else if measure.Concept != "" {
			m.column.Where = only
		}
		return free(m)
	})
}

// figured applies a word's figure to the field that it was found to mean.
func (fs figures) figured(m measured, c column) []Priced[measured] {
	m.column.Figure = c.figure
	switch f := m.field; c.figure {
	case "":
	case query.Count, query.CountDistinct:
		if f.isQuantity() && !c.distinct {
			return fs.counted(m, c)
		}
		if m.column.Figure = query.CountDistinct; !c.distinct && !c.plural && f.isDate() {
			return at(m, strain(guess.Loose)) // "How many left" counts no dates.
		} else if !c.distinct && !f.identifies {
			return at(m, strain(guess.Slight))
		}
	case query.Min, query.Max:
		if f.isText() {
			return at(m, strain(guess.Loose))
		}
	default:
		if !f.isNumber() {
			return nil
		}
		if f.identifies {
			return at(m, strain(guess.Loose))
		}
	}
	return free(m)
}

// perRow says whether a figure is of each member or of each group. The figure of one member's own field is no figure.
func (fs figures) perRow(host *Ask, m measured) []Priced[measured] {
	if !m.column.IsFigure() {
		return free(m)
	}
	own := len(m.column.Via) == 0
	m.grouped = len(host.GroupBy) > 0 && host.Of.Rank == nil || fs.showsValues(host) && (own || host.implied) || own && host.hasFigure() && len(host.plainColumns()) > 0 && m.column.Field == ""
	switch {
	case m.grouped || !own:
		return free(m)
	case m.column.Measure != "":
		return nil
	case m.column.Figure == query.Sum || m.column.Figure == query.Average:
		if m.column.Figure == query.Average && m.field != nil && m.field.says([]string{"average", "avg"}) < 0 {
			return nil
		}
		m.column.Figure = ""
		return at(m, strain(guess.Marked))
	}
	return nil
}

// counted reads "the number of credits" as the credits, and "the number of advisors" as how many different ones, though both are numbers.
func (fs figures) counted(m measured, c column) []Priced[measured] {
	itself, values := m, m
	if itself.column.Figure, values.column.Figure = "", query.CountDistinct; c.total {
		itself.column.Figure = query.Sum
	}
	if m.field.counts || !c.plural && c.words == 1 && !c.total {
		return free(itself)
	}
	return []Priced[measured]{{values, strain(guess.Slight)}, {itself, strain(guess.Marked)}}
}

// standIns returns what the name of a nameless entity may be: the text that is called after its type, that of the person whom it is a record of, or else its description.
func (s *Scope) standIns(host *Ask) []Priced[measured] {
	var all []Priced[measured]
	if host.implied {
		return nil
	}
	if f := s.calledAfter(s.Type(host.Of.Type)); f != nil {
		return free(measured{column: query.Column{Field: f.Property}, field: f})
	}
	for _, hop := range s.Hops(host.Of.Type) {
		if s.ToOne(hop) && s.Type(hop.End()).Kind == ontology.Person && s.Type(hop.End()).Named() {
			all = append(all, charge(s.reach(host, s.fieldOf(request.Meaning{Type: hop.End(), Field: query.NameField}), Link{}), strain(-guess.Marked))...)
		}
	}
	for _, f := range s.fieldsWhere(host.Of.Type, func(f *field) bool { return f.isText() && f.says([]string{"detail", "description"}) >= 0 }) {
		all = append(all, Priced[measured]{measured{column: query.Column{Field: f.Property}, field: f}, strain(guess.Marked + guess.Distant)})
	}
	return all
}
