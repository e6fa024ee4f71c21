package tabular

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// RowNumber names a column that a table has whenever it is expected: if the
// file lacks it, it numbers the rows from 1. It is the key of a table with none.
const RowNumber = "row_number"

// Options adjust how a table is read.
type Options struct {
	// Columns are those that the caller expects. They help to find the header,
	// and none may be there twice; one that is missing is the caller's to report.
	Columns []string
	// Verbatim keeps cells as written, for a caller that writes them out again.
	// Otherwise they are trimmed, and NULL and \N are empty.
	Verbatim bool
	// Totals says what becomes of a row that looks like a total or a note.
	// If it is empty the row is refused, with no word of an ontology.
	Totals string
}

// The choices of [Options.Totals], as an ontology states them.
const (
	RefuseTotals = "refuse"
	SkipTotals   = "skip"
	KeepTotals   = "keep"
)

// Row is a record below the header. It owns Cells, which is as wide as the header.
type Row struct {
	// Line is where the row starts in the file, counted from 1.
	Line  int
	Cells []string
	// Merged lists the columns whose cell only repeats one that is merged with it from above.
	Merged []int
}

// records gives the records that are not blank, from the header on, and then io.EOF.
type records interface {
	record() (Row, error)
}

// Reader streams the rows of a table. Its errors, io.EOF aside, are [*Error].
type Reader struct {
	name      string
	source    records
	verbatim  bool
	totals    string
	separator byte

	header []string
	// named counts the header's columns that are in the file.
	named      int
	rows       int
	headerLine int
	// headerWidth and rowWidth count the cells, empty ones at the end
	// included, of the header and of the first row.
	headerWidth, rowWidth int
	margins               margins
	skipped               []*Error
	// ahead is the record after the current one, once it has been looked at.
	ahead *peeked
}

type peeked struct {
	row Row
	err error
}

// Open reads the header of a table in text or in an Excel workbook. The name
// is for messages, and may choose a sheet as [SheetName] does.
func Open(name string, input io.Reader, options Options) (*Reader, error) {
	r := &Reader{name: name, verbatim: options.Verbatim, totals: options.Totals}
	if err := r.openSource(bufio.NewReader(input), options.Columns); err != nil {
		return nil, err
	}
	header, err := r.source.record()
	if err != nil {
		return nil, err
	}
	r.setHeader(header)
	if slices.Contains(options.Columns, RowNumber) && columnsNamed(r.header, RowNumber) == nil {
		r.header = append(r.header, RowNumber)
	}
	for _, column := range options.Columns {
		if at := columnsNamed(r.header, column); len(at) > 1 {
			return nil, r.fault(r.headerLine,
				fmt.Sprintf("columns %d and %d are both named %s; rename one", at[0]+1, at[1]+1, quote(column)))
		}
	}
	return r, nil
}

func (r *Reader) openSource(input *bufio.Reader, expected []string) (err error) {
	if magic, _ := input.Peek(len(zipMagic)); string(magic) == zipMagic {
		r.source, err = openSheet(r.name, input, expected, !r.verbatim)
		return err
	}
	text, err := openText(r.name, input, expected)
	if err == nil {
		r.source, r.separator = text, text.separator
	}
	return err
}

// IsSheet reports whether the table is in a workbook, whose numbers always have a decimal point.
func (r *Reader) IsSheet() bool {
	_, is := r.source.(*sheetRecords)
	return is
}

func (r *Reader) setHeader(row Row) {
	r.header, r.headerLine, r.headerWidth = row.Cells, row.Line, len(row.Cells)
	for i, cell := range r.header {
		r.header[i] = strings.Join(strings.Fields(cell), " ")
	}
	for r.header[len(r.header)-1] == "" {
		r.header = r.header[:len(r.header)-1]
	}
	r.named = len(r.header)
}

// Header returns the columns' names without stray spaces. Unnamed columns at the end are dropped.
func (r *Reader) Header() []string { return r.header }

