package stored

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// Request reads a request of format 1, and writes each of its questions as a form.
func Request(o *ontology.Ontology, format1 []byte) (*request.Request, error) {
	var old request1
	if err := json.Unmarshal(format1, &old); err != nil {
		return nil, err
	}
	upgraded := &request.Request{Names: old.Names, Terms: old.Terms, Period: old.Period, FollowUp: old.FollowUp}
	for i, term := range upgraded.Terms {
		if term.Vague != "" {
			upgraded.Terms[i].Vague = term.Text
		}
	}
	for _, part := range old.Parts {
		if part.Question != nil {
			w := writer{ontology: o}
			if err := json.Unmarshal(part.Question, &w.question1); err != nil {
				return nil, err
			}
			part.Readings = []request.Reading{w.reading(old.Names)}
		}
		upgraded.Parts = append(upgraded.Parts, part.Part)
	}
	return upgraded, nil
}

// writer writes one question of format 1 as a form.
type writer struct {
	question1
	ontology *ontology.Ontology
}

func (w writer) reading(names []request.Name) (reading request.Reading) {
	if len(w.Nodes) == 0 {
		return reading
	}
	// Until here a name's id is its index, since only Edit knows the order of a question's names.
	reading.Question = w.question().Edit(func(c query.Cond) query.Cond {
		if c.Is != nil {
			index, _ := strconv.Atoi(c.Is.ID)
			reading.Names, c.Is = append(reading.Names, index), &query.Name{Text: names[index].Text}
		}
		return c
	})
	return reading
}

func (w writer) question() query.Question {
	q, figure := query.Question{Of: w.set(0), Whether: w.Whether}, w.figure(0, w.Figure)
	lists := w.Shape != request.Figure || w.Rank != nil
	counts := w.Figure.Aggregate == "" && w.Figure.Measure == ""
	if lists && w.Group == nil && (counts || w.Shape == request.Describe) && len(w.Nodes[0].Limits) == 0 {
		if q.Top = w.Rows; w.Rank != nil {
			q.Ranking = w.ranking(*w.Rank)
		}
		switch {
		case w.Shape == request.Describe && len(w.Attributes) == 0:
			q.Show = []query.Column{{Field: query.AllFields}}
		case !counts && len(w.Attributes) == 1:
			q.Show = []query.Column{{Field: w.Attributes[0]}, {}} // "What is the highest X?" asks for the value first.
		case w.Shape == request.Describe:
			q.Show = []query.Column{{}}
			for _, property := range w.Attributes {
				q.Show = append(q.Show, query.Column{Field: property})
			}
		case w.Whether:
			q.Show = []query.Column{{}}
		}
		return q
	}
	if q.Show = []query.Column{figure}; w.Rank != nil && w.Rank.Top > 0 {
		q.Of.Rank = new(w.ranking(*w.Rank))
	}
	for _, limit := range w.Nodes[0].Limits {
		q.Having = append(q.Having, limit.test(figure))
	}
	if group := w.Group; group != nil {
		key := query.Column{Field: w.field(group.Node, group.Field), Bucket: group.Bucket}
		for node := group.Node; node > 0; node = w.Nodes[node].Parent {
			step := w.step(node)
			if step.Rank = nil; step.Type != "" {
				step.Where = nil // Its conditions already narrow the members.
			}
			key.Via = slices.Insert(key.Via, 0, step)
		}
		if q.GroupBy = []query.Column{key}; group.Cut != nil {
			q.Ranking = group.Cut.by(figure)
		}
	}
	return q
}

func (w writer) set(index int) query.Set {
	node := w.Nodes[index]
	set := query.Set{Type: node.Type}
	add := func(c query.Cond, negated bool) { set.Where = append(set.Where, turned(c, negated)) }
	for _, concept := range node.Concepts {
		add(query.Cond{Concept: concept.Name}, concept.Negated)
	}
	if len(node.Names) > 0 {
		add(oneOf(node.Names), false)
	}
	for _, child := range w.narrowing(index) {
		step := w.step(child)
		if len(w.Nodes[child].Limits) == 0 {
			add(query.Cond{Has: &step}, false)
		}
		for _, limit := range w.Nodes[child].Limits {
			if figure := w.figure(child, limit.Quantity); limit.Op == query.AtMost && limit.Bound == 0 && limit.Vague == nil && figure.Figure == query.Count {
				add(query.Cond{Has: &step}, true)
			} else {
				figure.Via = []query.Step{step}
				add(limit.test(figure), false)
			}
		}
	}
	for _, condition := range node.Conditions {
		add(w.condition(index, condition), false)
	}
	if len(node.Except) > 0 {
		add(oneOf(node.Except), true)
	}
	if w.Inner != nil && w.Inner.Of == index {
		set.Rank = new(w.ranking(*w.Inner))
	}
	return set
}

func turned(c query.Cond, negated bool) query.Cond {
	if negated {
		return query.Cond{Not: &c}
	}
	return c
}

