package httpapi_test

import (
	"net/url"
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
)

var inBusan = "queries=" + url.QueryEscape(`{"q0": {"query": "Acme", "properties": [{"pid": "city", "v": "Busan"}]}}`)

func walkReconciliation(bot client) {
	const matched = `{"q0":{"result":[{"id":"customer:a-solution","name":"A솔루션","score":1,"match":true`
	bot.expect("GET /reconcile", "", 200, `"versions":["0.2"]`, `"service_url":"http://localhost:8080/reconcile"`)
	bot.with("X-Forwarded-Proto", "https").expect("GET /reconcile", "", 200, `"https://localhost:8080/reconcile"`)
	bot.expect("GET /reconcile?"+inBusan, "", 200, matched)
	bot.with("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8").expect("POST /reconcile", inBusan, 200, matched)
	bot.expect("GET /reconcile/suggest/entity?prefix=Bu&type=city&spell=always", "", 200, "city:busan")
	bot.expect("GET /reconcile/suggest/type?prefix=cli", "", 200, "customer")
	bot.expect("GET /reconcile/suggest/property?prefix=indu", "", 200, "customer.industry")
}

func TestReconcileIsSharedWithItsOriginsOnly(t *testing.T) {
	service := demotest.Open(t, dialog.Config{})
	config, origin := httpapi.Config{ReconcileOrigins: httpapi.OpenRefineOrigins}, httpapi.OpenRefineOrigins[0]
	open, keyed := newClient(t, service, config), newClient(t, service, withKeys(t, config))
	for _, call := range []struct {
		by         client
		line, body string
		status     int
	}{
		{open, "GET /reconcile", "", 200},
		{open, "POST /reconcile", inBusan, 200},
		{open, "POST /reconcile", "queries=broken", 422},
		{keyed, "OPTIONS /reconcile", "", 204},
		{keyed, "OPTIONS /reconcile/suggest/entity", "", 204},
		{keyed, "POST /reconcile", inBusan, 401},
		{keyed.as("boss"), "POST /reconcile", inBusan, 403},
	} {
		answer := call.by.with("Origin", origin).expect(call.line, call.body, call.status)
		if got := answer.Header().Get("Access-Control-Allow-Origin"); got != origin {
			t.Errorf("%s is shared with %q", call.line, got)
		}
	}
	open.with("Origin", "http://localhost:4444").expect("POST /reconcile", inBusan, 403)
	open.with("Origin", "http://localhost:4444").expect("OPTIONS /reconcile", "", 403)
	open.with("Origin", origin).expect("POST /match", oneQuery, 403)
}

func TestOpenRefineGivesItsKeyInTheURL(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), withKeys(t, httpapi.Config{}))
	c.expect("GET /reconcile", "", 200, `"defaultTypes":[]`, `"authentication":{"type":"apiKey","in":"query","name":"api_key"}`)
	c.expect("GET /reconcile?api_key=bot-secret", "", 200, `"id":"customer"`, `"/suggest/entity?api_key=bot-secret"`)
	c.expect("POST /reconcile?api_key=bot-secret", inBusan, 200, `"match":true`)
	c.expect("GET /reconcile/suggest/entity?api_key=bot-secret&prefix=Bu", "", 200, "city:busan")
	for _, line := range []string{"GET /reconcile?" + inBusan, "GET /reconcile?api_key=wrong", "GET /reconcile/suggest/type", "GET /domain?api_key=bot-secret"} {
		c.expect(line, "", 401)
	}
	c.expect("POST /reconcile?api_key=boss-secret", inBusan, 403)
}

func TestReconcileWantsAFormWithinTheLimits(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{Limits: httpapi.Limits{Body: 100}})
	c.with("Content-Type", "application/json").expect("POST /reconcile", `{"q0": {"query": "Acme"}}`, 422, "form")
	c.with("Transfer-Encoding", "chunked").expect("POST /reconcile", inBusan, 413, "body limit")
	c.expect("GET /reconcile/suggest/type?cursor=-1", "", 422, "cursor")
}
