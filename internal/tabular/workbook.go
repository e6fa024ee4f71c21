package tabular

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"
)

// maxWorkbookBytes bounds a workbook once unpacked, since a sheet is held in memory.
const maxWorkbookBytes = 256 << 20

// MergedNumber says why a column with [Row.Merged] cells is not read as numbers.
const MergedNumber = "a number is merged over several rows, and could be each one's or their total; unmerge it"

const zipMagic = "PK\x03\x04"

var sheetAddress = regexp.MustCompile(`(?i)^(.+?\.xls[xm])#(.+)$`)

// SheetName returns the name by which an ontology means one sheet of a workbook.
func SheetName(file, sheet string) string { return file + "#" + sheet }

// SplitSheet undoes [SheetName]. The sheet is empty if the name is a file's alone.
func SplitSheet(name string) (file, sheet string) {
	if parts := sheetAddress.FindStringSubmatch(name); parts != nil {
		return parts[1], parts[2]
	}
	return name, ""
}

// Sheets lists the sheets of a workbook that are not empty.
func Sheets(name string, input io.Reader) (shown, hidden []string, err error) {
	book, err := openWorkbook(name, input)
	if err != nil {
		return nil, nil, err
	}
	return filledSheets(book, true), filledSheets(book, false), nil
}

// openWorkbook makes no temporary file, so the workbook needs no closing.
func openWorkbook(name string, input io.Reader) (*excelize.File, error) {
	limited := &io.LimitedReader{R: input, N: maxWorkbookBytes}
	book, err := excelize.OpenReader(limited,
		excelize.Options{UnzipSizeLimit: maxWorkbookBytes, UnzipXMLSizeLimit: maxWorkbookBytes})
	switch {
	case err != nil && (limited.N == 0 || strings.Contains(err.Error(), "unzip size exceeds")):
		return nil, &Error{name, 1, overLimit("workbook size", maxWorkbookBytes)}
	case err != nil:
		return nil, &Error{name, 1, fmt.Sprintf("this is a damaged Excel workbook, or one with a password (%v)", err)}
	case len(book.GetSheetList()) == 0:
		return nil, &Error{name, 1, "this is a zip archive but no Excel workbook; save it as .xlsx or CSV UTF-8"}
	}
	return book, nil
}

func filledSheets(book *excelize.File, shown bool) []string {
	return slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		if visible, _ := book.GetSheetVisible(sheet); visible != shown {
			return true
		}
		rows, err := book.Rows(sheet)
		if err != nil {
			return false // Reading it will say why.
		}
		for rows.Next() {
			if cells, err := rows.Columns(); err != nil || filled(cells) > 0 {
				return false
			}
		}
		return rows.Error() == nil
	})
}

// sheetRecords are the rows of a sheet. A row's line is its number there.
type sheetRecords struct {
	name   string
	rows   *excelize.Rows
	values *cellValues
	line   int
	width  int
	merged map[place]int
	// carried holds the value of a merged cell, by column, until its last row.
	carried map[int]carried
	// ahead are the records read to find the header, from the header on.
	ahead []Row
}

type place struct{ line, column int }

type carried struct {
	cell        string
	first, last int
}

// openSheet returns the records from the header on. With no sheet named, the workbook must have only one.
func openSheet(name string, input io.Reader, expected []string, withCurrency bool) (*sheetRecords, error) {
	book, err := openWorkbook(name, input)
	if err != nil {
		return nil, err
	}
	_, wanted := SplitSheet(name)
	sheet, err := chooseSheet(book, wanted)
	if err != nil {
		return nil, &Error{name, 1, err.Error()}
	}
	values, err := newCellValues(book, sheet, withCurrency)
	if err != nil {
		return nil, &Error{name, 1, "the workbook's formats are damaged: " + err.Error()}
	}
	s := &sheetRecords{name: name, values: values, carried: map[int]carried{}}
	if s.rows, err = book.Rows(sheet); err == nil {
		s.merged, err = mergedDown(book, sheet)
	}
	if err != nil {
		return nil, s.damaged(err)
	}
	return s, s.findHeader(expected)
}

