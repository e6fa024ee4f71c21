package draft

import (
	"maps"
	"slices"
	"strings"

	"grounder/ontology"
)

// flag is a yes-or-no column, which is drafted as a concept that keeps the yeses.
type flag struct {
	name   string
	table  *table
	column *column
	terms  []string
	// yes is each spelling of yes in the column.
	yes   []string
	guess string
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
			f := &flag{name: taken.claim(word.snake(), t.name+"_"+word.snake()), table: t, column: c, terms: []string{word.phrase()}, yes: yes, guess: "the column says yes or no"}
			if slices.Contains(flagPrefixes, c.heading[0]) && len(c.heading) > 1 {
				f.terms = append(f.terms, c.heading.phrase()) // "Which one is active?" holds the whole heading.
			}
			d.flags = append(d.flags, f)
		}
	}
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
