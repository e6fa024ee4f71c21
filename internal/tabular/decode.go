package tabular

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// chunkBytes is how much is decoded at a time. It exceeds a cell, so a chunk always has a cut.
const chunkBytes = 2 * MaxCellBytes

// Decode returns a text file as composed (NFC) UTF-8, with no byte-order mark
// and with "\n" for every line ending. Its error is an [*Error].
func Decode(data []byte) (string, error) {
	source, err := newDecoder("", bufio.NewReader(bytes.NewReader(data)))
	var text strings.Builder
	for err == nil && !source.done {
		var chunk string
		chunk, err = source.next()
		text.WriteString(chunk)
	}
	return text.String(), err
}

// decoder turns a stream into chunks of clean text. While it has seen only
// ASCII it leaves the encoding open.
type decoder struct {
	file     string
	input    io.Reader
	raw      bytes.Buffer
	encoding encoding.Encoding
	size     int64
	lines    int
	done     bool
}

func newDecoder(file string, input *bufio.Reader) (*decoder, error) {
	head, err := input.Peek(input.Size())
	d := &decoder{file: file, input: transform.NewReader(input, unicode.BOMOverride(unmarkedUTF16(head).NewDecoder()))}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, d.fault("", "cannot be read: "+err.Error())
	}
	if kind := foreignFormat(head); kind != "" {
		return nil, d.fault("", "this is "+kind+", not text; save it as CSV UTF-8")
	}
	return d, nil
}

func (d *decoder) next() (string, error) {
	n, err := io.CopyN(&d.raw, d.input, chunkBytes)
	d.size += n
	d.done = errors.Is(err, io.EOF)
	switch {
	case err != nil && !d.done:
		return "", d.fault("", "cannot be read: "+err.Error())
	case d.size > MaxFileBytes:
		return "", d.fault("", overLimit("file size", MaxFileBytes))
	}
	end := d.raw.Len()
	if !d.done {
		// ASCII below '@' is never a later byte of a character, even in CP949.
		if end = 1 + bytes.LastIndexFunc(d.raw.Bytes(), func(r rune) bool { return r < '@' && r != '\r' }); end == 0 {
			return "", d.fault("", overLimit("cell size", MaxCellBytes))
		}
	}
	return d.clean(d.raw.Next(end))
}

func (d *decoder) clean(raw []byte) (string, error) {
	text, ok := d.decode(raw)
	if strings.Contains(text, "\r") {
		text = lineEndings.Replace(text)
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", d.fault(before, "a zero byte, which text does not hold; save the file as UTF-8")
	}
	if !ok {
		return "", d.fault(text, "the file is not all in one of UTF-8, UTF-16, CP949 and Windows-1252; save it as UTF-8")
	}
	if d.done {
		text = strings.TrimSuffix(text, "\x1a") // DOS marks the end of a file so.
	}
	d.lines += strings.Count(text, "\n")
	// Files joined end to end keep their byte-order marks.
	return norm.NFC.String(strings.ReplaceAll(text, "\ufeff", "")), nil
}

// decode returns the text, or false and the text before the first bad byte.
func (d *decoder) decode(raw []byte) (string, bool) {
	if d.encoding == nil {
		d.encoding = byteEncoding(raw)
	}
	if d.encoding == nil || d.encoding == unicode.UTF8 && utf8.Valid(raw) {
		return string(raw), true
	}
	decoded, _ := d.encoding.NewDecoder().Bytes(raw) // Bad bytes become U+FFFD, never an error.
	good, _, bad := bytes.Cut(decoded, []byte("\ufffd"))
	return string(good), !bad
}

// lineEndings also takes "\r\r\n", which a CSV writer on a Windows text stream makes.
var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// fault reports a cause that lies just after some text of the current chunk.
func (d *decoder) fault(before, cause string) error {
	return &Error{File: d.file, Line: d.lines + strings.Count(before, "\n") + 1, Cause: cause}
}
