package plan

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

// site is where an entity is met: its slot, and the relation that led to it, if any.
type site struct {
	slot Slot
	via  *ontology.Relation
}

func (l *lowering) whole(typ string) Set {
	set, err := l.All(typ)
	l.require(err == nil, "%w", err)
	return set
}

func (l *lowering) set(asked query.Set, how use) Set {
	set := l.whole(asked.Type)
	if asked.Rank != nil {
		winners := l.table(query.Question{Of: query.Set{Type: asked.Type, Where: asked.Where}, Ranking: *asked.Rank})
		return set.With(Test{Left: member(set.Type), Op: query.In, To: winners})
	}
	set = set.With(l.conds(site{slot: member(set.Type)}, asked.Where)...)
	if latest, ok := l.latest(asked, how); ok {
		set = set.With(latest)
		l.date(set)
	}
	return set
}

// bare returns a step's hop with none of the step's conditions.
func (l *lowering) bare(from *ontology.Type, step query.Step) Hop {
	hop, ok := l.relations[step.Relation]
	l.require(ok, "no relation is named %q", step.Relation)
	start, end := hop.Relation.From, hop.Relation.To
	if step.Reverse {
		start, end = end, start
	}
	l.require(start == from.Name, "this step along %s starts at %s, not at %s", step.Relation, start, from.Name)
	l.require(end == step.Type, "this step along %s ends at %s, not at %q", step.Relation, end, step.Type)
	hop.Reverse, hop.To = step.Reverse, l.types[end]
	return hop
}

func (l *lowering) hop(from *ontology.Type, step query.Step, how use) Hop {
	hop := l.bare(from, step)
	end, ofEntity := site{member(hop.To.Type), hop.Relation}, query.Set{Type: step.Type, Rank: step.Rank}
	for _, cond := range conjuncts(step.Where) {
		if edge, entity := l.reads(end, cond); edge {
			hop.Where, hop.Mixed = append(slices.Clip(hop.Where), l.cond(end, cond)), hop.Mixed || entity
		} else {
			ofEntity.Where = append(ofEntity.Where, cond)
		}
	}
	hop.To = l.set(ofEntity, how)
	return hop
}

// path lowers steps, of which how applies to the last.
func (l *lowering) path(from *ontology.Type, steps []query.Step, how use) Path {
	path := make(Path, len(steps))
	for i, step := range steps {
		if i < len(steps)-1 {
			path[i] = l.hop(from, step, use{})
		} else {
			path[i] = l.hop(from, step, how)
		}
		from = path[i].To.Type
	}
	return path
}

// conjuncts opens every All.
func conjuncts(conds []query.Cond) []query.Cond {
	var flat []query.Cond
	for _, cond := range conds {
		if len(cond.All) > 0 && parts(cond) == 1 {
			flat = append(flat, conjuncts(cond.All)...)
		} else {
			flat = append(flat, cond)
		}
	}
	return flat
}

// leaves returns the conditions that Not, Any and All put together.
func leaves(cond query.Cond) []query.Cond {
	inner := slices.Concat(cond.Any, cond.All)
	if cond.Not != nil {
		inner = append(inner, *cond.Not)
	}
	if inner == nil {
		return []query.Cond{cond}
	}
	var all []query.Cond
	for _, c := range inner {
		all = append(all, leaves(c)...)
	}
	return all
}

// operands returns a column and those that it is computed from.
func operands(column *query.Column) []query.Column {
	if column == nil {
		return nil
	}
	return slices.Concat([]query.Column{*column}, operands(column.Minus), operands(column.Over))
}

// tested returns the columns that a comparison or a period reads.
func tested(leaf query.Cond) []query.Column {
	switch {
	case leaf.During != nil:
		return []query.Column{{Field: leaf.During.Field}}
	case leaf.Compare != nil:
		return slices.Concat(operands(&leaf.Compare.Column), operands(leaf.Compare.Other))
	}
	return nil
}

// reads reports whether a condition reads the edge that led to a site, and whether it reads the entity.
func (l *lowering) reads(at site, cond query.Cond) (edge, entity bool) {
	for _, leaf := range leaves(cond) {
		columns := tested(leaf)
		entity = entity || columns == nil
		for _, column := range columns {
			onEdge := len(column.Via) == 0 && column.Field != "" && readsEdge(l.field(at, column.Field))
			edge, entity = edge || onEdge, entity || !onEdge || column.IsFigure()
		}
	}
	return edge, entity
}

func readsEdge(e Expr) bool {
	switch e := e.(type) {
	case Read:
		return e.Owner.Relation != ""
	case Bucket:
		return readsEdge(e.Of)
	}
	return false
}

