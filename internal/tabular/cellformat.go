package tabular

import (
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	dateFormat    = "yyyy-mm-dd hh:mm:ss"
	clockFormat   = "hh:mm:ss"
	percentFormat = "0.0000000000%"
)

var (
	// formatLiteral is what a number format shows as it is, or takes as a colour or a locale.
	formatLiteral = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]|(?i:general|am/pm)`)
	// formatNoise is all of a format but its signs and words, and keeps the € of [$€-2].
	formatNoise  = regexp.MustCompile(`\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|["#0?,.;()@+\\-]`)
	paddedFormat = regexp.MustCompile(`^0[0-]*0$`)
	percentage   = regexp.MustCompile(`^(-?\d+\.\d{10})%$`)
	midnight     = regexp.MustCompile(`^\d{4}-\d\d-\d\d 00:00:00$`)
)

// storeFormats makes a workbook in memory show what its cells hold, which the
// owner's formats may round, abbreviate or write in a local order.
func storeFormats(book *excelize.File) error {
	var codes []string
	for id := 0; ; id++ {
		style, err := book.GetStyle(id)
		if err != nil { // There are no more.
			break
		}
		codes = append(codes, plainFormat(style))
	}
	formats := map[string]*int{"": new(-1)} // A format that does not exist leaves the value as it is stored.
	for _, code := range codes {
		if formats[code] == nil {
			id, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
			if err != nil {
				return err
			}
			formats[code] = book.Styles.CellXfs.Xf[id].NumFmtID
		}
	}
	for id, code := range codes {
		book.Styles.CellXfs.Xf[id].NumFmtID = formats[code]
	}
	return nil
}

// styleCurrencies maps the styles whose format shows a currency to its code.
func styleCurrencies(book *excelize.File) map[int]string {
	currencies := map[int]string{}
	if book.Styles == nil || book.Styles.NumFmts == nil || book.Styles.CellXfs == nil {
		return currencies
	}
	ofFormat := map[int]string{}
	for _, format := range book.Styles.NumFmts.NumFmt {
		for sign := range strings.FieldsSeq(plain(formatNoise.ReplaceAllString(format.FormatCode, " $1 "))) {
			if unit := units[sign]; unit != "" && unit != "%" {
				ofFormat[format.NumFmtID] = unit
			}
		}
	}
	for id, style := range book.Styles.CellXfs.Xf {
		if style.NumFmtID != nil && ofFormat[*style.NumFmtID] != "" {
			currencies[id] = ofFormat[*style.NumFmtID]
		}
	}
	return currencies
}

// plainFormat keeps of a format only what changes a number's meaning: that it is a date, a time,
// a percentage, or a code with leading zeros. The numbered formats are those of ECMA-376, 18.8.30.
func plainFormat(style *excelize.Style) string {
	var written string
	if style.CustomNumFmt != nil {
		written = strings.ToLower(*style.CustomNumFmt)
	}
	id, code := style.NumFmt, formatLiteral.ReplaceAllString(written, "")
	switch {
	case id == 46, strings.Contains(written, "[h"): // A length of time stays a number of days.
		return ""
	case 18 <= id && id <= 21, id == 32, id == 33, id == 45, id == 47, strings.ContainsAny(code, "hs:") && !strings.ContainsAny(code, "yd"):
		return clockFormat
	case 14 <= id && id <= 22, 27 <= id && id <= 36, 50 <= id && id <= 58, strings.ContainsAny(code, "ymd"):
		return dateFormat
	case id == 9, id == 10, strings.Contains(code, "%"):
		return percentFormat
	case paddedFormat.MatchString(code):
		return strings.ReplaceAll(written, `\`, "")
	}
	return ""
}

// withoutFiller drops the midnight and the trailing zeros that the plain formats add.
func withoutFiller(cell string) string {
	if midnight.MatchString(cell) {
		return cell[:len("2006-01-02")]
	}
	if parts := percentage.FindStringSubmatch(cell); parts != nil {
		return strings.TrimSuffix(strings.TrimRight(parts[1], "0"), ".") + "%"
	}
	return cell
}
