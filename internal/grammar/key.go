package grammar

import (
	"hash/maphash"

	"grounder/query"
)

// The keys by which the chart knows that two ways of putting words together mean the same.

var seed = maphash.MakeSeed()

// keyOf tells questions by what they ask, and other meanings by how they were made.
func keyOf(meaning Meaning, making uint64) uint64 {
	switch meant := meaning.(type) {
	case nil:
		return 0
	case *Ask:
		return meant.key()
	case Columns:
		return meant.key()
	}
	return making
}

func mix(a, b uint64) uint64 {
	a = (a ^ b ^ a>>29) * 0x9e3779b97f4a7c15
	return a ^ a>>32 + 1
}

func mixText(key uint64, texts ...string) uint64 {
	for _, text := range texts {
		if key++; text != "" {
			key = mix(key, maphash.String(seed, text))
		}
	}
	return key
}

func mixFlags(key uint64, flags ...bool) uint64 {
	var set uint64
	for i, flag := range flags {
		if flag {
			set |= 1 << i
		}
	}
	return mix(key, set)
}

func (a *Ask) key() uint64 {
	key := mixFlags(questionKey(&a.Question), a.implied, a.each, a.explicit, a.everything, a.continues, a.possessed, a.role != nil, a.pointed, a.lowest, a.unranked, a.supersedes, a.every, a.some, a.ours, a.apiece == always, a.apiece == afterColumns, a.dated != nil, a.peers, a.different, a.pooled)
	if a.role != nil {
		key = mixFlags(mixText(key, a.role.Relation), a.role.Far)
	}
	if key = mix(key, uint64(a.lag.Months<<8|a.lag.Days)+condsKey(a.whole)); a.lag.base != nil {
		key = mixText(key, a.lag.base.text)
	}
	if a.next != nil {
		key = mix(key, a.next.key())
	}
	return key
}

func (c Columns) key() uint64 {
	var key uint64
	for _, one := range c {
		key = mixFlags(mixText(mix(key, one.id), string(one.figure), string(one.bucket)), one.distinct, one.possessed, one.each, one.total, one.every)
	}
	return key
}

func questionKey(q *query.Question) uint64 {
	key := mix(mix(setKey(&q.Of), columnsKey(q.Show)), columnsKey(q.GroupBy))
	return mixFlags(mix(mix(key, condsKey(q.Having)), rankingKey(&q.Ranking)), q.Distinct, q.Whether)
}

func setKey(s *query.Set) uint64 {
	key := mixText(condsKey(s.Where), s.Type)
	if s.Rank != nil {
		key = mix(key, rankingKey(s.Rank))
	}
	return key
}

func stepKey(s *query.Step) uint64 { return mixFlags(mixText(setKey(&s.Set), s.Relation), s.Reverse) }

func rankingKey(r *query.Ranking) uint64 {
	key := mixFlags(mix(uint64(r.Top)<<32|uint64(r.Skip), columnsKey(r.Per)), r.Ties)
	for i := range r.Order {
		key = mixFlags(mix(key, columnKey(&r.Order[i].Column)), r.Order[i].Descending)
	}
	return key
}

func columnsKey(columns []query.Column) uint64 {
	var key uint64
	for i := range columns {
		key = mix(key, columnKey(&columns[i]))
	}
	return key
}

func viaKey(via []query.Step) uint64 {
	var key uint64
	for i := range via {
		key = mix(key, stepKey(&via[i]))
	}
	return key
}

func columnKey(c *query.Column) uint64 {
	key := mixText(viaKey(c.Via), c.Field, string(c.Bucket), string(c.Figure), c.Measure)
	key = mixFlags(mix(mix(key, condsKey(c.Where)), condsKey(c.GrowthFrom)), c.Share, c.Minus != nil)
	for _, other := range [...]*query.Column{c.Minus, c.Over} {
		if other != nil {
			key = mix(key, columnKey(other))
		}
	}
	return key
}

// condsKey does not depend on the order of the conditions.
func condsKey(conds []query.Cond) uint64 {
	var key uint64
	for i := range conds {
		key += condKey(&conds[i])
	}
	return key
}

func condKey(c *query.Cond) uint64 {
	key := mixText(mix(condsKey(c.Any), mix(1, condsKey(c.All))), c.Concept)
	switch {
	case c.Is != nil:
		return mixText(mix(key, 1), c.Is.ID, c.Is.Text)
	case c.During != nil:
		return mix(mix(mixText(mix(key, 2), c.During.Field), uint64(c.During.Start.Unix())), uint64(c.During.End.Unix()))
	case c.Has != nil:
		return mix(3, stepKey(c.Has))
	case c.Only != nil:
		return mix(4, stepKey(c.Only))
	case c.Not != nil:
		return mix(5, condKey(c.Not))
	case c.Compare != nil:
		return compareKey(c.Compare)
	}
	return key
}

func compareKey(c *query.Compare) uint64 {
	key := mixText(columnKey(&c.Column), string(c.Op), c.Value.String(), c.Vague)
	for _, value := range c.Values {
		key += mixText(0, value.String())
	}
	if c.Other != nil {
		key = mix(key, columnKey(c.Other))
	}
	if c.To != nil {
		key = mix(key, questionKey(c.To))
	}
	return key
}

// Key is equal for finished questions that differ only in the order of their conditions and the wording of their periods.
func Key(q query.Question) uint64 { return questionKey(&q) }
