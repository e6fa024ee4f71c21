package draft

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// The share of a column's values that must be keys of its target.
const (
	// A heading that names the target is believed despite many dangling values.
	namedInclusion = 0.3
	// The same heading in both tables is weaker, since any two may have a "city".
	sharedInclusion = 0.7
	// With no such heading the values alone must convince.
	unnamedInclusion = 0.9
)

// findLinks finds the foreign keys, and then the tables that only join two others.
func (d *domain) findLinks() {
	for _, t := range d.tables {
		for _, c := range t.columns {
			d.linkColumn(t, c)
		}
	}
	for _, l := range slices.Clone(d.links) {
		d.linkLikeSibling(l)
	}
	d.keyByNames()
	for _, target := range d.tables {
		d.linkByName(target)
	}
	for _, t := range d.tables {
		d.linkByOwnKey(t)
	}
	for _, t := range slices.Clone(d.tables) {
		d.collapseJoin(t)
	}
}

func (d *domain) linkColumn(t *table, c *column) {
	if owner := d.ownerOf(t, c); owner != nil && !d.isTarget(t) {
		if c == t.key {
			t.key = nil
		}
		d.addLink(t, c, owner, "its values are keys of "+owner.name)
		return
	}
	if !c.free() || c == t.key || c.kind == ontology.Date || t.namesItself(c) {
		return
	}
	if target := d.namedTarget(t, c); target != nil {
		d.addLink(t, c, target, "")
	} else if target := d.likelyTarget(t, c); target != nil {
		d.addLink(t, c, target, "its values are keys of "+target.name)
	} else if d.copiesSecret(t, c) {
		c.omitted = "holds values that look secret in another file"
	} else {
		d.warnOfLostLink(t, c)
	}
}

// ownerOf returns the table that another is called after, if a bare "name" there holds its keys, as in a table of people's friends.
func (d *domain) ownerOf(t *table, c *column) *table {
	for _, owner := range d.tables {
		if c.free() && c.heading.is(bareNames...) && strings.HasPrefix(t.name, owner.name+"_") && inclusion(c, owner) == 1 && owner.key.name == c.name {
			return owner
		}
	}
	return nil
}

// copiesSecret reports whether a column points at another table by a column that the draft leaves out as secret.
func (d *domain) copiesSecret(t *table, c *column) bool {
	return slices.ContainsFunc(d.tables, func(target *table) bool {
		return target != t && c.names(target) > 0 && slices.ContainsFunc(target.columns, func(secret *column) bool {
			return secret.omitted == secretLooking && c.share(func(value string) bool { return secret.counts[value] > 0 }) >= unnamedInclusion
		})
	})
}

// warnOfLostLink names a column that is headed as another table's key and holds few of them, as when it has lost its zeros.
func (d *domain) warnOfLostLink(t *table, c *column) {
	for _, target := range d.tables {
		if target != t && target.key != nil && target.owns(c, identifierWords) && !c.heading.is(identifierWords...) && len(c.sample) > 0 {
			d.warn("%s: %s is not linked, since its values (%.40q) are not keys of %s (%.40q)",
				t.source(), c.name, c.sample[0], target.name, target.key.cells[0])
		}
	}
}

// namesItself reports whether a column holds its own rows' names, which may be another table's too.
func (t *table) namesItself(c *column) bool {
	return c.heading.is(bareNames...) && t.evidentOwnName() == c && c.variety() > 0.7 || c.heading.is(lesserNames...) || t.owns(c, nameWords)
}

func (d *domain) addLink(t *table, c *column, target *table, guess string) *link {
	c.used = true
	l := &link{from: t, to: target, fromColumn: c, targets: c.cells, guess: guess}
	role, _ := c.heading.before(identifierWords...)
	if len(role) == 0 || target.owns(c, identifierWords) || role.is(target.terms...) || c.heading.is(target.key.heading.phrase()) {
		l.name = t.name + "_" + target.name
	} else {
		l.name, l.terms = role.snake(), roleTerms(role, target)
	}
	d.links = append(d.links, l)
	return l
}

// roleTerms also gives a role without its table's word, if it can stand alone: "manager" for manager_staff.
func roleTerms(role heading, target *table) []string {
	bare, _ := role.before(target.terms...)
	switch {
	case slices.Equal(bare, role):
	case text.HasHangul(bare.phrase()) && bare.is(partRoles...):
		return []string{role.phrase(), bare.phrase()}
	case bare.ends(workerRoles...):
		return []string{bare.phrase(), role.phrase()}
	}
	return []string{role.phrase()}
}

// inclusion returns the share of a column's values that are keys of a table.
func inclusion(c *column, target *table) float64 {
	if target.key == nil || target.key == c {
		return 0
	}
	return c.share(target.hasKey)
}

// hasKey also takes 3.0 for 3, as the loader does: pandas saves a column with blanks so.
func (t *table) hasKey(value string) bool {
	return t.key.counts[value] > 0 || t.key.counts[strings.TrimSuffix(value, ".0")] > 0
}