// HeaderLine returns the line that the header is on.
func (r *Reader) HeaderLine() int { return r.headerLine }

// Separator returns what separates cells; a comma for a table of one column.
func (r *Reader) Separator() rune {
	if r.separator == noSeparator {
		return ','
	}
	return rune(r.separator)
}

// Column returns the index of the one column with that name. Failing an exact
// match, case, spaces, hyphens and underscores do not count.
func (r *Reader) Column(name string) (int, bool) {
	if at := columnsNamed(r.header, name); len(at) == 1 {
		return at[0], true
	}
	return 0, false
}

// Next returns the next row, or io.EOF. It passes over blank rows, repeats of
// the header, and a row of units under it.
func (r *Reader) Next() (Row, error) {
	for {
		row, err := r.take()
		if err != nil {
			return Row{}, err
		}
		if cause := r.misfit(row.Cells); cause != "" {
			return Row{}, r.fault(row.Line, cause)
		}
		row.Cells = row.Cells[:r.named]
		if r.named > 1 && slices.EqualFunc(row.Cells, r.header[:r.named], sameName) {
			continue
		}
		tidied := row.Cells
		if r.verbatim {
			tidied = slices.Clone(tidied)
		}
		for i, cell := range tidied {
			tidied[i] = tidy(cell)
		}
		if r.rows == 0 && isUnits(tidied) {
			continue
		}
		if what := r.margins.notData(Row{Cells: tidied, Merged: row.Merged}, r.isLast); what != "" && r.totals != KeepTotals {
			if err := r.skip(row.Line, what); err != nil {
				return Row{}, err
			}
			continue
		}
		if r.rows++; len(r.header) > r.named {
			row.Cells = append(row.Cells, strconv.Itoa(r.rows))
		}
		return row, nil
	}
}

func (r *Reader) take() (Row, error) {
	if next := r.ahead; next != nil {
		r.ahead = nil
		return next.row, next.err
	}
	return r.source.record()
}

// isLast reports whether no record follows the one that was taken.
func (r *Reader) isLast() bool {
	row, err := r.take()
	r.ahead = &peeked{row, err}
	return errors.Is(err, io.EOF)
}

// skip notes a row that is no data, or refuses it.
func (r *Reader) skip(line int, what string) error {
	cause := "this row looks like " + what
	switch r.totals {
	case SkipTotals:
		r.skipped = append(r.skipped, &Error{r.name, line, cause + ", and is passed over"})
		return nil
	case RefuseTotals:
		return r.fault(line, cause+", and would be counted as data; state `totals: skip` in the ontology, or `totals: keep` if it is data")
	}
	return r.fault(line, cause+", and would be counted as data; delete it")
}

// Skipped names the rows that [SkipTotals] has passed over so far.
func (r *Reader) Skipped() []*Error { return r.skipped }

func sameName(cell, name string) bool { return strings.TrimSpace(cell) == name }

// misfit says why a record's cells may have slipped from their columns. Extra
// empty cells pass only if all rows have them, since a stray separator in a
// row that ends with a blank looks just the same.
func (r *Reader) misfit(cells []string) string {
	if r.rowWidth == 0 {
		r.rowWidth = len(cells)
	}
	count, named := len(cells), r.named
	switch {
	case count < named:
		return fmt.Sprintf("the header has %d columns and this row only %d", named, count)
	case filled(cells[named:]) > 0:
		return fmt.Sprintf("this row has more cells than the header's %d columns; quote any cell that holds %q", named, r.Separator())
	case count != r.rowWidth && max(count, r.rowWidth) > r.headerWidth:
		return fmt.Sprintf("this row has %d cells and the first row %d; quote any cell that holds %q", count, r.rowWidth, r.Separator())
	}
	return ""
}

func (r *Reader) fault(line int, cause string) error {
	return &Error{File: r.name, Line: line, Cause: cause}
}
