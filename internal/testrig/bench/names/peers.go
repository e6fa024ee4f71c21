package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/internal/text"
)

//go:embed cdist.py
var cdistScript string

// fetched is how many names a peer returns, so that aliases still leave five entities.
const fetched = 25

// entitiesAt returns the first five distinct entities of the names at those positions.
func (w *workload) entitiesAt(positions []int) []string {
	var keys []string
	for _, at := range positions {
		if len(keys) < 5 && !slices.Contains(keys, w.keys[at]) {
			keys = append(keys, w.keys[at])
		}
	}
	return keys
}

// measureRapidFuzz times process.cdist alone: not loading the names, nor picking the best.
func measureRapidFuzz(ctx context.Context, s settings, w *workload) (r result, err error) {
	job := struct {
		Names   []string `json:"names"`
		Queries []string `json:"queries"`
		Sample  int      `json:"sample"`
	}{Names: w.names, Sample: s.sample}
	for _, c := range w.cases {
		job.Queries = append(job.Queries, c.Text)
	}
	input, err := json.Marshal(job)
	if err != nil {
		return r, err
	}
	python := exec.CommandContext(ctx, s.python, "-c", cdistScript)
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err != nil {
		return r, fmt.Errorf("%w (it needs: pip install rapidfuzz numpy)", err)
	}
	var answer struct {
		Total, Work time.Duration
		Alone       []time.Duration
		Best        [][]int
	}
	if err := json.Unmarshal(output, &answer); err != nil {
		return r, err
	}
	for _, positions := range answer.Best {
		r.best = append(r.best, w.entitiesAt(positions))
	}
	r.work = answer.Work / time.Duration(len(w.cases))
	r.perName, r.alone = answer.Total/time.Duration(len(w.cases)), answer.Alone
	return r, nil
}

// scratchName is a name for a schema, label or index that no other run has.
func scratchName() string { return fmt.Sprintf("grounder_bench_%d", time.Now().UnixNano()) }

// measurePostgres uses a GIN trigram index at the default threshold, in a schema that it drops.
func measurePostgres(ctx context.Context, s settings, w *workload) (r result, err error) {
	config, err := pgxpool.ParseConfig(s.postgres)
	if err != nil {
		return r, err
	}
	schema := scratchName()
	config.ConnConfig.RuntimeParams["search_path"] = schema + ",public"
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return r, err
	}
	defer pool.Close()
	if _, err := pool.Exec(ctx, "CREATE SCHEMA "+schema+"; CREATE EXTENSION IF NOT EXISTS pg_trgm; CREATE UNLOGGED TABLE names (at int, name text)"); err != nil {
		return r, err
	}
	defer func() {
		_, dropped := pool.Exec(context.WithoutCancel(ctx), "DROP SCHEMA "+schema+" CASCADE")
		err = errors.Join(err, dropped)
	}()
	rows := pgx.CopyFromSlice(len(w.names), func(i int) ([]any, error) { return []any{i, w.names[i]}, nil })
	if _, err := pool.CopyFrom(ctx, pgx.Identifier{"names"}, []string{"at", "name"}, rows); err != nil {
		return r, err
	}
	if _, err := pool.Exec(ctx, "CREATE INDEX ON names USING gin (name gin_trgm_ops); ANALYZE names"); err != nil {
		return r, err
	}
	return w.askEach(s.sample, func(typed string) ([]string, error) {
		rows, err := pool.Query(ctx, "SELECT at FROM names WHERE name % $1 ORDER BY similarity(name, $1) DESC, at LIMIT $2", typed, fetched)
		if err != nil {
			return nil, err
		}
		positions, err := pgx.CollectRows(rows, pgx.RowTo[int])
		return w.entitiesAt(positions), err
	})
}

// measureNeo4j asks a full-text index for every word fuzzily, under a label that it deletes.
func measureNeo4j(ctx context.Context, s settings, w *workload) (r result, err error) {
	auth := neo4j.NoAuth()
	if user := os.Getenv("NEO4J_USERNAME"); user != "" {
		auth = neo4j.BasicAuth(user, os.Getenv("NEO4J_PASSWORD"), "")
	}
	driver, err := neo4j.NewDriverWithContext(s.neo4j, auth)
	if err != nil {
		return r, err
	}
	defer driver.Close(ctx)
	if err := driver.VerifyConnectivity(ctx); err != nil {
		return r, err
	}
	index := fullText{driver, scratchName()}
	defer func() { err = errors.Join(err, index.remove(context.WithoutCancel(ctx))) }()
	if err := index.fill(ctx, w.names); err != nil {
		return r, err
	}
	return w.askEach(s.sample, func(typed string) ([]string, error) {
		positions, err := index.search(ctx, typed)
		return w.entitiesAt(positions), err
	})
}

// fullText is a Neo4j index and its nodes' label, which share one name.
type fullText struct {
	driver neo4j.DriverWithContext
	name   string
}

const nodesPerWrite = 10_000

func (f fullText) run(ctx context.Context, cypher string, parameters map[string]any) (*neo4j.EagerResult, error) {
	return neo4j.ExecuteQuery(ctx, f.driver, strings.ReplaceAll(cypher, "NAME", f.name), parameters, neo4j.EagerResultTransformer)
}

func (f fullText) fill(ctx context.Context, names []string) error {
	for start := 0; start < len(names); start += nodesPerWrite {
		batch := map[string]any{"start": start, "names": names[start:min(start+nodesPerWrite, len(names))]}
		if _, err := f.run(ctx, "UNWIND range(0, size($names) - 1) AS i CREATE (:NAME {at: $start + i, name: $names[i]})", batch); err != nil {
			return err
		}
	}
	if _, err := f.run(ctx, "CREATE FULLTEXT INDEX NAME FOR (n:NAME) ON EACH [n.name]", nil); err != nil {
		return err
	}
	_, err := f.run(ctx, "CALL db.awaitIndex('NAME', 3600)", nil)
	return err
}

func (f fullText) search(ctx context.Context, typed string) ([]int, error) {
	var terms []string
	for _, word := range text.Words(strings.ToLower(typed)) {
		terms = append(terms, word.Text+"~")
	}
	if len(terms) == 0 {
		return nil, nil
	}
	found, err := f.run(ctx, "CALL db.index.fulltext.queryNodes('NAME', $terms, {limit: $limit}) YIELD node RETURN node.at",
		map[string]any{"terms": strings.Join(terms, " "), "limit": fetched})
	if err != nil {
		return nil, err
	}
	var positions []int
	for _, record := range found.Records {
		at, _ := record.Values[0].(int64)
		positions = append(positions, int(at))
	}
	return positions, nil
}

func (f fullText) remove(ctx context.Context) error {
	if _, err := f.run(ctx, "DROP INDEX NAME IF EXISTS", nil); err != nil {
		return err
	}
	for {
		deleted, err := f.run(ctx, "MATCH (n:NAME) WITH n LIMIT $limit DELETE n", map[string]any{"limit": nodesPerWrite})
		if err != nil || deleted.Summary.Counters().NodesDeleted() == 0 {
			return err
		}
	}
}
