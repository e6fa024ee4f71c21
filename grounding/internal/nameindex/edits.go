package nameindex

import "strings"

// What each edit costs, in thousandths of the score. The likelier a mistake, the less it costs.
const (
	swapCost       = 110
	doubleCost     = 80  // a letter doubled, or a double made single
	omitCost       = 140 // a letter left out
	weakCost       = 110 // an "h", "y" or "j" added or left out
	addVowelCost   = 170
	addCost        = 210
	shiftCost      = 100 // ㅅ for ㅆ
	nextKeyCost    = 140
	soundAlikeCost = 120
	vowelCost      = 170
	replaceCost    = 240
	digraphCost    = 110
	foreignCost    = 320 // a digit, or a character that is not one keystroke

	// unrelated is the cost at which two spellings have nothing to do with each other.
	unrelated = 700
)

var replacements = replacementCosts()

func isVowel(symbol byte) bool {
	return isJamoVowel(symbol) || strings.IndexByte("aeiouy", symbol) >= 0
}

func isLetter(symbol byte) bool { return isLatin(symbol) || isJamo(symbol) }

func replacementCosts() *[256][256]int16 {
	var costs [256][256]int16
	for a := range 256 {
		for b := range 256 {
			costs[a][b] = int16(replacementCost(byte(a), byte(b)))
		}
	}
	for _, group := range soundAlikes {
		symbols := []byte(keyOf(group))
		for _, a := range symbols {
			for _, b := range symbols {
				costs[a][b] = min(costs[a][b], soundAlikeCost)
			}
		}
	}
	return &costs
}

func replacementCost(a, b byte) int {
	switch {
	case a == b:
		return 0
	case !isLetter(a) || !isLetter(b) || isJamo(a) != isJamo(b):
		return foreignCost
	case keyDistance(a, b) == 0:
		return shiftCost
	case keyDistance(a, b) == 1:
		return nextKeyCost
	case isVowel(a) && isVowel(b):
		return vowelCost
	}
	return replaceCost
}

// keyDistance is 0 for letters on one key, 1 for keys that touch, and else 2.
func keyDistance(a, b byte) int {
	rowA, columnA := keyPosition(a)
	rowB, columnB := keyPosition(b)
	down, right := rowB-rowA, columnB-columnA
	switch {
	case down == 0 && right == 0:
		return 0
	case max(down, -down, right, -right) == 1 && down != right: // rows are staggered
		return 1
	}
	return 2
}

func keyPosition(letter byte) (row, column int) {
	if isJamo(letter) {
		letter = keyOfJamo[letter] | 0x20
	}
	for row, keys := range keyboardRows {
		if column := strings.IndexByte(keys, letter); column >= 0 {
			return row, column
		}
	}
	return -2, -2
}

// digraphSounds holds, for two Latin letters, the set of single letters that spell their sound.
var digraphSounds = func() (sets [26][26]uint32) {
	for _, pair := range digraphs {
		sets[pair[0]-'a'][pair[1]-'a'] |= 1 << (pair[3] - 'a')
	}
	return sets
}()

// digraphAt returns the set of letters that stand for the two symbols before end.
func digraphAt(key string, end int) uint32 {
	if end < 2 || !isLatin(key[end-2]) || !isLatin(key[end-1]) {
		return 0
	}
	return digraphSounds[key[end-2]-'a'][key[end-1]-'a']
}

// gapCost is the cost of one side having key[at] where the other has nothing.
func gapCost(key string, at int, added bool) int {
	symbol := key[at]
	switch {
	case !isLetter(symbol):
		return foreignCost
	case at > 0 && key[at-1] == symbol:
		return doubleCost
	case symbol == 'h' || symbol == 'y' || symbol == 'j':
		return weakCost
	case !added:
		return omitCost
	case isVowel(symbol):
		return addVowelCost
	}
	return addCost
}

// band is how far an alignment may stray from the diagonal.
const band = 4

// editCost returns the cost of the cheapest edits that make known into typed,
// or unrelated if that is more than limit.
func editCost(typed, known string, limit int) int {
	if max(len(typed), len(known)) > longestKey || max(len(typed)-len(known), len(known)-len(typed)) > band {
		return unrelated
	}
	const far = 1 << 14
	var rows [3][longestKey + 2]int16
	var omit [longestKey + 1]int16
	var digraphs [longestKey + 1]uint32
	older, above, row := &rows[0], &rows[1], &rows[2]
	prepare := func(j int) {
		omit[j], digraphs[j] = int16(gapCost(known, j-1, false)), digraphAt(known, j)
	}
	for j := 1; j <= min(len(known), band+1); j++ {
		prepare(j)
		above[j] = above[j-1] + omit[j]
	}
	leastAbove := int16(0)
	for i := 1; i <= len(typed); i++ {
		symbol, add, digraph := typed[i-1], int16(gapCost(typed, i-1, true)), digraphAt(typed, i)
		replace := &replacements[symbol]
		first, last := max(1, i-band), min(len(known), i+band)
		prepare(last)
		row[max(first-2, 0)], row[first-1], row[last+1] = far, far, far
		if first == 1 {
			row[0] = above[0] + add
		}
		least := row[first-1]
		for j := first; j <= last; j++ {
			cost := min(above[j-1]+replace[known[j-1]], above[j]+add, row[j-1]+omit[j])
			if i > 1 && j > 1 && symbol == known[j-2] && typed[i-2] == known[j-1] && isLetter(symbol) {
				cost = min(cost, older[j-2]+swapCost)
			}
			if digraph>>(known[j-1]-'a')&1 != 0 && j < i+band {
				cost = min(cost, older[j-1]+digraphCost)
			}
			if digraphs[j]>>(symbol-'a')&1 != 0 {
				cost = min(cost, above[j-2]+digraphCost)
			}
			row[j], least = cost, min(least, cost)
		}
		if int(min(least, leastAbove)) > limit {
			return unrelated
		}
		older, above, row, leastAbove = above, row, older, least
	}
	if cost := int(above[len(known)]); cost <= limit {
		return cost
	}
	return unrelated
}

// editLimit is the most that edits may cost before a key of that length is not even a near miss.
func editLimit(length int) int {
	const base, perSymbol = 100, 50
	return min(base+perSymbol*length, unrelated-1)
}
