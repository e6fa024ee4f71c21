package terminal

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"grounder/dialog"
	"grounder/graphdb"
)

// widestCell is the columns of the screen that one cell may take.
const widestCell = 40

// tableOf lays a result out, unless its sentence has said it all.
func tableOf(result dialog.Result) string {
	switch table := result.Table; {
	case table == nil:
		return ""
	case len(table.Columns) == 2 && table.Columns[1].Kind == "key" && len(result.Rows) > 0:
		return rowTable(result)
	case len(result.Groups) > len(table.Rows):
		return groupTable(result)
	case len(table.Rows) > 1:
		return columnTable(*table)
	}
	return ""
}

// columnTable lays out a table under its labels. A key is shown only where it tells namesakes apart.
func columnTable(table dialog.Table) string {
	lines := make([][]string, 1+len(table.Rows))
	for at, column := range table.Columns {
		if column.Kind == "key" && !hasNamesakes(table.Rows, at) {
			continue
		}
		if column.Unit != "" {
			column.Label += " (" + column.Unit + ")"
		}
		lines[0] = append(lines[0], column.Label)
		for i, row := range table.Rows {
			cell := cellText(row[at])
			if share, known := row[at].Number(); known && column.Kind == "fraction" {
				cell = strconv.FormatFloat(100*share, 'f', 1, 64) + "%"
			}
			lines[i+1] = append(lines[i+1], cell)
		}
	}
	if table.More {
		lines = append(lines, []string{"…"})
	}
	return align(lines)
}

// hasNamesakes reports whether the name before a column of keys stands for several.
func hasNamesakes(rows [][]graphdb.Value, key int) bool {
	keys := map[string]string{}
	for _, row := range rows {
		name := row[key-1].String()
		if other, seen := keys[name]; seen && other != row[key].String() {
			return true
		}
		keys[name] = row[key].String()
	}
	return false
}

// rowTable is for a table of nothing but its members. It gives each one's name, then each attribute that says more.
func rowTable(result dialog.Result) string {
	seen := map[string]bool{}
	for _, row := range result.Rows {
		for name, value := range row.Properties {
			if value.String() != row.Name {
				seen[name] = true
			}
		}
	}
	columns := slices.Sorted(maps.Keys(seen))
	lines := [][]string{append([]string{result.Type}, columns...)}
	for _, row := range result.Rows {
		cells := []string{row.Name}
		for _, name := range columns {
			cells = append(cells, cellText(row.Properties[name]))
		}
		lines = append(lines, cells)
	}
	if result.More {
		lines = append(lines, []string{"…"})
	}
	return align(lines)
}

// groupTable is for groups that run past the table's page.
func groupTable(result dialog.Result) string {
	var lines [][]string
	for _, group := range result.Groups {
		lines = append(lines, []string{group.Key, cellText(group.Value)})
	}
	return align(lines)
}

func cellText(value graphdb.Value) string {
	if t, ok := value.Time(); ok {
		return strings.TrimSuffix(t.Format(time.DateOnly+" 15:04"), " 00:00")
	}
	return value.String()
}

// align pads cells into columns. text/tabwriter would count Hangul as one column wide.
func align(lines [][]string) string {
	widths := make([]int, len(lines[0]))
	for _, cells := range lines {
		for i, cell := range cells {
			cells[i] = clip(strings.ReplaceAll(Plain(cell), "\n", " "))
			widths[i] = max(widths[i], screenWidth(cells[i]))
		}
	}
	table := make([]string, len(lines))
	for n, cells := range lines {
		for i, cell := range cells {
			table[n] += "  " + cell + strings.Repeat(" ", widths[i]-screenWidth(cell))
		}
		table[n] = strings.TrimRight(table[n], " ")
	}
	return strings.Join(table, "\n")
}

func clip(text string) string {
	used := 0
	for i, r := range text {
		if used += screenWidth(string(r)); used >= widestCell {
			return text[:i] + "…"
		}
	}
	return text
}

func screenWidth(text string) int {
	columns := 0
	for _, r := range text {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}
