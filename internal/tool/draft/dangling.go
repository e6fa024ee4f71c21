package draft

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"grounder/internal/lists"
	"grounder/internal/tabular"
)

// findDangling counts and names the rows of a link that the loader will not be able to place.
// It comes after the types' names are chosen, since a cell may hold a name in place of a key.
func (d *domain) findDangling(l *link) {
	if l.fromColumn == nil {
		return
	}
	in := cmp.Or(l.through, l.from)
	if l.toColumn == nil {
		l.dangling = d.countLost(in, l.fromColumn, l.to)
	} else {
		l.dangling = max(d.countLost(in, l.fromColumn, l.from), d.countLost(in, l.toColumn, l.to))
	}
	if l.dangling > 0 {
		d.warn("%s: rows that point at nothing are left out of the relation between %s and %s (%d of them)", in.file, l.from.name, l.to.name, l.dangling)
	}
}

// countLost warns of the commonest values that point at nothing, with what they were likely meant for.
func (d *domain) countLost(in *table, c *column, target *table) (rows int) {
	lost := slices.DeleteFunc(slices.Sorted(maps.Keys(c.counts)), target.hasKey)
	if len(lost) == 0 {
		return 0
	}
	named := indexNames(target.rows, func(row int) string {
		if target.key.cells[row] == "" {
			return ""
		}
		return target.entityName(row)
	})
	lost = lists.Keep(lost, func(value string) bool {
		_, found := named.Find(value)
		return !found
	})
	slices.SortStableFunc(lost, func(a, b string) int { return c.counts[b] - c.counts[a] })
	for i, value := range lost {
		if rows += c.counts[value]; i >= mostNamed {
			continue
		}
		verdict := "matches no single " + target.name
		if likely := cmp.Or(tabular.Nearest(value, maps.Keys(target.key.counts)), tabular.Nearest(value, maps.Keys(target.names))); likely != "" {
			verdict = fmt.Sprintf("is likely %.60q", likely)
		}
		d.warn("%s:%d: %s %.60q (in %d of its rows) %s; correct it in the file",
			in.file, in.lines[slices.Index(c.cells, value)], c.name, value, c.counts[value], verdict)
	}
	return rows
}

func indexNames(rows int, name func(row int) string) tabular.Names {
	index := tabular.Names{}
	for row := range rows {
		index.Add(name(row), row)
	}
	return index
}
