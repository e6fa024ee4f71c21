package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/internal/lang/talk"
)

// Changes that the grammar cannot make by adding to an earlier question: a filter
// taken off, another number for its one number, and another type for one of its own.

// copied returns an earlier part with a question that can be changed.
func (p *earlierPart) copied() *earlierPart {
	part, q := *p, *p.Question
	q.Nodes = slices.Clone(q.Nodes)
	for i := range q.Nodes {
		node := &q.Nodes[i]
		node.Conditions, node.Limits = slices.Clone(node.Conditions), slices.Clone(node.Limits)
	}
	if q.Rank != nil {
		q.Rank = new(*q.Rank)
	}
	if q.Inner != nil {
		q.Inner = new(*q.Inner)
	}
	if q.Group != nil {
		if q.Group = new(*q.Group); q.Group.Cut != nil {
			q.Group.Cut = new(*q.Group.Cut)
		}
	}
	part.Question, part.Unused = &q, slices.Clone(p.Unused)
	return &part
}

// spend makes a token that a swap has applied say no more than "what about".
func spend(t *token) { t.kind, t.cue, t.senses = cueWord, cue.WhatAbout, nil }

// frames reports whether a token only gives a fragment its form.
func frames(t *token) bool {
	return t.is(cue.And, cue.WhatAbout, cue.Stop, cue.Comma, cue.Tell, cue.Be, cue.Preposition, cue.Only)
}

// widened reads "and for all time?" and 미처리 말고 전체, where "all" takes off
// the filter that is named, and not the subject.
func (r *reading) widened(tokens line, last *earlierPart) *earlierPart {
	said := keep(tokens, func(t *token) bool {
		return !frames(t) && !t.is(cue.All, cue.Not, cue.Except, cue.Thing, cue.AmongThose)
	})
	_, right := talk.Read(r.normal.Text).Replacement()
	timeless := lang.AllTime(r.normal.Text)
	retracts := right != "" && len(said) == 1 && tokens[said[0].at:].hasCue(cue.All)
	if !retracts && (!timeless || len(said) > 0) {
		return nil
	}
	part, dropped := last.copied(), false
	named := r.properties(said.get(0))
	for i := range part.Question.Nodes {
		node := &part.Question.Nodes[i]
		filters := len(node.Concepts) + len(node.Conditions)
		node.Concepts = keep(node.Concepts, func(use Concept) bool { return len(intersect(named, r.tested(use.Name))) == 0 })
		node.Conditions = keep(node.Conditions, func(condition Condition) bool {
			if condition.Period != nil {
				return !timeless && !said.hasKind(periodWord)
			}
			return !slices.ContainsFunc(condition.Field.Options, func(o Option) bool { return slices.Contains(named, o.qualified()) })
		})
		dropped = dropped || len(node.Concepts)+len(node.Conditions) < filters
	}
	if !dropped && !timeless {
		return nil
	}
	for _, t := range tokens {
		spend(t)
	}
	r.request.Period = lastPeriod([]*earlierPart{part})
	return part
}

// renumbered reads "make it 5" after a question with one number that 5 can stand in for.
func (r *reading) renumbered(tokens line, last *earlierPart) *earlierPart {
	said := keep(tokens, func(t *token) bool { return !frames(t) })
	if len(said) != 1 || said[0].kind != numberWord || said[0].number.Op != "" || said[0].number.Upper != nil || !asksAgain(tokens) {
		return nil
	}
	part, number := last.copied(), said[0].number
	counts, amounts := part.Question.numbers()
	var places []func(float64)
	if (number.Unit == "" || cue.Counter(number.Unit)) && number.Value >= 1 && number.Value == float64(int32(number.Value)) {
		places = counts
	}
	if number.Unit == "" || cue.Currency(number.Unit) != "" && r.countsIn(number.Unit) {
		places = append(places, amounts...)
	}
	if len(places) != 1 {
		return nil
	}
	places[0](number.Value)
	spend(said[0])
	return part
}

// countsIn reports whether a currency is the only one that the domain has amounts in.
func (r *reading) countsIn(currency string) bool {
	for _, typ := range r.schema.Types {
		for _, attribute := range typ.Attributes {
			if own := cue.Currency(attribute.Unit); own != "" && own != cue.Currency(currency) {
				return false
			}
		}
	}
	return true
}

