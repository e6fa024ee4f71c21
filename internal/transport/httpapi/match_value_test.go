package httpapi_test

import (
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
)

func TestMatchLooksUpAStoredValue(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{})
	c.expect("POST /match", `{"queries": [{"text": "Hanbit Bio"}, {"text": "deliverd", "type": "order", "attribute": "status"}]}`, 200,
		`"entity":"customer:hanbit-bio"`, `"entity":null,"binding":{"label":"Order","property":"status","value":"Delivered"},"spellings":["Delivered"]`)
	c.expect("POST /match", `{"queries": [{"text": "open", "attribute": "status"}]}`, 422, "queries[0]", "needs its type")
	c.expect("POST /match", `{"queries": [{"text": "5", "type": "order", "attribute": "amount"}]}`, 422, "no text attribute", "it has: status")
}
