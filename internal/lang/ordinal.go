package lang

// Ordinals finds the places that s counts from the front: 3 for "third".
func Ordinals(s string) []int {
	var places []int
	for ts, i := tokenize(s), 0; i < len(ts); i++ {
		if n, end, ok := ts.ordinal(i); ok && n != lastIndex {
			places, i = append(places, n), end-1
		}
	}
	return places
}

// ordinal reads "third", "3rd", "twenty-first", "셋째", "세 번째" and "last", which is lastIndex.
func (ts tokens) ordinal(i int) (n, end int, ok bool) {
	if n, end, ok := ordinalWords.match(ts, i); ok {
		return n, end, true
	}
	for _, count := range ts.numerals(i) {
		n := int(count.value)
		if float64(n) != count.value || n < 1 || count.form == sinoKorean {
			continue
		}
		if end := ordinalSuffixes.skip(ts, count.end); end > count.end {
			return n, end, true
		}
		at := count.end
		if ts.at(at).Text == "-" {
			at++
		}
		if ones, end, _ := ordinalWords.match(ts, at); count.form == english && n >= 20 && n%10 == 0 && 0 < ones && ones < 10 {
			return n + ones, end, true
		}
	}
	return 0, i, false
}

var (
	ordinalSuffixes = newPhrases("st, nd, rd, th, 째, 번째, 번쨰")
	ordinalWords    = newLexicon(map[int]string{
		lastIndex: "last, final, 마지막",
		1:         "first, 첫, 첫 (째|번째|번쨰)",
		2:         "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh", 8: "eighth", 9: "ninth", 10: "tenth",
		11: "eleventh", 12: "twelfth", 13: "thirteenth", 14: "fourteenth", 15: "fifteenth", 16: "sixteenth",
		17: "seventeenth", 18: "eighteenth", 19: "nineteenth", 20: "twentieth", 30: "thirtieth",
	})
)

// Place reads the number that s opens with as a place in a list, and returns the bytes that it takes.
// ordinal tells "third" and 세 번째 from "three", "3" and 삼 번. The last place is -1, and no place 0.
func Place(s string) (place, size int, ordinal bool) {
	ts := tokenize(s)
	if n, end, ok := ts.ordinal(0); ok {
		return n, ts[end-1].End, true
	}
	if n, ok := ts.integer(0, 1, 2); ok {
		return n, ts[0].End, false
	}
	if n, ok := englishNumbers[ts.at(0).Text]; ok {
		return int(n), ts[0].End, false
	}
	if n, ok := sinoDigits[ts.at(0).Text]; ok && ts.at(1).Text == "번" && n != 2 { // 이번 is "this time"
		return int(n), ts[0].End, false
	}
	return 0, 0, false
}
