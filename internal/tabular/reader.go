package tabular

import (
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
}

// Row is a record below the header. It owns Cells, which is as wide as the header.
type Row struct {
	// Line is where the row starts in the file, counted from 1.
	Line  int
	Cells []string
}

// Reader streams the rows of a table. Its errors, io.EOF aside, are [*Error].
type Reader struct {
	source    decoder
	verbatim  bool
	separator byte
	// text is decoded and not yet read; it starts on that line.
	text string
	line int

	header []string
	// named counts the header's columns that are in the file.
	named      int
	rows       int
	headerLine int
	// headerWidth and rowWidth count the cells, empty ones at the end
	// included, of the header and of the first row.
	headerWidth, rowWidth int
	margins               margins
}

// Open reads a table's header. The name is for messages.
func Open(name string, input io.Reader, options Options) (*Reader, error) {
	r := &Reader{source: decoder{file: name, input: input}, verbatim: options.Verbatim, line: 1}
	if err := r.fill(); err != nil {
		return nil, err
	}
	found, err := findLayout(r.text, r.source.done, options.Columns)
	switch {
	case errors.Is(err, errIncomplete):
		return nil, r.fault(1, "the header is too long, or a quote in it is never closed")
	case err != nil:
		return nil, r.fault(1, err.Error())
	case found.header == nil:
		return nil, r.fault(1, "the file is empty; it needs a header that names its columns")
	}
	r.separator = found.separator
	r.advance(r.text[found.offset:])
	header, err := r.record()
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
		row, err := r.record()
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
		if !r.verbatim {
			for i, cell := range row.Cells {
				row.Cells[i] = tidy(cell)
			}
			if r.rows == 0 && isUnits(row.Cells) {
				continue
			}
			if what := r.margins.notData(row.Cells); what != "" {
				return Row{}, r.fault(row.Line, "this row looks like "+what+", and would be counted as data; delete it")
			}
		}
		if r.rows++; len(r.header) > r.named {
			row.Cells = append(row.Cells, strconv.Itoa(r.rows))
		}
		return row, nil
	}
}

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

// record returns the next record that is not blank.
func (r *Reader) record() (Row, error) {
	for r.text != "" || !r.source.done {
		cells, rest, err := splitRecord(make([]string, 0, r.headerWidth), r.text, r.separator, r.source.done)
		if errors.Is(err, errIncomplete) {
			if err := r.fill(); err != nil {
				return Row{}, err
			}
			continue
		}
		if err != nil {
			return Row{}, r.fault(r.line, err.Error())
		}
		row := Row{Line: r.line, Cells: cells}
		r.advance(rest)
		if filled(cells) > 0 {
			return row, nil
		}
	}
	return Row{}, io.EOF
}

func (r *Reader) fill() error {
	if len(r.text) > MaxRowBytes {
		return r.fault(r.line, overLimit("row size", MaxRowBytes))
	}
	chunk, err := r.source.next()
	r.text += chunk
	return err
}

// advance drops the text before rest.
func (r *Reader) advance(rest string) {
	r.line += strings.Count(r.text[:len(r.text)-len(rest)], "\n")
	r.text = rest
}

func (r *Reader) fault(line int, cause string) error {
	return &Error{File: r.source.file, Line: line, Cause: cause}
}
