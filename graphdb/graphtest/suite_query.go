package graphtest

import (
	"errors"
	"strings"
	"testing"
	"time"

	"grounder/graphdb"
)

const fee = "late `fee`"

var (
	sumOfPrices  = graphdb.Figure{Aggregate: graphdb.Sum, Property: "price"}
	averagePrice = graphdb.Figure{Aggregate: graphdb.Average, Property: "price"}
	sumOfFees    = graphdb.Figure{Aggregate: graphdb.Sum, Property: fee}
)

// moment reads RFC 3339, and gives the zero time for an empty text.
func moment(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text)
	return t
}

func filter(property string, op graphdb.Op, texts ...string) []graphdb.Filter {
	f := graphdb.Filter{Property: property, Op: op}
	for _, text := range texts {
		f.Values = append(f.Values, graphdb.TextValue(text))
	}
	return []graphdb.Filter{f}
}

func filtered(typ, property string, op graphdb.Op, texts ...string) graphdb.Set {
	return graphdb.Set{Type: typ, Filters: filter(property, op, texts...)}
}

func keyed(typ string, keys ...string) graphdb.Set {
	return graphdb.Set{Type: typ, Keys: append([]string{}, keys...)}
}

func linked(typ string, to graphdb.Set, having *graphdb.Having, steps ...graphdb.Step) graphdb.Set {
	return graphdb.Set{Type: typ, Links: []graphdb.Link{{Path: steps, To: to, Having: having}}}
}

func published(start, end string) graphdb.Set {
	return graphdb.Set{Type: "book", Period: &graphdb.Period{Property: "published", Start: moment(start), End: moment(end)}}
}

func rowKeys(result graphdb.Result) string {
	var entities []graphdb.Entity
	for _, row := range result.Rows {
		entities = append(entities, row.Entity)
	}
	return keysOf(entities)
}

func run(t *testing.T, g graphdb.Graph, query graphdb.Query) graphdb.Result {
	t.Helper()
	result, err := g.Run(t.Context(), query)
	must(t, err)
	return result
}

