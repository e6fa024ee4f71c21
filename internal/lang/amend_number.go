package lang

import "strings"

// WithoutObjections drops each number that s turns down or questions, with what is
// said against it: "5 is too many, make it 3" leaves "make it 3". objected says that there was one.
func WithoutObjections(s string) (rest string, objected bool) {
	numbers, start := Numbers(s), 0
	// "That's too high, 3" objects to a number that it does not repeat.
	if lead, _, paused := strings.Cut(s, ","); paused && len(numbers) > 0 && numbers[0].Start > len(lead) {
		if _, objected = tokenize(lead).objection(); objected {
			start = len(lead)
		}
	}
	for i, number := range numbers {
		end := len(s)
		if i+1 < len(numbers) {
			end = numbers[i+1].Start
		}
		before, after := tokenize(s[start:number.Start]), tokenize(s[number.End:end])
		stop, found := after.objection()
		if found || before.anywhere(objectionsBefore) || exclusionOpeners.ends(before, len(before)) {
			start, objected = number.End+stop, true
		}
	}
	return strings.Trim(s[start:], " ,."), objected
}

// objection finds words against what came just before, and returns where the last of their words ends.
func (ts tokens) objection() (end int, found bool) {
	for i := range ts {
		if ts[i].isOneOf(",;.") && found {
			break
		}
		stop := objectionsAfter.skip(ts, i)
		if stop == i || ts.joined(i) && ts[i].kind != syllable {
			continue
		}
		for ts.joined(stop) {
			stop++
		}
		end, found = ts[stop-1].End, true
	}
	return end, found
}

// Rate reads the "a day" of "2 a day" and the 하루 of "하루 2건". It returns that
// length as Period names it, and s without the words; the length is "" if there is none.
func Rate(s string) (length, rest string) {
	ts := tokenize(s)
	for i := range ts {
		if length, end, ok := rateWords.match(ts, i); ok && !ts.joined(i) && ts.closes(end) {
			for ts.joined(end) {
				end++
			}
			return length, s[:ts[i].Start] + s[ts[end-1].End:]
		}
	}
	return "", s
}
