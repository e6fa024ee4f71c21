package plan

import (
	"reflect"
	"slices"

	"grounder/ontology"
	"grounder/query"
)

// use is what a question does with a set, which for snapshots decides the rows that count.
type use struct {
	purpose purpose
	// series says that the rows are ordered or grouped by their time, the latter perhaps by a unit.
	series bool
	unit   query.Bucket
}

type purpose int

const (
	// listed takes every row of a period, unless the set's own conditions compare a number.
	listed purpose = iota
	// compared takes the last row of a period, unless the rows are all of one entity.
	compared
	// summed takes the last row of a period.
	summed
	// spanned takes every row of a period.
	spanned
)

// useOf says how a column uses the entities of its type. Otherwise is the purpose of a column that is no figure.
func (l *lowering) useOf(typ string, column query.Column, otherwise purpose) use {
	t := l.whole(typ).Type
	switch {
	case t.SnapshotOf == "":
		return use{}
	case isTime(t, column) && (column.IsFigure() || otherwise == compared):
		return use{purpose: spanned, series: true}
	case otherwise == compared:
		return use{purpose: compared}
	case column.Figure == query.Count && len(column.Via) == 0:
		return use{}
	case column.Figure == query.Sum && (t.Attribute(column.Field) == nil || !t.Attribute(column.Field).Additive):
		return use{purpose: summed}
	}
	return use{purpose: spanned}
}

func isTime(t *ontology.Type, column query.Column) bool {
	return column.Field == t.Time || column.Field == "" && column.Bucket != ""
}

func isKey(t *ontology.Type, field string) bool {
	return field == t.Key || field == query.KeyField && t.Attribute(field) == nil
}

// isFlow reports whether a column is an additive attribute of the snapshots that a path reaches in a period.
func (l *lowering) isFlow(column query.Column) bool {
	if len(column.Via) == 0 || column.IsFigure() {
		return false
	}
	end := column.Via[len(column.Via)-1]
	t := l.whole(end.Type).Type
	attribute := t.Attribute(column.Field)
	return attribute != nil && attribute.Additive && slices.ContainsFunc(conjuncts(end.Where), func(c query.Cond) bool { return onTime(t, c) })
}

// summingFlows makes a sum of each flow that a question is ranked by, also where it is shown.
func (l *lowering) summingFlows(q query.Question) query.Question {
	for i, key := range q.Order {
		if !l.isFlow(key.Column) {
			continue
		}
		q.Order, q.Show = slices.Clone(q.Order), slices.Clone(q.Show)
		for j, shown := range q.Show {
			if written(l, shown) == written(l, key.Column) {
				q.Show[j].Figure = query.Sum
			}
		}
		q.Order[i].Figure = query.Sum
	}
	return q
}

// onTime reports whether a condition tests a type's time and nothing else.
func onTime(t *ontology.Type, cond query.Cond) bool {
	return !slices.ContainsFunc(leaves(cond), func(leaf query.Cond) bool {
		columns := tested(leaf)
		return len(columns) != 1 || len(columns[0].Via) > 0 || !isTime(t, columns[0])
	})
}

// useAt says how the question's keys and order use the entities at a place.
func (r *rows) useAt(at *place) (how use) {
	t := r.whole(at.step.Type).Type
	if t.SnapshotOf == "" {
		return how
	}
	here := func(c query.Column) bool {
		return !c.IsFigure() && slices.EqualFunc(c.Via, at.via, r.sameStep)
	}
	if r.testing {
		how.purpose = compared
	}
	for _, key := range r.question.Order {
		if here(key.Column) && isTime(t, key.Column) {
			how.series = how.series || how.purpose != compared
		} else if here(key.Column) {
			how.purpose = compared
		}
	}
	for _, key := range slices.Concat(r.question.GroupBy, r.question.Per) {
		if here(key) && isTime(t, key) {
			how.series, how.unit = true, key.Bucket
		}
	}
	return how
}

