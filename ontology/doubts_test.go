package ontology

import "testing"

func TestValuesThatWouldBeMissedAreDoubted(t *testing.T) {
	o, err := Parse([]byte(`name: library
types:
  loan: {key: id, attributes: {state: {}, note: {}}}
concepts:
  overdue: {type: loan, where: {state: [late, mising]}}
actions:
  renew:
    takes: [loan]
    approve_when: 'loan.state not in ["out", "Late"] || loan.note == "any"'
    deny_when: '"Lost" == loan.state'
`))
	if err != nil {
		t.Fatal(err)
	}
	stored := map[string][]string{"state": {"late", "lost", "missing", "out", "ＯＵＴ."}}
	got := Faults(o.Doubts(func(_, property string) []string { return stored[property] })).Error()
	const want = `ontology.yaml:3: loan.state holds both "out" and "ＯＵＴ.", which are one value in a question, and two in a type's where or an action's conditions
ontology.yaml:5: no loan has state "mising"; did you mean "missing"?
ontology.yaml:9: no loan has state "Late"; did you mean "late"?
ontology.yaml:10: no loan has state "Lost"; did you mean "lost"?`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
