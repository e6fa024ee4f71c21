package tabular

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// sampleWords is how many words that are not ASCII an encoding is chosen on.
const sampleWords = 1000

// These match a word's bytes read as Latin-1. General detectors will not do in their place: of small tables
// with one Korean name, ICU's misreads nine in ten and chardet's one in four, and the name is garbled in silence.
var (
	nonASCIIWord = regexp.MustCompile(`[A-Za-z]*[^[:ascii:]][A-Za-z[:^ascii:]]*`)
	// koreanWord has one of CP949's everyday syllables or signs, and no hanja.
	koreanWord = regexp.MustCompile(`^([A-Za-z]|[\x81-È].)*[¡-È][¡-þ]([A-Za-z]|[\x81-È].)*$`)
	twoAccents = regexp.MustCompile(`^[A-Za-z]+[^[:ascii:]]{2}[A-Za-z]+$`)
	// unlikeWestern has more accents in a row than a word of a western language does.
	unlikeWestern = regexp.MustCompile(`[^[:ascii:]]{4}`)
	// koreanByChance is also valid UTF-8, of letters that no language writes alone: 치킨 has the bytes of ġŲ.
	koreanByChance = regexp.MustCompile(`^([Â-È][¡-¿])*([Ä-È][¡-¿][Â-È][¡-¿]|[Â-È][¡-¿][Ä-È][¡-¿])([Â-È][¡-¿])*$`)
)

// byteEncoding returns the encoding of text that is not UTF-16, or nil while it is all ASCII.
// What fits no code page is taken for UTF-8, and is then refused at its first bad byte.
func byteEncoding(raw []byte) encoding.Encoding {
	if !bytes.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return nil
	}
	latin, _ := charmap.ISO8859_1.NewDecoder().Bytes(raw) // Every byte has a letter.
	words := nonASCIIWord.FindAll(latin, sampleWords)
	var inKorean, inWestern, byChance int
	for _, word := range words {
		switch original, _ := charmap.ISO8859_1.NewEncoder().Bytes(word); {
		case koreanByChance.Match(word):
			byChance++
		case utf8.Valid(original):
		case koreanWord.Match(word) && !twoAccents.Match(word):
			inKorean++
		case !unlikeWestern.Match(word):
			inWestern++
		}
	}
	switch {
	case byChance == len(words), !utf8.Valid(raw) && 3*(inKorean+byChance) >= len(words):
		return korean.EUCKR
	case 10*(inWestern+inKorean) >= 9*len(words):
		return charmap.Windows1252
	}
	return unicode.UTF8
}

// unmarkedUTF16 returns the byte order in which a file with no byte-order mark keeps its commas and line endings.
func unmarkedUTF16(head []byte) encoding.Encoding {
	breaks := func(text []byte) int {
		return bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) + bytes.Count(text, []byte(","))
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide := unicode.UTF16(order, unicode.IgnoreBOM)
		if text, _ := wide.NewDecoder().Bytes(head); 2*breaks(text) > breaks(head) {
			return wide
		}
	}
	return encoding.Nop
}

// foreignFormat names the kinds of file that are mistaken for CSV.
func foreignFormat(head []byte) string {
	for _, format := range []struct{ magic, name string }{
		{zipMagic, "a zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel workbook in the old format or with a password"},
		{"\x1f\x8b", "a gzip archive"},
		{"%PDF-", "a PDF"},
	} {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return format.name
		}
	}
	return ""
}
