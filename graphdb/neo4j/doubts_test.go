package neo4j_test

import (
	"testing"

	"grounder/graphdb/graphtest"
)

func TestDoubtsNameWhatAnswersWouldMiss(t *testing.T) {
	o := newOwn(t)
	doubts := func() []string {
		found, err := graphtest.Connect(t).Doubts(t.Context(), o.ontology)
		must(t, err)
		return found
	}
	o.write(`CREATE (<Member> {no: 1, active: true, tier: 1}), (<Member> {no: 1, active: false, tier: 1}),
		(<Visit> {id: 'a', at: date('2026-03-09'), paid: '1,200'}), (<Visit> {id: 'b', at: '', paid: 0.0/0.0}), (<Visit> {id: 'c'})`)
	same(t, "blanks, and a repeat that `where` hides", doubts(), nil)

	o.write(`CREATE (<Member> {no: '1', active: true, tier: 2}), (<Visit> {paid: 3}),
		(<Visit> {id: 'd', at: '2026/11/05', paid: 'free'}), (<Visit> {id: 'e', at: '2026/11/05'})`)
	same(t, "doubts", doubts(), []string{
		`member.no: nodes that share a key are taken for one entity, and some keys repeat (1 of them, such as "1")`,
		`visit.id: nodes with no key are left out of every answer (1 of them)`,
		`visit.paid: values that cannot be read as numbers count as missing (1 of them, such as "free")`,
		`visit.at: values that cannot be read as times count as missing (2 of them, such as "2026/11/05")`,
	})
}
