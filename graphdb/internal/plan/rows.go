package plan

import (
	"encoding/json"
	"slices"

	"grounder/query"
)

// rows gathers the stages that give a member the values of its columns.
type rows struct {
	*lowering
	root   *place
	stages []Stage
	width  int
	// question, where there is one, says how snapshots are used.
	question query.Question
	// known holds, by their columns as written, the values that are in a slot already.
	known map[string]Expr
	// spreads gives each value of a list a row of its own.
	spreads bool
	// testing is set among a set's conditions, where there are no other rows.
	testing bool
	// group is set once the columns are those of a group.
	group *Group
}

// place is a site that columns share: the member, or the end of a path from it.
type place struct {
	site
	// step leads here. The member's has only its Set.
	step     query.Step
	via      []query.Step
	join     *Join
	branches []*place
	// keyed marks the places that group keys lead through.
	keyed bool
	// read holds what is taken from this place, in a column or as the start of a figure.
	read []Expr
}

func (l *lowering) rowsOf(at site, members query.Set) *rows {
	root := &place{site: at, step: query.Step{Set: members}, keyed: true}
	return &rows{lowering: l, root: root, width: 1, known: map[string]Expr{}}
}

// written returns a text that is the same for parts of a question that are written alike.
func written[T query.Column | query.Cond | query.Step](l *lowering, part T) string {
	text, err := json.Marshal(part)
	l.require(err == nil, "a value is not finite: %w", err)
	return string(text)
}

func (l *lowering) sameStep(a, b query.Step) bool {
	if relation := l.ontology.Relation(a.Relation); relation != nil && relation.Symmetric {
		a.Reverse = b.Reverse
	}
	return a.Relation == b.Relation && written(l, a) == written(l, b)
}

func (r *rows) slot(like Expr) Slot {
	slot, _ := like.(Slot)
	slot.Index, slot.Holds = r.width, like.Kind()
	r.width++
	return slot
}

// let puts a value in a slot.
func (r *rows) let(e Expr) Slot {
	slot, held := e.(Slot)
	if !held {
		slot = r.slot(e)
		r.stages = append(r.stages, Let{e, slot})
	}
	return slot
}

// joined follows steps as far as columns have, and returns those that are left.
func (r *rows) joined(via []query.Step) (*place, []query.Step) {
	at := r.root
	for ; len(via) > 0; via = via[1:] {
		next := slices.IndexFunc(at.branches, func(p *place) bool { return r.sameStep(p.step, via[0]) })
		if next < 0 {
			break
		}
		at = at.branches[next]
	}
	return at, via
}

// reach joins what is missing of a path, and returns its end.
func (r *rows) reach(via []query.Step) *place {
	at, rest := r.joined(via)
	for _, step := range rest {
		next := &place{step: step, via: via[:len(at.via)+1]}
		hop := r.hop(at.slot.Type, step, r.useAt(next))
		r.dateFromMembers(at, hop)
		next.site = site{r.slot(member(hop.To.Type)), hop.Relation}
		next.join = &Join{From: at.slot, Into: next.slot, Hop: hop}
		r.stages, at.branches = append(r.stages, next.join), append(at.branches, next)
		at = next
	}
	return at
}

// take notes that something is read at a place, whose edge may then be needed.
func (p *place) take(e Expr, edge bool) {
	p.read = append(p.read, e)
	if edge && p.join != nil {
		p.join.Edges = true
	}
}

// value lowers a column.
func (r *rows) value(column query.Column) Expr { return r.computed(column, r.operand) }

// computed lowers a column's arithmetic, and leaves the rest to operand.
func (r *rows) computed(column query.Column, operand func(query.Column) Expr) Expr {
	if known, ok := r.recall(column); ok {
		return known
	}
	minus, over := column.Minus, column.Over
	column.Minus, column.Over = nil, nil
	value, ok := r.recall(column)
	if !ok {
		value = operand(column)
	}
	if minus != nil {
		right := r.computed(*minus, operand)
		r.require(r.alike(value, right) && (isNumber(value) || value.Kind() == Date),
			"a %s cannot be taken from a %s", right.Kind(), value.Kind())
		value = Difference{value, right}
	}
	if over != nil {
		value = r.quotient(value, r.computed(*over, operand))
	}
	return value
}

func (r *rows) recall(column query.Column) (Expr, bool) {
	if len(r.known) == 0 {
		return nil, false
	}
	known, ok := r.known[written(r.lowering, column)]
	return known, ok
}

