package httpapi_test

import (
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
)

func walkCaller(c client) {
	c.expect("GET /caller", "", 401)
	c.as("bot").expect("GET /caller", "", 200, `{"name":"bot","roles":["agent"]}`)
	c.as("boss").expect("GET /caller", "", 200, `{"name":"boss","roles":["approver"]}`)
	c.as("root").expect("GET /caller", "", 200, `{"name":"root","roles":["agent","approver","admin"]}`)
}

func TestWithNoKeysTheCallerHasEveryRole(t *testing.T) {
	c := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{})
	c.expect("GET /caller", "", 200, `{"name":null,"roles":["agent","approver","admin"]}`)
}
