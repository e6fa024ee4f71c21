package draft

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"

	"grounder/internal/tabular"
)

// unnamedSheet matches the names that a spreadsheet gives by itself.
var unnamedSheet = regexp.MustCompile(`^(?i:sheet|시트|tabelle|feuil|hoja|data|export) ?\d*$`)

// readWorkbook takes each sheet for a table, named as the sheet is or else as the file. People keep
// notes and workings beside their tables, so a sheet that is none is passed over if another is one.
func (d *domain) readWorkbook(folder fs.FS, name string) error {
	sheets, err := d.shownSheets(folder, name)
	if err != nil {
		return err
	}
	var faults []error
	read := &domain{}
	for _, sheet := range sheets {
		subject := sheet
		if unnamedSheet.MatchString(sheet) {
			subject = stem(name)
		}
		if err := read.readFile(folder, tabular.SheetName(name, sheet), subject); err != nil {
			faults = append(faults, err)
		}
	}
	d.warnings = append(d.warnings, read.warnings...)
	if !slices.ContainsFunc(read.tables, func(t *table) bool { return !t.isAside() }) {
		d.tables = append(d.tables, read.tables...)
		return errors.Join(faults...)
	}
	for _, fault := range faults {
		d.warn("%v. The whole sheet is passed over", fault)
	}
	for _, t := range read.tables {
		if t.isAside() {
			d.warn("%s: passed over, as it looks like notes or a summary; if it is data, rename it or give it an id column", t.file)
		} else {
			d.tables = append(d.tables, t)
		}
	}
	return nil
}

func (d *domain) shownSheets(folder fs.FS, name string) (shown []string, err error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var hidden []string
	if !isEmpty(file) {
		shown, hidden, err = tabular.Sheets(name, file)
	}
	for _, sheet := range hidden {
		d.warn("%s: passed over, as it is hidden; unhide it to draft it. The domain's copy of the workbook still holds it", tabular.SheetName(name, sheet))
	}
	if err == nil && len(shown)+len(hidden) == 0 {
		d.warn("%s: passed over, as it is empty", name)
	}
	return shown, err
}

// isAside reports whether a sheet is called as notes and summaries are, or is one column under a sentence.
func (t *table) isAside() bool {
	const sentence = 4
	return t.find((*column).identifies) == nil &&
		(t.heading.subject().ends(business["asides"]...) || len(t.columns) == 1 && len(t.columns[0].heading) >= sentence)
}
