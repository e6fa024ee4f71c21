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

// Sheets lists the sheets of a workbook that are neither hidden nor empty.
func Sheets(name string, input io.Reader) ([]string, error) {
	book, err := openWorkbook(name, input)
	if err != nil {
		return nil, err
	}
	return filledSheets(book), nil
}

// openWorkbook makes no temporary file, so the workbook needs no closing.
func openWorkbook(name string, input io.Reader) (*excelize.File, error) {
	book, err := excelize.OpenReader(io.LimitReader(input, maxWorkbookBytes),
		excelize.Options{UnzipSizeLimit: maxWorkbookBytes, UnzipXMLSizeLimit: maxWorkbookBytes})
	switch {
	case err != nil:
		return nil, &Error{name, 1, fmt.Sprintf("this is a damaged Excel workbook, or one %s (%v)", overLimit("workbook size", maxWorkbookBytes), err)}
	case len(book.GetSheetList()) == 0:
		return nil, &Error{name, 1, "this is a zip archive but no Excel workbook; save it as .xlsx or CSV UTF-8"}
	}
	return book, nil
}

func filledSheets(book *excelize.File) []string {
	return slices.DeleteFunc(book.GetSheetList(), func(sheet string) bool {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			return true
		}
		rows, err := book.Rows(sheet)
		if err != nil {
			return false // Reading it will say why.
		}
		_, err = (&sheetRecords{rows: rows}).record()
		return errors.Is(err, io.EOF)
	})
}

// sheetRecords are the rows of a sheet. A row's line is its number there.
type sheetRecords struct {
	name   string
	rows   *excelize.Rows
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
	cell string
	last int
}

// openSheet returns the records from the header on. With no sheet named, the workbook must have only one.
func openSheet(name string, input io.Reader, expected []string) (*sheetRecords, error) {
	book, err := openWorkbook(name, input)
	if err != nil {
		return nil, err
	}
	_, wanted := SplitSheet(name)
	sheet, err := chooseSheet(book, wanted)
	if err != nil {
		return nil, &Error{name, 1, err.Error()}
	}
	if err := storeFormats(book); err != nil {
		return nil, &Error{name, 1, "the workbook's formats are damaged: " + err.Error()}
	}
	s := &sheetRecords{name: name, carried: map[int]carried{}}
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
	switch sheets := filledSheets(book); len(sheets) {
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
		row = Row{Line: s.line, Cells: s.cells(row.Cells)}
	}
	if s.width > 0 && filled(row.Cells[min(s.width, len(row.Cells)):]) > 0 {
		return Row{}, &Error{s.name, row.Line, "this row has a cell to the right of the header; give its column a name, or clear it"}
	}
	row.Cells = widen(row.Cells, s.width)
	return row, nil
}

// cells cleans a row as text is cleaned, and gives it the merged cells that reach it from above.
func (s *sheetRecords) cells(cells []string) []string {
	if filled(cells) == 0 {
		return nil
	}
	for i, cell := range cells {
		cells[i] = norm.NFC.String(lineEndings.Replace(withoutFiller(cell)))
		if last, ok := s.merged[place{s.line, i}]; ok {
			s.carried[i] = carried{cells[i], last}
		}
	}
	for i, above := range s.carried {
		if s.line <= above.last {
			cells = widen(cells, i+1)
			cells[i] = above.cell
		}
	}
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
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
