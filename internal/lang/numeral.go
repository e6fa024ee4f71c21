package lang

import (
	"math"
	"slices"
	"strconv"
)

type numeralForm uint8

const (
	figures    numeralForm = iota // begins with digits: 1,200 or 50만 or 1.5k
	english                       // twenty-five
	sinoKorean                    // 오십
	native                        // 쉰
)

// A numeral is one way to read the tokens from some position as a number.
type numeral struct {
	value float64
	end   int
	form  numeralForm
	// scale is the multiplier that it ends with, or 0.
	scale float64
}

// numerals returns every reading that starts at token i, longest first. Only
// what follows can choose among them: 십일 is 11, but 10 days in 십일 전.
func (ts tokens) numerals(i int) []numeral {
	all := slices.Concat(ts.koreanNumerals(i), ts.nativeNumerals(i), ts.englishNumerals(i))
	slices.SortStableFunc(all, func(a, b numeral) int { return b.end - a.end })
	return all
}

// literal reads digits with thousands separators and a decimal part.
func (ts tokens) literal(i int) (value float64, end int, ok bool) {
	const exactDigits = 15 // of a float64
	follows := func(at int, separator string) bool {
		return ts.at(at).Text == separator && ts.at(at+1).Kind == digits && ts[at+1].Glued
	}
	if follows(i, ".") && !ts[i].Glued {
		value, err := strconv.ParseFloat("."+ts[i+1].Text, 64)
		return value, i + 2, err == nil
	}
	written := ts.at(i).Text
	if ts.at(i).Kind != digits || len(written) > 1 && written[0] == '0' {
		return 0, i, false
	}
	for end = i + 1; follows(end, ",") && ts[end].Glued && len(ts[end+1].Text) == 3 && len(ts[i].Text) <= 3; end += 2 {
		written += ts[end+1].Text
	}
	if len(written) > exactDigits {
		return 0, i, false
	}
	if follows(end, ".") && ts[end].Glued {
		written += "." + ts[end+1].Text
		end += 2
	}
	value, err := strconv.ParseFloat(written, 64)
	return value, end, err == nil
}

// integer reads token i as a whole number of so many digits, leading zeros and all.
func (ts tokens) integer(i, fewest, most int) (int, bool) {
	t := ts.at(i)
	if t.Kind != digits || len(t.Text) < fewest || len(t.Text) > most {
		return 0, false
	}
	n, err := strconv.Atoi(t.Text)
	return n, err == nil
}

// koreanNumerals reads coefficients and falling multipliers: 1억 2천만, 삼십오.
// Plain digits are the case with no multiplier.
func (ts tokens) koreanNumerals(i int) (all []numeral) {
	const myriad, hundredMillion = 1e4, 1e8
	form := sinoKorean
	if ts.at(i).Kind != syllable {
		form = figures
	}
	var total, group float64
	small, large := myriad, math.Inf(1)
	for at := i; ; {
		coefficient, next, counted := ts.coefficient(at, form)
		if counted && at > i && coefficient >= small {
			return all
		}
		if counted && (at == i || ts[at].Glued) {
			all = append(all, numeral{value: total + group + coefficient, end: next, form: form})
		}
		scale := koreanScales[ts.at(next).Text]
		switch {
		case scale == 0, !counted && at > i && !ts[at].Glued && (group == 0 || scale < myriad):
			return all
		case scale < small:
			group += orOne(coefficient, counted) * scale
			small = scale
		case scale >= myriad && scale < large && (counted || group > 0 || at == i):
			total += orOne(group+coefficient, counted || group > 0) * scale
			group, small, large = 0, myriad, scale
		default:
			return all
		}
		at = next + 1
		if large == hundredMillion && group > 0 { // 1억 2천 leaves its 만 unsaid
			all = append(all, numeral{value: total + group*myriad, end: at, form: form})
			continue
		}
		all = append(all, numeral{value: math.Round(total + group), end: at, form: form, scale: scale})
	}
}