func chooseSheet(book *excelize.File, wanted string) (string, error) {
	all := book.GetSheetList()
	if wanted != "" {
		if at := columnsNamed(all, wanted); len(at) == 1 {
			return all[at[0]], nil
		}
		return "", fmt.Errorf("there is no sheet %q; the sheets are %q", wanted, all)
	}
	switch sheets := filledSheets(book, true); len(sheets) {
	case 0:
		return all[0], nil
	case 1:
		return sheets[0], nil
	default:
		return "", fmt.Errorf("the workbook has the sheets %q; name one, as in %q", sheets, SheetName("FILE.xlsx", sheets[0]))
	}
}

// mergedDown maps the first cell of each range that spans rows to its last row.
// It parses the whole sheet, and so also finds the damage at which streaming would stop in silence.
func mergedDown(book *excelize.File, sheet string) (map[place]int, error) {
	ranges, err := book.GetMergeCells(sheet, true)
	merged := map[place]int{}
	for _, cells := range ranges {
		column, first, _ := excelize.CellNameToCoordinates(cells.GetStartAxis())
		if _, last, _ := excelize.CellNameToCoordinates(cells.GetEndAxis()); last > first {
			merged[place{first, column - 1}] = last
		}
	}
	if err == nil && len(ranges) > 0 { // Or each look at a cell would search them all.
		err = book.UnmergeCell(sheet, "A1", "XFD1048576")
	}
	return merged, err
}

func (s *sheetRecords) findHeader(expected []string) error {
	var rows []Row
	var records []record
	for len(rows) < sampleRecords {
		row, err := s.record()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		rows, records = append(rows, row), append(records, record{len(rows), row.Cells})
	}
	if rows == nil {
		return &Error{s.name, 1, "the sheet is empty; it needs a header that names its columns"}
	}
	s.ahead = rows[layOut(records, noSeparator, expected).offset:]
	s.width = len(s.ahead[0].Cells)
	return nil
}

func (s *sheetRecords) record() (row Row, err error) {
	if len(s.ahead) > 0 {
		row, s.ahead = s.ahead[0], s.ahead[1:]
	}
	for filled(row.Cells) == 0 {
		if !s.rows.Next() {
			return Row{}, cmp.Or(s.damaged(s.rows.Error()), io.EOF)
		}
		s.line++
		if row.Cells, err = s.rows.Columns(); err != nil {
			return Row{}, s.damaged(err)
		}
		if err := s.values.complete(s.line, row.Cells); err != nil {
			return Row{}, &Error{s.name, s.line, err.Error()}
		}
		row = s.row(row.Cells)
	}
	if s.width > 0 && filled(row.Cells[min(s.width, len(row.Cells)):]) > 0 {
		return Row{}, &Error{s.name, row.Line, "this row has a cell to the right of the header; give its column a name, or clear it"}
	}
	row.Cells = widen(row.Cells, s.width)
	return row, nil
}

// row cleans a row as text is cleaned, and gives it the merged cells that reach it from above.
func (s *sheetRecords) row(cells []string) Row {
	row := Row{Line: s.line}
	if filled(cells) == 0 {
		return row
	}
	for i, cell := range cells {
		cells[i] = norm.NFC.String(lineEndings.Replace(cell))
		if last, ok := s.merged[place{s.line, i}]; ok {
			s.carried[i] = carried{cells[i], s.line, last}
		}
	}
	for i, above := range s.carried {
		if above.first < s.line && s.line <= above.last {
			cells = widen(cells, i+1)
			cells[i], row.Merged = above.cell, append(row.Merged, i)
		}
	}
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	row.Cells = cells
	return row
}

func widen(cells []string, width int) []string {
	return append(cells, make([]string, max(0, width-len(cells)))...)
}

func (s *sheetRecords) damaged(err error) error {
	if err == nil {
		return nil
	}
	return &Error{s.name, max(1, s.line), "the sheet is damaged: " + err.Error()}
}
