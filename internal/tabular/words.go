package tabular

// absentWords stand, in lower case, for no value in a column of numbers or times.
var absentWords = map[string]bool{
	"": true, "-": true, "--": true, "–": true, "—": true, "null": true, `\n`: true, "none": true, "nan": true, "nat": true,
	"na": true, "n/a": true, "#n/a": true, "없음": true, "0000-00-00": true, "0000-00-00 00:00:00": true,
}

// totalWords, in lower case, label a row of totals.
var totalWords = map[string]bool{
	"total": true, "total:": true, "totals": true, "grand total": true, "subtotal": true,
	"합계": true, "합 계": true, "총계": true, "소계": true, "총합계": true, "요약": true, "누계": true,
}

// units maps the signs that may stand beside a number to what they mean.
// CP949 writes the won sign as a backslash.
var units = map[string]string{
	"₩": "KRW", `\`: "KRW", "원": "KRW", "KRW": "KRW",
	"$": "USD", "US$": "USD", "달러": "USD", "USD": "USD",
	"€": "EUR", "유로": "EUR", "EUR": "EUR",
	"£": "GBP", "GBP": "GBP",
	"¥": "JPY", "円": "JPY", "엔": "JPY", "JPY": "JPY",
	"₹": "INR", "INR": "INR", "R$": "BRL", "BRL": "BRL",
	"CNY": "CNY", "CHF": "CHF", "CAD": "CAD", "AUD": "AUD",
	"%": "%",
}

// wholeUnits have no fractions in everyday use, so 89,000 of them is thousands.
var wholeUnits = map[string]bool{"KRW": true, "JPY": true}

var monthNames = []string{
	"january", "february", "march", "april", "may", "june",
	"july", "august", "september", "october", "november", "december",
}

// halfDays gives the hours that a word adds to a 12-hour clock.
var halfDays = map[string]int{"am": 0, "a.m.": 0, "오전": 0, "pm": 12, "p.m.": 12, "오후": 12}

// zoneHours holds the abbreviations that mean one offset everywhere.
var zoneHours = map[string]int{"z": 0, "utc": 0, "gmt": 0, "kst": 9, "jst": 9}
