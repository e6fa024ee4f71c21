package main

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/query"
)

const (
	// allowance is how many times the hits of hand-written Cypher a statement may cost.
	allowance = 2
	repeats   = 5
)

var page = graphdb.Page{Limit: 20}

type question struct {
	Name     string
	Question query.Question
	ByHand   string `json:"by_hand"`
}

type bench struct {
	embedded, remote graphdb.Tabulator
	driver           bolt.DriverWithContext
}

// report prints a row for each question, and fails if any is over the allowance.
func (b bench) report(ctx context.Context, questions []question) error {
	fmt.Println("| question | hits by hand | `table_cypher` | `cypher` | embedded ms | allocated MB | Neo4j ms | Neo4j MB |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|")
	var over error
	for _, q := range questions {
		hand, table, value, err := b.profiles(ctx, q)
		if err != nil {
			return fmt.Errorf("%s: %w", q.Name, err)
		}
		embedded, embeddedErr := timed(ctx, b.embedded, q.Question)
		remote, remoteErr := timed(ctx, b.remote, q.Question)
		if err := errors.Join(embeddedErr, remoteErr); err != nil {
			return fmt.Errorf("%s: %w", q.Name, err)
		}
		if embedded.rows != remote.rows || !reflect.DeepEqual(hand.rows, table.rows) {
			return fmt.Errorf("%s: the answers differ:\n%s\n%s\n%v\n%v", q.Name, embedded.rows, remote.rows, hand.rows, table.rows)
		}
		fmt.Printf("| %s | %d | %d | %d | %.0f | %.1f | %.0f | %.1f |\n", q.Name, hand.hits, table.hits, value.hits,
			embedded.milliseconds, embedded.megabytes, remote.milliseconds, table.megabytes)
		if max(table.hits, value.hits) > allowance*hand.hits {
			over = errors.Join(over, fmt.Errorf("%s costs more than %d times the hits by hand", q.Name, allowance))
		}
	}
	return over
}

// profile is what Neo4j says of one run of a statement.
type profile struct {
	rows      []string
	hits      int64
	megabytes float64
}

func (b bench) profiles(ctx context.Context, q question) (hand, table, value profile, err error) {
	ofTable, tableErr := b.remote.TableStatement(q.Question, page)
	ofValue, valueErr := b.remote.ValueStatement(q.Question)
	err = errors.Join(tableErr, valueErr)
	run := func(statement graphdb.Statement) (p profile) {
		if err == nil {
			p, err = b.profile(ctx, statement)
		}
		return p
	}
	hand, table, value = run(graphdb.Statement{Cypher: q.ByHand}), run(ofTable), run(ofValue)
	return hand, table, value, err
}

func (b bench) profile(ctx context.Context, statement graphdb.Statement) (p profile, err error) {
	result, err := bolt.ExecuteQuery(ctx, b.driver, "PROFILE "+statement.Cypher, statement.Parameters, bolt.EagerResultTransformer)
	if err != nil {
		return p, err
	}
	for _, record := range result.Records {
		for i, returned := range record.Values {
			if moment, ok := returned.(time.Time); ok {
				record.Values[i] = moment.UTC()
			}
		}
		p.rows = append(p.rows, fmt.Sprintln(record.Values...))
	}
	plan := result.Summary.Profile()
	bytes, _ := plan.Arguments()["GlobalMemory"].(int64)
	p.hits, p.megabytes = hits(plan), float64(bytes)/1e6
	return p, nil
}

func hits(plan bolt.ProfiledPlan) int64 {
	total := plan.DbHits()
	for _, child := range plan.Children() {
		total += hits(child)
	}
	return total
}

// timing is the median time of some runs of a question, and what one allocates in this process.
type timing struct {
	rows                    string
	milliseconds, megabytes float64
}

func timed(ctx context.Context, graph graphdb.Tabulator, q query.Question) (result timing, err error) {
	var before, after runtime.MemStats
	var table graphdb.Table
	times := make([]float64, repeats)
	runtime.ReadMemStats(&before)
	for i := range times {
		started := time.Now()
		if table, err = graph.Tabulate(ctx, q, page); err != nil {
			return result, err
		}
		times[i] = 1000 * time.Since(started).Seconds()
	}
	runtime.ReadMemStats(&after)
	slices.Sort(times)
	result = timing{milliseconds: times[repeats/2], megabytes: float64(after.TotalAlloc-before.TotalAlloc) / repeats / 1e6}
	for _, cell := range slices.Concat(table.Rows...) {
		result.rows += fmt.Sprintln(cell.Value, cell.Entity)
	}
	return result, nil
}
