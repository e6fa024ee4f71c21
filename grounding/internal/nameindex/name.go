package nameindex

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// word is a run of one script, or of digits. Its key is never empty.
type word struct {
	text, key string
	// aside is set inside brackets, where names keep what only tells namesakes apart.
	aside bool
	// capitals is set when the word was written in Latin capitals.
	capitals bool
}

// name is a name read by the habits of its kind.
type name struct {
	// words and key leave out legal forms, titles and a leading "the".
	words []word
	key   string
	// literal is the key of every word as it was written.
	literal string
	// legalForm is the family of the legal form that was left out, if any, and exactForm the form itself.
	legalForm, exactForm string
}

func parseName(written string, kind ontology.Kind) name {
	written = text.Normalize(written).Text
	if kind == ontology.Organization {
		written = spaceLegalForms.Replace(written)
	}
	n := name{words: splitWords(written)}
	n.literal = joinKeys(n.words)
	switch kind {
	case ontology.Organization:
		n.dropLegalForms()
	case ontology.Person:
		n.dropTitles()
	}
	if len(n.words) > 1 && n.words[0].key == "the" {
		n.words = n.words[1:]
	}
	if kind != ontology.Person && len(n.words) > 1 {
		n.expandAbbreviations()
	}
	if n.key = n.literal; !spell(n.words, n.literal) {
		n.key = joinKeys(n.words)
	}
	return n
}

func (n name) has(key string) bool {
	return slices.ContainsFunc(n.words, func(w word) bool { return w.key == key })
}

func (n name) wordKeys() []string {
	keys := make([]string, len(n.words))
	for i, w := range n.words {
		keys[i] = w.key
	}
	return keys
}

// folded returns the words that carry the name, run together.
func (n name) folded() string {
	if len(n.words) == 1 {
		return n.words[0].text
	}
	var joined strings.Builder
	joined.Grow(len(n.key))
	for _, w := range n.words {
		joined.WriteString(w.text)
	}
	return joined.String()
}

func joinKeys(words []word) string {
	if len(words) == 1 {
		return words[0].key
	}
	key := make([]byte, 0, 64)
	for _, w := range words {
		key = append(key, w.key...)
	}
	return string(key)
}

// spell reports whether the words' keys make up just that key.
func spell(words []word, key string) bool {
	for _, w := range words {
		rest, ok := strings.CutPrefix(key, w.key)
		if !ok {
			return false
		}
		key = rest
	}
	return key == ""
}

func newWord(folded string) word { return word{text: folded, key: keyOf(folded)} }

func (n *name) dropLegalForms() {
	n.abbreviateLegalForm()
	closing := true
	for i := len(n.words) - 1; i >= 0; i-- {
		folded := n.words[i].text
		family := legalForms[folded]
		switch {
		case family != "" && (!closingForms[folded] || closing && (i > 0 || family == anyCompany)):
			if n.legalForm == "" || n.legalForm == anyCompany {
				n.legalForm = family
			}
			n.exactForm = cmp.Or(n.exactForm, exactForms[folded])
		case folded == "and" && closing && n.legalForm != "": // Bain & Company
		default:
			closing = false
			continue
		}
		n.words = slices.Delete(n.words, i, i+1)
	}
}

// abbreviateLegalForm makes one of legalForms of a legal form that closes the name in other words.
func (n *name) abbreviateLegalForm() {
	const longest = 5
	if len(n.words) < 2 {
		return
	}
	last := &n.words[len(n.words)-1]
	if last.capitals && capitalForms[last.key] != "" {
		*last = newWord(capitalForms[last.key])
	}
	if !closesLegalPhrase[last.key] {
		return
	}
	for start := max(len(n.words)-longest, 1); start < len(n.words); start++ {
		if short := legalPhrases[joinKeys(n.words[start:])]; short != "" {
			n.words = append(n.words[:start], newWord(short))
			return
		}
	}
}

// anyCompany is the family of the legal forms that people use for any firm.
const anyCompany = "company"

func (n *name) dropTitles() {
	n.words = slices.DeleteFunc(n.words, func(w word) bool { return IsTitle(w.text) })
	if len(n.words) == 0 {
		return
	}
	if len(n.words) > 1 && headsDepartment(n.words[0].text) {
		n.words = n.words[1:]
	}
	last := &n.words[len(n.words)-1]
	for _, title := range koreanTitles {
		if rest, ok := strings.CutSuffix(last.text, title); ok && rest != "" {
			*last = newWord(rest)
		}
	}
}

// headsDepartment reports whether a word is a department and the title of its head run together: 영업팀장.
func headsDepartment(folded string) bool {
	return slices.ContainsFunc(departmentHeads, func(title string) bool {
		department, ok := strings.CutSuffix(folded, title)
		return ok && syllableCount(department) > 1 && lang.Common(department)
	})
}

func (n *name) expandAbbreviations() {
	for i, w := range n.words[:len(n.words)-1] {
		if full, ok := placeAbbreviations[w.key]; ok && !isJamo(n.words[i+1].key[0]) && !n.endsOrdinal(i) {
			n.words[i] = newWord(full)
		}
	}
}

// symbolsKey is the key of a name with no letter or digit, such as "?".
func symbolsKey(written string) string {
	return keyOf(strings.Join(strings.Fields(text.Normalize(written).Text), ""))
}

// breaks marks the offsets of the key, below 32, at which a word or a syllable starts.
func (n name) breaks() uint32 {
	var marks uint32
	at := 0
	for _, w := range n.words {
		marks |= 1 << at
		for i := range len(w.key) {
			if startsSyllable(w.key, i) {
				marks |= 1 << (at + i)
			}
		}
		at += len(w.key)
	}
	return marks
}

// IsLegalForm reports whether a word is only a legal form: Ltd., (주), 주식회사.
func IsLegalForm(written string) bool {
	return legalForms[text.Fold(spaceLegalForms.Replace(written))] != ""
}

// IsTitle reports whether a word is only a person's title: Dr., 님, 과장님.
func IsTitle(written string) bool {
	folded := text.Fold(written)
	return titles[folded] || titles[strings.TrimSuffix(folded, koreanTitles[0])]
}

// IsGeneric reports whether a word says what kind of thing is named, and not which: Steel, 물류, County.
func IsGeneric(written string) bool { return isGeneric(text.Fold(written)) }

func isGeneric(folded string) bool {
	return tradeWords[folded] || divisionWords[folded] || linkWords[folded] || legalForms[folded] != ""
}

func syllableCount(folded string) int { return utf8.RuneCountInString(folded) }
