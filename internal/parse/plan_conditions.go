package parse

import (
	"cmp"
	"slices"

	"grounder/graphdb"
)

// apply puts a condition on a set, on a neighbour of it, or on the edges that lead from it.
func (p *planner) apply(set *graphdb.Set, index int, condition Condition) {
	node := &p.question.Nodes[index]
	option := Option{Owner: set.Type, Property: p.timeOf(set.Type, node.Concepts)}
	if len(condition.Field.Options) > 0 {
		option = p.pick(condition.Field)
	}
	period := condition.Period
	switch {
	case option.Property == "":
		p.refuse(period.Text)
	case period != nil && condition.Op == graphdb.NotIn && (option.Edge || option.Owner != set.Type || set.Period != nil):
		p.refuse(period.Text)
	case option.Edge:
		p.applyToEdge(set, index, option, condition)
	case option.Owner != set.Type:
		if steps := p.path(set.Type, option.Owner, Via{}, condition.Field.Text); steps != nil {
			neighbours := graphdb.Set{Type: option.Owner, Filters: p.filters(node, option, condition)}
			set.Links = append(set.Links, graphdb.Link{Path: steps, To: neighbours})
		}
	case period != nil && set.Period == nil:
		set.Period = &graphdb.Period{
			Property: option.Property, Start: period.Start, End: period.End, Outside: condition.Op == graphdb.NotIn, Text: period.Text,
		}
	default:
		set.Filters = append(set.Filters, p.filters(node, option, condition)...)
	}
}

func (p *planner) filters(node *Node, option Option, condition Condition) []graphdb.Filter {
	filter := func(op graphdb.Op, values ...graphdb.Value) []graphdb.Filter {
		return []graphdb.Filter{{Property: option.Property, Op: op, Values: values}}
	}
	switch {
	case condition.Period != nil:
		var filters []graphdb.Filter
		if start := condition.Period.Start; !start.IsZero() {
			filters = filter(graphdb.AtLeast, graphdb.TimeValue(start))
		}
		if end := condition.Period.End; !end.IsZero() {
			filters = append(filters, filter(graphdb.Below, graphdb.TimeValue(end))...)
		}
		return filters
	case condition.Number != nil:
		return filter(condition.Op, graphdb.NumberValue(*condition.Number))
	case condition.Op == graphdb.Missing:
		return filter(graphdb.Missing)
	case condition.Vague == nil && condition.Op == graphdb.AtLeast:
		return filter(graphdb.AtLeast, graphdb.TimeValue(earliest))
	case condition.Vague == nil:
		return filter(condition.Op, textValues(option.Values)...)
	case option.Edge:
		p.refuse(condition.Vague.Text)
		return nil
	}
	vague := p.vague(node, vagueUse{condition.Vague, condition.Op, Quantity{Field: Field{Options: []Option{option}}}})
	vague.Population = graphdb.Set{Type: option.Owner}
	vague.Metric = graphdb.Metric{Figure: graphdb.Figure{Property: option.Property}}
	switch bound := p.settle(vague); {
	case bound == nil:
		return nil
	case condition.Vague.Negated:
		return filter(cmp.Or(opposites[bound.Op], graphdb.NotIn), graphdb.NumberValue(bound.Value))
	default:
		return filter(bound.Op, graphdb.NumberValue(bound.Value))
	}
}

// applyToEdge filters the step of a node's links that follows the attribute's
// relation. If the step leads to the node instead, moveEdgeFilters does it.
func (p *planner) applyToEdge(set *graphdb.Set, index int, option Option, condition Condition) {
	node := &p.question.Nodes[index]
	if index > 0 && stepOver(p.pathTo(index), option.Owner) != nil {
		return
	}
	filters := p.filters(node, option, condition)
	if step := findStep(set, option.Owner); step != nil {
		step.Filters = append(step.Filters, filters...)
		return
	}
	relation := p.Relation(option.Owner)
	via := Via{Relations: []string{relation.Name}}
	far := p.farEnd([]string{set.Type}, relation)
	if steps := p.path(set.Type, far, via, condition.Field.Text); steps != nil {
		stepOver(steps, relation.Name).Filters = filters
		set.Links = append(set.Links, graphdb.Link{Path: steps, To: graphdb.Set{Type: far}})
	}
}

