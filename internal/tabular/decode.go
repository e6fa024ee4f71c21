package tabular

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"
)

// chunkBytes is how much is decoded at a time, and so the most evidence that
// an encoding is chosen on. It exceeds a cell, so a chunk always has a cut.
const chunkBytes = 2 * MaxCellBytes

// Decode returns a text file as composed (NFC) UTF-8, with no byte-order mark
// and with "\n" for every line ending. Its error is an [*Error].
func Decode(data []byte) (string, error) {
	var text strings.Builder
	for source := (decoder{input: bytes.NewReader(data)}); !source.done; {
		chunk, err := source.next()
		if err != nil {
			return "", err
		}
		text.WriteString(chunk)
	}
	return text.String(), nil
}

// decoder turns a stream into chunks of clean text. While it has seen only
// ASCII it leaves the encoding open.
type decoder struct {
	file     string
	input    io.Reader
	raw      bytes.Buffer
	encoding encoding
	size     int64
	lines    int
	done     bool
}

func (d *decoder) next() (string, error) {
	first := d.size == 0
	n, err := io.CopyN(&d.raw, d.input, chunkBytes)
	d.size += n
	d.done = errors.Is(err, io.EOF)
	switch {
	case err != nil && !d.done:
		return "", d.fault("", "cannot be read: "+err.Error())
	case d.size > MaxFileBytes:
		return "", d.fault("", overLimit("file size", MaxFileBytes))
	}
	if first {
		if kind := foreignFormat(d.raw.Bytes()); kind != "" {
			return "", d.fault("", "this is "+kind+", not text; save it as CSV UTF-8")
		}
		var mark int
		d.encoding, mark = announced(d.raw.Bytes())
		d.raw.Next(mark)
	}
	end := d.raw.Len()
	if !d.done {
		if end = d.encoding.lastCut(d.raw.Bytes()); end == 0 {
			return "", d.fault("", overLimit("cell size", MaxCellBytes))
		}
	}
	return d.clean(d.raw.Next(end))
}

func (d *decoder) clean(raw []byte) (string, error) {
	if d.encoding == undecided {
		d.encoding = guess(raw)
	}
	text, ok := d.encoding.decode(raw)
	if strings.Contains(text, "\r") {
		text = lineEndings.Replace(text)
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", d.fault(before, "a zero byte, which text does not hold; save the file as UTF-8")
	}
	if !ok {
		return "", d.fault(text, d.encoding.complaint()+"; save the file as UTF-8")
	}
	if d.done {
		text = strings.TrimSuffix(text, "\x1a") // DOS marks the end of a file so.
	}
	d.lines += strings.Count(text, "\n")
	// Files joined end to end keep their byte-order marks.
	return norm.NFC.String(strings.ReplaceAll(text, "\ufeff", "")), nil
}

// lineEndings also takes "\r\r\n", which a CSV writer on a Windows text stream makes.
var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// fault reports a cause that lies just after some text of the current chunk.
func (d *decoder) fault(before, cause string) error {
	return &Error{File: d.file, Line: d.lines + strings.Count(before, "\n") + 1, Cause: cause}
}

// lastCut returns the last offset that splits neither a character nor a line
// ending: just after ASCII below '@', which is never a later byte in CP949.
func (e encoding) lastCut(raw []byte) int {
	cuts := func(unit uint16) bool { return unit < '@' && unit != '\r' }
	if order := e.byteOrder(); order != nil {
		end := len(raw) &^ 1
		for end > 0 && !cuts(order.Uint16(raw[end-2:])) {
			end -= 2
		}
		return end
	}
	end := len(raw)
	for end > 0 && !cuts(uint16(raw[end-1])) {
		end--
	}
	return end
}

// decode returns the text, or false and the text before the first bad byte.
func (e encoding) decode(raw []byte) (string, bool) {
	var decoded []byte
	switch e {
	case utf16Little, utf16Big:
		return decodeUTF16(raw, e.byteOrder())
	case cp949:
		decoded, _ = korean.EUCKR.NewDecoder().Bytes(raw) // Bad bytes become U+FFFD, never an error.
	case windows1252:
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(raw)
	default:
		return validPrefix(raw)
	}
	good, _, bad := bytes.Cut(decoded, []byte("\ufffd"))
	return string(good), !bad
}

func validPrefix(raw []byte) (string, bool) {
	if utf8.Valid(raw) {
		return string(raw), true
	}
	for end := 0; ; {
		r, size := utf8.DecodeRune(raw[end:])
		if r == utf8.RuneError && size == 1 {
			return string(raw[:end]), false
		}
		end += size
	}
}

func decodeUTF16(raw []byte, order binary.ByteOrder) (string, bool) {
	var text strings.Builder
	for ; len(raw) >= 2; raw = raw[2:] {
		r := rune(order.Uint16(raw))
		if utf16.IsSurrogate(r) {
			if len(raw) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(raw[2:]))); r == utf8.RuneError {
				break
			}
			raw = raw[2:]
		}
		text.WriteRune(r)
	}
	return text.String(), len(raw) == 0
}
