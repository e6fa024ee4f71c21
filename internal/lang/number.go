package lang

import (
	"cmp"
	"math"
)

// Number is a quantity, with the comparison that the words round it make.
type Number struct {
	Span
	Value float64
	// Unit is the counter or currency as typed.
	Unit string
	// Op is ">=", ">", "<=", "<", "=" or "". Span covers its words when they adjoin the number.
	Op string
	// Upper is the inclusive end of a range, whose Op is ">=".
	Upper *float64
	// Band makes Upper exclusive: 100만 원대.
	Band bool
}

// AsBand returns the numbers that share the leading digits of this one: 40 to under 50.
func (n Number) AsBand() Number {
	step := 1.0
	for n.Value >= step*10 && math.Mod(n.Value, step*10) == 0 {
		step *= 10
	}
	n.Op, n.Upper, n.Band = ">=", new(n.Value+step), true
	return n
}

// Numbers finds the quantities in s, in digits or words, in order. Pieces of
// codes and phone numbers are left out, as are syllables that merely sound like
// numbers. The digits of a period are not: a caller that reads both drops the overlaps.
func Numbers(s string) []Number {
	ts := tokenize(s)
	var found []Number
	for i := 0; i < len(ts); i++ {
		q, ok := ts.comparedQuantity(i)
		if !ok {
			continue
		}
		number := Number{Span: ts.span(i, q.end), Value: q.value, Unit: s[q.unit.Start:q.unit.End], Op: q.op, Upper: q.upper}
		if end := bandWords.skip(ts, q.end); end > q.end && q.op == "" && currencies.skip(ts, q.last+1) == q.end && q.hasUnit() && ts[q.end].Glued && ts.closes(end) {
			number, q.end = number.AsBand(), end
			number.Span = ts.span(i, end)
		}
		found = append(found, number)
		i = q.end - 1
	}
	return found
}

// A quantity is a numeral with what was read round it; end is past all of that.
type quantity struct {
	numeral
	// first and last are the tokens of the numeral itself.
	first, last int
	unit        Span
	op          string
	upper       *float64
}

func (q quantity) hasUnit() bool { return q.unit.End > 0 }

func (ts tokens) comparedQuantity(i int) (quantity, bool) {
	if ts.joined(i) {
		return quantity{}, false
	}
	if q, ok := ts.numberRange(i); ok {
		return q, true
	}
	op, at, _ := opsBefore.match(ts, i)
	for _, q := range ts.quantities(at) {
		q.op = cmp.Or(op, q.op)
		ts.readOpAfter(&q)
		if ts.standsAlone(q) && !ts.insideCode(at, q.end) {
			return q, true
		}
	}
	return quantity{}, false
}

// quantities reads a sign, a numeral and its unit, in every way, longest first.
func (ts tokens) quantities(i int) []quantity {
	sign := 1.0
	if minusSigns.starts(ts, i) && !ts[i].Glued && (ts.at(i+1).Glued || ts[i].Kind != mark) {
		sign, i = -1, minusSigns.skip(ts, i)
	}
	first := currencySigns.skip(ts, i)
	var all []quantity
	for _, n := range ts.numerals(first) {
		q := quantity{numeral: n, first: first, last: n.end - 1}
		q.value *= sign
		if first > i {
			q.unit = ts.span(i, first)
		}
		at := n.end
		if t := ts.at(at); t.Glued && t.Text == "+" && ts.unitEnd(at+1, n) > at+1 {
			q.op = ">="
			at++
		}
		if end := ts.unitEnd(at, n); end > at {
			q.unit, q.end = ts.span(at, end), end
		}
		all = append(all, q)
	}
	return all
}

// unitEnd returns the position after a unit at i that suits the numeral, or i.
func (ts tokens) unitEnd(i int, n numeral) int {
	end := counters.skip(ts, i)
	if n.form != native {
		end = max(end, currencies.skip(ts, i))
		// A Korean unit is one word: 3개 국가 is not 3개국.
		if last := measures.skip(ts, i) - 1; last <= i || ts[last].Glued || ts[last].Kind != syllable {
			end = max(end, last+1)
		}
	}
	if opsAfter.skip(ts, i) > end { // 초과 is not 초
		return i
	}
	// Digits may run on into the next word (5건보여줘); words may not (한건설).
	if end > i && !ts.closes(end) && !opsAfter.starts(ts, end) && !rangeWords.starts(ts, end) &&
		!unitSuffixes.starts(ts, end) && !bandWords.starts(ts, end) && (n.form != figures || !ts[i].Glued) {
		return i
	}
	return end
}

