package draft

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"grounder/internal/tabular"
)

// FromFiles drafts a domain of that name from a folder's CSV, TSV and Excel files, or from only those named.
// A file that cannot be read for certain is an error that names its line.
func FromFiles(folder fs.FS, name string, only ...string) (*Draft, error) {
	d := &domain{name: name}
	if err := d.readFolder(folder, only); err != nil {
		return nil, err
	}
	d.dropSharedPrefix()
	d.nameTables()
	for _, t := range d.tables {
		t.omitUnfit()
		d.settleKinds(t)
		t.findLists()
		d.callAfterRows(t)
	}
	d.chooseKeys()
	d.findLinks()
	for _, t := range d.tables {
		if err := t.checkNumbering(); err != nil {
			return nil, err
		}
	}
	return d.finish()
}

func (d *domain) readFolder(folder fs.FS, only []string) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return err
	}
	var faults []error
	for _, entry := range entries {
		name := entry.Name()
		switch extension := strings.ToLower(path.Ext(name)); {
		case entry.IsDir() || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$"):
		case only != nil && !slices.Contains(only, name):
		case extension == ".xls" || extension == ".xlsb" || extension == ".ods":
			d.warn("%s: passed over; save it as .xlsx or CSV", name)
		case extension == ".xlsx" || extension == ".xlsm":
			faults = append(faults, d.readWorkbook(folder, name))
		case extension == ".csv" || extension == ".tsv":
			faults = append(faults, d.readFile(folder, name, stem(name)))
		case only != nil:
			d.warn("%s: passed over, as it is no .csv, .tsv, .xlsx or .xlsm file", name)
		}
	}
	return errors.Join(faults...)
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

func isEmpty(file fs.File) bool {
	info, err := file.Stat()
	return err == nil && info.Size() == 0
}

func (d *domain) readFile(folder fs.FS, name, subject string) error {
	path, _ := tabular.SplitSheet(name)
	file, err := folder.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if isEmpty(file) {
		d.warn("%s: passed over, as it is empty", name)
		return nil
	}
	reader, err := tabular.Open(name, file, tabular.Options{Totals: tabular.SkipTotals})
	if err != nil {
		return err
	}
	cells, lines, merged, err := readColumns(reader)
	if err != nil {
		return err
	}
	t := &table{
		file: name, heading: parseHeading(subject), inWorkbook: reader.IsSheet(),
		rows: len(lines), lines: lines, separator: reader.Separator(),
	}
	if t.rows == 0 {
		d.warn("%s: passed over, as it has no rows", name)
		return nil
	}
	for i, heading := range reader.Header() {
		if _, ok := reader.Column(heading); ok {
			c := newColumn(heading, cells[i])
			c.mergedAt, t.columns = merged[i], append(t.columns, c)
		} else if slices.ContainsFunc(cells[i], func(cell string) bool { return cell != "" }) {
			d.warn("%s: column %d passed over, as it has no name of its own", name, i+1)
		}
	}
	if t.find(func(c *column) bool { return isDigits(c.name) }) != nil {
		d.warn("%s:%d: taken as the header, though it holds numbers; the file needs one", name, reader.HeaderLine())
	}
	d.noteTotals(t, reader.Skipped())
	d.tables = append(d.tables, t)
	return nil
}

func (d *domain) noteTotals(t *table, skipped []*tabular.Error) {
	for i, row := range skipped {
		if t.totals = tabular.SkipTotals; i == mostNamed {
			d.warn("%s: %d more such rows are passed over", t.file, len(skipped)-i)
			return
		}
		d.warn("%v; if it is data, state `totals: keep`", row)
	}
}

// readColumns also returns, for each column, the first line that repeats a merged cell.
func readColumns(reader *tabular.Reader) (columns [][]string, lines []int, merged map[int]int, err error) {
	columns, merged = make([][]string, len(reader.Header())), map[int]int{}
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return columns, lines, merged, nil
		}
		if err != nil {
			return nil, nil, nil, err
		}
		lines = append(lines, row.Line)
		for i, cell := range row.Cells {
			columns[i] = append(columns[i], cell)
			if merged[i] == 0 && cell != "" && slices.Contains(row.Merged, i) {
				merged[i] = row.Line
			}
		}
	}
}

// dropSharedPrefix removes the database's name from the front of every file's.
func (d *domain) dropSharedPrefix() {
	differs := func(t *table) bool { return len(t.heading) < 2 || t.heading[0] != d.tables[0].heading[0] }
	for len(d.tables) > 2 && !slices.ContainsFunc(d.tables, differs) {
		for _, t := range d.tables {
			t.heading = t.heading[1:]
		}
	}
}