func (ts tokens) coefficient(i int, form numeralForm) (value float64, end int, ok bool) {
	if value, ok := sinoDigits[ts.at(i).Text]; ok && (form == sinoKorean || koreanScales[ts.at(i+1).Text] > 0) {
		return value, i + 1, true
	}
	return ts.literal(i)
}

func orOne(value float64, given bool) float64 {
	if given {
		return value
	}
	return 1
}

func (ts tokens) nativeNumerals(i int) (all []numeral) {
	tens, at, ok := nativeTens.match(ts, i)
	if ok {
		all = append(all, numeral{value: tens, end: at, form: native})
	}
	if ones, end, ok := nativeOnes.match(ts, at); ok {
		all = append(all, numeral{value: tens + ones, end: end, form: native})
	}
	return all
}

// englishNumerals reads groups with falling multipliers: two million five hundred thousand, 1.5k.
func (ts tokens) englishNumerals(i int) (all []numeral) {
	form := english
	if ts.at(i).Kind != letters {
		form = figures
	}
	total, limit := 0.0, math.Inf(1)
	for at := i; ; {
		group, next, ok := ts.englishGroup(at, at == i)
		if !ok {
			return all
		}
		scale, end := ts.englishScale(next)
		if scale == 0 && group < limit && !articles.starts(ts[:next], next-1) {
			all = append(all, numeral{value: total + group, end: next, form: form})
		}
		if scale == 0 || group*scale >= limit {
			return all
		}
		total, limit = total+math.Round(group*scale), scale
		all = append(all, numeral{value: total, end: end, form: form, scale: scale})
		if at = end; ts.at(at).Text == "and" {
			at++
		}
	}
}

// englishGroup reads what a multiplier can multiply. Only the first may be in digits or an article.
func (ts tokens) englishGroup(i int, first bool) (value float64, end int, ok bool) {
	value, end, ok = ts.belowHundred(i)
	if !ok && first {
		if value, end, ok = ts.literal(i); !ok {
			value, end, ok = articles.match(ts, i)
		}
	}
	if !ok {
		return 0, i, false
	}
	if ts.at(end).Text == "hundred" {
		value, end = value*100, end+1
		at := end
		if ts.at(at).Text == "and" {
			at++
		}
		// In "two hundred and three hundred" the three starts another number.
		if rest, stop, ok := ts.belowHundred(at); ok && ts.at(stop).Text != "hundred" {
			value, end = value+rest, stop
		}
	}
	if stop := andAHalf.skip(ts, end); stop > end {
		value, end = value+0.5, stop
	}
	return value, end, true
}

func (ts tokens) belowHundred(i int) (value float64, end int, ok bool) {
	value, ok = englishNumbers[ts.at(i).Text]
	if value < 20 {
		return value, i + 1, ok
	}
	at := i + 1
	if ts.at(at).Text == "-" {
		at++
	}
	if ones := englishNumbers[ts.at(at).Text]; 0 < ones && ones < 10 {
		return value + ones, at + 1, true
	}
	return value, i + 1, true
}

func (ts tokens) englishScale(i int) (scale float64, end int) {
	t := ts.at(i)
	if scale, ok := englishScales[t.Text]; ok {
		return scale, i + 1
	}
	// A capital M or B is as likely to end a name, unless money is being counted.
	name := t.Capital && t.IsOneOf("mb") && !ts.nearCurrency(i)
	if scale, ok := scaleLetters[t.Text]; ok && t.Glued && ts[i-1].Kind == digits && !name {
		return scale, i + 1
	}
	return 0, i
}

func (ts tokens) nearCurrency(i int) bool {
	start := i
	for ts.at(start).Glued && (ts[start-1].Kind == digits || ts[start-1].Text == ".") {
		start--
	}
	return currencySigns.ends(ts, start) || currencies.starts(ts, i+1)
}
