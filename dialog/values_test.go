package dialog_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/graphdb/graphtest"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
	"grounder/query"
)

// helpDesk has as many tickets on each topic as the topic's place in the list, so that a count tells which was meant.
func helpDesk(valueLimit int) fstest.MapFS {
	topics := []string{"Repair: Hardware", "Repair: Software", "Battery", "Invoicing", "Unpaid fine", "하드웨어 수리", "Loan", "Research & Design", "C++"}
	rows := "id,topic,tags,team,site\nlate1,PENDING,night shift|urgent,blue,s1\nlate2,Pending.,night shift,red,s1\n"
	for at, topic := range topics {
		for n := range at + 3 {
			rows += fmt.Sprintf("t%d-%d,%s,tag%c,%s,s1\n", at, n, topic, 'a'+at, []string{"blue", "red"}[min(at, 1)])
		}
	}
	return fstest.MapFS{
		"ontology.yaml": {Data: fmt.Appendf(nil, `name: desk
policy: {value_limit: %d}
types:
  ticket:
    {file: tickets.csv, key: id, terms: {en: [ticket], ko: [티켓]},
     attributes: {topic: {terms: {ko: [주제]}}, tags: {list: true, terms: {en: [tag]}}, team: {}}}
  site: {file: sites.csv, key: id, name: name}
relations:
  site_of: {from: ticket, to: site, column: site}
`, valueLimit)},
		"tickets.csv": {Data: []byte(rows)},
		"sites.csv":   {Data: []byte("id,name\ns1,Northgate\n")},
	}
}

// onHelpDesks runs a test with the values listed and not, and on both backends.
func onHelpDesks(t *testing.T, test func(*desk)) {
	for _, limit := range []int{500, 2} {
		t.Run(fmt.Sprint("limit ", limit), func(t *testing.T) {
			o, err := ontology.Load(helpDesk(limit))
			if err != nil {
				t.Fatal(err)
			}
			graph, err := memory.Load(helpDesk(limit), o)
			if err != nil {
				t.Fatal(err)
			}
			test(deskOn(t, o, graph, dialog.Limits{}))
		})
	}
	t.Run("neo4j", func(t *testing.T) {
		domain := graphtest.Import(t, helpDesk(2))
		test(deskOn(t, domain.Ontology, domain.Neo4j, dialog.Limits{}))
	})
}

func TestValuesInSentencesAreGroundedAsNamesAre(t *testing.T) {
	onHelpDesks(t, func(d *desk) {
		for text, count := range map[string]float64{
			"How many tickets have the topic 'Repair: Hardware'?": 3, "How many Invoicing tickets are there?": 6,
			"How many tickets have the topic pending?": 2, "How many tickets have the topic batteries?": 5,
			"How many tickets have the topic research and design?": 10,
			"How many tickets have the topic C++?":                 11, "주제가 하드웨어 수리인 티켓은 몇 개야?": 8, "How many tickets have the tag night shift?": 2,
		} {
			d.chat(text).gives(count)
		}
		for text, want := range map[string]struct {
			count float64
			value string
		}{
			"How many hardware repair tickets are there?":        {3, "Repair: Hardware"},
			"How many tickets have the topic 'hardwre repairs'?": {3, "Repair: Hardware"},
			"How many tickets have the topic sofware repiar?":    {4, "Repair: Software"},
			"How many Invoicng tickets are there?":               {6, "Invoicing"},
			"How many tickets have the tag nigth shift?":         {2, "night shift"},
			"주제가 하드워어 수리인 티켓은 몇 개야?":                             {8, "하드웨어 수리"},
		} {
			c := d.chat(text).gives(want.count)
			costs := c.last.Results[0].Costs
			c.check(len(costs) > 0 && strings.HasSuffix(costs[0].Meaning, want.value), "the guess among the costs, not %v", costs).says(costs[0].Word)
		}
		d.chat("How many Laon tickets are there?").asks(dialog.ReadingQuestion).say("yes").gives(9)
		c := d.chat("How many tickets have the topic 'paid fine'?")
		c.check(!strings.Contains(c.last.Message, "Unpaid fine") || c.last.Status != dialog.Resolved, "no opposite value")

		for text, want := range map[string]string{"Plot hardwre repair against the moon": `["Repair: Hardware"] true`, "Plot 'Pending' against the moon": `["PENDING","Pending."] false`} {
			c = d.chat(text)
			c.check(len(c.last.Terms) == 1, "one term, not %v", c.last.Terms)
			values, err := json.Marshal(c.last.Terms[0].Values)
			d.must(err)
			c.check(fmt.Sprint(string(values), " ", c.last.Terms[0].Open) == want, "the term %s, not %v", want, c.last.Terms)
		}
	})
}

func ticketsOn(topic string) dialog.Request {
	test := query.Compare{Column: query.Column{Field: "topic"}, Value: query.Text(topic)}
	return dialog.Request{Query: &query.Question{Of: query.Set{Type: "ticket", Where: []query.Cond{{Compare: &test}}}, Show: []query.Column{{Figure: query.Count}}}}
}

func TestValuesInFormsAreGroundedAsNamesAre(t *testing.T) {
	onHelpDesks(t, func(d *desk) {
		d.chat().send(ticketsOn("pending")).gives(2)
		d.chat().send(ticketsOn("hardwre repairs")).gives(3).says("“hardwre repairs” as topic Repair: Hardware")
		d.chat().send(ticketsOn("repair")).asks(dialog.ReadingQuestion).offers(2).picks(1).gives(4)
		d.refused(d.chat().try(ticketsOn("paid fine")), dialog.ErrInvalid)
	})
}

func TestAValueOutsideWithinIsNeverGuessed(t *testing.T) {
	onHelpDesks(t, func(d *desk) {
		blue, form := grounding.Within{"ticket": {"team": {"blue"}}}, ticketsOn("Invoicng")
		d.chat("How many Invoicng tickets are there?").gives(6).send(form).gives(6)
		d.chat().send(dialog.Request{Text: "How many hardwre repair tickets are there?", Within: blue}).gives(3)
		c := d.chat().send(dialog.Request{Text: "How many Invoicng tickets are there?", Within: blue})
		form.Within = blue
		err := d.chat().try(form)
		d.refused(err, dialog.ErrInvalid)
		c.check(!strings.Contains(fmt.Sprint(c.last, err), "Invoicing"), "no word of the hidden value, not %v", err)
	})
}
