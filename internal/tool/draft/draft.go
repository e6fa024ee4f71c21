package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grounder/internal/tabular"
	"grounder/ontology"
)

// Draft is a domain that serves as it is.
type Draft struct {
	// YAML is the text of ontology.yaml, with its guesses marked by comments.
	YAML string
	// Ontology is that text, loaded.
	Ontology *ontology.Ontology
	// Questions are three that the data can answer.
	Questions []string
	// Warnings name what was passed over, and guesses that would change figures if wrong.
	Warnings []string
	// Files are the source's files that the ontology reads.
	Files []string
}

// domain is what has been learnt of the data so far.
type domain struct {
	name     string
	tables   []*table
	links    []*link
	flags    []*flag
	measure  *measure
	warnings []string
}

// link is a relation. In files it has a column of from, or else a join table.
type link struct {
	name     string
	edgeType string
	from, to *table
	terms    []string
	// through holds a join table's columns, or an edge's properties.
	through              *table
	fromColumn, toColumn *column
	// targets are keys of to that the link reaches, with repeats.
	targets   []string
	dangling  int
	guess     string
	symmetric bool
}

// mostNamed caps the warnings of one kind about one table or column.
const mostNamed = 10

func (d *domain) warn(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

// finish gives the remaining columns their parts and writes the result.
func (d *domain) finish() (*Draft, error) {
	if len(d.tables) == 0 {
		return nil, errors.New(strings.Join(append(d.warnings, "found no rows or nodes to draft a domain from"), "\n"))
	}
	for _, t := range d.tables {
		t.time = t.mainTime()
		d.chooseName(t)
	}
	for _, t := range d.tables {
		d.dropCopiedName(t)
		t.chooseAliasesAndCodes()
		t.chooseKind()
	}
	for _, l := range d.links {
		d.findDangling(l)
	}
	draft := &Draft{}
	for _, t := range d.allTables() {
		d.chooseAttributes(t)
		if file, _ := tabular.SplitSheet(t.file); file != "" && !slices.Contains(draft.Files, file) {
			draft.Files = append(draft.Files, file)
		}
	}
	d.findFlags()
	d.addKinds()
	for _, t := range d.tables {
		d.findSnapshot(t)
		d.warnOfLevels(t)
	}
	d.findMeasure()
	d.nameLinks()
	draft.YAML, draft.Questions, draft.Warnings = d.render(), d.questions(), d.warnings
	var err error
	if draft.Ontology, err = ontology.Parse([]byte(draft.YAML)); err != nil {
		return nil, fmt.Errorf("the draft does not load: %w", err)
	}
	return draft, nil
}

// allTables returns the types' tables and then the links'.
func (d *domain) allTables() []*table {
	tables := slices.Clone(d.tables)
	for _, l := range d.links {
		if l.through != nil {
			tables = append(tables, l.through)
		}
	}
	return tables
}

// nameLinks gives each link a name that no type or other link has.
func (d *domain) nameLinks() {
	taken := names{}
	for _, t := range d.tables {
		taken.claim(t.name)
	}
	for _, l := range d.links {
		l.name = taken.claim(l.name, l.from.name+"_"+l.name, l.name+"_"+l.to.name)
		l.terms = slices.DeleteFunc(l.terms, d.isTypeTerm)
		if len(l.terms) > 0 {
			l.terms = slices.Compact(slices.Insert(l.terms, 0, readable(l.terms[0])))
		}
	}
}

// isTypeTerm reports whether a word already means a type, and so must not mean a relation too.
func (d *domain) isTypeTerm(term string) bool {
	return slices.ContainsFunc(d.tables, func(t *table) bool {
		return slices.Contains(t.terms, parseHeading(term).singular().phrase())
	})
}

// names hands out names that are not yet taken.
type names map[string]bool

// claim returns the first free choice, or else the first with a number.
func (taken names) claim(choices ...string) string {
	for n := 2; ; n++ {
		for _, name := range choices {
			if !taken[name] {
				taken[name] = true
				return name
			}
		}
		choices = append(choices, fmt.Sprintf("%s_%d", choices[0], n))
	}
}
