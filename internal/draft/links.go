package draft

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/tabular"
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
	d.linkByNames()
	for _, t := range d.tables {
		d.linkToPeople(t)
	}
	for _, t := range slices.Clone(d.tables) {
		d.collapseJoin(t)
	}
	for _, l := range d.links {
		if l.dangling > 0 {
			d.warn("%s: rows that point at nothing are left out of the relation between %s and %s (%d of them)",
				cmp.Or(l.through, l.from).file, l.from.name, l.to.name, l.dangling)
			d.suggestKeys(l)
		}
	}
}

// suggestKeys names what the commonest values that point at nothing were likely meant for.
func (d *domain) suggestKeys(l *link) {
	const mostTried = 10
	ends := map[*column]*table{l.fromColumn: l.to}
	if l.toColumn != nil {
		ends = map[*column]*table{l.fromColumn: l.from, l.toColumn: l.to}
	}
	for _, c := range []*column{l.fromColumn, l.toColumn} {
		if c == nil {
			continue
		}
		lost := slices.DeleteFunc(slices.Sorted(maps.Keys(c.counts)), ends[c].hasKey)
		slices.SortStableFunc(lost, func(a, b string) int { return c.counts[b] - c.counts[a] })
		for _, value := range lost[:min(len(lost), mostTried)] {
			if key := tabular.Nearest(value, maps.Keys(ends[c].key.counts)); key != "" {
				in := cmp.Or(l.through, l.from)
				d.warn("%s:%d: %s %.60q (in %d of its rows) is likely %.60q; correct it in the file",
					in.file, in.lines[slices.Index(c.cells, value)], c.name, value, c.counts[value], key)
			}
		}
	}
}

