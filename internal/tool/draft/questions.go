package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// form is a question in each language. Its first argument is a type's term, its second a name.
type form struct{ ko, en string }

var (
	countAll     = form{"전체 %[1]s 몇 건이야?", "How many %[1]s are there?"}
	countRelated = form{"%[2]s %[1]s 몇 건이야?", "How many %[1]s does %[2]s have?"}
	listRelated  = form{"%[2]s %[1]s 보여줘", "Show the %[1]s of %[2]s"}
	listAll      = form{"전체 %[1]s 보여줘", "Show all %[1]s"}
	countBy      = form{"%[2]s별 %[1]s 수 알려줘", "How many %[1]s are there by %[2]s?"}
	countAgain   = form{"%[1]s 전체 개수 알려줘", "Count all %[1]s"}

	// plainName is a name that is easy to type and to find in a sentence.
	plainName = regexp.MustCompile(`^\pL[\pL ]{1,28}\pL$`)
)

func (f form) about(t *table, name string) string {
	if korean := inLanguage(t.terms, "ko"); korean != nil {
		return fmt.Sprintf(f.ko, korean[0], name)
	}
	return fmt.Sprintf(f.en, parseHeading(t.terms[0]).plural().phrase(), name)
}

// questions starts with one that has no subject, since in a conversation it
// would inherit that of the question before.
func (d *domain) questions() []string {
	largest := slices.MaxFunc(d.tables, func(a, b *table) int { return a.rows - b.rows })
	links := slices.Clone(d.links)
	slices.SortStableFunc(links, func(a, b *link) int { return cmp.Compare(len(b.to.kind), len(a.to.kind)) })
	uses := d.nameUses()
	var related []string
	var counted *table
	for _, f := range []form{countRelated, listRelated} {
		for i, l := range links {
			if question := d.questionOn(l, f, uses); question != "" && !slices.Contains(related, question) {
				related, counted = append(related, question), cmp.Or(counted, l.from)
				links = slices.Concat(links[i+1:], links[:i+1])
				break
			}
		}
	}
	questions := []string{countAll.about(cmp.Or(counted, largest), "")}
	if len(related) < 2 {
		if at := slices.IndexFunc(largest.attributes, (*column).sortsRows); at >= 0 {
			questions = append(questions, countBy.about(largest, largest.attributeTerms(largest.attributes[at])[0]))
		}
		questions = append(questions, listAll.about(largest, ""), countAgain.about(d.tables[0], ""))
	}
	return append(questions[:3-len(related)], related...)
}

// sortsRows reports whether a column puts the rows into a few groups.
func (c *column) sortsRows() bool {
	const mostGroups = 10
	return c.kind == ontology.Text && len(c.heading) > 0 && len(c.counts) > 1 && len(c.counts) <= mostGroups && c.variety() <= 0.5
}

// questionOn asks about a link, or returns "". One with a rival would raise a
// question unless it is named, which takes a verb: "How many people wrote X?".
func (d *domain) questionOn(l *link, f form, uses map[string]int) string {
	name := l.example(uses)
	rival := func(other *link) bool {
		return other != l && (other.from == l.from && other.to == l.to || other.from == l.to && other.to == l.from)
	}
	switch {
	case name == "":
		return ""
	case !slices.ContainsFunc(d.links, rival):
		return f.about(l.from, name)
	case l.edgeType != "" && isActivePast(l.through.heading) && inLanguage(l.from.terms, "ko") == nil:
		return form{en: "How many %[1]s " + l.through.heading.phrase() + " %[2]s?"}.about(l.from, name)
	}
	return ""
}

func isActivePast(verb heading) bool {
	return len(verb) == 1 && strings.HasSuffix(verb[0], "ed") || len(verb) == 2 && presents[verb[0]] != "" && verb[1] != "by"
}

// nameUses counts the things that each folded text names or describes.
func (d *domain) nameUses() map[string]int {
	uses := map[string]int{}
	for _, t := range d.tables {
		for row := range t.rows {
			uses[text.Fold(t.entityName(row))]++
		}
		for _, c := range slices.Concat(t.aliases, t.attributes) {
			for value := range c.counts {
				uses[text.Fold(value)]++
			}
		}
		for _, term := range t.terms {
			uses[text.Fold(term)]++
		}
	}
	return uses
}

// example returns the name that a link reaches most often, among those that
// mean one thing only.
func (l *link) example(uses map[string]int) (best string) {
	if l.from == l.to || l.to.nameParts == nil {
		return ""
	}
	reached := map[string]int{}
	for _, key := range l.targets {
		reached[key]++
	}
	most := 0
	for row, key := range l.to.key.cells {
		if key == "" || reached[key] == 0 {
			continue
		}
		name, merit := l.to.entityName(row), reached[key]
		if plainName.MatchString(name) {
			merit += len(l.targets)
		}
		if merit > most && name != "" && uses[text.Fold(name)] == 1 {
			best, most = name, merit
		}
	}
	return best
}
