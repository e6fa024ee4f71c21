package grammar

import (
	"slices"

	"grounder/internal/lists"
	"grounder/query"
)

// ofLinkItself takes what is said of a linking type's fields, by way of its far end, as said of the link in hand.
// In "papers that have an editor whose duty is photos", the duty is the one on that paper.
func (d *Domain) ofLinkItself(link query.Set) query.Set {
	for i, c := range link.Where {
		if c.Has == nil {
			continue
		}
		if own, far, moved := d.splitLink(link.Type, *c.Has); moved {
			link.Where = slices.Concat(link.Where[:i], []query.Cond{{Has: &far}}, link.Where[i+1:], own)
		}
	}
	return link
}

// onOneLink is [Domain.ofLinkItself] for the last two steps of a way.
func (d *Domain) onOneLink(via []query.Step) []query.Step {
	last := len(via) - 1
	own, far, moved := d.splitLink(via[last-1].Type, via[last])
	if !moved {
		return via
	}
	via = slices.Clone(via)
	via[last-1].Where, via[last] = added(via[last-1].Where, own...), far
	return via
}

// splitLink parts a step out of a linking type into what it says of that type's own fields by turning back, and the rest.
func (d *Domain) splitLink(link string, out query.Step) (own []query.Cond, far query.Step, moved bool) {
	back := slices.IndexFunc(out.Where, func(c query.Cond) bool {
		return c.Has != nil && c.Has.Reverse && c.Has.Relation == out.Relation && c.Has.Rank == nil && len(c.Has.Where) > 0 &&
			lists.Every(c.Has.Where, func(c query.Cond) bool { return c.Compare != nil && len(c.Compare.Via) == 0 })
	})
	if back < 0 || out.Reverse || out.Rank != nil || !d.joins(link) || d.isEvent(link) {
		return nil, out, false
	}
	own, out.Where = out.Where[back].Has.Where, slices.Delete(slices.Clone(out.Where), back, back+1)
	return own, out, true
}

// hoistOwnConditions takes what a ranking's figure says of the members themselves, by turning back to them, as said of the members.
// "Bottom products by revenue among cosmetics" ranks no other product at zero.
func (d *Domain) hoistOwnConditions(q *query.Question) {
	for i, sort := range q.Order {
		if len(sort.Via) == 0 || !sort.Via[0].Reverse || len(q.GroupBy) > 0 {
			continue
		}
		out := sort.Via[0]
		back := slices.IndexFunc(out.Where, func(c query.Cond) bool {
			return c.Has != nil && c.Has.Relation == out.Relation && d.toOne([]query.Step{*c.Has}) && !c.Has.Reverse && c.Has.Rank == nil
		})
		if back >= 0 {
			q.Of.Where = added(q.Of.Where, out.Where[back].Has.Where...)
			q.Order[i].Via[0].Where = slices.Delete(slices.Clone(out.Where), back, back+1)
		}
	}
}

// straightened takes a way out to an owner and straight back off each column, since the row in hand is what it comes back to.
func (d *Domain) straightened(a *Ask) []Priced[*Ask] {
	made := a.with(func(a *Ask) { a.Show = slices.Clone(a.Show) })
	for i, c := range made.Show {
		if via := c.Via; len(via) > 1 && !via[0].Reverse && via[1].Reverse && via[0].Relation == via[1].Relation {
			made.Show[i].Via = via[2:]
		}
	}
	return free(made)
}