// numbers returns a setter for each count and each amount that a question states.
func (q *Question) numbers() (counts, amounts []func(float64)) {
	sizes := []*int{&q.Rows}
	if q.Rank != nil && !q.Rank.Ties {
		sizes = append(sizes, &q.Rank.Top)
	}
	if q.Inner != nil && !q.Inner.Ties {
		sizes = append(sizes, &q.Inner.Top)
	}
	if q.Group != nil && q.Group.Cut != nil && !q.Group.Cut.Ties {
		sizes = append(sizes, &q.Group.Cut.Top)
	}
	for _, size := range keep(sizes, func(size *int) bool { return *size > 0 }) {
		counts = append(counts, func(value float64) { *size = int(value) })
	}
	for _, node := range q.Nodes {
		for i, condition := range node.Conditions {
			if condition.Number != nil {
				amounts = append(amounts, func(value float64) { node.Conditions[i].Number = &value })
			}
		}
		for i, limit := range node.Limits {
			set := func(value float64) { node.Limits[i].Bound = value }
			switch {
			case limit.Vague != nil, limit.Op == none.Op && limit.Bound == none.Bound:
			case limit.Quantity.Aggregate == graphdb.Count:
				counts = append(counts, set)
			default:
				amounts = append(amounts, set)
			}
		}
	}
	return counts, amounts
}

// retyped reads "not orders, tickets", and "and tickets?" after a plain question on the orders of a period.
func (r *reading) retyped(tokens line, last *earlierPart) *earlierPart {
	correcting := tokens.get(0).arg == corrects
	types, nouns := r.typesIn(tokens), keep(tokens, ofKind(typeWord))
	if r.input.Previous == nil || len(types) != 1 || len(nouns) > 1 || !asksAgain(tokens) || last.Question.speaksOf(types[0]) || tokens.any(func(t *token) bool {
		filters := correcting && (t.isA(conceptWord, valueWord, periodWord) || t.is(cue.List))
		return !frames(t) && t.kind != typeWord && !t.is(cue.Count) && !filters
	}) {
		return nil
	}
	part, typ := last.copied(), r.schema.Type(types[0])
	q := part.Question
	at := slices.IndexFunc(q.Nodes, func(n Node) bool {
		return len(n.Names) == 0 && n.Type != "" && r.schema.Type(n.Type).Named() == typ.Named()
	})
	if at < 0 || !correcting && (at > 0 || typ.Named() || typ.Time == "" || !q.onlyDated()) {
		return nil
	}
	lost := r.retype(q, at, typ.Name)
	if !tokens.hasKind(conceptWord, valueWord) {
		lost = append(lost, r.filterWords(last.Question.Nodes[at])...)
	}
	part.Unused = appendNew(part.Unused, lost...)
	for _, noun := range nouns {
		q.Nodes[at].Text = noun.text
		spend(noun)
	}
	return part
}

// onlyDated reports whether a question counts or lists things of which it says only when they were.
func (q *Question) onlyDated() bool {
	root := q.Nodes[0]
	return len(root.Conditions) == 1 && root.period() != nil && len(root.Conditions[0].Field.Options) == 0 &&
		len(root.Concepts)+len(root.Limits)+len(q.Attributes) == 0 && q.Figure.Aggregate == graphdb.Count && q.Rank == nil && q.Group == nil
}

// retype gives a node another type, and returns the words for what the question can then no longer say.
func (r *reading) retype(q *Question, at int, typ string) (lost []string) {
	node := &q.Nodes[at]
	drop := func(field Field) bool {
		own := slices.ContainsFunc(field.Options, func(o Option) bool { return o.Owner == node.Type })
		if own {
			lost = append(lost, field.Text)
		}
		return own
	}
	if drop(q.Figure.Field) {
		q.Figure = Quantity{}
	}
	if q.Rank != nil && drop(q.Rank.Quantity.Field) {
		q.Rank, lost = nil, append(lost, q.Rank.Word)
	}
	if q.Inner != nil && drop(q.Inner.Quantity.Field) {
		q.Inner, lost = nil, append(lost, q.Inner.Word)
	}
	if q.Group != nil && drop(q.Group.Field) {
		q.Group = nil
	}
	if at == 0 {
		lost, q.Attributes = append(lost, q.Attributes...), nil
	}
	period := node.period()
	node.Limits = slices.DeleteFunc(node.Limits, func(limit Limit) bool { return drop(limit.Quantity.Field) })
	node.Type, node.Via, node.Concepts, node.Conditions, node.Except = typ, Via{}, nil, nil, nil
	if period != nil && r.schema.Type(typ).Time == "" {
		lost = append(lost, period.Text)
	} else if period != nil {
		node.Conditions = []Condition{{Period: period}}
	}
	for i := range q.Nodes {
		if q.Nodes[i].Parent == at {
			q.Nodes[i].Via = Via{}
		}
	}
	q.Type = q.Nodes[0].Type
	return lost
}

// filterWords returns what the last request called the filters of a node, its period aside.
func (r *reading) filterWords(node Node) []string {
	var words []string
	for _, condition := range node.Conditions {
		if condition.Period == nil {
			words = append(words, condition.Field.Text)
		}
	}
	for _, use := range node.Concepts {
		word, terms := use.Name, r.schema.conceptTerms(r.schema.Concept(use.Name), false)
		for _, term := range r.input.Previous.Terms {
			if len(terms) > 0 && term.Label == terms[0].Label && term.Property == terms[0].Property {
				word = term.Text
			}
		}
		words = append(words, word)
	}
	return words
}
