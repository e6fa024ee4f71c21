package dialog_test

import (
	"strings"
	"testing"

	"grounder/dialog"
	"grounder/grounding"
	"grounder/query"
)

// closable gives the demo an action on a customer, and some more customers.
func closable(t *testing.T, customers ...string) *desk {
	t.Helper()
	return newDesk(t, "",
		"ontology.yaml", "{takes: [customer], tier: deny}", "{takes: [customer], tier: approve}",
		"customers.csv", "dock-2,", strings.Join(append(customers, "dock-2,"), "\n"))
}

// closing proposes to delete a customer, whom a form has grounded by its id.
func (d *desk) closing(key string) (*chat, *dialog.Action) {
	d.t.Helper()
	id := "customer:" + key
	of := query.Set{Type: "customer", Where: []query.Cond{{Is: &query.Name{ID: id}}}}
	c := (&chat{desk: d}).send(dialog.Request{Query: &query.Question{Of: of}, Language: "en"})
	return c, c.propose("delete_customer", "customer", id)
}

func TestAConfirmationSaysWhichNamesakeAnArgumentBelongsTo(t *testing.T) {
	d := newDesk(t, "")
	d.chat("refund ORD-1012").asks(dialog.ConfirmQuestion).says("두메산업 (부산)")
	d.chat("ORD-1012 환불해 주세요").asks(dialog.ConfirmQuestion).says("두메산업(부산)")
	if c := d.chat("refund ORD-1004").says("미로철강"); strings.Contains(c.last.Message, "미로철강 (") {
		t.Errorf("a name that nobody shares is told apart: %s", c.last.Message)
	}
}

func TestAnActionSaysWhichNamesakeItIsOn(t *testing.T) {
	twin := func(key string) string { return key + ",두메산업,,제조,busan,yuna" }
	for name, test := range map[string]struct {
		more                []string
		key, summary, title string
	}{
		"a detail tells":                       {nil, "dume-busan", ": 두메산업 (industry", "두메산업 (부산)"},
		"only the key tells":                   {[]string{twin("twin")}, "dume-busan", "dume-busan", "dume-busan"},
		"all that is known of it fits another": {[]string{"bare,두메산업,,제조,busan,"}, "bare", "bare", "bare"},
		"too many to compare": {
			[]string{"a,두메산업,,식품,seoul,jae", "b,두메산업,,물류,seoul,jae", "c,두메산업,,제약,seoul,jae", "d,두메산업,,제조,seoul,jae", twin("z")},
			"dume-busan", "dume-busan", "dume-busan",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, a := closable(t, test.more...).closing(test.key)
			if !strings.Contains(a.Summary, test.summary) || !strings.Contains(a.Question.Text, a.Summary) {
				t.Errorf("the summary is %q and the question %q, want %q in both", a.Summary, a.Question.Text, test.summary)
			}
			c.say("yes").acts("needs_approval").says(test.title)
		})
	}
}

func TestAYesDoesNotPassToANamesake(t *testing.T) {
	d := newDesk(t, "")
	c := d.chat("refund ORD-1012", "yes").acts("cleared")
	d.change("orders.csv", "ORD-1012,dume-busan", "ORD-1012,dume-daejeon")
	_, err := c.claim()
	d.refused(err, dialog.ErrConflict)
	c.say("hello").asks(dialog.ConfirmQuestion).says("두메산업 (대전)")
}

func TestANewNamesakeLeavesAYesStanding(t *testing.T) {
	d := newDesk(t, "")
	shared, own := d.chat("refund ORD-1012", "yes"), d.chat("refund ORD-1001", "yes")
	d.change("customers.csv", "dock-2,", "twin,두메산업,,물류,busan,jae\nother,(주)솔내정밀,,물류,busan,jae\ndock-2,")
	shared.run()
	own.run()
}

func TestAHiddenNamesakeIsNotGivenAway(t *testing.T) {
	d := newDesk(t, "", "customers.csv", "dume-daejeon,두메산업,Dume Industries,제조", "dume-daejeon,두메산업,Dume Industries,물류")
	within := grounding.Within{"customer": {"industry": {"제조"}}}
	c := (&chat{desk: d}).send(dialog.Request{Text: "refund ORD-1012", Within: within}).asks(dialog.ConfirmQuestion).says("두메산업")
	c.check(!strings.Contains(c.last.Message, "두메산업 ("), "no sign of another of that name")
}
