package terminal

import (
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"grounder/dialog"
	"grounder/graphdb"
)

// widestCell is the columns of the screen that one cell may take.
const widestCell = 40

// rowTable lays out a result's rows: the name, then each attribute that says more.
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
