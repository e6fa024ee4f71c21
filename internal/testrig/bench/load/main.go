// Command load measures a real server under the demo dialogue, on loopback.
// Every answer is checked, and a wrong one ends the run.
//
//	go run ./internal/testrig/bench/load               turns a second on each store, and on Neo4j
//	go run ./internal/testrig/bench/load -growth       a turn's time as conversations pile up and lengthen
//	go run ./internal/testrig/bench/load -rivals       one key's turns beside a greedy key
//	go run ./internal/testrig/bench/load -soak 10m     memory over time
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"time"

	"grounder/internal/testrig/e2e/rig"
)

type options struct {
	clients, stored int
	duration, soak  time.Duration
	growth, rivals  bool
	binary, setups  string
}

func main() {
	var o options
	flag.IntVar(&o.clients, "clients", 64, "callers at once")
	flag.DurationVar(&o.duration, "duration", 10*time.Second, "length of each measurement")
	flag.BoolVar(&o.growth, "growth", false, "time a turn with ten times the stored conversations, and the hundredth turn")
	flag.BoolVar(&o.rivals, "rivals", false, "time one key's turns while another holds every place or asks heavy questions")
	flag.IntVar(&o.stored, "stored", 1000, "with -growth, the conversations in the smaller store")
	flag.DurationVar(&o.soak, "soak", 0, "keep up the load this long, and show the server's memory")
	flag.StringVar(&o.binary, "binary", "", "the grounder to measure (default: built from the checkout)")
	flag.StringVar(&o.setups, "on", "", "`setups`, separated by commas: sqlite, postgres, sqlite+neo4j, postgres+neo4j\n"+
		"(default: all; the first two with -growth; the first with -soak; those on SQLite with -rivals)")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options) (err error) {
	if o.clients < 1 || o.stored < 1 || o.duration <= 0 {
		return errors.New("-clients, -stored and -duration must be above zero")
	}
	measure, defaults := throughput, "sqlite,postgres,sqlite+neo4j,postgres+neo4j"
	switch {
	case o.growth:
		measure, defaults = growth, "sqlite,postgres"
	case o.rivals:
		measure, defaults = rivals, "sqlite,sqlite+neo4j"
	case o.soak > 0:
		measure, defaults = soak, "sqlite"
	}
	setups, err := parseSetups(strings.Split(cmp.Or(o.setups, defaults), ","))
	if err != nil {
		return err
	}
	dialogue, err := rig.Dialogue()
	if err != nil {
		return err
	}
	b := &bench{options: o, dialogue: dialogue}
	defer func() { err = errors.Join(err, b.close()) }()
	if err := b.prepare(); err != nil {
		return err
	}
	if !o.rivals {
		fmt.Printf("%d clients, ", o.clients)
	}
	fmt.Printf("%d cores for the clients and the servers, %s/%s\n\n", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH)
	return measure(ctx, b, setups)
}
