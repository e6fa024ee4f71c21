package tabular

import (
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

// cellValues adds what a sheet's stored values lack: the results of formulas, and the currencies of formats.
type cellValues struct {
	book  *excelize.File
	sheet string
	// currencies has the currency of each style that shows one.
	currencies map[int]string
	// stale marks a workbook that asks to be calculated when opened. Its writer may have saved 0 for every result.
	stale bool
}

func newCellValues(book *excelize.File, sheet string, withCurrency bool) (*cellValues, error) {
	v := &cellValues{book: book, sheet: sheet}
	if withCurrency {
		v.currencies = styleCurrencies(book)
	}
	if calculation, err := book.GetCalcProps(); err == nil && calculation.FullCalcOnLoad != nil {
		v.stale = *calculation.FullCalcOnLoad
	}
	return v, storeFormats(book)
}

// complete rewrites the cells of a row in place.
func (v *cellValues) complete(line int, cells []string) (err error) {
	for i, cell := range cells {
		cell = withoutFiller(cell)
		if cell == "" || v.stale && (cell == "0" || cell == "0%") {
			if cell, err = v.calculated(address(line, i), cell); err != nil {
				return err
			}
		}
		if len(v.currencies) > 0 && plainNumber.MatchString(cell) {
			style, _ := v.book.GetCellStyle(v.sheet, address(line, i)) // The sheet has been parsed, and the cell is in it.
			cell = inCurrency(cell, v.currencies[style])
		}
		cells[i] = cell
	}
	return nil
}

func address(line, column int) string {
	name, _ := excelize.CoordinatesToCellName(column+1, line)
	return name
}

// calculated returns the result of a cell's formula, or what is saved if it has none.
func (v *cellValues) calculated(cell, saved string) (string, error) {
	formula, err := v.book.GetCellFormula(v.sheet, cell)
	if err != nil || formula == "" {
		return saved, err
	}
	if kind, _ := v.book.GetCellType(v.sheet, cell); kind == excelize.CellTypeFormula && strings.Contains(formula, `""`) {
		return saved, nil // The saved result is the empty text that the formula asks for.
	}
	result, err := v.book.CalcCellValue(v.sheet, cell)
	if err != nil {
		return "", fmt.Errorf("the formula in %s has no saved result and cannot be calculated (%w); open the workbook in a spreadsheet and save it", cell, err)
	}
	return withoutFiller(result), nil
}

func inCurrency(number, currency string) string {
	if currency == "" {
		return number
	}
	if _, fraction, _ := strings.Cut(number, "."); len(fraction) == 3 {
		number += "0" // Three decimals could pass for thousands.
	}
	return number + " " + currency
}