// latest returns the condition that cuts a set of snapshots down to the rows that count, if one is needed.
func (l *lowering) latest(asked query.Set, how use) (Latest, bool) {
	all := l.whole(asked.Type)
	t := all.Type
	if t.SnapshotOf == "" || asked.Rank != nil {
		return Latest{}, false
	}
	var period []query.Cond
	var compares, ofOne bool
	for _, cond := range conjuncts(asked.Where) {
		named := cond.Not == nil
		for _, leaf := range leaves(cond) {
			columns := tested(leaf)
			own := len(columns) == 1 && len(columns[0].Via) == 0
			named = named && (leaf.Is != nil || own && isKey(t, columns[0].Field))
			compares = compares || slices.ContainsFunc(columns, func(c query.Column) bool {
				return len(c.Via) == 0 && t.Attribute(c.Field) != nil && t.Attribute(c.Field).Kind == ontology.Number
			})
		}
		if named {
			return Latest{}, false
		}
		if onTime(t, cond) {
			period = append(period, cond)
		}
		ofOne = ofOne || cond.Has != nil && cond.Has.Relation == t.SnapshotOf &&
			slices.ContainsFunc(cond.Has.Where, func(c query.Cond) bool { return c.Is != nil })
	}
	if !how.takesLast(period != nil, compares, ofOne) {
		return Latest{}, false
	}
	at, up := site{slot: member(t)}, l.relations[t.SnapshotOf]
	return Latest{Up: up, Down: up.back(all.With(l.conds(at, period)...)), Time: l.field(at, t.Time).(Read), Unit: how.unit}, true
}

func (u use) takesLast(inPeriod, compares, ofOne bool) bool {
	switch {
	case u.series:
		return u.purpose == summed && u.unit != ""
	case !inPeriod || u.purpose == summed:
		return true
	}
	return !ofOne && (u.purpose == compared || u.purpose == listed && compares)
}

// latestInGroup returns the conditions that leave a group's figure the snapshots that count: of the members,
// and of a key's place where the figure ends there. Figures side by side may each count other rows.
func (r *rows) latestInGroup(column query.Column, start *place, how use) []Cond {
	var conds []Cond
	narrow := func(at *place, set query.Set, purpose use) {
		keys := r.useAt(at)
		purpose.series, purpose.unit = purpose.series || keys.series, keys.unit
		if latest, ok := r.latest(set, purpose); ok {
			conds = append(conds, At{at.slot, []Cond{latest}})
		}
	}
	members, ofMembers := r.root.step.Set, use{}
	members.Where = slices.Concat(members.Where, column.Where)
	if len(column.Via) == 0 {
		ofMembers = how
	} else if len(start.via) == len(column.Via) {
		narrow(start, column.Via[len(column.Via)-1].Set, how)
	}
	narrow(r.root, members, ofMembers)
	return conds
}

// groupedSet lowers the members of groups. If every figure counts the same snapshots, only those are members.
func (r *rows) groupedSet() Set {
	figures, asked := r.group.Figures, r.root.step.Set
	if len(figures) == 0 {
		return r.set(asked, r.useAt(r.root))
	}
	set := r.set(asked, use{series: true})
	var counted []Cond
	for _, total := range figures {
		if where := total.Figure.Where; len(where) > 0 {
			if at, ok := where[len(where)-1].(At); ok && at.Slot.Index == 0 && len(at.Where) == 1 {
				if latest, ok := at.Where[0].(Latest); ok {
					counted = append(counted, latest)
				}
			}
		}
	}
	if len(counted) == 0 {
		return set
	}
	r.date(set.With(counted[0]))
	if len(counted) < len(figures) || slices.ContainsFunc(counted, func(c Cond) bool { return !reflect.DeepEqual(c, counted[0]) }) {
		return set
	}
	for _, total := range figures {
		total.Figure.Where = total.Figure.Where[:len(total.Figure.Where)-1]
	}
	return set.With(counted[0])
}

// date notes a set of latest snapshots, the first of which dates the answer.
func (l *lowering) date(snapshots Set) {
	if l.snapshots == nil {
		l.snapshots = &snapshots
	}
}

// dateFromMembers dates the answer by the members' own snapshots, if a hop from them leads to the latest.
func (r *rows) dateFromMembers(from *place, hop Hop) {
	latest, _, ok := Split[Latest](hop.To, nil)
	if ok && from == r.root && !r.testing && hop.Relation == latest.Up.Relation {
		own := hop.To.With(Has{hop.back(r.set(r.root.step.Set, use{}))})
		r.snapshots = &own
	}
}

// datedTable lowers a question, and the search for the date of its snapshots.
func (l *lowering) datedTable(q query.Question) *Table {
	table := l.table(q)
	if set := l.snapshots; set != nil {
		at, date := site{slot: member(set.Type)}, Slot{Index: 1, Holds: Date}
		last := Figure{Figure: query.Max, From: at.slot, Of: l.field(at, set.Type.Time)}
		table.AsOf = &Table{From: *set, Stages: []Stage{&Group{Figures: []*Total{{last, date}}}}, Width: 2, Show: []Expr{date}}
	}
	return table
}