func oneOf(names []int) (c query.Cond) {
	for _, index := range names {
		c.Any = append(c.Any, query.Cond{Is: &query.Name{ID: strconv.Itoa(index)}})
	}
	if len(c.Any) == 1 {
		return c.Any[0]
	}
	return c
}

// narrowing returns the children that restrict a node, and are not only ranked or grouped by.
func (w writer) narrowing(parent int) (children []int) {
	for child := parent + 1; child < len(w.Nodes); child++ {
		if w.Nodes[child].Parent == parent && w.narrows(child) {
			children = append(children, child)
		}
	}
	return children
}

func (w writer) narrows(index int) bool {
	node := w.Nodes[index]
	switch {
	case w.Inner != nil && w.Inner.Of == index:
		return true
	case w.Rank != nil && w.Rank.Node == index, w.Inner != nil && w.Inner.Node == index:
		return len(node.Limits) > 0
	case w.Group == nil, len(node.Names)+len(node.Except)+len(node.Concepts)+len(node.Conditions)+len(node.Limits) > 0:
		return true
	}
	grouped := w.Group.Node
	for grouped > index {
		grouped = w.Nodes[grouped].Parent
	}
	return grouped != index || len(w.narrowing(index)) > 0
}

// step leads to a node from its parent. A relation from a type to itself whose direction was not said may go either way.
func (w writer) step(index int) query.Step {
	via := w.Nodes[index].Via
	step := query.Step{Set: w.set(index)}
	var relations []string
	for _, name := range via.Relations {
		relations = append(relations, name)
		if relation := w.ontology.Relation(name); relation == nil || relation.From != relation.To {
			continue
		}
		if step.Reverse = via.Reverse != nil && *via.Reverse; via.Reverse == nil {
			relations = append(relations, "~"+name)
		}
	}
	step.Relation = strings.Join(relations, "|")
	return step
}

func (w writer) field(node int, field field1) string {
	var options []string
	for _, option := range field.Options {
		if len(field.Options) == 1 && !option.Edge && option.Owner == w.Nodes[node].Type {
			return option.Property
		}
		options = append(options, option.Owner+"."+option.Property)
	}
	return strings.Join(options, "|")
}

func (w writer) condition(node int, old condition1) query.Cond {
	test := query.Compare{Column: query.Column{Field: w.field(node, old.Field)}, Op: old.Op}
	switch {
	case old.Period != nil:
		period := query.Period{Text: old.Period.Text, Start: old.Period.Start, End: old.Period.End, Field: test.Field}
		return turned(query.Cond{During: &period}, old.Op == query.NotIn)
	case old.Number != nil:
		test.Value = query.Number(*old.Number)
	case old.Vague != nil:
		test.Vague = old.Vague.Text
		return turned(query.Cond{Compare: &test}, old.Vague.Negated)
	case old.Op == query.AtLeast, old.Op == query.Missing:
		test.Op = query.Missing
		return turned(query.Cond{Compare: &test}, old.Op == query.AtLeast)
	default:
		for _, value := range old.Field.Options[0].Values {
			test.Values = append(test.Values, query.Text(value))
		}
	}
	// A neighbour's value was tested only where there was a neighbour.
	if owner, typ := old.Field.Options[0], w.Nodes[node].Type; len(old.Field.Options) == 1 && old.Op == query.NotIn && !owner.Edge && typ != "" && owner.Owner != typ {
		test.Field = owner.Property
		return query.Cond{Has: &query.Step{Set: query.Set{Type: owner.Owner, Where: []query.Cond{{Compare: &test}}}}}
	}
	return query.Cond{Compare: &test}
}

func (w writer) figure(node int, quantity quantity1) query.Column {
	if quantity.Measure != "" {
		return query.Column{Measure: quantity.Measure}
	}
	return query.Column{Figure: cmp.Or(quantity.Aggregate, query.Count), Field: w.field(node, quantity.Field)}
}

func (l limit1) test(figure query.Column) query.Cond {
	if l.Vague != nil {
		return turned(query.Cond{Compare: &query.Compare{Column: figure, Op: l.Op, Vague: l.Vague.Text}}, l.Vague.Negated)
	}
	return query.Cond{Compare: &query.Compare{Column: figure, Op: l.Op, Value: query.Number(l.Bound)}}
}

func (w writer) ranking(rank ranking1) query.Ranking {
	if rank.Node == rank.Of {
		return rank.by(query.Column{Field: w.field(rank.Node, rank.Quantity.Field)})
	}
	if options := rank.Quantity.Field.Options; len(options) > 0 && options[0].Property != "" {
		rank.Quantity.Measure = "" // The node holds its concept.
	}
	figure := w.figure(rank.Node, rank.Quantity)
	figure.Via = []query.Step{w.step(rank.Node)}
	return rank.by(figure)
}

func (c cut1) by(key query.Column) query.Ranking {
	return query.Ranking{Order: []query.Sort{{Column: key, Descending: !c.Ascending}}, Top: c.Top, Ties: c.Ties}
}
