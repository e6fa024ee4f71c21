package graphtest

import (
	"io/fs"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"grounder/graphdb"
	"grounder/ontology"
)

// dice makes libraries and queries from small pools, so that ties, blanks and matches are common.
type dice struct {
	*rand.Rand
	ontology *ontology.Ontology
}

const rowsAType = 24

var (
	someTexts = []string{"epic", "poem", "novel", "7", "true", "시", "😀", "ﬁ", "a|b"}
	// No sum of these ends on half a millionth, which the order of addition could round either way.
	someNumbers = []string{"0", "0.1", "0.2", "0.7", "10", "-3.25", "1234.56", "0.00000051"}
)

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) key() string { return strconv.Itoa(d.IntN(rowsAType)) }

// time falls on midnights of the domain's zone, and late in its evenings, when UTC's date is another.
func (d dice) time() time.Time {
	return time.Date(2025, 12, 25+6*d.IntN(20), pick(d, 0, 23), 0, 0, 0, d.ontology.Zone)
}

func (d dice) when() string { return d.time().Format(time.RFC3339) }

func (d dice) from(pool ...string) func() string { return func() string { return pick(d, pool...) } }

// files is a domain's folder that is being filled at random.
type files struct {
	dice dice
	fstest.MapFS
}

func (d dice) files(t *testing.T, domain fs.FS) files {
	source, err := fs.ReadFile(domain, ontology.FileName)
	must(t, err)
	return files{d, fstest.MapFS{ontology.FileName: {Data: source}}}
}

// add writes a file whose first column is a key, and of whose other cells one in five is blank.
func (f files) add(name, header string, rows int, columns ...func() string) {
	lines := []string{header}
	for row := range rows {
		cells := []string{strconv.Itoa(row % rowsAType)}
		for _, column := range columns {
			cells = append(cells, pick(f.dice, column(), column(), column(), column(), ""))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	f.MapFS[name] = &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))}
}

func (d dice) library(t *testing.T) fs.FS {
	files := d.files(t, Library())
	text, number, when := d.from(someTexts...), d.from(someNumbers...), d.when
	files.add("authors.csv", "id,first,last,pen,country,teacher", rowsAType, text, text, text, text, d.key)
	files.add("books.csv", "id,title,aka,isbn,state,genre,price,published,reprinted", rowsAType, text, text, d.key, d.from("live"), text, number, when, when)
	files.add("wrote.csv", "author,book,role,share,confirmed", 4*rowsAType, d.key, text, number, d.from("true"))
	files.add("loans.csv", "loan no.,book,at,"+fee, rowsAType, d.key, when, number)
	return files.MapFS
}

func (d dice) query() graphdb.Query {
	t := pick(d, d.ontology.Type("author"), d.ontology.Type("book"), d.ontology.Type("loan"))
	query := graphdb.Query{Set: d.set(t, 2), Figure: d.figure(t), Limit: d.IntN(8), Offset: d.IntN(3)}
	if d.oneIn(3) {
		query.Rank = &graphdb.Rank{Metric: d.metric(t), Ascending: d.oneIn(2), Top: d.IntN(5), Ties: d.oneIn(2)}
	}
	if d.oneIn(3) {
		query.Group = d.grouping(t)
	}
	return query
}

func (d dice) set(t *ontology.Type, depth int) graphdb.Set {
	set := graphdb.Set{Type: t.Name, Filters: d.filters(t.Attributes)}
	for i := 0; i < 9 && (i > 0 || d.oneIn(3)); i++ {
		set.Keys = append(set.Keys, d.key())
	}
	if d.oneIn(5) {
		set.Except = []string{d.key(), d.key()}
	}
	if concept := pick(d, d.ontology.Concepts...); concept.Type == t.Name && d.oneIn(4) {
		set.Concepts = []graphdb.ConceptUse{{Name: concept.Name, Negated: !d.oneIn(3)}}
	}
	if t.Time != "" && d.oneIn(4) {
		start := d.time()
		set.Period = &graphdb.Period{Property: t.Time, Start: start, End: start.AddDate(0, 0, 60), Outside: d.oneIn(4)}
	}
	for ; depth > 0 && d.oneIn(2); depth-- {
		steps, end := d.path(t)
		link := graphdb.Link{Path: steps, To: d.set(end, depth-1)}
		if d.oneIn(3) {
			link.Having = &graphdb.Having{Figure: d.figure(end), Op: d.op(), Bound: float64(d.IntN(3))}
		}
		set.Links = append(set.Links, link)
	}
	return set
}

func (d dice) op() graphdb.Op {
	return pick(d, graphdb.In, graphdb.NotIn, graphdb.Below, graphdb.AtMost, graphdb.Above, graphdb.AtLeast)
}

func (d dice) filters(attributes []*ontology.Attribute) []graphdb.Filter {
	if len(attributes) == 0 || !d.oneIn(4) {
		return nil
	}
	switch attribute := pick(d, attributes...); attribute.Kind {
	case ontology.Number:
		return filter(attribute.Property, d.op(), pick(d, someNumbers...))
	case ontology.Date:
		return filter(attribute.Property, d.op(), d.time().Format(time.RFC3339))
	default:
		return filter(attribute.Property, pick(d, graphdb.In, graphdb.NotIn), someTexts[d.IntN(len(someTexts)):]...)
	}
}

func (d dice) path(at *ontology.Type) ([]graphdb.Step, *ontology.Type) {
	var steps []graphdb.Step
	for length := pick(d, 1, 1, 2, 3); len(steps) < length; {
		relation, reverse := pick(d, d.ontology.Relations...), d.oneIn(2)
		from, to := relation.From, relation.To
		if reverse {
			from, to = to, from
		}
		if from == at.Name {
			steps = append(steps, graphdb.Step{Relation: relation.Name, Reverse: reverse, Filters: d.filters(relation.Attributes)})
			at = d.ontology.Type(to)
		}
	}
	return steps, at
}

func (d dice) figure(t *ontology.Type) graphdb.Figure {
	if attribute := pick(d, t.Attributes...); attribute.Kind == ontology.Number && !d.oneIn(4) {
		return graphdb.Figure{Aggregate: pick(d, graphdb.Sum, graphdb.Average), Property: attribute.Property}
	}
	return graphdb.Figure{}
}

func (d dice) metric(t *ontology.Type) graphdb.Metric {
	if attribute := pick(d, t.Attributes...); attribute.Kind != ontology.Text && d.oneIn(2) {
		return graphdb.Metric{Figure: graphdb.Figure{Property: attribute.Property}}
	}
	steps, end := d.path(t)
	return graphdb.Metric{Path: steps, To: d.set(end, 0), Figure: d.figure(end)}
}

func (d dice) grouping(t *ontology.Type) *graphdb.Grouping {
	grouping := &graphdb.Grouping{}
	if d.oneIn(2) {
		if grouping.Path, t = d.path(t); d.oneIn(2) {
			return grouping
		}
	}
	grouping.Property = pick(d, t.Attributes...).Property
	if t.Time != "" && d.oneIn(2) {
		grouping.Property = t.Time
		grouping.Bucket = pick(d, graphdb.Day, graphdb.Week, graphdb.Month, graphdb.Quarter, graphdb.Year)
	}
	return grouping
}
