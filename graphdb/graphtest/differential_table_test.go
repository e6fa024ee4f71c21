package graphtest

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/ontology"
	"grounder/query"
)

func marketDice(t *testing.T, stream uint64) dice {
	o, err := ontology.Load(market())
	must(t, err)
	return dice{Rand: rand.New(rand.NewPCG(*seed, stream)), ontology: o}
}

func TestTablesAgreeOnAnImportedGraph(t *testing.T) {
	t.Parallel()
	d := marketDice(t, 3)
	domain := Import(t, d.market(t))
	compareTables(t, d, domain.Memory, domain.Neo4j, domain.Memory)
}

func TestTablesAgreeHoweverValuesAreStored(t *testing.T) {
	t.Parallel()
	d := marketDice(t, 4)
	domain := Import(t, d.market(t))
	o := domain.Ontology
	restore(t, o, map[string]map[string][]string{
		node(o, "stall"): {"id": textForms, "town": textForms, "tags": listForms},
		node(o, "good"):  {"id": textForms, "price": numberForms},
		node(o, "sale"):  {"state": textForms, "amount": numberForms, "at": timeForms, "paid": timeForms},
		node(o, "stock"): {"day": timeForms, "level": numberForms},
		edge(o, "holds"): {"units": numberForms},
	})
	mixed, err := Connect(t).Graph(t.Context(), o)
	must(t, err)
	compareTables(t, d, domain.Memory, mixed, mixed)
}

// compareTables expects one table from both graphs and from the statements that writer gives.
func compareTables(t *testing.T, d dice, embedded, remote, writer graphdb.Graph) {
	for i := range *queries {
		question, page := d.answerable(embedded), graphdb.Page{Limit: pick(d, 99, 99, 5), Offset: pick(d, 0, 0, 0, 2)}
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Log(asJSON(t, question), page)
			want := tabulate(t, embedded, question, page)
			statement, err := writer.(graphdb.Tabulator).TableStatement(question, page)
			must(t, err)
			t.Logf("%s\n%v", statement.Cypher, statement.Parameters)
			same(t, "table", tabulate(t, remote, question, page), want)
			same(t, "the statement's rows", statedRows(t, statement), flatRows(want))
			if i%4 == 0 {
				sameValue(t, embedded, writer, question)
			}
		})
	}
}

// answerable passes over the few questions that mix kinds, such as a share of a text.
func (d dice) answerable(g graphdb.Graph) query.Question {
	for {
		question := d.question()
		if _, err := g.(graphdb.Tabulator).TableStatement(question, wholePage); err == nil {
			return question
		}
	}
}

// sameValue checks the statement of one row, except for the figure of groups, which no table holds.
func sameValue(t *testing.T, embedded, writer graphdb.Graph, question query.Question) {
	statement, err := writer.(graphdb.Tabulator).ValueStatement(question)
	must(t, err)
	got, table := Ask(t, statement), tabulate(t, embedded, question, graphdb.Page{Limit: 1})
	single := len(question.GroupBy) == 0
	for _, column := range question.Show {
		single = single && column.IsFigure()
	}
	switch {
	case single:
		same(t, "the statement's figure", got.Value, table.Rows[0][0].Value)
	case len(question.GroupBy) == 0:
		same(t, "the statement's count", got.Value, graphdb.IntegerValue(int64(table.Total)))
	case got.Groups != nil:
		same(t, "the statement's groups", len(got.Groups), table.Total)
	}
}

func tabulate(t *testing.T, g graphdb.Graph, question query.Question, page graphdb.Page) graphdb.Table {
	t.Helper()
	table, err := g.(graphdb.Tabulator).Tabulate(t.Context(), question, page)
	if err != nil {
		t.Fatal(err, asJSON(t, question))
	}
	return table
}

func asJSON(t *testing.T, question query.Question) string {
	text, err := json.Marshal(question)
	must(t, err)
	return string(text)
}

// flatRows leaves out what has no value, since an entity that is missing has no cell to say that it takes two columns.
func flatRows(table graphdb.Table) (rows [][]graphdb.Value) {
	for _, cells := range table.Rows {
		var row []graphdb.Value
		for _, cell := range cells {
			if cell.Entity != nil {
				row = append(row, graphdb.TextValue(cell.Entity.Name), graphdb.TextValue(cell.Entity.Key))
			} else if !cell.Value.Missing() {
				row = append(row, cell.Value)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func statedRows(t *testing.T, statement graphdb.Statement) (rows [][]graphdb.Value) {
	var parameters map[string]any
	throughJSON(t, statement.Parameters, &parameters)
	for _, record := range Execute(t, statement.Cypher, parameters).Records {
		var row []graphdb.Value
		for _, returned := range record.Values {
			switch held := returned.(type) {
			case nil:
			case string:
				row = append(row, graphdb.TextValue(held))
			case int64:
				row = append(row, graphdb.IntegerValue(held))
			case float64:
				row = append(row, graphdb.NumberValue(held))
			case time.Time:
				row = append(row, graphdb.TimeValue(held))
			default:
				t.Errorf("a column holds a %T", held)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func TestKnownTablesByStatement(t *testing.T) {
	t.Parallel()
	domain := Import(t, market())
	for _, c := range tableCases(t) {
		if c.Rows != nil {
			statement, err := domain.Memory.(graphdb.Tabulator).TableStatement(c.Question, wholePage)
			must(t, err)
			same(t, c.Name, statedRows(t, statement), flatRows(tabulate(t, domain.Memory, c.Question, wholePage)))
		}
	}
}

// A page is found without sorting all the rows, which must not show. This needs no server, so it asks many more questions.
func TestPagesAreSlicesOfTheWholeTable(t *testing.T) {
	d := marketDice(t, 5)
	graph, err := memory.Load(d.market(t), d.ontology)
	must(t, err)
	for range 100 * *queries {
		question, page := d.answerable(graph), graphdb.Page{Limit: 1 + d.IntN(4), Offset: d.IntN(4)}
		whole := tabulate(t, graph, question, graphdb.Page{Limit: 1e6})
		rest := whole.Rows[min(page.Offset, whole.Total):]
		whole.Rows = rest[:min(page.Limit, len(rest))]
		if got := tabulate(t, graph, question, page); rowsOf(got) != rowsOf(whole) || got.Total != whole.Total {
			t.Fatalf("%s\n%+v: got %s, want %s", asJSON(t, question), page, rowsOf(got), rowsOf(whole))
		}
	}
}