func (ts tokens) readOpAfter(q *quantity) {
	for _, at := range []int{q.end, caseParticles.skip(ts, q.end)} {
		if op, end, ok := opsAfter.match(ts, at); ok && ts.endsWord(end) && !ts.opensNext(at, end) {
			q.op, q.end = op, end
			return
		}
	}
	// "5 red boxes or more": the words between are not the number's to cover.
	const longestNoun = 3
	for at := q.end; q.op == "" && at < q.end+longestNoun && ts.at(at).Kind == letters && len(ts.numerals(at)) == 0; at++ {
		if op, _, ok := opsAfter.match(ts, at+1); ok && ts[at+1].Text == "or" {
			q.op = op
		}
	}
}

// opensNext reports whether the comparison at [i, end) is the next number's: "above 30 and below 100".
func (ts tokens) opensNext(i, end int) bool {
	return ts[i].Kind == letters && len(ts.quantities(end)) > 0 || ts.at(end).Text == "than"
}

// endsWord is closes, but also lets unspaced text run on into a word of two
// syllables or more: 3월주문, but not 3월호 or 지난주문은.
func (ts tokens) endsWord(i int) bool {
	return ts.closes(i) || !ts.closes(i+1) || ts.tail(i+1) == "의"
}

// standsAlone tells a number from a word, or a piece of one, that looks like it.
func (ts tokens) standsAlone(q quantity) bool {
	if falseNumbers.skip(ts, q.first) > q.last || ordinalSuffixes.starts(ts, q.last+1) {
		return false
	}
	supported := q.op != "" || q.hasUnit()
	if !supported && !ts.closes(q.end) && !unitSuffixes.starts(ts, q.end) {
		return false
	}
	led := countLeads.ends(ts, q.first)
	whole := q.first == 0 && len(ts[q.end:].withoutMarks()) == len([]rune(ts.tail(q.end)))
	switch q.form {
	case figures:
		return supported || led || !ts[q.first].Glued || ts[q.first-1].Kind != syllable
	case english:
		pronoun := q.value == 1 && (pronounLeads.ends(ts, q.first) || ts.at(q.end).Kind != letters || pronounTails.starts(ts, q.end))
		return q.op != "" || whole || led || !pronoun
	case sinoKorean:
		return ts.isSinoKorean(q, whole)
	}
	if determiners.ends(ts, q.last+1) || determiners.starts(ts[:q.last+1], q.last) {
		return q.hasUnit()
	}
	return supported || whole || led || !weakNatives.starts(ts[:q.end], q.first) || q.last > q.first+1
}

// isSinoKorean is strict, since nearly every run of these syllables is also a word or a place.
func (ts tokens) isSinoKorean(q quantity, whole bool) bool {
	if q.last > q.first {
		spacedDigits := ts[q.first+1].Kind == digits && !ts[q.first+1].Glued // 만 19세
		return !spacedDigits && (q.op != "" || q.hasUnit() || whole)
	}
	apart := !ts.at(q.last + 1).Glued
	if q.scale > 0 {
		return q.hasUnit() && (apart || currencies.starts(ts, q.last+1)) || apart && (q.op != "" || whole)
	}
	return q.value > 2 && q.hasUnit() && apart // 일 and 이 are "work" and "this"
}

// numberRange reads "between 5 and 10", "5-10" and "10만 원에서 50만 원 사이".
func (ts tokens) numberRange(i int) (quantity, bool) {
	at := rangeOpeners.skip(ts, i)
	for _, low := range ts.quantities(at) {
		next := rangeWords.skip(ts, low.end)
		paired := next == low.end
		if paired {
			next = conjunctions.skip(ts, low.end)
		}
		if next == low.end {
			continue
		}
		for _, high := range ts.quantities(next) {
			q, ok := ts.joinRange(low, high)
			if ok && (!paired || at > i || q.end > high.end) && !ts.insideCode(at, q.end) {
				return q, true
			}
		}
	}
	return quantity{}, false
}

func (ts tokens) joinRange(low, high quantity) (quantity, bool) {
	const longestBare = 999 // 1544-7000 is a phone number
	q := low
	if scaled := low.value * high.scale; low.scale == 0 && !low.hasUnit() && scaled > 0 && scaled < high.value {
		q.value = scaled // 10~50만
	}
	if !q.hasUnit() {
		q.unit = high.unit
	}
	q.op, q.upper, q.end = ">=", &high.value, rangeClosers.skip(ts, high.end)
	phone := ts[low.end].Text == "-" && !q.hasUnit() && high.scale == 0 && high.value > longestBare
	worded := low.form == sinoKorean && low.scale == 0 || low.form == native && !q.hasUnit()
	return q, q.value < high.value && !phone && !worded && (q.hasUnit() || ts.closes(q.end))
}
