package memory

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"strings"

	"grounder/internal/tabular"
	"grounder/ontology"
)

// sheet is the wanted columns of one file, as text and in the file's order.
type sheet struct {
	file       string
	inWorkbook bool
	lines      []int32
	columns    map[string]texts
	// merged has, for a column, the rows that only repeat a cell merged from above.
	merged map[string][]int32
}

// want notes that the ontology reads these columns of a file, at a line of its own.
func (l *loader) want(file string, line int, totals string, columns ...string) {
	if l.wanted[file] == nil {
		l.wanted[file] = &wanted{line: line}
	}
	l.wanted[file].totals = cmp.Or(l.wanted[file].totals, totals)
	l.wanted[file].columns = append(l.wanted[file].columns, columns...)
}

type wanted struct {
	line    int
	totals  string
	columns []string
}

// sheet reads a file once. It is nil if the file has a fault that hides its rows.
func (l *loader) sheet(file string) *sheet {
	read, done := l.sheets[file]
	if done {
		return read
	}
	read, err := l.read(file)
	var fault *tabular.Error
	switch {
	case errors.As(err, &fault):
		l.fault(file, fault.Line, "%s", fault.Cause)
	case errors.Is(err, fs.ErrNotExist):
		l.fault(ontology.FileName, l.wanted[file].line, "the file %q is missing", file)
	case errors.Is(err, fs.ErrInvalid):
		l.fault(ontology.FileName, l.wanted[file].line, "the file %q must be inside the domain's folder", file)
	case err != nil:
		l.fault(file, 0, "%v", err)
	}
	l.sheets[file] = read
	return read
}

func (l *loader) read(file string) (*sheet, error) {
	path, _ := tabular.SplitSheet(file)
	input, err := l.folder.Open(path)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	columns := l.wanted[file].columns
	reader, err := tabular.Open(file, input, tabular.Options{Columns: columns, Totals: cmp.Or(l.wanted[file].totals, tabular.RefuseTotals)})
	if err != nil {
		return nil, err
	}
	positions, builders := map[string]int{}, map[int]*textsBuilder{}
	for _, name := range columns {
		if at, ok := reader.Column(name); ok {
			positions[name], builders[at] = at, &textsBuilder{}
		} else {
			l.fault(file, reader.HeaderLine(), "the column %q is missing; the header has %s", name, strings.Join(reader.Header(), ", "))
		}
	}
	read := &sheet{file: file, inWorkbook: reader.IsSheet(), columns: map[string]texts{}, merged: map[string][]int32{}}
	merged := map[int][]int32{}
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		for _, at := range row.Merged {
			merged[at] = append(merged[at], int32(len(read.lines)))
		}
		read.lines = append(read.lines, int32(row.Line))
		for at, builder := range builders {
			builder.add(row.Cells[at])
		}
	}
	for name, at := range positions {
		read.columns[name], read.merged[name] = builders[at].texts(), merged[at]
	}
	for _, skipped := range reader.Skipped() {
		l.warn(file, skipped.Line, "", skipped.Cause)
	}
	return read, nil
}

// cells returns some rows of a column. A missing column, already reported, is blank.
func (s *sheet) cells(name string, rows []int32) []string {
	cells := make([]string, len(rows))
	if column, ok := s.columns[name]; ok {
		for i, row := range rows {
			cells[i] = column.at(row)
		}
	}
	return cells
}

func (s *sheet) blank(name string, row int32) bool {
	column, ok := s.columns[name]
	return !ok || column.at(row) == ""
}

func (s *sheet) line(row int32) int { return int(s.lines[row]) }
