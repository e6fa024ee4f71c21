package draft

import (
	"maps"
	"slices"
	"strings"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// flag is a yes-or-no column, which is drafted as a concept that keeps the yeses.
type flag struct {
	name   string
	table  *table
	column *column
	terms  []string
	// values are those that it keeps, in each of their spellings.
	values []string
	guess  string
}

// findFlags makes text of the types' yes-or-no columns, since nobody means their sum, and gives each a concept.
func (d *domain) findFlags() {
	taken := names{}
	for _, t := range d.tables {
		for _, c := range t.attributes {
			word, marked := c.heading.flagWord()
			yes := c.yeses()
			// Ones and zeros may also be small amounts.
			amounts := c.kind == ontology.Number && !marked && !word.is(stateWords...) && (len(yes) == len(c.counts) || c.measuresAmount())
			if len(yes) == 0 || len(word) == 0 || amounts || word.has(personalWords...) || d.isTypeTerm(word.phrase()) {
				continue
			}
			c.kind, c.unit = ontology.Text, ""
			f := &flag{name: taken.claim(word.snake(), t.name+"_"+word.snake()), table: t, column: c, terms: []string{word.phrase()}, values: yes, guess: "the column says yes or no"}
			if slices.Contains(flagPrefixes, c.heading[0]) && len(c.heading) > 1 {
				f.terms = append(f.terms, c.heading.phrase()) // "Which one is active?" holds the whole heading.
			}
			d.flags = append(d.flags, f)
			d.addOpposite(f, word, taken)
		}
	}
}

// addOpposite gives the noes a concept too, if the language has a word for them.
func (d *domain) addOpposite(f *flag, word heading, taken names) {
	noes := lists.Keep(slices.Sorted(maps.Keys(f.column.counts)), func(value string) bool { return !slices.Contains(f.values, value) })
	term := opposite(word.phrase())
	if len(noes) > 0 && term != "" && !d.isTypeTerm(term) && !d.isHeading(term) {
		d.flags = append(d.flags, &flag{
			name: taken.claim(term, f.table.name+"_"+term), table: f.table, column: f.column, terms: []string{term}, values: noes, guess: f.guess,
		})
	}
}

// opposite returns a word with its negative prefix, or "". The lexicon tells "inactive" from "invaluable".
func opposite(word string) string {
	switch {
	case strings.Contains(word, " "):
		return ""
	case slices.Contains(statesNegatedByBi, word):
		return "비" + word
	case text.HasHangul(word):
		return "미" + word
	}
	for _, antonym := range lexicon.Antonyms(word) {
		if prefix, ok := strings.CutSuffix(antonym, word); ok && slices.Contains(negativePrefixes, prefix) {
			return antonym
		}
	}
	if strings.HasSuffix(word, "ed") && isWord("un"+word) {
		return "un" + word
	}
	return ""
}

// flagWord returns a heading without the words that only mark it as a flag, and whether it had any.
func (h heading) flagWord() (heading, bool) {
	word, marked := h.before(flagSuffixes...)
	if len(word) > 1 && slices.Contains(flagPrefixes, word[0]) {
		return word[1:], true
	}
	return word, marked
}

// yeses returns a column's spellings of yes, or nil unless all its values are the yes and no of one pair.
func (c *column) yeses() []string {
	const mostSpellings = 6
	if len(c.counts) > mostSpellings {
		return nil
	}
	values := slices.Sorted(maps.Keys(c.counts))
	for _, pair := range yesAndNo {
		yes := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return strings.EqualFold(value, pair[1]) })
		if !slices.ContainsFunc(yes, func(value string) bool { return !strings.EqualFold(value, pair[0]) }) {
			return yes
		}
	}
	return nil
}

func (c *column) measuresAmount() bool {
	return c.unit != "" || c.heading.has(amountWords...) || c.heading.singular().phrase() != c.heading.phrase()
}
