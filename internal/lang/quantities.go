package lang

import (
	"slices"
	"strings"
)

// Words that, in an attribute's name, terms or unit, show what kind of quantity it is.
var (
	YearWords    = []string{"year", "yr", "founded", "established", "built", "season", "연도", "년도"}
	MoneyWords   = []string{"price", "cost", "amount", "total", "fee", "fare", "rent", "premium", "charge", "value", "salary", "budget", "가격", "단가", "금액", "비용", "요금", "급여", "예산"}
	AmountWords  = []string{"amount", "total", "value", "revenue", "sales", "spend", "quantity", "freight", "금액", "매출", "수량", "총액"}
	HoldingWords = []string{"stock", "inventory", "재고"}
	CrowdWords   = []string{"population", "num", "attendance", "capacity", "enrollment", "membership", "인구", "인원"}
	PaymentWords = []string{"amount", "total", "value", "금액", "총액"}
	AgeWords     = []string{"age", "나이", "연령"}
	LengthWords  = []string{"length", "duration", "runtime", "distance", "minute", "second", "millisecond", "hour", "page", "길이", "시간", "거리"}
)

// UnitWords returns the words of the attributes that a unit may measure.
func UnitWords(unit string) []string {
	switch strings.TrimSuffix(unit, "s") {
	case "year", "세", "살":
		return append([]string{"year"}, AgeWords...)
	case "minute", "min", "hour", "second", "sec", "km", "mile", "분", "초", "시간", "미터":
		return append([]string{strings.TrimSuffix(unit, "s")}, LengthWords...)
	case "kg", "g", "lb", "킬로그램", "그램", "톤":
		return []string{"weight", "mass", "무게", "중량"}
	case "점":
		return []string{"rating", "score", "평점", "점수"}
	}
	return nil
}

var currencyCodes = map[string][]string{
	"KRW": {"krw", "원", "₩", "won"},
	"USD": {"usd", "$", "us$", "달러", "불", "dollar", "dollars", "bucks"},
	"EUR": {"eur", "€", "유로", "euro", "euros"},
	"GBP": {"gbp", "£", "파운드", "pound", "pounds"},
	"JPY": {"jpy", "¥", "엔", "yen"},
}

// Currency returns the code of the currency that a unit stands for, or "".
func Currency(unit string) string {
	unit = strings.ToLower(unit)
	for code, spellings := range currencyCodes {
		if unit != "" && slices.Contains(spellings, unit) {
			return code
		}
	}
	return ""
}

// CountWords ask how many when they open a phrase, though a term may end in one: "number of trains" is not the train number.
var CountWords = []string{"number", "count"}
