package cue

import (
	"slices"
	"strings"
)

// The dimensions that an adjective may speak of.
const (
	Money  = "money"
	Length = "length"
	Weight = "weight"
	Merit  = "merit"
	// Additive is no adjective's: it marks the quantities that people add up without saying so.
	Additive = "additive"
	// Payment is the whole of what was paid.
	Payment = "payment"
	// Location is what "where" asks for.
	Location = "location"
	// Destination is where a thing is sent.
	Destination = "destination"
	// Holding is what one has some of, or none.
	Holding = "holding"
	// Pieces is how many of a thing there are, and Wage what a person is paid.
	Pieces = "pieces"
	Wage   = "wage"
	// Age is a person's, in years, and Trade the line of business that a firm is in.
	Age   = "age"
	Trade = "trade"
)

// dimensions lists words that, in an attribute's name, terms or unit, show what it measures.
var dimensions = map[string][]string{
	Money:    split(`price, cost, amount, total, fee, fare, value, 가격, 단가, 금액, 비용, 요금`),
	Length:   split(`length, duration, runtime, distance, milliseconds, seconds, minutes, hours, pages, km, 길이, 시간, 거리`),
	Weight:   split(`weight, mass, kg, 무게, 중량`),
	Merit:    split(`rating, score, stars, grade, 평점, 점수, 별점`),
	Additive: split(`amount, total, value, revenue, sales, spend, quantity, freight, hours, 금액, 매출, 수량, 총액`),
	Payment:  split(`amount, total, value, 금액, 총액`),
	Location: split(`city, country, address, location, region, state, area, town, 도시, 국가, 나라, 주소, 지역, 위치`),

	Destination: split(`ship, shipping, delivery, destination, arrival, 배송, 배송지, 도착, 도착지, 목적지`),
	Holding:     split(`stock, inventory, 재고`),
	Pieces:      split(`quantity, qty, 수량`),
	Wage:        split(`salary, wage, wages, pay, 연봉, 급여, 월급`),
	Age:         split(`age, older, younger, 나이, 연령, 세, 살`),
	Trade:       split(`industry, sector, 업종, 산업`),
}

// Measures reports whether one of the words, in lower case, belongs to a dimension.
func Measures(dimension string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(dimensions[dimension], word) })
}

// The words that speak of money without naming an attribute or a type.
var (
	Costing  = split(`cost, costs, costing`)
	Spending = split(`spend, spends, spent, spending, 지출`)
	Buying   = split(`buy, buys, bought, buying, purchase, purchases, purchased, purchasing, 구매, 구입, 샀어, 샀나, 샀지, 샀는지, 샀습니까`)
	Placing  = split(`place, places, placed`)
	Earning  = split(`earn, earns, earned, earning`)
)

// Selling is what the seller of a trade does.
const Selling = "sell"

// Units are the words that Pieces are counted in.
var Units = split(`unit, units, piece, pieces, pcs, copy, copies`)

// Aged are the words for an Age that do not name it.
var Aged = split(`how old, old, aged, years old, years of age, 몇 살, 몇 세`)

// Eldest is Oldest of things, and the highest Age of those that have one.
const Eldest = "oldest"

// Decade follows an Age to mean its ten years, unless it counts machines.
const Decade = "대"

// TradeSuffix may follow the Korean word for a Trade without changing it.
const TradeSuffix = "업"

// AmountSuffix may follow a Korean word for a sum of money without changing it.
const AmountSuffix = "액"

var currencies = map[string][]string{
	"KRW": split(`krw, 원, ₩, won`),
	"USD": split(`usd, $, us$, 달러, 불, dollar, dollars, bucks`),
	"EUR": split(`eur, €, 유로, euro, euros`),
	"GBP": split(`gbp, £, 파운드, pound, pounds`),
	"JPY": split(`jpy, ¥, 엔, yen`),
}

// Currency returns the code of the currency that a unit stands for, or "".
func Currency(unit string) string {
	unit = strings.ToLower(unit)
	for code, spellings := range currencies {
		if slices.Contains(spellings, unit) {
			return code
		}
	}
	return ""
}

var counters = split(`건, 개, 명, 곳, 군데, 번, 회, 차례, 개사, 가지, 분, 사람, 편, 곡, 권, 장, 대, 종, times, time`)

// Counter reports whether a unit only counts things.
func Counter(unit string) bool { return slices.Contains(counters, strings.ToLower(unit)) }

var years = split(`year, years`)

// Years reports whether a unit is that of an Age.
func Years(unit string) bool {
	return slices.Contains(years, strings.ToLower(unit)) || Measures(Age, []string{unit})
}

var places = split(`위, 등`)

// Place reports whether a unit makes a number a place in a ranking.
func Place(unit string) bool { return slices.Contains(places, unit) }
