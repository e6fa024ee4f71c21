// Package tabular reads tables as people save them: in a workbook or any common encoding,
// with any separator, under a title, with dates and numbers in local spellings.
// What it cannot read for certain it refuses, naming the line and the cause.
package tabular

import (
	"fmt"
	"strings"
)

// Limits on what is read. A refusal names the limit that was passed.
const (
	MaxFileBytes = 2 << 30
	MaxRowBytes  = 4 << 20
	MaxCellBytes = 1 << 20
)

// Error is a fault in a file. Line counts from 1; File is empty from [Decode].
type Error struct {
	File  string
	Line  int
	Cause string
}

func (e *Error) Error() string {
	if e.File == "" {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// CellError is a fault in the cell at Index of a column.
type CellError struct {
	Index int
	Cause string
}

func (e *CellError) Error() string { return e.Cause }

// SafeCell returns text that a spreadsheet shows and does not run as a formula.
// Plain negative numbers stay numbers.
func SafeCell(cell string) string {
	start := strings.TrimLeft(cell, " \u00a0\u3000")
	if start == "" || plainNumber.MatchString(start) {
		return cell
	}
	if strings.ContainsRune("=+-@\t\r\n＝＋－＠", []rune(start)[0]) {
		return "'" + cell
	}
	return cell
}

// quote shows a cell in a message, cut short so that a blob cannot flood it.
func quote(cell string) string {
	if runes := []rune(cell); len(runes) > 40 {
		cell = string(runes[:40]) + "…"
	}
	return fmt.Sprintf("%q", cell)
}

func overLimit(name string, limit int64) string {
	return fmt.Sprintf("over the %s limit of %d MiB", name, limit>>20)
}
