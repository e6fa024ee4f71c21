// Package examples_test runs each example as its reader would.
package examples_test

import (
	"context"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
)

// expect runs a command and fails unless it prints the texts in order, and ends as wanted.
func expect(t *testing.T, command *exec.Cmd, input string, succeeds bool, texts ...string) {
	t.Helper()
	command.Stdin = strings.NewReader(input)
	printed, err := command.CombinedOutput()
	if (err == nil) != succeeds {
		t.Fatalf("%v ended with %v:\n%s", command.Args, err, printed)
	}
	rest, found := string(printed), false
	for _, text := range texts {
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%v did not print %q in its turn:\n%s", command.Args, text, printed)
		}
	}
}

func goRun(t *testing.T, arguments ...string) *exec.Cmd {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	t.Setenv("CGO_ENABLED", "0") // As the product is built, whose compiled packages it can then use.
	return exec.CommandContext(t.Context(), "go", append([]string{"run"}, arguments...)...)
}

// serve starts a server, and puts its address and an agent's key in the environment.
func serve(t *testing.T, service *dialog.Service) string {
	keys, err := httpapi.ParseKeys("bot:agent:secret")
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(httpapi.New(service, httpapi.Config{Keys: keys}))
	t.Cleanup(server.Close)
	t.Setenv("GROUNDER_URL", server.URL)
	t.Setenv("GROUNDER_KEY", "secret")
	return server.URL
}

func TestLibrary(t *testing.T) {
	expect(t, goRun(t, "./library"), "", true,
		"hanbit logistics -> resolve customer:hanbit-logistics", "Acme -> clarify [customer:a-solution customer:acme-corp]",
		"[clarify]", "[resolved]", "value: 3 [customer:a-solution]")
}

func TestQueryAgent(t *testing.T) {
	domain := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	url := serve(t, demotest.Open(t, dialog.Config{Load: func(ctx context.Context) (*grounding.Grounder, error) {
		return grounding.New(ctx, domain.Ontology, domain.Neo4j, grounding.Options{})
	}}))
	agent := func(question string) *exec.Cmd {
		return goRun(t, "./queryagent", "-grounder", url, "-neo4j", domain.URI, question)
	}
	expect(t, agent("How many open orders does Acme have?"), "The software company\n", true,
		"WHERE n.`status` IN $term0", "key:a-solution", "count: 3\n")
	expect(t, agent("How many large orders does Acme Manufacturing have?"), "", true, "n.`amount` >= $term0[0]", "count: 2\n")
	expect(t, agent("How many open orders did Hanbit Bio place last week?"), "", false, "no period")
}

func TestActionLoop(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	t.Setenv("PYTHONUTF8", "1")
	service := demotest.Open(t, dialog.Config{})
	serve(t, service)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var approver sync.WaitGroup
	defer approver.Wait()
	defer stop()
	approver.Go(func() { approveOne(ctx, t, service) })

	agent := func(order string) *exec.Cmd { return exec.CommandContext(ctx, "python3", "actions/refund.py", order) }
	expect(t, agent("ORD-1004"), "yes\n", true, "state: needs_confirmation", "500,001", "refunding order:ORD-1004", "state: done")
	expect(t, agent("ORD-1004"), "", true, "state: denied", "not run (denied)")
	expect(t, agent("ORD-1003"), "yes\n", true, "state: needs_confirmation", "state: cleared", "refunding order:ORD-1003", "state: done")
	expect(t, agent("ORD-1001"), "no\n", true, "state: needs_confirmation", "not run (cancelled)")
}

// approveOne waits for an action that needs an approver, and fails the test if none comes.
func approveOne(ctx context.Context, t *testing.T, service *dialog.Service) {
	boss := dialog.Caller{Name: "boss", Role: dialog.Approver}
	for range time.Tick(20 * time.Millisecond) {
		waiting, err := service.Actions(ctx, boss, "needs_approval", dialog.Page{})
		if len(waiting) > 0 {
			_, err = service.Decide(ctx, boss, waiting[0].ID, true, "")
		}
		if err != nil {
			t.Error("the approver: ", err)
		}
		if err != nil || len(waiting) > 0 {
			return
		}
	}
}
