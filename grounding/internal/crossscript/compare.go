package crossscript

import "strings"

// Costs holds what a comparison loses by each means, in thousandths of a score.
type Costs [means]int16

// Total returns the sum of the costs.
func (c Costs) Total() int {
	return int(c[Chosen]) + int(c[Loan]) + int(c[Translated]) + int(c[Unmatched]) + int(c[Misspelt])
}

// Longest is the most letters, or jamo, of a name that can be compared.
const Longest = 63

// Korean is a name with Hangul in it, ready to be compared. Its Latin letters and digits stand for themselves.
type Korean struct {
	jamo []rune
	// The rules that start at jamo i are rules[first[i]:first[i+1]].
	rules []*rule
	first []uint16
}

// NewKorean prepares folded text.
func NewKorean(folded string) *Korean {
	k := &Korean{jamo: decompose(folded)}
	k.first, k.rules = make([]uint16, 1, len(k.jamo)+1), make([]*rule, 0, 2*len(k.jamo))
	book := rules()
	for at := range min(len(k.jamo), Longest) {
		book.each(k.jamo[at:], func(r *rule) { k.rules = append(k.rules, r) })
		k.first = append(k.first, uint16(len(k.rules)))
	}
	return k
}

// Latin is a name in Latin letters and digits, ready to be compared.
type Latin struct {
	letters string
	// bounds has a bit for each offset at which a word starts or ends.
	bounds uint64
}

// NewLatin prepares folded words.
func NewLatin(words ...string) Latin {
	l := Latin{bounds: 1}
	for _, word := range words {
		l.letters += word
		l.bounds |= 1 << len(l.letters)
	}
	return l
}

func (l Latin) bound(at int) bool { return l.bounds>>at&1 != 0 }

// has reports whether a spelling stands at an offset, before what it needs.
func (l Latin) has(at int, s *spelling) bool {
	end := at + len(s.letters)
	switch {
	case end > len(l.letters) || end > at && l.letters[at] != s.letters[0] || l.letters[at:end] != s.letters:
		return false
	case l.bound(end) && end > at || end == len(l.letters):
		return s.next&endOfWord != 0
	}
	return s.next&bitOf(l.letters[end]) != 0 || l.bound(end) && s.next == endOfWord
}

// Style limits the means that a comparison may use.
type Style uint8

// The styles.
const (
	// Native is for a name that is plainly Korean, where a looser rule would only blur Jang and Jung.
	Native Style = iota
	// Foreign adds loanwords.
	Foreign
	// Business adds words by their meaning too.
	Business
)

func (s Style) allows(m Means) bool {
	return m == Chosen || m == Misspelt || s == Business || s == Foreign && m == Loan
}

// What no rule explains costs this much.
const (
	strayConsonant = 150
	strayVowel     = 110
	otherConsonant = 210
	otherVowel     = 120
	strayDigit     = 250
	// A word that is in no table costs strayWord, and strayWordLetter for each letter.
	strayWord, strayWordLetter = 130, 25
	// beam is how far behind the best path through the same jamo another is still followed.
	beam = 450
)

// path is the cheapest way found to a place in both names.
type path struct {
	costs Costs
	// total is one more than the sum of the costs, and zero where no path leads.
	total int16
}

// comparison is a table of paths, with a row for each jamo and a column for each letter.
type comparison struct {
	*Korean
	Latin
	style Style
	limit int16
	paths []path
	// least holds the lowest total in each row.
	least [Longest + 1]int16
	// optional remembers optionalAt, for the letters that have a bit in sought.
	optional [Longest][mostOptional]*spelling
	sought   uint64
}

const mostOptional = 6

// Compare returns the costs of spelling a Korean name as a Latin one. It reports false if they are above limit.
func Compare(korean *Korean, latin Latin, style Style, limit int) (Costs, bool) {
	if len(korean.jamo) > Longest || len(latin.letters) > Longest {
		return Costs{}, false
	}
	var room [512]path
	c := comparison{Korean: korean, Latin: latin, style: style, limit: int16(limit + 1)}
	width := len(latin.letters) + 1
	if size := (len(korean.jamo) + 1) * width; size <= len(room) {
		c.paths = room[:size]
	} else {
		c.paths = make([]path, size)
	}
	c.paths[0].total, c.least[0] = 1, 1
	for i := range len(korean.jamo) + 1 {
		for j := range width {
			if from := &c.paths[i*width+j]; from.total > 0 && (from.total <= c.least[i]+beam || i == len(korean.jamo)) {
				c.skipLetters(from, i, j)
				c.spellJamo(from, i, j)
			}
		}
	}
	end := c.paths[len(c.paths)-1]
	return end.costs, end.total > 0
}

