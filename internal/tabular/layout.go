package tabular

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// sampleRecords is how many records are looked at to find separator and header.
const sampleRecords = 60

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([\t!#-/:-@|~^])"?[,;\t ]*\n`)

// layout is one way to read the start of a file.
type layout struct {
	separator byte
	// header is the header's cells, and offset where it starts in the text.
	header []string
	offset int
	// matched counts the expected columns in the header, and regular the
	// records that this separator splits alike.
	matched, regular int
}

// findLayout returns the separator and header that explain the text best.
// The header is nil if the text has no record.
func findLayout(text string, final bool, expected []string) (layout, error) {
	separators, start := []byte{',', ';', '\t', '|'}, 0
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		separators, start = []byte(line[1]), len(line[0])
	}
	var best layout
	var firstErr error
	for _, separator := range separators {
		records, err := sample(text, start, separator, final)
		if len(records) == 0 {
			if firstErr == nil {
				firstErr = err
			}
			continue
		}
		if next := layOut(records, separator, expected); best.header == nil || next.beats(best) {
			best = next
		}
	}
	if best.header == nil {
		return best, firstErr
	}
	if len(best.header) == 1 && start == 0 {
		best.separator = noSeparator
	}
	return best, nil
}

func (l layout) beats(other layout) bool {
	return slices.Compare(
		[]int{l.matched, l.regular, len(l.header)},
		[]int{other.matched, other.regular, len(other.header)}) > 0
}

type record struct {
	offset int
	cells  []string
}

// sample returns the first records that are not blank, up to any fault.
func sample(text string, offset int, separator byte, final bool) ([]record, error) {
	var records []record
	for offset < len(text) && len(records) < sampleRecords {
		cells, rest, err := splitRecord(nil, text[offset:], separator, final)
		if err != nil {
			return records, err
		}
		if filled(cells) > 0 {
			records = append(records, record{offset, cells})
		}
		offset = len(text) - len(rest)
	}
	return records, nil
}

// layOut takes for the header the first record that is no title, unless
// another holds more of the expected columns.
func layOut(records []record, separator byte, expected []string) layout {
	usual, _ := commonest(records, filled)
	header := records[max(0, slices.IndexFunc(records, func(r record) bool { return !isTitle(r.cells, usual) }))]
	matched := countColumns(header.cells, expected)
	for _, other := range records {
		if count := countColumns(other.cells, expected); count > matched {
			header, matched = other, count
		}
	}
	width, regular := commonest(records, func(cells []string) int { return len(cells) })
	if width == 1 || len(header.cells) == 1 {
		regular = 0
	}
	return layout{separator, header.cells, header.offset, matched, regular}
}

// commonest returns the measure that most records share, the larger on a tie.
func commonest(records []record, measure func([]string) int) (value, count int) {
	counts := map[int]int{}
	for _, r := range records {
		m := measure(r.cells)
		if counts[m]++; counts[m] > count || counts[m] == count && m > value {
			value, count = m, counts[m]
		}
	}
	return value, count
}

// isTitle reports whether a record is a title or a note such as
// "Exported:,2026-03-09", in a table whose rows usually fill so many cells.
func isTitle(cells []string, usual int) bool {
	count := filled(cells)
	switch {
	case count >= usual:
		return false
	case cells[0] == "" && count == usual-1: // A header over an unnamed index column.
		return false
	case 2*count <= usual:
		return true
	}
	return slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Contains(cell, ":") || cell != "" && unicode.IsDigit(rune(cell[0]))
	})
}

func countColumns(header, expected []string) (count int) {
	for _, name := range expected {
		if len(columnsNamed(header, name)) > 0 {
			count++
		}
	}
	return count
}

// columnsNamed returns the columns with exactly that name, or else those that
// differ from it only in case, spaces, hyphens and underscores.
func columnsNamed(header []string, name string) []int {
	var exact, loose []int
	folded := foldName(name)
	for i, cell := range header {
		switch {
		case cell == "":
		case cell == name:
			exact = append(exact, i)
		case foldName(cell) == folded:
			loose = append(loose, i)
		}
	}
	if exact != nil {
		return exact
	}
	return loose
}

func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}
