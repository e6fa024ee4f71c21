package tabular

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"grounder/internal/lists"
)

// sampleWords is how many words that are not ASCII an encoding is chosen on.
const sampleWords = 1000

// Strict decoding cannot tell these encodings apart, since short CP949 is also valid Windows-1252 and the reverse.
// Nor can the ports of ICU and chardet: held to these encodings and given only the words that are not ASCII, they
// still garble tables with little Korean in silence, and miss UTF-16 with no mark. So words are checked by shape.
var (
	nonASCIIWord = regexp.MustCompile(`[A-Za-z]*[^[:ascii:]][A-Za-z[:^ascii:]]*`)
	// koreanByChance is also valid UTF-8, of letters that no language writes alone: 치킨 has the bytes of ġŲ.
	koreanByChance = shape(`([Â-È][¡-¿])*([ÇÈ][¡-¿]|[Ä-È][¡-¿][Â-È][¡-¿]|[Â-È][¡-¿][Ä-È][¡-¿])([Â-È][¡-¿])*`)
	// everydayKorean has one of CP949's common syllables or signs, and no hanja.
	everydayKorean = shape(`([A-Za-z]|[\x81-È].)*[¡-È][¡-þ]([A-Za-z]|[\x81-È].)*`)
	// twoAccents passes for that, but is how western words go: inside CONCEIÇÃO and d´été, or before ¡Ánimo.
	twoAccents  = shape(`([^[:ascii:]]?[A-Za-z])+([À-È][¡-Þ]|[¡-°²-´·][¡-þ])([A-Za-z][^[:ascii:]]?)+|[¡-¯][À-Ý][a-z]+`)
	fourAccents = shape(`.*[^[:ascii:]]{4}.*`)
)

// shape returns the test of whether a word's bytes, read as Latin-1, match a pattern.
func shape(pattern string) func(word []byte) bool {
	whole := regexp.MustCompile(`^(` + pattern + `)$`)
	return func(word []byte) bool {
		latin, _ := charmap.ISO8859_1.NewDecoder().Bytes(word) // Every byte has a letter.
		return whole.Match(latin)
	}
}

func isKorean(word []byte) bool {
	return koreanByChance(word) || !utf8.Valid(word) && everydayKorean(word) && !twoAccents(word)
}

func isWestern(word []byte) bool { return !utf8.Valid(word) && !fourAccents(word) }

// byteEncoding returns the first encoding that fits text that is not UTF-16, or nil while it is all ASCII.
// What fits no code page is taken for UTF-8, and is then refused at its first bad byte.
func byteEncoding(raw []byte) encoding.Encoding {
	if !bytes.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return nil
	}
	words := nonASCIIWord.FindAll(raw, sampleWords)
	share := func(fits func([]byte) bool) float64 {
		return float64(len(lists.Keep(words, fits))) / float64(len(words))
	}
	switch {
	case share(koreanByChance) == 1:
		return korean.EUCKR
	case utf8.Valid(raw):
		return unicode.UTF8
	case share(isKorean) >= 1.0/3:
		return korean.EUCKR
	case share(isWestern) >= 0.9:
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
