// Package graphtest holds the suite that every [graphdb.Graph] must pass, and
// gives tests a real Neo4j on which they do not disturb each other.
package graphtest

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/wait"

	"grounder/graphdb"
)

const serverVariable = "GROUNDER_TEST_NEO4J"

var errNoDocker = errors.New("no Docker engine runs")

// Neo4j returns the address of a server with no password: the one that
// GROUNDER_TEST_NEO4J names, else a container, which -short does not start.
// Without Docker it skips the test, or fails it when CI is set.
func Neo4j(t testing.TB) string {
	t.Helper()
	if uri := os.Getenv(serverVariable); uri != "" {
		return uri
	}
	if testing.Short() {
		t.Skipf("-short starts no Neo4j; run: export %s=$(scripts/neo4j start)", serverVariable)
	}
	uri, err := container()
	if err == nil {
		return uri
	}
	stop := t.Fatalf
	if errors.Is(err, errNoDocker) && os.Getenv("CI") == "" {
		stop = t.Skipf
	}
	stop("this test needs Neo4j (%v); run: export %s=$(scripts/neo4j start)", err, serverVariable)
	return ""
}

// container starts one server for the whole test binary. Testcontainers' reaper removes it.
var container = sync.OnceValues(func() (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	if exec.CommandContext(ctx, "docker", "info").Run() != nil {
		return "", errNoDocker
	}
	started, err := testcontainers.Run(ctx, "neo4j:5.26",
		testcontainers.WithEnv(map[string]string{"NEO4J_AUTH": "none", "NEO4J_dbms_usage__report_enabled": "false"}),
		testcontainers.WithExposedPorts("7687/tcp"),
		testcontainers.WithWaitStrategyAndDeadline(3*time.Minute, wait.ForLog("Started.").WithStartupTimeout(3*time.Minute)))
	if err != nil {
		return "", err
	}
	return started.PortEndpoint(ctx, "7687/tcp", "bolt")
})

// drivers holds a pool for each address, for the life of the test binary.
var drivers sync.Map

// Execute runs any Cypher on the test server, as a caller of the service would.
func Execute(t testing.TB, cypher string, parameters map[string]any) *bolt.EagerResult {
	t.Helper()
	uri := Neo4j(t)
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute) // Cleanups outlive t.Context.
	defer cancel()
	driver, known := drivers.Load(uri)
	if !known {
		fresh, err := bolt.NewDriverWithContext(uri, bolt.NoAuth())
		must(t, err)
		must(t, fresh.VerifyConnectivity(ctx)) // A driver's first connection is not safe to race.
		driver, _ = drivers.LoadOrStore(uri, fresh)
	}
	result, err := bolt.ExecuteQuery(ctx, driver.(bolt.DriverWithContext), cypher, parameters, bolt.EagerResultTransformer)
	if err != nil {
		t.Fatalf("%v\n%s\n%v", err, cypher, parameters)
	}
	return result
}

// Answer is the one row that a statement returns.
type Answer struct {
	Value  graphdb.Value
	Groups []graphdb.Group
	Ranked []struct {
		Key, Name string
		Metric    graphdb.Value
	}
}

// Ask runs a statement on the test server after passing its parameters through JSON.
func Ask(t testing.TB, statement graphdb.Statement) Answer {
	t.Helper()
	var parameters map[string]any
	throughJSON(t, statement.Parameters, &parameters)
	result := Execute(t, statement.Cypher, parameters)
	if len(result.Records) != 1 || result.Keys[0] != "value" {
		t.Fatalf("got %d rows of %v, want one that begins with value:\n%s", len(result.Records), result.Keys, statement.Cypher)
	}
	row := result.Records[0].AsMap()
	groups, _ := row["groups"].([]any)
	for _, item := range groups {
		group := item.(map[string]any)
		var key graphdb.Value // That of a number is a number.
		throughJSON(t, group["key"], &key)
		group["key"] = key.String()
	}
	var answer Answer
	throughJSON(t, row, &answer)
	return answer
}

func throughJSON(t testing.TB, from, to any) {
	t.Helper()
	encoded, err := json.Marshal(from)
	must(t, err)
	must(t, json.Unmarshal(encoded, to))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