func testSets(t *testing.T, g graphdb.Graph) {
	var anything graphdb.Set
	none := &graphdb.Having{Op: graphdb.AtMost}
	minor := graphdb.Step{Relation: "wrote", Filters: filter("share", graphdb.Below, "50")}
	reissued := graphdb.Set{
		Type: "book", Concepts: []graphdb.ConceptUse{{Name: "reissued"}},
		Period: &graphdb.Period{Property: "reprinted", Start: moment("2026-01-01T00:00:00Z")},
	}
	notInMarch := published("2026-03-01T00:00:00-05:00", "2026-04-01T00:00:00-04:00")
	notInMarch.Period.Outside = true
	for name, c := range map[string]struct {
		set  graphdb.Set
		want string
	}{
		"keys":                 {keyed("book", "b3", "b1", "b1", "b5"), "b1 b3"},
		"empty keys":           {keyed("book"), ""},
		"except":               {graphdb.Set{Type: "author", Except: []string{"1", "7", hugeKey}}, "007 10 2"},
		"concept":              {graphdb.Set{Type: "book", Concepts: []graphdb.ConceptUse{{Name: "cheap_verse"}}}, "b1"},
		"negated concept":      {graphdb.Set{Type: "book", Concepts: []graphdb.ConceptUse{{Name: "cheap_verse", Negated: true}}}, "b2 b3 b4"},
		"in":                   {filtered("book", "genre", graphdb.In, "poem", "epic"), "b1 b2"},
		"not in keeps missing": {filtered("book", "genre", graphdb.NotIn, "poem"), "b1 b3 b4"},
		"aliases as text":      {filtered("author", "pen", graphdb.In, "Quill|Nib", "Reed"), "1 10"},
		"below":                {filtered("book", "price", graphdb.Below, "0.2"), "b2"},
		"at most":              {filtered("book", "price", graphdb.AtMost, "0.2"), "b2 b3"},
		"above":                {filtered("book", "price", graphdb.Above, "0.2"), "b1"},
		"at least":             {filtered("book", "price", graphdb.AtLeast, "0.2"), "b1 b3"},
		"a moment":             {filtered("book", "reprinted", graphdb.In, "2026-06-01T13:00:00+09:00"), "b1"},
		"period":               {published("2026-03-01T00:00:00-05:00", "2026-04-01T00:00:00-04:00"), "b1 b2"},
		"outside a period":     {notInMarch, "b3 b4"},
		"a missing number":     {filtered("book", "price", graphdb.Missing), "b4"},
		"a missing text":       {filtered("book", "genre", graphdb.Missing), "b4"},
		"open start":           {published("", "2026-03-02T00:00:00Z"), "b1"},
		"another time":         {reissued, "b1"},
		"link":                 {linked("author", anything, nil, wrote), "1 10 2"},
		"link to a key":        {linked("book", keyed("author", "10"), nil, writtenBy), "b3"},
		"link to a hidden key": {linked("loan", keyed("book", "b5"), nil, lends), ""},
		"through a hidden one": {linked("loan", keyed("author", "007"), nil, lends, writtenBy), ""},
		"edge filter":          {linked("author", keyed("book", "b1", "b2"), nil, minor), "1 2"},
		"one edge twice":       {linked("author", keyed("author", "2"), nil, taughtBy, teaches), "10 2"},
		"three steps":          {linked("loan", keyed("author", "1"), nil, lends, writtenBy, taughtBy), "L1 L2"},
		"nested":               {linked("loan", linked("book", keyed("author", "2"), nil, writtenBy), nil, lends), "L1 L2"},
		"with none":            {linked("author", anything, none, wrote), "007 " + hugeKey},
		"with none of a key":   {linked("book", keyed("author", "1"), none, writtenBy), "b3 b4"},
		"distinct are counted": {linked("author", keyed("book", "b1"), &graphdb.Having{Op: graphdb.AtLeast, Bound: 2}, wrote), ""},
		"equal fees both add":  {linked("book", anything, &graphdb.Having{Figure: sumOfFees, Op: graphdb.In, Bound: 2}, lentIn), "b1"},
		"empty sum is 0":       {linked("book", anything, &graphdb.Having{Figure: sumOfFees, Op: graphdb.Below, Bound: 1}, lentIn), "b3 b4"},
		"empty average":        {linked("author", anything, &graphdb.Having{Figure: averagePrice, Op: graphdb.Below, Bound: 6}, wrote), "1 10"},
	} {
		got := run(t, g, graphdb.Query{Set: c.set, Limit: 9})
		same(t, name, rowKeys(got), c.want)
		same(t, name, got.Value, graphdb.IntegerValue(int64(len(strings.Fields(c.want)))))
	}
}

func testFigures(t *testing.T, g graphdb.Graph) {
	for name, c := range map[string]struct {
		set    graphdb.Set
		figure graphdb.Figure
		want   graphdb.Result
	}{
		"no float noise":    {keyed("book", "b2", "b3"), sumOfPrices, graphdb.Result{Value: graphdb.NumberValue(0.3), Count: 2, More: true}},
		"each entity once":  {linked("book", keyed("author", "1", "2"), nil, writtenBy), sumOfPrices, graphdb.Result{Value: graphdb.NumberValue(10.1), Count: 2, More: true}},
		"blanks not zeros":  {graphdb.Set{Type: "book"}, averagePrice, graphdb.Result{Value: graphdb.NumberValue(3.433333), Count: 4, More: true}},
		"sum of nothing":    {keyed("book"), sumOfPrices, graphdb.Result{Value: graphdb.NumberValue(0)}},
		"average of blanks": {keyed("book", "b4"), averagePrice, graphdb.Result{Count: 1, More: true}},
	} {
		same(t, name, run(t, g, graphdb.Query{Set: c.set, Figure: c.figure}), c.want)
	}
}

