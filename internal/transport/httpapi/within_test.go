package httpapi_test

import (
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
)

func TestWithinLimitsAMatchAndAConversation(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{})
	const within = `"within": {"customer": {"industry": ["소프트웨어", "식품"]}}`
	c.expect("POST /match", `{"queries": [{"text": "Acme"}], `+within+`}`, 200, `"entity":"customer:a-solution"`)
	c.expect("POST /match", `{"queries": [{"text": "Acme"}]}`, 200, `"decision":"clarify"`)
	id := call[wire.GroundResponse](c, "POST /ground", `{"text": "How many customers are there?", `+within+`}`, `"value":5,`).ConversationID
	next := `{"conversation_id": "` + id + `", "text": "How many open orders does Acme have?"`
	c.expect("POST /ground", next+`}`, 200, `"value":3,`)
	c.expect("POST /ground", next+`, "within": {"customer": {"industry": ["식품", "소프트웨어", "식품"]}}}`, 200, `"value":3,`)
	c.expect("POST /ground", next+`, "within": {"customer": {"industry": ["제조"]}}}`, 409, "first turn")
	c.expect("GET /conversations/"+id, "", 200, `"within":{"customer":{"industry":["소프트웨어","식품"]}}`)

	whole := call[wire.GroundResponse](c, "POST /ground", `{"text": "How many customers are there?"}`, `"value":16,`).ConversationID
	c.expect("POST /ground", `{"conversation_id": "`+whole+`", "text": "Acme", `+within+`}`, 409)
	c.expect("POST /ground", `{"text": "How many orders are there?", "within": {"order": {"amount": [89000]}}}`, 200, `"value":1,`)
	for faulty, cause := range map[string]string{
		`{"client": {"industry": ["x"]}}`: "no type", `{"customer": {"tenant": ["x"]}}`: "it has: id, industry", `{"customer": {}}`: "one of",
		`{"customer": {"id": [null]}}`: "within.customer.id", `{"customer": {"id": [9007199254740993]}}`: "2^53", `{"customer": {"id": "miro"}}`: "within",
	} {
		c.expect("POST /ground", `{"text": "Acme", "within": `+faulty+`}`, 422, cause)
		c.expect("POST /match", `{"queries": [{"text": "Acme"}], "within": `+faulty+`}`, 422, cause)
	}
}