func (c *comparison) reach(from *path, i, j int, by Means, cost int16) {
	to, total := &c.paths[i*(len(c.letters)+1)+j], from.total+cost
	if total > c.limit || to.total > 0 && to.total <= total || !c.style.allows(by) {
		return
	}
	to.costs, to.total = from.costs, total
	to.costs[by] += cost
	if c.least[i] == 0 || total < c.least[i] {
		c.least[i] = total
	}
}

// spellJamo goes on by each rule that starts at jamo i, and by misspelling it.
func (c *comparison) spellJamo(from *path, i, j int) {
	if i == len(c.jamo) {
		return
	}
	for _, r := range c.rules[c.first[i]:c.first[i+1]] {
		for n := range r.spellings {
			if s := &r.spellings[n]; c.has(j, s) {
				c.reach(from, i+len(r.jamo), j+len(s.letters), s.means, s.cost)
			}
		}
	}
	jamo := c.jamo[i]
	stray, other := int16(strayConsonant), int16(otherConsonant)
	switch {
	case '0' <= jamo && jamo <= '9':
		stray = strayDigit
	case isVowel(jamo):
		stray, other = strayVowel, otherVowel
	}
	c.reach(from, i+1, j, Misspelt, stray)
	switch {
	case j == len(c.letters):
	case jamo == rune(c.letters[j]):
		c.reach(from, i+1, j+1, Chosen, 0)
	case isJamo(jamo) && isVowel(jamo) == isLatinVowel(c.letters[j]):
		c.reach(from, i+1, j+1, Misspelt, other)
	}
}

// skipLetters goes on past a letter or a word that the Korean name does not say.
func (c *comparison) skipLetters(from *path, i, j int) {
	if j == len(c.letters) {
		return
	}
	letter := c.letters[j]
	switch {
	case letter <= '9':
		c.reach(from, i, j+1, Misspelt, strayDigit)
		return
	case isLatinVowel(letter):
		c.reach(from, i, j+1, Misspelt, strayVowel)
	default:
		c.reach(from, i, j+1, Misspelt, strayConsonant)
	}
	if by, cost := c.silence(j); cost > 0 {
		c.reach(from, i, j+1, by, cost)
	}
	if c.style != Business || i < len(c.jamo) && (isVowel(c.jamo[i]) || isFinal(c.jamo[i])) || letter > 'z' {
		return
	}
	for _, s := range c.optionalAt(j) {
		if s != nil {
			c.reach(from, i, j+len(s.letters), s.means, s.cost)
		}
	}
	if c.bound(j) {
		end := j + 1
		for !c.bound(end) {
			end++
		}
		c.reach(from, i, end, Unmatched, int16(strayWord+strayWordLetter*(end-j)))
	}
}

// optionalAt returns the words at letter j that a name may have in addition.
func (c *comparison) optionalAt(j int) *[mostOptional]*spelling {
	found := &c.optional[j]
	if c.sought>>j&1 != 0 {
		return found
	}
	c.sought |= 1 << j
	count, words := 0, rules().optional[c.letters[j]-'a']
	for n := range words {
		if count < mostOptional && c.has(j, &words[n]) {
			found[count], count = &words[n], count+1
		}
	}
	return found
}

// silence returns the cost of a letter that is often written and not said, or zero for any other.
func (l Latin) silence(at int) (Means, int16) {
	if l.bound(at) {
		return Misspelt, 0
	}
	letter, before, last := l.letters[at], l.letters[at-1], l.bound(at+1)
	vowelNext := !last && isLatinVowel(l.letters[at+1])
	switch {
	case letter == 'h' && isLatinVowel(before) && !vowelNext: // Ahn
		return Chosen, 12
	case letter == before && !isLatinVowel(letter):
		return Loan, 5
	case letter == 'r' && isLatinVowel(before) && !vowelNext:
		return Loan, 5
	case letter == 'r' && strings.HasPrefix(l.letters[at:], "re") && isLatinVowel(before): // care
		return Loan, 15
	case letter == 'e' && last:
		return Loan, 8
	case letter == 'e' && !isLatinVowel(before): // lifetime
		return Loan, 25
	case letter == 's' && last:
		return Loan, 45
	case letter == 'h', letter == 'w' && isLatinVowel(before):
		return Loan, 45
	case isLatinVowel(letter) && isLatinVowel(before):
		return Loan, 60
	}
	return Misspelt, 0
}

func isLatinVowel(letter byte) bool {
	const vowels = 1 | 1<<('e'-'a') | 1<<('i'-'a') | 1<<('o'-'a') | 1<<('u'-'a') | 1<<('y'-'a')
	return bitOf(letter)&vowels != 0
}
