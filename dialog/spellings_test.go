package dialog_test

import (
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
)

var unevenlySpelt = fstest.MapFS{
	"ontology.yaml": {Data: []byte(`
name: desk
types:
  task: {file: tasks.csv, label: Task, key: id, attributes: {state: {}, tags: {list: true}, cost: {kind: number}}}
concepts:
  waiting: {type: task, where: {state: [Pending]}}
`)},
	"tasks.csv": {Data: []byte("id,state,tags,cost\n1,PENDING,red|RED,1\n2,Pending,Red,2\n3,pending.,blue,4\n4,Done,,8\n5,Done,,16\n6,,,32\n")},
}

func TestTheSpellingsOfAValueAreOne(t *testing.T) {
	domain := graphtest.Import(t, unevenlySpelt)
	const count, byState = `"show": [{"figure": "count"}]`, `"group_by": [{"field": "state"}]`
	for name, graph := range map[string]graphdb.Graph{"embedded": domain.Memory, "Neo4j": domain.Neo4j} {
		t.Run(name, func(t *testing.T) {
			d := deskOn(t, domain.Ontology, graph, dialog.Limits{})
			for _, c := range [][3]string{
				{`{"compare": {"field": "state", "op": "=", "value": "pending"}}`, count, `[[3]]`},
				{`{"compare": {"field": "state", "op": "!=", "value": "PENDING"}}, {"compare": {"field": "cost", "op": "<", "value": 20}}`, count, `[[2]]`},
				{`{"compare": {"field": "tags", "op": "=", "value": "red"}}`, count, `[[2]]`},
				{`{"concept": "waiting"}`, count, `[[3]]`},
				{``, byState, `[["Done",2],["Pending",3],[null,1]]`},
				{``, byState + `, "show": [{"figure": "max", "field": "cost"}], "having": [{"compare": {"figure": "count", "op": ">", "value": 2}}]`, `[["Pending",4]]`},
				{``, `"group_by": [{"field": "tags"}]`, `[["Red",2],["blue",1],[null,3]]`},
				{``, `"show": [{"field": "state"}], "distinct": true`, `[["Done"],["Pending"],[null]]`},
				{``, `"show": [{"figure": "count_distinct", "field": "state"}, {"figure": "count_distinct", "field": "tags"}]`, `[[2,2]]`},
				{`{"concept": "waiting"}`, `"show": [{"field": "state"}], "order": [{"field": "cost"}]`, `[["PENDING"],["Pending"],["pending."]]`},
			} {
				result := d.chat().puts(`{"of": {"type": "task", "where": [` + c[0] + `]}, ` + c[1] + `}`).tabulates(c[2]).last.Results[0]
				if stated := graphtest.Execute(t, result.TableCypher, result.TableParameters).Records; len(stated) != len(result.Table.Rows) {
					t.Errorf("%s: its Cypher gives %d rows", c, len(stated))
				}
			}
			d.chat().puts(`{"of": {"type": "task"}, ` + byState + `, "order": [{"figure": "count", "descending": true}], "top": 1}`).tabulates(`[["Pending",3]]`).gives(3)
		})
	}
}
