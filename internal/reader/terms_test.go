package reader_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/internal/request"
	"grounder/ontology"
)

func TestEveryFilterIsATermWhetherOrNotTheQuestionIsRead(t *testing.T) {
	d := open(t, "trade")
	for text, want := range map[string][]string{
		"orders with freight over 5":                           {"over 5: Order.freight > [5]"},
		"orders whose freight is not over 5":                   {"not over 5: Order.freight <= [5]"},
		"products whose name contains 'Red'":                   {"Red: Product.name contains [Red]"},
		"correlate freight over 5 with the moon":               {"over 5: Order.freight > [5]"},
		"cluster whatever zorbs start with 'Red' by the tides": {"Red: . starts with [Red] open"},
		"orders in Hamburg":                                    {"Hamburg: Order.origin in [Hamburg] open", "Hamburg: Order.destination in [Hamburg] open"},
	} {
		var got []string
		for _, term := range d.read(t, request.Input{Text: text}).Terms {
			equal(t, text, string([]rune(text)[term.Start:term.End]), term.Text)
			got = append(got, fmt.Sprintf("%s: %s.%s %s %v", term.Text, term.Label, term.Property, term.Op, term.Values))
			if term.Open {
				got[len(got)-1] += " open"
			}
		}
		equal(t, text, got, want)
	}
}

func TestTheSchemasWordsAndThePeriodsDateAreNamed(t *testing.T) {
	d := open(t, "crm")
	asked := d.read(t, request.Input{Text: "the amount of orders placed by Miro Steel last week"})
	equal(t, "schema", asked.Schema, []request.SchemaWord{
		{Text: "amount", Start: 4, End: 10, Label: "Order", Property: "amount"},
		{Text: "orders", Start: 14, End: 20, Label: "Order"},
		{Text: "placed", Start: 21, End: 27, Relationship: "PLACED_BY"},
	})
	equal(t, "period", [2]string{asked.Period.Label, asked.Period.Property}, [2]string{"Order", "ordered_at"})
	unread := d.read(t, request.Input{Text: "forecast the weather from tickets"})
	equal(t, "unread", unread.Schema, []request.SchemaWord{{Text: "tickets", Start: 26, End: 33, Label: "Ticket"}})
}

// flagGraph stores every value as a boolean, as Neo4j may and a file cannot.
type flagGraph struct{ graphdb.Graph }

func (flagGraph) StoredValues(_, _, text string) []graphdb.Value {
	return []graphdb.Value{graphdb.BooleanValue(text == "true")}
}

func TestATermsValueHasItsStoredType(t *testing.T) {
	folder := fstest.MapFS{
		"ontology.yaml": {Data: []byte(`name: club
types:
  Member: {file: members.csv, key: id, name: name, terms: {en: [member]}, attributes: {paid_up: {kind: text}}}
concepts:
  paying: {type: Member, where: {paid_up: ["true"]}, terms: {en: [paying]}}
`)},
		"members.csv": {Data: []byte("id,name,paid_up\nm1,Ada Quill,true\nm2,Bo Renn,false\n")},
	}
	o := must(ontology.Load(folder))(t)
	asked := domainOf(t, o, flagGraph{must(memory.Load(folder, o))(t)}).read(t, request.Input{Text: "how many paying members?"})
	equal(t, "values", asked.Terms[0].Values, []graphdb.Value{graphdb.BooleanValue(true)})
}