func (r *rows) remember(column query.Column, slot Slot) Slot {
	r.known[written(r.lowering, column)] = slot
	return slot
}

func (l *lowering) quotient(left, right Expr) Quotient {
	l.require(isNumber(left) && isNumber(right), "a %s cannot be divided by a %s", left.Kind(), right.Kind())
	return Quotient{Left: left, Right: right}
}

func (r *rows) operand(column query.Column) Expr {
	if column.IsFigure() {
		return r.figure(column)
	}
	if settled, ok := r.settled(column); ok {
		return settled
	}
	value := r.plain(column)
	if r.group == nil {
		return value
	}
	carried := r.let(value)
	r.group.Carry = append(r.group.Carry, carried)
	return r.remember(column, carried)
}

// settled gives a column that has one value in a group: a field of an entity that is a key.
func (r *rows) settled(column query.Column) (Expr, bool) {
	at, rest := r.joined(column.Via)
	if r.group == nil || len(rest) > 0 || !slices.Contains(r.group.Keys, at.slot) {
		return nil, false
	}
	r.requirePlain(column)
	value := r.own(at.site, column)
	return value, !readsEdge(value)
}

func (l *lowering) requirePlain(column query.Column) {
	l.require(column.Where == nil && column.GrowthFrom == nil && !column.Share,
		"where, share and growth_from belong to a figure")
}

func (r *rows) plain(column query.Column) Expr {
	r.requirePlain(column)
	at := r.reach(column.Via)
	value := r.own(at.site, column)
	if at.take(value, readsEdge(value)); r.spreads {
		value = r.inUsualSpelling(value)
	}
	list, isList := each(value).(Items)
	if !isList || !r.spreads {
		return value
	}
	item := r.slot(value)
	r.stages = append(r.stages, Spread{list, item})
	return r.remember(column, item)
}

// sortKey lowers a column that orders rows. It adds none: of several values, the one that sorts first counts.
func (r *rows) sortKey(key query.Sort) Expr {
	return r.computed(key.Column, func(column query.Column) Expr {
		if settled, ok := r.settledOrShown(column); ok {
			return settled
		}
		if column.IsFigure() {
			return r.heldFigure(column)
		}
		r.requirePlain(column)
		if column.Field == "" && column.Bucket == "" {
			column.Field = query.NameField
		}
		column.Figure = query.Min
		if key.Descending {
			column.Figure = query.Max
		}
		return r.held(r.total(column, r.useOf(r.endOf(column), column, compared)))
	})
}

func (r *rows) settledOrShown(column query.Column) (Expr, bool) {
	if _, rest := r.joined(column.Via); column.IsFigure() || len(rest) > 0 {
		return nil, false
	}
	if r.group != nil {
		return r.settled(column)
	}
	return r.plain(column), true
}

// heldFigure computes a member's figure before the rows are ordered, and once.
func (r *rows) heldFigure(column query.Column) Expr {
	if r.group != nil {
		return r.figure(column)
	}
	return r.remember(column, r.let(r.figure(column)))
}

// held puts a member's value in a slot. A group's figures are in slots already.
func (r *rows) held(e Expr) Expr {
	if r.group != nil {
		return e
	}
	return r.let(e)
}

func (r *rows) endOf(column query.Column) string {
	if len(column.Via) == 0 {
		return r.root.slot.Type.Name
	}
	return column.Via[len(column.Via)-1].Type
}

// dropDeadEnds keeps a path from giving a member an empty row beside full ones, where nothing else is
// read on the way. It returns what a place's entity must meet to lead to a value, or nil.
func (r *rows) dropDeadEnds(at *place) Cond {
	var needed Cond
	for _, branch := range at.branches {
		hop := branch.join.Hop
		if further := r.dropDeadEnds(branch); further != nil {
			hop.To = hop.To.With(further)
		}
		if toOne := hop.Relation.Column != "" && !hop.Reverse && !hop.Relation.Symmetric; !toOne {
			branch.join.Hop = hop
		}
		needed = Has{hop}
	}
	switch {
	case len(at.branches)+len(at.read) != 1:
		return nil
	case needed != nil:
		return needed
	}
	value := at.read[0]
	if bucket, ok := value.(Bucket); ok {
		value = bucket.Of
	}
	if read, ok := value.(Read); ok && r.group != nil && at.keyed && !readsEdge(read) {
		read.At = 0
		return present(read)
	}
	return nil
}
