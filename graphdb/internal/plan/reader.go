package plan

import (
	"cmp"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/query"
)

// Excerpt asks for a page of a table.
type Excerpt struct {
	Table *Table
	Page  graphdb.Page
}

// Reader is a backend. In one read, it gives the Rows and Total of each excerpt, and Holds where there is a Verdict.
type Reader func(...Excerpt) ([]graphdb.Table, error)

var firstRow = graphdb.Page{Limit: 1}

// Tabulate answers [graphdb.Tabulator.Tabulate].
func (read Reader) Tabulate(table *Table, page graphdb.Page) (graphdb.Table, error) {
	excerpts := []Excerpt{{table, page}}
	if table.AsOf != nil {
		excerpts = append(excerpts, Excerpt{table.AsOf, firstRow})
	}
	found, err := read(excerpts...)
	if err != nil {
		return graphdb.Table{}, err
	}
	result := found[0]
	result.More = result.Total-page.Offset > page.Limit
	if table.Verdict == nil {
		result.Holds = table.Whether && result.Total > 0
	}
	if table.AsOf != nil {
		result.AsOf, _ = found[1].Rows[0][0].Value.Time()
	}
	return result, nil
}

// Run answers [graphdb.Graph.Run].
func (read Reader) Run(summary Summary, page graphdb.Page) (graphdb.Result, error) {
	excerpts := []Excerpt{{summary.Rows, page}, {summary.Value, firstRow}, {summary.Groups, Everything}}
	found, err := read(slices.DeleteFunc(excerpts, func(e Excerpt) bool { return e.Table == nil })...)
	if err != nil {
		return graphdb.Result{}, err
	}
	count := found[0].Total
	result := graphdb.Result{Value: graphdb.IntegerValue(int64(count)), Count: count, More: count-page.Offset > page.Limit}
	for _, cells := range found[0].Rows {
		result.Rows = append(result.Rows, graphdb.Row{Entity: *cells[0].Entity, Metric: cells[len(cells)-1].Value})
	}
	if summary.Value != nil {
		result.Value = found[1].Rows[0][0].Value
	}
	if summary.Groups == nil {
		return result, nil
	}
	for _, cells := range found[len(found)-1].Rows {
		group := graphdb.Group{Key: cells[0].Value.String(), Value: cells[1].Value}
		if entity := cells[0].Entity; entity != nil {
			group.Key, group.Entity = entity.Name, entity.ID()
		}
		result.Groups = append(result.Groups, group)
	}
	if !isNumber(summary.Groups.Show[0]) {
		slices.SortFunc(result.Groups, inKeyOrder)
	}
	return result, nil
}

// inKeyOrder sorts texts by code point, where Neo4j may sort by UTF-16 unit, and puts the empty key last.
func inKeyOrder(a, b graphdb.Group) int {
	if a.Key == "" || b.Key == "" {
		return strings.Compare(b.Key, a.Key)
	}
	return cmp.Or(strings.Compare(a.Key, b.Key), strings.Compare(a.Entity, b.Entity))
}

// Distribution answers [graphdb.Graph.Distribution].
func (p *Planner) Distribution(read Reader, set graphdb.Set, metric graphdb.Metric) ([]graphdb.Bin, error) {
	table, err := lower(p, func(l *lowering) *Table {
		table := l.table(query.Question{Of: l.setOf(set), GroupBy: []query.Column{l.metricOf(set.Type, metric)}})
		l.require(isNumber(table.Show[0]), "%s is a time, and a distribution needs numbers", metric.Figure.Property)
		return table
	})
	if err != nil {
		return nil, err
	}
	counted, err := read(Excerpt{table, Everything})
	if err != nil {
		return nil, err
	}
	var bins []graphdb.Bin
	for _, cells := range counted[0].Rows {
		if value, ok := cells[0].Value.Number(); ok {
			count, _ := cells[1].Value.Number()
			bins = append(bins, graphdb.Bin{Value: value, Count: int(count)})
		}
	}
	return bins, nil
}
