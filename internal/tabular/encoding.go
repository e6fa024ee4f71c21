package tabular

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf8"
)

type encoding int

const (
	undecided encoding = iota
	unicode8
	utf16Little
	utf16Big
	cp949
	windows1252
	unknown
)

func (e encoding) byteOrder() binary.ByteOrder {
	switch e {
	case utf16Little:
		return binary.LittleEndian
	case utf16Big:
		return binary.BigEndian
	}
	return nil
}

// complaint says why a byte could not be decoded.
func (e encoding) complaint() string {
	names := map[encoding]string{
		unicode8: "UTF-8", utf16Little: "UTF-16", utf16Big: "UTF-16", cp949: "CP949", windows1252: "Windows-1252",
	}
	if name, ok := names[e]; ok {
		return "bytes that are not " + name + ", which the rest of the file is"
	}
	return "the encoding is not clearly UTF-8, UTF-16, CP949 or Windows-1252"
}

// foreignFormat names the kinds of file that are mistaken for CSV.
func foreignFormat(head []byte) string {
	for _, format := range []struct{ magic, name string }{
		{"PK\x03\x04", "an Excel workbook or a zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel workbook"},
		{"\x1f\x8b", "a gzip archive"},
		{"%PDF-", "a PDF"},
	} {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return format.name
		}
	}
	return ""
}

// announced returns the encoding that a file's start shows, and its mark's length.
func announced(head []byte) (encoding, int) {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return unicode8, 3
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return utf16Little, 2
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return utf16Big, 2
	}
	// With no mark, UTF-16 shows in its separators, digits and line endings.
	// Letters prove nothing: read backwards, they are ideographs.
	head = head[:min(len(head), 4096)]
	var little, big int
	for i := 0; i+1 < len(head); i += 2 {
		switch first, second := head[i], head[i+1]; {
		case second == 0 && first >= '\t' && first < '@':
			little++
		case first == 0 && second >= '\t' && second < '@':
			big++
		}
	}
	switch {
	case little == big || bytes.Count(head, []byte{0})*20 < len(head):
		return undecided, 0
	case little > big:
		return utf16Little, 0
	}
	return utf16Big, 0
}

// guess tells UTF-8, CP949 and Windows-1252 apart. Many byte strings are legal
// in both of the latter, so each run of non-ASCII bytes votes by its shape.
func guess(raw []byte) encoding {
	if !slices.ContainsFunc(raw, isHigh) {
		return undecided
	}
	if utf8.Valid(raw) {
		if koreanByChance(raw) {
			return cp949
		}
		return unicode8
	}
	votes := map[encoding]int{}
	for start := 0; start < len(raw); start++ {
		end := start
		for end < len(raw) && isHigh(raw[end]) {
			end++
		}
		if end > start {
			before, after := start > 0 && isLetter(raw[start-1]), end < len(raw) && isLetter(raw[end])
			votes[vote(raw[start:end], before, after)]++
		}
		start = end
	}
	_, legal := cp949.decode(raw)
	korean, western, other := votes[cp949], votes[windows1252], votes[unknown]
	switch {
	case legal && korean > 0 && korean >= western && korean > 2*other:
		return cp949
	case votes[unicode8] > 0 && votes[unicode8] >= korean && 20*votes[unicode8] >= western:
		return unicode8 // Damaged or mixed: decoding finds the line.
	case korean > western+other:
		return cp949 // Likewise.
	case western > 4*(korean+other):
		return windows1252
	}
	return unknown
}

// koreanByChance reports whether valid UTF-8 is really CP949, as a file with
// very little Korean can be: 치킨 has the bytes of ġŲ. No language writes only
// words that are made of such letters alone.
func koreanByChance(raw []byte) bool {
	for word := range bytes.FieldsFuncSeq(raw, func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) }) {
		if !slices.ContainsFunc(word, isHigh) {
			continue
		}
		notSyllable := func(b byte) bool { return b < 0xa1 || b > 0xc8 }
		if len(word) < 4 || slices.ContainsFunc(word, notSyllable) || slices.Max(word) < 0xc4 {
			return false
		}
	}
	return true
}

// vote says what a run of non-ASCII bytes looks like, given whether ASCII
// letters touch it. Western text has short runs inside words; Korean text has
// pairs from the block of common syllables.
func vote(run []byte, letterBefore, letterAfter bool) encoding {
	var syllables, hanja, symbols int
	for i := 0; i+1 < len(run); i += 2 {
		switch lead := run[i]; {
		case lead < 0xa1 || run[i+1] < 0xa1:
		case lead < 0xb0:
			symbols++
		case lead <= 0xc8:
			syllables++
		default:
			hanja++
		}
	}
	paired := 2*(syllables+hanja+symbols) == len(run)
	inWord := letterBefore || letterAfter
	switch {
	case utf8.Valid(run):
		return unicode8
	case len(run) == 2 && (letterBefore && letterAfter || syllables == 0 && inWord):
		return windows1252
	case paired && hanja == 0:
		return cp949
	case paired && syllables == 0:
		return undecided // A word in hanja, but also one in Cyrillic.
	case len(run) <= 3:
		return windows1252
	}
	return unknown
}

func isHigh(b byte) bool { return b >= utf8.RuneSelf }

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
