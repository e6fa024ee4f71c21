package mcpserver_test

import (
	"testing"

	"grounder/dialog"
)

func TestTheToolsTakeWithinAndAnAttribute(t *testing.T) {
	onBothTransports(t, func(a agent, _ *dialog.Service) {
		const within = `"within": {"customer": {"id": ["a-solution", 7]}}`
		a.call("match_names", `{"queries": [{"text": "Acme"}, {"text": "software", "type": "customer", "attribute": "industry"}], `+within+`}`,
			"Use each result", `"entity":"customer:a-solution"`, `"value":"소프트웨어"`)
		first := a.call("ground", `{"text": "How many open orders does Acme have?", `+within+`}`, `"value":3,`)
		a.call("ground", say(first, "How many customers are there?"), `"value":1,`)
		a.fails("ground", `{"text": "Acme", "within": {"customer": {"tenant": ["x"]}}}`, "no attribute")
	})
}
