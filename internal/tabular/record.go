package tabular

import (
	"errors"
	"strings"
)

// noSeparator splits nothing: decoded text holds no zero byte.
const noSeparator = 0

var (
	errIncomplete = errors.New("the record goes on in the next chunk")
	errOpenQuote  = errors.New(`a quote (") opens a cell and is never closed`)
	errAfterQuote = errors.New(`text follows a closing quote; inside a quoted cell write a quote twice ("")`)
	errCellSize   = errors.New(overLimit("cell size", MaxCellBytes) + ", or a quote is never closed")
)

// splitRecord appends the cells of the record that text starts with, and
// returns the text after it. Unless the text is final, a record that reaches
// its end is errIncomplete.
//
// encoding/csv will not do: strict, it refuses 12" in a bare cell; lazy, it
// swallows the rows after a broken quote. Cells here also share the text's memory.
func splitRecord(cells []string, text string, separator byte, final bool) ([]string, string, error) {
	for {
		cell, rest, err := splitCell(text, separator)
		switch {
		case len(cell) > MaxCellBytes:
			return nil, "", errCellSize
		case rest == "" && !final:
			return nil, "", errIncomplete
		case err != nil:
			return nil, "", err
		}
		cells = append(cells, cell)
		if rest == "" {
			return cells, "", nil
		}
		if text = rest[1:]; rest[0] == '\n' {
			return cells, text, nil
		}
	}
}

// splitCell returns the first cell, and the text from the byte that ends it.
func splitCell(text string, separator byte) (cell, rest string, err error) {
	if body, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
		return splitQuoted(body, separator)
	}
	end := 0
	for end < len(text) && text[end] != separator && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:], nil
}

func splitQuoted(body string, separator byte) (cell, rest string, err error) {
	for end := 0; ; end += 2 {
		next := strings.IndexByte(body[end:], '"')
		if next < 0 {
			return body, "", errOpenQuote
		}
		end += next
		if strings.HasPrefix(body[end:], `""`) {
			continue
		}
		rest = strings.TrimLeft(body[end+1:], " ")
		if rest != "" && rest[0] != separator && rest[0] != '\n' {
			err = errAfterQuote
		}
		return strings.ReplaceAll(body[:end], `""`, `"`), rest, err
	}
}

// tidy removes what a spreadsheet or a database dump put round a value.
func tidy(cell string) string {
	cell = strings.TrimSpace(cell)
	switch {
	case cell == "NULL" || cell == `\N`:
		return ""
	case strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) && strings.Count(cell, `"`) == 2:
		return cell[2 : len(cell)-1] // ="007" guards leading zeros.
	}
	return cell
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}