func testRanks(t *testing.T, g graphdb.Graph) {
	books := graphdb.Metric{Path: path(wrote)}
	own := func(property string) graphdb.Metric {
		return graphdb.Metric{Figure: graphdb.Figure{Property: property}}
	}
	for name, c := range map[string]struct {
		typ  string
		rank graphdb.Rank
		want string
	}{
		"ties by key":       {"author", graphdb.Rank{Metric: books}, "1=2 10=1 2=1 007=0 " + hugeKey + "=0"},
		"top":               {"author", graphdb.Rank{Metric: books, Top: 2}, "1=2 10=1"},
		"top with ties":     {"author", graphdb.Rank{Metric: books, Top: 2, Ties: true}, "1=2 10=1 2=1"},
		"bottom with ties":  {"loan", graphdb.Rank{Metric: own(fee), Top: 1, Ties: true, Ascending: true}, "L1=1 L2=1"},
		"no value left out": {"book", graphdb.Rank{Metric: own("price"), Top: 9, Ties: true}, "b1=10 b3=0.2 b2=0.1"},
		"latest":            {"book", graphdb.Rank{Metric: own("published"), Top: 1}, "b3=2026-04-01T00:00:00-04:00"},
		"by an average":     {"author", graphdb.Rank{Metric: graphdb.Metric{Path: path(wrote), Figure: averagePrice}}, "2=10 1=5.05 10=0.2"},
	} {
		result := run(t, g, graphdb.Query{Set: graphdb.Set{Type: c.typ}, Rank: &c.rank, Limit: 9})
		var got []string
		for _, row := range result.Rows {
			got = append(got, row.Key+"="+row.Metric.String())
		}
		same(t, name, strings.Join(got, " "), c.want)
		same(t, name, result.Count, len(got))
	}
	dearest := graphdb.Query{Set: graphdb.Set{Type: "book"}, Figure: sumOfPrices, Rank: &graphdb.Rank{Metric: own("price"), Top: 2}}
	same(t, "the cut comes before the figure", run(t, g, dearest).Value, graphdb.NumberValue(10.2))
}

func testPages(t *testing.T, g graphdb.Graph) {
	for _, c := range []struct {
		limit, offset int
		want          string
		more          bool
	}{{2, 0, "L1 L2", true}, {2, 3, "L4 L5", false}, {9, 4, "L5", false}, {2, 9, "", false}, {0, 0, "", true}} {
		got := run(t, g, graphdb.Query{Set: graphdb.Set{Type: "loan"}, Limit: c.limit, Offset: c.offset})
		if rowKeys(got) != c.want || got.More != c.more || got.Count != 5 {
			t.Errorf("%+v: got %q of %d, more %v", c, rowKeys(got), got.Count, got.More)
		}
	}
}

