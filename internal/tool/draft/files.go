package draft

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"grounder/internal/tabular"
)

// FromFiles drafts a domain of that name from a folder's CSV, TSV and Excel files.
// A file that cannot be read for certain is an error that names its line.
func FromFiles(folder fs.FS, name string) (*Draft, error) {
	d := &domain{name: name}
	if err := d.readFolder(folder); err != nil {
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

func (d *domain) readFolder(folder fs.FS) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return err
	}
	var faults []error
	for _, entry := range entries {
		name := entry.Name()
		switch extension := strings.ToLower(path.Ext(name)); {
		case entry.IsDir() || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$"):
		case extension == ".xls" || extension == ".xlsb" || extension == ".ods":
			d.warn("%s: passed over; save it as .xlsx or CSV", name)
		case extension == ".xlsx" || extension == ".xlsm":
			faults = append(faults, d.readWorkbook(folder, name))
		case extension == ".csv" || extension == ".tsv":
			faults = append(faults, d.readFile(folder, name, stem(name)))
		}
	}
	return errors.Join(faults...)
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// unnamedSheet matches the names that a spreadsheet gives by itself.
var unnamedSheet = regexp.MustCompile(`^(?i:sheet|시트|tabelle|feuil|hoja|data|export) ?\d*$`)

// readWorkbook takes each sheet for a table, named as the sheet is or else as the file.
func (d *domain) readWorkbook(folder fs.FS, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	sheets, err := tabular.Sheets(name, file)
	if err == nil && len(sheets) == 0 {
		d.warn("%s: passed over, as it is empty", name)
	}
	for _, sheet := range sheets {
		subject := sheet
		if unnamedSheet.MatchString(sheet) {
			subject = stem(name)
		}
		err = errors.Join(err, d.readFile(folder, tabular.SheetName(name, sheet), subject))
	}
	return err
}

func (d *domain) readFile(folder fs.FS, name, subject string) error {
	path, _ := tabular.SplitSheet(name)
	file, err := folder.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		d.warn("%s: passed over, as it is empty", name)
		return nil
	}
	reader, err := tabular.Open(name, file, tabular.Options{})
	if err != nil {
		return err
	}
	cells, lines, err := readColumns(reader)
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
			t.columns = append(t.columns, newColumn(heading, cells[i]))
		} else if slices.ContainsFunc(cells[i], func(cell string) bool { return cell != "" }) {
			d.warn("%s: column %d passed over, as it has no name of its own", name, i+1)
		}
	}
	if t.find(func(c *column) bool { return isDigits(c.name) }) != nil {
		d.warn("%s:%d: taken as the header, though it holds numbers; the file needs one", name, reader.HeaderLine())
	}
	d.tables = append(d.tables, t)
	return nil
}

func readColumns(reader *tabular.Reader) (columns [][]string, lines []int, err error) {
	columns = make([][]string, len(reader.Header()))
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return columns, lines, nil
		}
		if err != nil {
			return nil, nil, err
		}
		lines = append(lines, row.Line)
		for i, cell := range row.Cells {
			columns[i] = append(columns[i], cell)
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
