package parse

import (
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/ontology"
)

// vagueUse is a vague word on a node's count, on an aggregate over it, or on a field of each member.
type vagueUse struct {
	word     *VagueWord
	op       graphdb.Op
	quantity Quantity
}

func (u vagueUse) property() string {
	if options := u.quantity.Field.Options; len(options) > 0 {
		return options[0].Property
	}
	return ""
}

// perMember reports whether the word is said of each member, as "large" is.
func (u vagueUse) perMember() bool {
	return u.quantity.Aggregate == graphdb.Count && u.property() != ""
}

func vagueUses(node *Node) []vagueUse {
	var uses []vagueUse
	for _, condition := range node.Conditions {
		if condition.Vague != nil {
			uses = append(uses, vagueUse{condition.Vague, condition.Op, Quantity{Field: condition.Field}})
		}
	}
	for _, limit := range node.Limits {
		if limit.Vague != nil {
			uses = append(uses, vagueUse{limit.Vague, limit.Op, limit.Quantity})
		}
	}
	return uses
}

// vague says what a bound for the word would be agreed for, and what the ontology has on it.
func (s *schema) vague(node *Node, use vagueUse) Vague {
	key := []string{string(use.op), node.Type, string(use.quantity.Aggregate), use.property()}
	length := ""
	if !use.perMember() {
		// How many is many depends on what is counted, and for how long.
		key = append(key, strings.Join(restrictions(node), ","))
		if period := node.period(); period != nil {
			length = period.Length
			if length == "" {
				length = period.Text
			}
		}
		key = append(key, length)
	}
	vague := Vague{Key: strings.Join(key, "|"), Word: use.word.Text, Op: use.op}
	for _, entry := range s.Thresholds {
		if fitsEntry(entry, node, use, length) && (vague.Entry == nil || specificity(entry) > specificity(vague.Entry)) {
			vague.Entry = entry
		}
	}
	if use.word.Threshold != "" && vague.Entry != nil && s.sharesSubject(vague.Entry) {
		vague.Key += "|" + vague.Entry.Name
	}
	if vague.Entry != nil && vague.Entry.Standard {
		vague.Bound = &Bound{Op: graphdb.AtLeast, Value: vague.Entry.Bound}
	}
	return vague
}

// restrictions lists, in order, the concepts and values that narrow a node.
func restrictions(node *Node) []string {
	var words []string
	for _, use := range node.Concepts {
		if use.Negated {
			use.Name = "!" + use.Name
		}
		words = append(words, use.Name)
	}
	for _, condition := range node.Conditions {
		if options := condition.Field.Options; len(options) > 0 && len(options[0].Values) > 0 {
			words = append(words, options[0].Property+" "+string(condition.Op)+" "+strings.Join(options[0].Values, "+"))
		}
	}
	slices.Sort(words)
	return words
}

func fitsEntry(entry *ontology.Threshold, node *Node, use vagueUse, length string) bool {
	named := use.word.Threshold != ""
	switch {
	case use.op != graphdb.AtLeast, use.quantity.Aggregate != graphdb.Count:
		return false
	case entry.Type != node.Type, entry.Attribute != use.property(), named && entry.Name != use.word.Threshold:
		return false
	case use.perMember():
		return named || entry.Concept == "" || slices.Contains(node.Concepts, Concept{Name: entry.Concept})
	}
	return (named || strings.Join(restrictions(node), ",") == entry.Concept) && (entry.Per == "" || entry.Per == length)
}

// specificity prefers an entry made for this concept or period to a general one.
func specificity(entry *ontology.Threshold) int {
	return min(len(entry.Concept), 1) + min(len(entry.Per), 1)
}

// sharesSubject reports whether another entry sets a bound on the same thing, as "huge" may beside "large".
func (s *schema) sharesSubject(entry *ontology.Threshold) bool {
	return slices.ContainsFunc(s.Thresholds, func(other *ontology.Threshold) bool {
		return other != entry && other.Type == entry.Type && other.Attribute == entry.Attribute &&
			other.Concept == entry.Concept && other.Per == entry.Per
	})
}