func testGroups(t *testing.T, g graphdb.Graph) {
	for name, c := range map[string]struct {
		typ    string
		by     graphdb.Grouping
		figure graphdb.Figure
		want   string
	}{
		"attribute":    {"book", graphdb.Grouping{Property: "genre"}, averagePrice, "epic=10 novel=0.2 poem=0.1 ="},
		"number":       {"loan", graphdb.Grouping{Property: fee}, graphdb.Figure{}, "1=2 4=1 8=1 =1"},
		"namesakes":    {"book", graphdb.Grouping{Path: path(writtenBy)}, graphdb.Figure{}, "Ann Lee(author:1)=2 Ann Lee(author:2)=1 Osk(author:10)=1 =1"},
		"far value":    {"loan", graphdb.Grouping{Path: path(lends, writtenBy), Property: "country"}, sumOfFees, "KR=6 US=2 =8"},
		"once a group": {"author", graphdb.Grouping{Path: path(wrote, lentIn), Property: "at", Bucket: graphdb.Year}, graphdb.Figure{}, "2026=2 =3"},
		"day":          {"book", graphdb.Grouping{Property: "published", Bucket: graphdb.Day}, graphdb.Figure{}, "2026-03-01=1 2026-03-31=1 2026-04-01=1 =1"},
		"week":         {"loan", graphdb.Grouping{Property: "at", Bucket: graphdb.Week}, sumOfFees, "2026-03-02=1 2026-03-09=5 2026-03-16=8 =0"},
		"month":        {"book", graphdb.Grouping{Property: "published", Bucket: graphdb.Month}, graphdb.Figure{}, "2026-03=2 2026-04=1 =1"},
		"quarter":      {"book", graphdb.Grouping{Property: "reprinted", Bucket: graphdb.Quarter}, graphdb.Figure{}, "2025-Q4=1 2026-Q2=1 =2"},
	} {
		var got []string
		for _, group := range run(t, g, graphdb.Query{Set: graphdb.Set{Type: c.typ}, Figure: c.figure, Group: &c.by}).Groups {
			if group.Entity != "" {
				group.Key += "(" + group.Entity + ")"
			}
			got = append(got, group.Key+"="+group.Value.String())
		}
		same(t, name, strings.Join(got, " "), c.want)
	}
	empty := run(t, g, graphdb.Query{Set: keyed("book"), Group: &graphdb.Grouping{Property: "genre"}})
	same(t, "groups of nothing", empty, graphdb.Result{Value: graphdb.IntegerValue(0)})
}

func testStatement(t *testing.T, g graphdb.Graph) {
	const typed = "'}) RETURN 1 //"
	set := filtered("book", "genre", graphdb.In, typed)
	set.Keys, set.Except = []string{typed}, []string{typed}
	statement, err := g.Statement(graphdb.Query{Set: set})
	must(t, err)
	if strings.Contains(statement.Cypher, typed) || !strings.Contains(statement.Cypher, "AS value") {
		t.Errorf("want a value column and no given text in:\n%s", statement.Cypher)
	}
	var decoded map[string]any
	throughJSON(t, statement.Parameters, &decoded)
	same(t, "parameters", decoded, statement.Parameters)
}

func testRefusals(t *testing.T, g graphdb.Graph) {
	books := graphdb.Set{Type: "book"}
	for name, query := range map[string]graphdb.Query{
		"unknown type":      {Set: graphdb.Set{Type: "shelf"}},
		"unknown property":  {Set: filtered("author", "teacher", graphdb.In, "1")},
		"unknown op":        {Set: filtered("book", "price", "> 0 OR 1 >", "1")},
		"text for a number": {Set: filtered("book", "price", graphdb.Above, "dear")},
		"range of text":     {Set: filtered("book", "genre", graphdb.Above, "a")},
		"foreign concept":   {Set: graphdb.Set{Type: "loan", Concepts: []graphdb.ConceptUse{{Name: "reissued"}}}},
		"period of no time": {Set: graphdb.Set{Type: "author", Period: &graphdb.Period{}}},
		"wrong direction":   {Set: linked("book", graphdb.Set{}, nil, wrote)},
		"wrong end":         {Set: linked("author", keyed("loan", "L1"), nil, wrote)},
		"empty path":        {Set: linked("author", books, nil)},
		"sum of text":       {Set: books, Figure: graphdb.Figure{Aggregate: graphdb.Sum, Property: "genre"}},
		"bucket of text":    {Set: books, Group: &graphdb.Grouping{Property: "genre", Bucket: graphdb.Day}},
		"negative page":     {Set: books, Offset: -1},
	} {
		_, runErr := g.Run(t.Context(), query)
		_, statementErr := g.Statement(query)
		if runErr == nil || statementErr == nil || errors.Is(runErr, graphdb.ErrUnavailable) {
			t.Errorf("%s: got %v and %v, want both refused as mistakes", name, runErr, statementErr)
		}
	}
}
