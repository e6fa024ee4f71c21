package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/query"
)

type grouping struct{ keys Nominal }

func (grouping) meaning() {}

// Per groups by some columns, or by the members of a set.
func Per(_ *Scope, keys Nominal) []Priced[Modifier] { return free[Modifier](grouping{keys}) }

func (g grouping) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if host.Whether || len(host.Show) == 0 && slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Is != nil }) {
		return nil
	}
	if host.regroups {
		host = host.with(func(a *Ask) { a.GroupBy, a.Having, a.Ranking, a.regroups = nil, nil, query.Ranking{}, false })
	}
	if columns, are := g.keys.(Columns); are {
		return s.groupByColumns(host, columns, link)
	}
	keys := g.keys.(*Ask)
	if keys.next != nil {
		return joined{alongside, grouping{keys.with(func(a *Ask) { a.next = nil })}, grouping{keys.next}}.on(s, host, link)
	}
	if len(keys.Having) > 0 && keys.Of.Type == host.Of.Type && len(keys.Of.Where) == 0 && len(host.GroupBy) == 0 {
		return free(host.with(func(a *Ask) { a.GroupBy, a.Having = keys.GroupBy, keys.Having }))
	}
	if settled := s.settled(host); keys.isBare() && keys.role == nil && keys.Of.Type == host.Of.Type && !host.hasFigure() && settled.wayBack(keys.Of.Type) != nil {
		return s.merge(s.shown(keys), s.shown(settled).with(func(a *Ask) { a.possessed = true }))
	}
	if keys.every && link.senses != nil || keys.hasFigure() || len(keys.GroupBy)+len(keys.Order) > 0 || isNamed(keys.Of) && !keys.pointed && keys.Of.Where[0].Any == nil {
		return nil
	}
	link.joins = keys.role != nil
	return bind(s.waysTo(host, keys, link), func(w way) []Priced[*Ask] {
		made := free(host)
		if members := (query.Set{Where: together(query.Cond{All: keys.Of.Where}).All, Rank: keys.Of.Rank}); len(members.Where)+len(w.start) > 0 || members.Rank != nil || !s.toOne(w.steps) {
			made = s.whereAt(host, w.route, Link{sameEvent: true}, members)
		}
		for _, key := range s.shown(keys.with(func(a *Ask) { a.role = nil })).Show {
			key.Via = slices.Concat(w.steps, key.Via)
			made = bind(made, func(a *Ask) []Priced[*Ask] { return s.groupBy(a, measured{column: key}) })
		}
		for i := range made {
			made[i].it = made[i].it.with(func(a *Ask) { a.buried = len(w.steps) > 0 })
		}
		if keys.implied && len(w.steps) > 0 {
			return charge(made, strain(guess.Hop))
		}
		return made
	})
}

func (s *Scope) groupByColumns(host *Ask, columns Columns, link Link) []Priced[*Ask] {
	if columns[0].bucket != "" {
		host = s.overEvents(host)
	}
	made := free(host)
	for _, c := range columns {
		made = few(bind(made, func(a *Ask) []Priced[*Ask] {
			keys := s.place(a, c, link)
			if keys == nil || c.bucket != "" {
				keys = append(keys, s.placeSpoken(a, c, link)...)
			}
			return bind(keys, func(m measured) []Priced[*Ask] { return s.groupBy(a, m) })
		}))
	}
	return made
}

// AlsoBy adds a key to a grouping: "by region and product".
func AlsoBy(_ *Scope, first Modifier, key Nominal) []Priced[Modifier] {
	return free[Modifier](furtherKey{first, grouping{key}})
}

type furtherKey struct {
	first Modifier
	key   grouping
}

func (furtherKey) meaning() {}

func (f furtherKey) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	return few(bind(f.first.on(s, host, link), func(grouped *Ask) []Priced[*Ask] {
		if len(grouped.GroupBy) == len(host.GroupBy) {
			return nil
		}
		return f.key.on(s, grouped, link)
	}))
}

// placeSpoken finds the date of "shipped per month".
func (s *Scope) placeSpoken(host *Ask, c column, link Link) []Priced[measured] {
	return bind(s.spoken(host, link, s.span), func(m scaled) []Priced[measured] {
		if m.column.Bucket = c.bucket; c.bucket == "" || m.field == nil || !m.field.isDate() {
			return nil
		}
		m.start = added(m.start, present(m.column.Field))
		return at(m.measured, strain(-guess.Clear))
	})
}

// meanOfTotals reads "average revenue per doctor" as the revenue over the number of doctors.
func (ts tables) meanOfTotals(host *Ask, key query.Column) []Priced[*Ask] {
	if host.total == nil || host.total.Type != host.Of.Type || len(host.GroupBy) > 0 || len(host.Show) != 1 {
		return nil
	}
	if key.Figure = query.CountDistinct; key.Field == "" {
		key.Figure = query.Count
	}
	return free(host.with(func(a *Ask) { a.Show, a.total = []query.Column{{Measure: host.total.Name, Over: &key}}, nil }))
}

