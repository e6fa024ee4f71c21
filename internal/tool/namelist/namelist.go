// Package namelist matches a column of a table against a graph's names, and
// writes the same rows with the outcome beside them.
package namelist

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/tabular"
	"grounder/policy"
)

// Options say what to match and how to write it.
type Options struct {
	Column string
	// Types limits the look-up; none means every type.
	Types []string
	// RunnersUp is how many other candidates are listed.
	RunnersUp int
	// Verbatim writes the table's own cells as they are, even those that a spreadsheet would run.
	Verbatim bool
	// BOM starts the output with the mark by which Excel knows UTF-8.
	BOM bool
	// Progress, if set, is told now and then how many rows have been written.
	Progress func(rows int)
}

// Tally counts the rows by their decision.
type Tally map[policy.Decision]int

// Blank is the decision on a row that has no name to look up.
const Blank policy.Decision = "blank"

// String sums the tally up for a person.
func (t Tally) String() string {
	return fmt.Sprintf("%d resolved, %d in doubt, %d not found, %d blank", t[policy.Resolve], t[policy.Clarify], t[policy.Fallback], t[Blank])
}

// A batch ends at either bound, which keeps every core busy and memory flat.
const (
	batchRows  = 2048
	batchBytes = 8 << 20
)

// longestName is the most bytes that are looked up. A longer cell is prose, and slow to compare.
const longestName = 2000

// List is a table whose header has been read.
type List struct {
	table   *tabular.Reader
	column  int
	options Options
}

// Open reads a table's header and finds the column. The name is for messages.
func Open(name string, input io.Reader, options Options) (*List, error) {
	table, err := tabular.Open(name, input, tabular.Options{Columns: []string{options.Column}, Verbatim: true})
	if err != nil {
		return nil, err
	}
	column, found := table.Column(options.Column)
	if !found {
		return nil, &tabular.Error{File: name, Line: table.HeaderLine(),
			Cause: fmt.Sprintf("there is no column %q; the columns are %.80q", options.Column, table.Header())}
	}
	return &List{table: table, column: column, options: options}, nil
}

// Match writes the rows in their order, as comma-separated UTF-8. On an error the output is incomplete.
func (l *List) Match(ctx context.Context, grounder *grounding.Grounder, output io.Writer) (Tally, error) {
	if err := l.checkTypes(grounder); err != nil {
		return nil, err
	}
	if l.options.BOM {
		if _, err := io.WriteString(output, "\ufeff"); err != nil {
			return nil, err
		}
	}
	out := csv.NewWriter(output)
	records := [][]string{l.record(l.table.Header(), addedColumns(l.table.Header()))}
	tally, written := Tally{}, 0
	for {
		rows, err := l.readBatch()
		if err != nil {
			return nil, err
		}
		mentions, err := l.lookUp(ctx, grounder, rows)
		if err != nil {
			return nil, err
		}
		for i, mention := range mentions {
			tally[mention.Decision]++
			records = append(records, l.record(rows[i], addedCells(mention, l.options.RunnersUp)))
		}
		if err := out.WriteAll(records); err != nil || len(rows) == 0 {
			return tally, err
		}
		records, written = records[:0], written+len(rows)
		if l.options.Progress != nil {
			l.options.Progress(written)
		}
	}
}

func (l *List) checkTypes(grounder *grounding.Grounder) error {
	var known []string
	for _, typ := range grounder.Ontology().Types {
		known = append(known, typ.Name)
	}
	for _, typ := range l.options.Types {
		if !slices.Contains(known, typ) {
			return fmt.Errorf("unknown type %q; the types are: %s", typ, strings.Join(known, ", "))
		}
	}
	return nil
}

// readBatch returns no rows once the table has ended.
func (l *List) readBatch() (rows [][]string, err error) {
	for size := 0; len(rows) < batchRows && size < batchBytes; {
		row, err := l.table.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		rows = append(rows, row.Cells)
		for _, cell := range row.Cells {
			size += len(cell)
		}
	}
	return rows, nil
}

// lookUp returns a mention for each row.
func (l *List) lookUp(ctx context.Context, grounder *grounding.Grounder, rows [][]string) ([]grounding.Mention, error) {
	mentions := make([]grounding.Mention, len(rows))
	var queries []grounding.Query
	var places []int
	for i, row := range rows {
		switch name := strings.TrimSpace(row[l.column]); {
		case name == "" || name == "NULL" || name == `\N`:
			mentions[i].Decision = Blank
		case len(name) > longestName:
			mentions[i].Decision = policy.Fallback
		default:
			queries = append(queries, grounding.Query{Text: name, Types: l.options.Types, Limit: l.options.RunnersUp + 1})
			places = append(places, i)
		}
	}
	matched, err := grounder.Match(ctx, queries)
	for i, mention := range matched {
		mentions[places[i]] = mention
	}
	return mentions, err
}

func (l *List) record(own, added []string) []string {
	record := slices.Concat(own, added)
	for i, cell := range record {
		if i >= len(own) || !l.options.Verbatim {
			record[i] = tabular.SafeCell(cell)
		}
	}
	return record
}