// linkToPeople links a table with no names by its own key to that of people, if it lists a kind of them.
func (d *domain) linkToPeople(t *table) {
	if t.key == nil || t.evidentNames() != nil {
		return
	}
	for _, target := range d.tables {
		if target != t && inclusion(t.key, target) == 1 && !d.linked(t, target) && !d.linked(target, t) && target.word() == "person" && lexicon.IsA(t.word(), "person") {
			d.links = append(d.links, &link{
				name: t.name + "_" + target.name, from: t, to: target, fromColumn: t.key, targets: t.key.cells, guess: "it is a kind of " + target.name + ", under the same keys",
			})
			return
		}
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

func (d *domain) addLink(t *table, c *column, target *table, guess string) {
	c.used = true
	l := &link{from: t, to: target, fromColumn: c, targets: c.cells, guess: guess}
	for value, count := range c.counts {
		if !target.hasKey(value) {
			l.dangling += count
		}
	}
	role, _ := c.heading.before(identifierWords...)
	if len(role) == 0 || target.owns(c, identifierWords) || role.is(target.terms...) || c.heading.is(target.key.heading.phrase()) {
		l.name = t.name + "_" + target.name
	} else {
		l.name, l.terms = role.snake(), roleTerms(role, target)
	}
	d.links = append(d.links, l)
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

// likelyTarget returns the one table that a column's values and hints point to best.
func (d *domain) likelyTarget(t *table, c *column) *table {
	var best []*table
	most := 1
	for _, target := range d.tables {
		if inclusion(c, target) < unnamedInclusion || target == t && slices.Equal(c.cells, t.key.cells) {
			continue
		}
		if weight := hint(t, c, target); weight > most {
			best, most = []*table{target}, weight
		} else if weight == most {
			best = append(best, target)
		}
	}
	if len(best) != 1 {
		return nil
	}
	return best[0]
}

// hint weighs what speaks for a link besides inclusion. That alone proves
// nothing for small integers, since every table counts from 1.
func hint(t *table, c *column, target *table) (weight int) {
	const coveredKeys = 8
	points := c.identifies() || c.heading.ends(pointerWords...)
	role, _ := c.heading.before(identifierWords...)
	for _, clue := range []struct {
		weight int
		holds  bool
	}{
		{3, (role.ends(workerRoles...) || c.heading.is(workerRoles...) || c.kind != ontology.Number && c.heading.has(workerRoles...)) && target.listsAny(workerTables)},
		{2, target == t && (role.ends(parentRoles...) || points && c.heading.has(parentRoles...))},
		{2, target != t && points && sharesStem(role, target)},
		{2, target != t && c.heading.is(target.word())},
		{1, target != t && len(role) > 0 && (c.identifies() || c.kind == ontology.Number && c.share(isLong) == 1) && playsRole(target, role[len(role)-1])},
		{1, target != t && c.fallsAmongSerials(target)},
		{1, c.share(isDistinctive) > 0.9 && (points || c.kind == ontology.Text)},
		{1, target != t && c.identifies() && len(c.counts) >= coveredKeys && len(c.counts) == target.rows},
	} {
		if clue.holds {
			weight += clue.weight
		}
	}
	return weight
}

// playsRole reports whether a table lists people, and a word is one for a person, such as "instructor".
func playsRole(target *table, word string) bool {
	return lexicon.IsA(word, "person") && (lexicon.IsA(target.word(), "person") || len(target.evidentNames()) > 1)
}

// fallsAmongSerials reports whether several numbers are all keys of a table that
// numbers its rows from far above their count, as from 1001. A quantity would stray outside them.
func (c *column) fallsAmongSerials(target *table) bool {
	const several, farAbove = 3, 10
	high := func(key string) bool {
		n, err := strconv.Atoi(key)
		return err == nil && n > farAbove*target.rows && isLong(key) && !isYear(key)
	}
	return len(c.counts) >= several && !c.measuresAmount() && inclusion(c, target) == 1 && target.key.share(high) == 1
}

// isLong reports whether a number is too large to be in a table's keys merely because both count from 1.
func isLong(value string) bool { return len(value) > len("999") }

// sharesStem reports whether a word of the heading shortens the table's: ship for shipper.
func sharesStem(role heading, target *table) bool {
	const shortest = 3
	return slices.ContainsFunc(role, func(word string) bool {
		return len(word) >= shortest && strings.HasPrefix(target.name, word)
	})
}

// isDistinctive reports whether a value is unlikely to be among a table's keys by chance.
func isDistinctive(value string) bool {
	const digits, letters = 5, 2
	if isDigits(value) {
		return len(value) >= digits || hasLeadingZero(value)
	}
	return len(value) >= letters
}

// linkByNames serves sheets that refer to each other by name: a table whose
// key nothing points at takes its name for the key, if something points at that.
func (d *domain) linkByNames() {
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

func (d *domain) isTarget(t *table) bool {
	return slices.ContainsFunc(d.links, func(l *link) bool { return l.to == t })
}

func (d *domain) linked(from, to *table) bool {
	return slices.ContainsFunc(d.links, func(l *link) bool { return l.from == from && l.to == to })
}

// collapseJoin turns a table into a relation if it only pairs two things.
// One that has a time records events, which people count, and stays a type.
func (d *domain) collapseJoin(t *table) {
	ends := slices.DeleteFunc(slices.Clone(d.links), func(l *link) bool { return l.from != t })
	if len(ends) != 2 || d.isTarget(t) || t.mainTime() != nil || t.evidentName() != nil || ends[1].fromColumn == t.key || t.describesThings() {
		return
	}
	extra := t.find(func(c *column) bool { return c != t.key && c.kind != ontology.Date })
	if t.key != nil && (extra != nil || !t.key.heading.is("id")) {
		return
	}
	from, to := ends[0], ends[1]
	// Only a type's numbers can be summed. But as a type it is two steps, and a path as short would compete with it.
	if t.find(func(c *column) bool { return c != t.key && c.isFigure() }) != nil && !d.near(from.to, to.to, t) {
		return
	}
	if strings.HasPrefix(t.name, to.to.name) && !strings.HasPrefix(t.name, from.to.name) {
		from, to = to, from
	}
	join := &link{
		name: t.name, from: from.to, to: to.to, through: t, fromColumn: from.fromColumn, toColumn: to.fromColumn,
		targets: to.targets, dangling: max(from.dangling, to.dangling), guess: cmp.Or(from.guess, to.guess),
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

// describesThings reports whether a table's rows are more than pairs: people in a role, or things with several traits.
func (t *table) describesThings() bool {
	const several = 3
	traits := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return !c.free() || c == t.key })
	return len(traits) >= several || len(traits) > 0 && t.name == t.word() && lexicon.IsA(t.word(), "person")
}

// isFigure reports whether a column holds numbers that people would sum or average.
func (c *column) isFigure() bool {
	return c.kind == ontology.Number && !c.isDated() && !c.heading.ends(ordinalWords...)
}

// near reports whether two tables are at most two links apart, without going through a third.
func (d *domain) near(a, b, without *table) bool {
	joined := func(x, y *table) bool { return x == y || d.linked(x, y) || d.linked(y, x) }
	return slices.ContainsFunc(d.tables, func(via *table) bool { return via != without && joined(a, via) && joined(via, b) })
}