// field finds a property of a site's entity or edge.
func (l *lowering) field(at site, name string) Expr {
	t := at.slot.Type
	var ofEdge Read
	if at.via != nil {
		attribute, qualified := strings.CutPrefix(name, at.via.Name+".")
		if field, ok := l.edgeFields[at.via.Name].Find(attribute); ok {
			ofEdge = Read{At: at.slot.Index, Owner: Owner{Relation: at.via.Name}, Field: field}
			if qualified {
				return ofEdge
			}
		}
	}
	if field, ok := l.types[t.Name].Fields.Find(name); ok {
		return Read{At: at.slot.Index, Owner: Owner{Type: t.Name}, Field: field}
	}
	switch name {
	case query.NameField:
		return Name{at.slot}
	case query.KeyField:
		return l.field(site{slot: at.slot}, t.Key)
	}
	l.require(readsEdge(ofEdge), "%s has no field %q", t.Name, name)
	return ofEdge
}

// own returns what a column's Field and Bucket make of the entity at the end of its Via.
func (l *lowering) own(at site, column query.Column) Expr {
	if column.Field == "" && column.Bucket == "" {
		return at.slot
	}
	if column.Field == "" {
		column.Field = at.slot.Type.Time
	}
	value := l.field(at, column.Field)
	if column.Bucket == "" {
		return value
	}
	l.require(value.Kind() == Date && slices.Contains(buckets, column.Bucket),
		"%s.%s cannot be cut down to a %q", at.slot.Type.Name, column.Field, column.Bucket)
	return Bucket{value, column.Bucket}
}

var buckets = []query.Bucket{query.Day, query.Week, query.Month, query.Quarter, query.Year}

func (l *lowering) conds(at site, asked []query.Cond) []Cond {
	var conds []Cond
	for _, c := range asked {
		cond := l.cond(at, c)
		if all, ok := cond.(All); ok {
			conds = append(conds, all...)
		} else {
			conds = append(conds, cond)
		}
	}
	return conds
}

// parts counts the fields of a condition that are set.
func parts(c query.Cond) (count int) {
	for _, set := range []bool{
		c.Is != nil, c.Concept != "", c.Compare != nil, c.During != nil, c.Has != nil, c.Only != nil,
		c.Not != nil, len(c.Any) > 0, len(c.All) > 0,
	} {
		if set {
			count++
		}
	}
	return count
}

func (l *lowering) cond(at site, c query.Cond) Cond {
	l.require(parts(c) == 1, "a condition says exactly one thing")
	t := at.slot.Type
	switch {
	case c.Is != nil:
		typ, key := graphdb.SplitID(c.Is.ID)
		l.require(l.sameEntities(t, l.ontology.Type(typ)), "%q is not the id of a %s", c.Is.ID, t.Name)
		return Keys{t, []string{key}}
	case c.Concept != "":
		concept := l.ontology.Concept(c.Concept)
		l.require(concept != nil && concept.Type == t.Name, "no concept of %s is named %q", t.Name, c.Concept)
		owner := Owner{Type: t.Name}
		return All(l.allowed(owner, l.types[t.Name].Fields, l.inEverySpelling(owner, concept.Where)))
	case c.Compare != nil:
		return l.compare(at, *c.Compare)
	case c.During != nil:
		return l.during(l.field(at, c.During.Field), *c.During)
	case c.Has != nil:
		return Has{l.hop(t, *c.Has, use{})}
	case c.Only != nil:
		return l.only(t, *c.Only)
	case c.Not != nil:
		return Not{l.cond(at, *c.Not)}
	case len(c.All) > 0:
		return All(l.conds(at, c.All))
	}
	return l.either(at, c.Any)
}

// sameEntities reports whether a key means the same node under both types.
func (*lowering) sameEntities(a, b *ontology.Type) bool {
	return a != nil && b != nil && a.File == b.File && a.Key == b.Key &&
		(SameNodes(a, b) || slices.ContainsFunc(a.Labels, func(label string) bool { return slices.Contains(b.Labels, label) }))
}

// either joins the names among its conditions into one list of keys, which a search can start from.
func (l *lowering) either(at site, asked []query.Cond) Cond {
	var conds Any
	named := Keys{Type: at.slot.Type}
	for _, c := range asked {
		cond := l.cond(at, c)
		if keys, ok := cond.(Keys); ok {
			named.Keys = append(named.Keys, keys.Keys...)
		} else {
			conds = append(conds, cond)
		}
	}
	if named.Keys != nil {
		conds = append(conds, named)
	}
	if len(conds) == 1 {
		return conds[0]
	}
	return conds
}

func (l *lowering) only(from *ontology.Type, step query.Step) Cond {
	wanted, other := l.hop(from, step, use{}), l.bare(from, step)
	if latest, _, ok := Split[Latest](wanted.To, nil); ok {
		other.To = other.To.With(latest)
	}
	own := slices.Concat(wanted.Where[len(other.Where):], wanted.To.Where[len(l.types[step.Type].Where):])
	other.Where, other.Mixed = append(slices.Clip(other.Where), Not{All(own)}), true
	return All{Has{wanted}, Not{Has{other}}}
}