// eitherFigure gives "budget per division", where nothing says how the budgets of one division make one, as their sum and as their average.
func (ts tables) eitherFigure(a *Ask, key measured) []Priced[*Ask] {
	f := ts.fieldAt(a.Of.Type, firstOf(a.Show))
	if !a.implied || a.ofSeveral || len(a.Show) != 1 || a.hasFigure() || f == nil || f.Unit == "" || !f.isQuantity() || ts.sumsUp(f) ||
		ts.Type(a.Of.Type).SnapshotOf != "" || len(key.column.Via) == 0 && (key.field == nil || key.field.identifies) {
		return nil
	}
	return charge(slices.Concat(ts.refigured(a, Figures{query.Sum}), ts.refigured(a, Figures{query.Average})), strain(-guess.Marked))
}

// perUnit reads "cost per kg" as one total over another.
func (ts tables) perUnit(host *Ask, unit measured) []Priced[*Ask] {
	shown := firstOf(host.Show)
	totals := ts.adds(shown) || shown.Figure == "" && ts.sumsUp(ts.fieldAt(host.Of.Type, shown))
	if len(host.Show) != 1 || !totals || unit.field.Unit == "" || len(unit.column.Via)+len(shown.Via) > 0 || shown.Figure == query.Count {
		return nil
	}
	if shown.Over = (&query.Column{Field: unit.column.Field, Figure: query.Sum}); shown.Measure == "" {
		shown.Figure = query.Sum
	}
	return free(host.with(func(a *Ask) { a.Show = []query.Column{shown} }))
}

func (a *Ask) doubtOfMean() price {
	if a.total != nil {
		return strain(guess.Slight)
	}
	return price{}
}

func (ts tables) groupBy(host *Ask, key measured) []Priced[*Ask] {
	if key.column.IsFigure() || key.column.Field == query.AllFields {
		return nil
	}
	var odd price
	if key.field != nil && key.field.isQuantity() {
		if rate := ts.perUnit(host, key); rate != nil {
			return rate
		}
		odd = strain(guess.Marked)
	}
	for _, shown := range host.plainColumns() {
		// A column that the groups do not settle would split them.
		settled := viaKey(shown.Via) == viaKey(key.column.Via) && (key.column.Field == "" || key.column.Field == shown.Field || key.field != nil && key.field.identifies)
		if !settled && host.hasFigure() && (len(key.column.Via) > 0 || key.column.Field != "") {
			odd = strain(guess.Loose)
		}
	}
	return bind(ts.where(host, Link{}, key.start...), func(a *Ask) []Priced[*Ask] {
		a.GroupBy = withColumns(a.GroupBy, key.column)
		return slices.Concat(at(a, odd.plus(a.doubtOfMean())), ts.meanOfTotals(host, key.column), charge(ts.eitherFigure(a, key), odd))
	})
}

// by is "by X", which ranks, sorts or groups according to what X and the host are.
type by struct{ keys Nominal }

func (by) meaning() {}

// By is the bare "by" of "top three by sales", "orders by status" and "products by price".
func By(_ *Scope, keys Nominal) []Priced[Modifier] { return free[Modifier](by{keys}) }

func (b by) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	sorting := &Order{keys: b.keys}
	if host.Of.Rank != nil && len(host.Of.Rank.Order) == 0 {
		return sorting.on(s, host, link)
	}
	if set, is := b.keys.(*Ask); is && (len(set.Of.Where) > 0 && !set.hasFigure() || set.isSet() && (set.every || set.Of.Type == host.Of.Type && set.role == nil)) {
		return nil
	}
	groups := grouping(b).on(s, host, link)
	if link.unknown {
		groups = charge(groups, strain(guess.Marked)) // After "taken", "by" more likely says who took.
	}
	if host.hasFigure() && len(host.plainColumns()) == 0 {
		return groups
	}
	if columns, are := b.keys.(Columns); are && len(host.Show) > 0 && !s.showsQuantity(host) || are && s.isQuantity(host, columns) || !are && b.keys.(*Ask).hasFigure() {
		return sorting.on(s, host, link)
	}
	return groups
}

func (s *Scope) isQuantity(host *Ask, columns Columns) bool {
	found := s.place(host, columns[0], Link{})
	return len(found) > 0 && (found[0].it.column.IsFigure() || found[0].it.field != nil && found[0].it.field.isQuantity())
}

// showsQuantity reports whether all that is shown can be added up.
func (d *Domain) showsQuantity(a *Ask) bool {
	return len(a.Show) > 0 && !slices.ContainsFunc(a.Show, func(c query.Column) bool {
		f := d.fieldAt(a.Of.Type, c)
		return c.IsFigure() || f == nil || !f.isQuantity()
	})
}

// RankedBy is [By] for a word that can only give a waiting ranking its order: "the best month for revenue".
func RankedBy(_ *Scope, keys Columns) []Priced[Modifier] { return free[Modifier](rankedBy{keys}) }

type rankedBy by

func (rankedBy) meaning() {}

func (b rankedBy) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if host.Of.Rank == nil || len(host.Of.Rank.Order) > 0 {
		return nil
	}
	return by(b).on(s, host, link)
}
