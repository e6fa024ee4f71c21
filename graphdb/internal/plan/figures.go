package plan

import (
	"slices"

	"grounder/query"
)

// figure lowers a figure with its share or growth.
func (r *rows) figure(column query.Column) Expr {
	other := column
	other.Share, other.GrowthFrom = false, nil
	value := r.measured(other)
	switch {
	case column.GrowthFrom != nil:
		r.require(!column.Share, "a figure is a share or a growth, not both")
		other.Where = column.GrowthFrom
		base := r.measured(other)
		growth := r.quotient(value, base)
		growth.Left, growth.Magnitude = Difference{value, base}, true
		return growth
	case !column.Share:
		return value
	case column.Where != nil:
		other.Where = nil
		return r.quotient(value, r.measured(other))
	}
	r.require(!r.testing, "in a condition, a share needs a where")
	return r.quotient(value, First{r.table(query.Question{Of: r.root.step.Set, Show: []query.Column{other}})})
}

// measured lowers a figure, or the one or two that a measure stands for.
func (r *rows) measured(column query.Column, concepts ...string) Expr {
	if column.Measure == "" {
		return r.total(column, r.useOf(r.endOf(column), column, listed), concepts...)
	}
	measure := r.ontology.Measure(column.Measure)
	r.require(measure != nil && measure.Type == r.endOf(column), "no measure of %s is named %q", r.endOf(column), column.Measure)
	r.require(column.Figure == "" && column.Field == "" && column.Bucket == "", "a measure takes the place of figure and field")
	if measure.Concept != "" {
		concepts = append(slices.Clip(concepts), measure.Concept)
	}
	figure, attribute := measure.Figure()
	if measure.Ratio[0] == "" {
		column.Measure, column.Figure, column.Field = "", query.Figure(figure), attribute
		return r.measured(column, concepts...)
	}
	whole := column
	column.Measure, whole.Measure = measure.Ratio[0], measure.Ratio[1]
	return r.quotient(r.measured(column, concepts...), r.measured(whole, concepts...))
}

// total lowers a plain figure over the entities that meet the concepts. A group's comes back as its slot.
func (r *rows) total(column query.Column, how use, concepts ...string) Expr {
	figure := Figure{Figure: column.Figure, Where: r.conds(r.root.site, column.Where)}
	start, rest := r.start(column.Via, &figure)
	figure.From, figure.Path = start.slot, r.path(start.slot.Type, rest, how)
	end := site{member(start.slot.Type), start.site.via}
	if len(rest) > 0 {
		last := figure.Path[len(rest)-1]
		end = site{member(last.To.Type), last.Relation}
		r.dateFromMembers(start, figure.Path[0])
	}
	var narrower []Cond
	for _, concept := range concepts {
		narrower = append(narrower, r.conds(end, []query.Cond{{Concept: concept}})...)
	}
	if len(rest) > 0 {
		figure.Path[len(rest)-1].To = figure.Path.End().With(narrower...)
	} else if narrower != nil {
		figure.Where = append(figure.Where, At{start.slot, narrower})
	}
	r.aim(&figure, r.own(end, column))
	start.take(start.slot, figure.Edges && len(rest) == 0)
	if r.group == nil {
		return figure
	}
	figure.Where = append(figure.Where, r.latestInGroup(column, start, how)...)
	total := &Total{figure, r.slot(figure)}
	r.group.Figures = append(r.group.Figures, total)
	return total.Into
}

// aim says what a figure is taken of.
func (l *lowering) aim(figure *Figure, of Expr) {
	figure.Edges = readsEdge(of)
	switch figure.Figure {
	case query.Count, query.CountDistinct:
		if of.Kind() == Entity {
			figure.Figure = query.Count
			return
		}
		of = l.inUsualSpelling(of)
	case query.Min, query.Max:
		l.require(of.Kind() != Entity, "%s needs a field", figure.Figure)
	case query.Sum, query.Average, query.Median:
		l.require(of.Kind() == Number, "%s needs a number, not a %s", figure.Figure, of.Kind())
	default:
		l.require(false, "no figure is named %q", figure.Figure)
	}
	figure.Of = of
	if figure.Figure != query.Count {
		figure.Of = each(of)
	}
}

// start returns the place that a figure continues from, and the steps that are left. A member's figure
// takes at least its last step itself. A group's may share a step to which it adds conditions.
func (r *rows) start(via []query.Step, figure *Figure) (*place, []query.Step) {
	if r.group == nil {
		if len(via) == 0 || r.testing {
			return r.root, via
		}
		at, _ := r.joined(via[:len(via)-1])
		return at, via[len(at.via):]
	}
	at := r.root
	for ; len(via) > 0; via = via[1:] {
		next := slices.IndexFunc(at.branches, func(p *place) bool { return p.keyed && r.sameStep(p.step, via[0]) })
		if next >= 0 {
			at = at.branches[next]
			continue
		}
		if next = slices.IndexFunc(at.branches, func(p *place) bool { return p.keyed && r.narrows(via[0], p.step) }); next < 0 {
			break
		}
		hop := r.hop(at.slot.Type, via[0], use{series: true})
		at = at.branches[next]
		at.take(at.slot, len(hop.Where) > 0)
		figure.Where = append(figure.Where, At{at.slot, slices.Concat(hop.Where, hop.To.Where)})
	}
	return at, via
}

// narrows reports whether a step is another with further conditions.
func (l *lowering) narrows(step, wider query.Step) bool {
	for _, cond := range wider.Where {
		if !slices.ContainsFunc(step.Where, func(c query.Cond) bool { return written(l, c) == written(l, cond) }) {
			return false
		}
	}
	step.Where = wider.Where
	return l.sameStep(step, wider)
}
