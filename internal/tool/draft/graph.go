package draft

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"grounder/graphdb/neo4j"
	"grounder/internal/tabular"
	"grounder/ontology"
)

// FromGraph drafts a domain of that name from a survey of a Neo4j graph.
func FromGraph(survey *neo4j.Survey, name string) (*Draft, error) {
	d := &domain{name: name}
	for _, nodes := range broadestFirst(survey.Labels) {
		if t := sampledTable(nodes.Label, nodes.Sample); t.rows > 0 {
			t.label = nodes.Label
			d.tables = append(d.tables, t)
		}
	}
	d.nameTables()
	d.findKinds(survey)
	d.chooseKeys()
	d.shareKeys()
	d.tables = slices.DeleteFunc(d.tables, func(t *table) bool { return !d.ensureKey(t) })
	for _, edges := range ownEdges(survey) {
		d.addEdges(edges)
	}
	slices.SortStableFunc(d.links, func(a, b *link) int { return slices.Index(d.tables, a.from) - slices.Index(d.tables, b.from) })
	return d.finish()
}

// In a graph, only these spellings of text are read as a time or a number.
var (
	storedTime   = regexp.MustCompile(`^\d{4}-\d\d-\d\d([T ]\d\d:\d\d|$)`)
	storedNumber = regexp.MustCompile(`^-?\d[\d,]*(\.\d+)?$`)
)

func sampledTable(name string, sample neo4j.Sample) *table {
	t := &table{heading: parseHeading(name), rows: sample.Rows}
	for _, property := range sample.Properties {
		c := newColumn(property.Name, property.Values)
		c.unique, c.isList = property.Unique, property.IsList
		switch {
		case c.isList:
		case c.share(storedTime.MatchString) > 0.9:
			c.kind = ontology.Date
		case c.share(storedNumber.MatchString) > 0.9 && c.holdsNumbers(tabular.DecimalPoint):
			c.kind = ontology.Number
		}
		t.columns = append(t.columns, c)
	}
	t.omitUnfit()
	return t
}

// ensureKey settles for a lesser key, since nodes cannot be numbered as rows
// can, and reports whether the label has one. A quantity or a time is never
// taken: that none repeats so far is chance, and the next node would merge with another.
func (d *domain) ensureKey(t *table) bool {
	if t.key != nil {
		return true
	}
	const mostly = 0.5
	t.key = t.findFirst(
		func(c *column) bool { // Some nodes lack it, but none share it.
			return (c.heading.is(identifierWords...) || t.owns(c, identifierWords)) && len(c.counts) == c.filled && c.variety() > mostly
		},
		func(c *column) bool { return c.unique && (c.heading.ends(handleWords...) || c.isRunTogetherID()) },
		func(c *column) bool {
			return c.unique && c.kind == ontology.Text && c.share(isCode) == 1 && !c.isDated()
		},
		func(c *column) bool { return c.unique && c.kind == ontology.Text && c.share(isWorded) == 1 },
		func(c *column) bool { return c == t.evidentName() && c.variety() > mostly },
	)
	switch {
	case t.key == nil:
		d.warn("%s: passed over, as no property is made to tell its nodes apart; give them a unique id", t.label)
	case !t.key.unique:
		t.keyGuess = "the best there is, though not every node has one of its own"
		d.warn("%s: not every node has a %s of its own, so counts may be off; give the nodes a unique id", t.label, t.key.name)
	case t.key.share(isWorded) == 1 && !t.key.heading.ends(handleWords...):
		d.warn("%s: %s is the key only because no two nodes share it so far; give the nodes a unique id", t.label, t.key.name)
	}
	return t.key != nil
}

// isRunTogetherID reports whether a column is like empid, and not like paid.
func (c *column) isRunTogetherID() bool {
	return strings.HasSuffix(c.heading.joined(), "id") && !c.heading.ends(wordsEndingInID...) && c.share(isDigits) == 1
}

func (c *column) isDated() bool { return c.heading.ends(dateWords...) || c.heading.has(periodWords...) }

func (d *domain) addEdges(edges neo4j.EdgeSample) {
	from, to := d.narrowest(edges.From, edges.FromAlso), d.narrowest(edges.To, edges.ToAlso)
	if from == nil || to == nil {
		return
	}
	l := &link{edgeType: edges.Type, from: from, to: to, through: sampledTable(edges.Type, edges.Sample)}
	words := l.through.heading
	l.symmetric = from == to && words.is("related", "related to")
	l.name = cmp.Or(words.snake(), from.name+"_"+to.name)
	if len(words) > 0 && !words.is(emptyVerbs...) {
		l.terms = []string{words.phrase()}
	}
	for _, property := range edges.Targets.Properties {
		if property.Name == to.key.name {
			l.targets = property.Values
		}
	}
	d.links = append(d.links, l)
}

func (d *domain) labelled(label string) *table {
	for _, t := range d.tables {
		if t.label == label {
			return t
		}
	}
	return nil
}
