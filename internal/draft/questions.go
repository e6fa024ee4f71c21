package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"grounder/internal/text"
)

// form is a question in each language. Its first argument is a type's term, its second a name.
type form struct{ ko, en string }

var (
	countAll     = form{"전체 %[1]s 몇 건이야?", "How many %[1]s are there?"}
	countRelated = form{"%[2]s %[1]s 몇 건이야?", "How many %[1]s does %[2]s have?"}
	listRelated  = form{"%[2]s %[1]s 보여줘", "Show the %[1]s of %[2]s"}
	listAll      = form{"전체 %[1]s 보여줘", "Show all %[1]s"}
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
			if name := d.example(l, uses); name != "" {
				related, counted = append(related, f.about(l.from, name)), cmp.Or(counted, l.from)
				links = slices.Concat(links[i+1:], links[:i+1])
				break
			}
		}
	}
	if related == nil {
		related = []string{listAll.about(largest, ""), countAgain.about(d.tables[0], "")}
	}
	return append([]string{countAll.about(cmp.Or(counted, largest), "")}, related...)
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
// mean one thing only. A link that has a rival would raise a question, and has none.
func (d *domain) example(l *link, uses map[string]int) (best string) {
	rival := func(other *link) bool {
		return other != l && (other.from == l.from && other.to == l.to || other.from == l.to && other.to == l.from)
	}
	if l.from == l.to || l.to.nameParts == nil || slices.ContainsFunc(d.links, rival) {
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