// moveEdgeFilters puts a node's conditions on a relation's attributes on the path that leads to it.
func (p *planner) moveEdgeFilters(link *graphdb.Link, index int) {
	node := &p.question.Nodes[index]
	for _, condition := range node.Conditions {
		if len(condition.Field.Options) == 0 {
			continue
		}
		option := p.pick(condition.Field)
		if step := stepOver(link.Path, option.Owner); option.Edge && step != nil {
			step.Filters = append(step.Filters, p.filters(node, option, condition)...)
		}
	}
}

func stepOver(steps []graphdb.Step, relation string) *graphdb.Step {
	if at := slices.IndexFunc(steps, func(step graphdb.Step) bool { return step.Relation == relation }); at >= 0 {
		return &steps[at]
	}
	return nil
}

// findStep looks for a relation among a set's links, and then among theirs.
func findStep(set *graphdb.Set, relation string) *graphdb.Step {
	for i := range set.Links {
		if step := stepOver(set.Links[i].Path, relation); step != nil {
			return step
		}
		if step := findStep(&set.Links[i].To, relation); step != nil {
			return step
		}
	}
	return nil
}

// bound returns the number that a limit on a node's members compares with, or nil while it must be asked.
func (p *planner) bound(index int, limit Limit, members graphdb.Set) *Bound {
	if limit.Vague == nil {
		return &Bound{Op: limit.Op, Value: limit.Bound}
	}
	node := &p.question.Nodes[index]
	vague := p.vague(node, vagueUse{limit.Vague, limit.Op, limit.Quantity})
	vague.Metric = graphdb.Metric{To: members, Figure: p.figure(index, limit.Quantity)}
	if index > 0 {
		vague.Population, vague.Metric.Path = graphdb.Set{Type: p.typeOf(node.Parent)}, p.pathTo(index)
		bound := p.settle(vague)
		if bound != nil && limit.Vague.Negated {
			return &Bound{Op: cmp.Or(opposites[bound.Op], graphdb.NotIn), Value: bound.Value}
		}
		return bound
	}
	// A subject is compared with the others of its type, so its own link is left out.
	peers, path := p.peers(members)
	vague.Tested = true
	vague.Population, vague.Metric.Path = graphdb.Set{Type: peers}, reversed(path)
	vague.Metric.To.Links = keep(members.Links, func(link graphdb.Link) bool { return link.To.Keys == nil })
	return p.settle(vague)
}

// peers returns the type whose entities each have some of a set's members, and the way there.
func (p *planner) peers(members graphdb.Set) (string, []graphdb.Step) {
	for _, link := range members.Links {
		if link.To.Keys != nil {
			return link.To.Type, link.Path
		}
	}
	for _, reverse := range []bool{false, true} {
		for _, relation := range p.Relations {
			if from, to := ends(relation, reverse); from == members.Type {
				return to, []graphdb.Step{{Relation: relation.Name, Reverse: reverse}}
			}
		}
	}
	return members.Type, nil
}

func reversed(steps []graphdb.Step) []graphdb.Step {
	var back []graphdb.Step
	for _, step := range slices.Backward(steps) {
		step.Reverse = !step.Reverse
		back = append(back, step)
	}
	return back
}

// settle gives a vague word the bound that was agreed, and lists it in the plan.
func (p *planner) settle(vague Vague) *Bound {
	if bound, ok := p.agreed.Bounds[vague.Key]; ok {
		vague.Bound = &bound
	}
	if !slices.ContainsFunc(p.plan.Vague, func(other Vague) bool { return other.Key == vague.Key }) {
		p.plan.Vague = append(p.plan.Vague, vague)
	}
	return vague.Bound
}
