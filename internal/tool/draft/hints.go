package draft

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lists"
	"grounder/ontology"
)

// These are the links that no heading names, which are guessed from the values.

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
	amongKeys := target != t && c.fallsAmongKeys(target)
	for _, clue := range []struct {
		weight int
		holds  bool
	}{
		{3, (role.ends(workerRoles...) || c.heading.is(workerRoles...) || c.kind != ontology.Number && c.heading.has(workerRoles...)) && target.listsAny(workerTables)},
		{2, target == t && (role.ends(parentRoles...) || points && c.heading.has(parentRoles...))},
		{2, target != t && points && sharesStem(role, target)},
		{2, target != t && role.is(target.word())},
		{1, target != t && len(role) > 0 && (c.identifies() || c.kind == ontology.Number && c.share(isLong) == 1) && playsRole(target, role[len(role)-1])},
		{1, amongKeys},
		{1, amongKeys && strings.HasSuffix(c.heading.joined(), target.word())},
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

// fallsAmongKeys reports whether numbers are all keys of a table that has few of the numbers
// up to its highest, as when it counts from 1001. A quantity would stray outside them.
func (c *column) fallsAmongKeys(target *table) bool {
	const sparse, unlikely = 0.1, 0.002
	_, high := target.key.span()
	density := float64(target.rows) / float64(max(1, high))
	return density < sparse && math.Pow(density, float64(len(c.counts))) < unlikely && len(c.counts) > 1 &&
		inclusion(c, target) == 1 && !c.measuresAmount() && target.key.share(isYear) < 1
}

// span returns the lowest and highest of a column's values, or zeros unless its sample is whole numbers.
func (c *column) span() (low, high int) {
	low = math.MaxInt
	for _, value := range c.sample {
		n, err := strconv.Atoi(value)
		if err != nil {
			return 0, 0
		}
		low, high = min(low, n), max(high, n)
	}
	return low, high
}

// isScattered reports whether a column has few of the numbers in its range. Two that count from the same number have not.
func (c *column) isScattered() bool {
	const gap = 20
	low, high := c.span()
	return high-low > gap*len(c.counts)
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

// linkLikeSibling links a column with too few values to judge by, if its heading ends as that of one that its values alone linked.
func (d *domain) linkLikeSibling(sibling *link) {
	last := sibling.fromColumn.heading.unnumbered()
	if sibling.guess == "" || len(last) < 2 || sibling.fromColumn.identifies() {
		return
	}
	for _, c := range sibling.from.columns {
		if c.free() && c != sibling.from.key && c.heading.unnumbered().ends(last[len(last)-1]) && inclusion(c, sibling.to) == 1 {
			d.addLink(sibling.from, c, sibling.to, sibling.guess)
		}
	}
}

// linkByOwnKey links a table that adds columns to some or all of another's rows, under the same keys.
func (d *domain) linkByOwnKey(t *table) {
	if t.key == nil {
		return
	}
	homes := lists.Keep(d.tables, func(home *table) bool {
		return home != t && inclusion(t.key, home) == 1 && !d.linked(t, home) && !d.linked(home, t) && t.extends(home)
	})
	if len(homes) == 1 {
		home := homes[0]
		d.links = append(d.links, &link{
			name: t.name + "_" + home.name, from: t, to: home, fromColumn: t.key, targets: t.key.cells, guess: "its keys are keys of " + home.name,
		})
	}
}

// extends reports whether it is no accident that all of a table's keys are another's.
func (t *table) extends(home *table) bool {
	kindOfPeople := t.evidentNames() == nil && home.word() == "person" && lexicon.IsA(t.word(), "person")
	return kindOfPeople || t.rows < home.rows && home.key.isScattered() && t.key.fallsAmongKeys(home)
}