// namedTarget returns the table that a column's heading names most fully, if its values agree.
func (d *domain) namedTarget(t *table, c *column) (best *table) {
	longest := 0
	for _, target := range d.tables {
		length := c.names(target)
		if target == t && t.owns(c, identifierWords) {
			continue
		}
		if length > longest && inclusion(c, target) >= namedInclusion {
			best, longest = target, length
		}
	}
	return best
}

// names returns the length of the words by which a heading names a table, or 0.
func (c *column) names(target *table) (length int) {
	stem, marked := c.heading.unnumbered().before(identifierWords...)
	for _, term := range target.terms {
		// A number that merely ends with a table's word is a quantity, as UnitsOnLoan is, unless it has a role before it.
		role, ends := stem.before(term)
		if c.heading.is(term) || (c.kind == ontology.Text || c.share(isLong) == 1) && c.heading.singular().is(term) || target.owns(c, identifierWords) || ends && (marked || c.kind != ontology.Number || role.is(partRoles...)) {
			length = max(length, len(term))
		}
	}
	if key := target.key; key != nil && !key.heading.is(identifierWords...) && !key.heading.is(bareNames...) &&
		!key.heading.is(lesserNames...) && c.heading.ends(key.heading.phrase()) {
		length = max(length, len(key.heading.phrase()))
	}
	return length
}

// keyByNames serves sheets that refer to each other by name: a table whose
// key nothing points at takes its name for the key, if something points at that.
func (d *domain) keyByNames() {
	for _, target := range d.tables {
		name := target.evidentName()
		if name == nil || !name.unique || name == target.key || d.isTarget(target) {
			continue
		}
		key := target.key
		target.key = name
		for _, t := range d.tables {
			c := t.find(func(c *column) bool {
				return c != t.key && !t.namesItself(c) && c.kind == ontology.Text && inclusion(c, target) >= unnamedInclusion
			})
			if c != nil && t != target && !d.linked(t, target) && !d.linked(target, t) {
				d.addLink(t, c, target, "its values are names of "+target.name)
			}
		}
		if d.isTarget(target) {
			target.keyGuess = "other files refer to it by name"
		} else {
			target.key = key
		}
	}
}

// linkByName links the columns that are headed as a table and hold its names, whatever its key is.
func (d *domain) linkByName(target *table) {
	name := target.evidentName()
	if name == nil || target.key == nil {
		return
	}
	rows := indexNames(target.rows, func(row int) string { return name.cells[row] })
	isName := func(value string) bool {
		_, found := rows.Find(value)
		return found
	}
	for _, t := range d.tables {
		if t == target || d.linked(t, target) || d.linked(target, t) {
			continue
		}
		c := t.find(func(c *column) bool {
			headed := c.names(target) > 0 || target.owns(c, nameWords)
			return headed && c != t.key && c.kind == ontology.Text && !t.namesItself(c) && c.share(isName) >= sharedInclusion
		})
		if c == nil {
			continue
		}
		l := d.addLink(t, c, target, "its values are names of "+target.name)
		if l.targets = nil; target.owns(c, nameWords) {
			l.name, l.terms = t.name+"_"+target.name, nil
		}
		for _, cell := range c.cells {
			if row, found := rows.Find(cell); found {
				l.targets = append(l.targets, target.key.cells[row])
			}
		}
	}
}

func (d *domain) isTarget(t *table) bool {
	return slices.ContainsFunc(d.links, func(l *link) bool { return l.to == t })
}

func (d *domain) linked(from, to *table) bool {
	return slices.ContainsFunc(d.links, func(l *link) bool { return l.from == from && l.to == to })
}

// collapseJoin turns a table into a relation if it only pairs two things.
// One that says more of each pair stays a type, since people count, sum and list such rows.
func (d *domain) collapseJoin(t *table) {
	ends := slices.DeleteFunc(slices.Clone(d.links), func(l *link) bool { return l.from != t })
	trait := t.find(func(c *column) bool { return c != t.key && (c.kind != ontology.Date || !c.heading.has(asideTimes...)) })
	if len(ends) != 2 || d.isTarget(t) || trait != nil || t.key != nil && !t.key.heading.is("id") {
		return
	}
	from, to := ends[0], ends[1]
	if strings.HasPrefix(t.name, to.to.name) && !strings.HasPrefix(t.name, from.to.name) {
		from, to = to, from
	}
	join := &link{
		name: t.name, from: from.to, to: to.to, through: t, fromColumn: from.fromColumn, toColumn: to.fromColumn,
		targets: to.targets, guess: cmp.Or(from.guess, to.guess),
	}
	if role := slices.Concat(from.terms, to.terms); from.to == to.to && len(role) == 1 {
		join.terms = role
	} else if a, b := from.to.terms[0], to.to.terms[0]; !parseHeading(t.name).is(a+b, b+a) {
		join.terms = t.terms
	} else if compound := parseHeading(t.name); len(compound) == 2 && isWord(compound.phrase()) && compound.ends(b) {
		to.to.addTerm(compound.phrase()) // A "train station" is a station, with or without a train.
	}
	d.tables = slices.DeleteFunc(d.tables, func(other *table) bool { return other == t })
	d.links = append(slices.DeleteFunc(d.links, func(l *link) bool { return l.from == t }), join)
}
