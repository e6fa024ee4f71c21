// Command graph measures questions on both backends, and the database hits of their
// Cypher beside those of Cypher written by hand. A different answer ends the run.
//
//	go run ./internal/testrig/bench/graph -domain DIR
//
// The questions in questions.json are about the demo's ontology, which DIR may fill with any number of rows.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/graphdb/neo4j"
	"grounder/internal/testrig/e2e/rig"
	"grounder/ontology"
)

//go:embed questions.json
var questionsFile []byte

func main() {
	domain := flag.String("domain", "fixtures/crm", "the domain's `folder`")
	address := flag.String("neo4j", "", "a Neo4j with no password that the domain has been imported into (default: start one and import)")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *domain, *address)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "graph:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, domain, address string) (err error) {
	var questions []question
	o, err := ontology.Load(os.DirFS(domain))
	if err := errors.Join(err, json.Unmarshal(questionsFile, &questions)); err != nil {
		return err
	}
	started := time.Now()
	embedded, err := memory.Load(os.DirFS(domain), o)
	if err != nil {
		return err
	}
	fmt.Printf("The embedded graph loads in %.1f s and holds %.0f MB.\n", time.Since(started).Seconds(), liveMegabytes())

	imports := address == ""
	if imports {
		database, startErr := rig.StartNeo4j()
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, database.Remove()) }()
		address = database.Address
	}
	server, err := neo4j.Connect(neo4j.Config{URI: address})
	if err != nil {
		return err
	}
	defer server.Close()
	if imports {
		if err := server.Import(ctx, o, embedded, nil); err != nil {
			return err
		}
	}
	started = time.Now()
	remote, err := server.Graph(ctx, o)
	if err != nil {
		return err
	}
	fmt.Printf("Neo4j's storage is learnt in %.1f s.\n\n", time.Since(started).Seconds())
	driver, err := bolt.NewDriverWithContext(address, bolt.NoAuth())
	if err != nil {
		return err
	}
	defer driver.Close(ctx)
	return bench{embedded, remote.(graphdb.Tabulator), driver}.report(ctx, questions)
}

func liveMegabytes() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
