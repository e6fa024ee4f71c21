package dialog_test

import (
	"strings"
	"testing"

	"grounder/dialog"
)

func TestAConversationOutlivesARenamedType(t *testing.T) {
	d := newDesk(t, "")
	settled, asking := d.chat("orders of Acme", "1"), d.chat("A사 주문").asks(dialog.EntityQuestion)
	d.edit("ontology.yaml", "  customer:\n", "  client:\n")
	d.edit("ontology.yaml", "from: customer", "from: client")
	d.edit("ontology.yaml", "to: customer", "to: client")
	d.change("ontology.yaml", "takes: [customer]", "takes: [client]")

	settled.say("how many orders are there?").says("I have forgotten what we settled about “Acme”").gives(orders)
	settled.say("orders of Acme").asks(dialog.EntityQuestion).check(!strings.Contains(settled.last.Message, "definitions"), "the change told once")
	asking.picks(0).says("정의가 바뀌어").say("미로철강 주문").gives(5)
}

func TestAnOpenQuestionAboutARenamedConceptIsClosedAloud(t *testing.T) {
	d := newDesk(t, "")
	c, other := d.chat("open orders of Acme").asks(dialog.EntityQuestion), d.chat("tickets of Acme").asks(dialog.EntityQuestion)
	d.edit("ontology.yaml", "[unresolved, ", "[")
	d.change("ontology.yaml", "  unresolved:", "  pending:")
	c.say("1").says("I cannot go on with your last request").gives()
	c.say("open orders of Miro Steel").gives(4)
	other.say("1").is(dialog.Resolved)
}

func TestARenameThatKeepsTheOldWordLosesNothingInSilence(t *testing.T) {
	d := newDesk(t, "")
	answered := d.chat("How many orders does Miro Steel have?")
	d.rename(renames[0])
	answered.say("and last month?").says("I cannot go on with your last request")

	asking := d.chat("Does Miro Steel have many unresolved orders?").asks(dialog.ThresholdQuestion)
	d.change("ontology.yaml", "  unresolved:", "  pending:")
	asking.say("3").is(dialog.Resolved).says("at least 3")
}
