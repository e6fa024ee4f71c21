package draft

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// table is a file's rows, or a sample of one label's nodes or one kind of edge.
type table struct {
	// A table has a file or a label, except that of an edge's properties.
	file, label string
	heading     heading
	columns     []*column
	rows        int
	separator   rune
	inWorkbook  bool
	// lines says where each row is in the file.
	lines []int

	name  string
	terms []string
	// key is nil for a table whose rows are numbered.
	key        *column
	keyGuess   string
	nameParts  []*column
	nameGuess  string
	names      names
	aliases    []*column
	codes      []*column
	kind       ontology.Kind
	time       *column
	attributes []*column
	snapshotOf *link
	// kindOf is the table of all entities, if this one has those of a kind.
	kindOf *table
	format ontology.Format
	totals string
}

// column holds a table's values for one property, "" where there is none.
type column struct {
	name    string
	heading heading
	cells   []string
	// counts says how often each value occurs, and filled how many cells have one.
	counts map[string]int
	filled int
	// sample is filled cells from all through the column, which its traits are judged on.
	sample []string
	// unique means that every row of the whole source has a value of its own.
	unique bool
	isList bool
	// mergedAt is the first line that repeats a merged cell, or 0.
	mergedAt int

	kind ontology.AttributeKind
	unit string
	// used is set once the column has a part other than attribute.
	used bool
	// omitted says why the draft leaves the column out.
	omitted string
}

const sampleCells = 2000

func newColumn(name string, cells []string) *column {
	c := &column{name: name, heading: parseHeading(name), cells: cells, counts: map[string]int{}, kind: ontology.Text}
	for _, cell := range cells {
		if cell != "" {
			c.counts[cell]++
			c.filled++
		}
	}
	c.unique = len(c.counts) == len(cells)
	step, seen := 1+c.filled/sampleCells, 0
	for _, cell := range cells {
		if cell != "" {
			if seen%step == 0 {
				c.sample = append(c.sample, cell)
			}
			seen++
		}
	}
	return c
}

// share returns the part of the sample that passes a test.
func (c *column) share(test func(string) bool) float64 {
	passed := 0
	for _, value := range c.sample {
		if test(value) {
			passed++
		}
	}
	return float64(passed) / float64(max(1, len(c.sample)))
}

// variety returns the number of distinct values for each row: 1 if all differ.
func (c *column) variety() float64 { return float64(len(c.counts)) / float64(len(c.cells)) }

func (c *column) free() bool { return !c.used && c.omitted == "" }

// identifies reports whether the heading is that of a key, this table's or another's.
func (c *column) identifies() bool {
	return c.heading.ends(identifierWords...) && !c.heading.has(labelWords...)
}

// find returns the first free column that passes a test, or nil.
func (t *table) find(test func(*column) bool) *column {
	for _, c := range t.columns {
		if c.free() && test(c) {
			return c
		}
	}
	return nil
}

// findFirst returns what the first test that finds anything finds.
func (t *table) findFirst(tests ...func(*column) bool) *column {
	for _, test := range tests {
		if c := t.find(test); c != nil {
			return c
		}
	}
	return nil
}

// owns reports whether a column is headed by the table's own word and one of the endings.
func (t *table) owns(c *column, endings []string) bool {
	return slices.ContainsFunc(t.terms, func(term string) bool { return c.heading.follows(term, endings) }) ||
		c.heading.follows(t.heading.phrase(), endings)
}

// word is the last of the type's name, which says what kind of thing it lists.
func (t *table) word() string { return t.name[strings.LastIndexByte(t.name, '_')+1:] }

// isShortFor reports whether a word is the table's, or shortens it as emp and crs do employee and course.
func (t *table) isShortFor(word string) bool {
	rest := t.word()
	if word == rest || word == "" || rest == "" || word[0] != rest[0] || len(word) > 1 && text.HasHangul(word) {
		return word == rest
	}
	for _, letter := range word {
		var found bool
		if _, rest, found = strings.Cut(rest, string(letter)); !found {
			return false
		}
	}
	return len(word) <= len("dept") && (len(word) < len("dept") || !isWord(word))
}

// source names the table in a warning.
func (t *table) source() string { return cmp.Or(t.file, t.label) }

// nameTables gives each table a type's name and terms. Two files that list the
// same thing, as one a year may, keep their full names to tell them apart.
func (d *domain) nameTables() {
	subjects := map[string]int{}
	for _, t := range d.tables {
		subjects[t.heading.subject().joined()]++
	}
	taken := names{}
	for _, t := range d.tables {
		subject := t.heading.subject()
		if subjects[subject.joined()] > 1 {
			subject = t.heading.singular()
		}
		t.name = taken.claim(cmp.Or(subject.snake(), "item"))
		t.addTerm(parseHeading(t.name).phrase())
		if full := t.heading.phrase(); text.HasHangul(full) && !isDigits(t.heading[len(t.heading)-1]) {
			t.addTerm(full)
		}
	}
}

// callAfterRows calls a table's rows as its first column does, if its file is named for the groups that they fall in.
func (d *domain) callAfterRows(t *table) {
	if t.find(func(c *column) bool { return c.heading.is(t.terms...) && c.variety() <= 0.5 }) == nil {
		return
	}
	first := t.columns[0]
	word := first.heading.singular().phrase()
	if first.unique && first.share(isWorded) > 0.9 && word != "" && !first.identifies() && !first.heading.ends(nameWords...) && !d.isTypeTerm(word) {
		t.terms = []string{word}
	}
}

func (t *table) addTerm(term string) {
	if !slices.Contains(t.terms, term) {
		t.terms = append(t.terms, term)
	}
}

// entityName returns the name in a row.
func (t *table) entityName(row int) string {
	var name heading
	for _, part := range t.nameParts {
		if part.cells[row] != "" {
			name = append(name, part.cells[row])
		}
	}
	return name.phrase()
}
