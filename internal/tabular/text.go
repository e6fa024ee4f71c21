package tabular

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// textRecords are the records of a file of separated values.
type textRecords struct {
	source    *decoder
	separator byte
	// text is decoded and not yet read; it starts on that line.
	text string
	line int
	// width is that of the last record, and so likely that of the next.
	width int
}

// openText returns the records from the header on.
func openText(name string, input *bufio.Reader, expected []string) (*textRecords, error) {
	source, err := newDecoder(name, input)
	if err != nil {
		return nil, err
	}
	r := &textRecords{source: source, line: 1}
	if err := r.fill(); err != nil {
		return nil, err
	}
	found, err := findLayout(r.text, source.done, expected)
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
	return r, nil
}

func (r *textRecords) record() (Row, error) {
	for r.text != "" || !r.source.done {
		cells, rest, err := splitRecord(make([]string, 0, r.width), r.text, r.separator, r.source.done)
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
		r.width = len(cells)
		if filled(cells) > 0 {
			return row, nil
		}
	}
	return Row{}, io.EOF
}

func (r *textRecords) fill() error {
	if len(r.text) > MaxRowBytes {
		return r.fault(r.line, overLimit("row size", MaxRowBytes))
	}
	chunk, err := r.source.next()
	r.text += chunk
	return err
}

// advance drops the text before rest.
func (r *textRecords) advance(rest string) {
	r.line += strings.Count(r.text[:len(r.text)-len(rest)], "\n")
	r.text = rest
}

func (r *textRecords) fault(line int, cause string) error {
	return &Error{File: r.source.file, Line: line, Cause: cause}
}
