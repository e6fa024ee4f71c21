package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/ontology"
)

// workload is the names and cases that every matcher gets.
type workload struct {
	// domain is the folder to serve, and scratch one that is removed afterwards.
	domain, scratch string
	typ             *ontology.Type
	// names[i] is a name or alias of the entity keys[i].
	names, keys []string
	cases       []lookupCase
}

type lookupCase struct {
	Text string `json:"text"`
	Type string `json:"type"`
	Want string `json:"want,omitempty"`
}

func loadWorkload(ctx context.Context, s settings, scratch string) (*workload, error) {
	w := &workload{domain: s.domain, scratch: scratch}
	if err := w.readCases(s.cases); err != nil {
		return nil, fmt.Errorf("%s: %w", s.cases, err)
	}
	o, err := ontology.Load(os.DirFS(s.domain))
	if err != nil {
		return nil, err
	}
	if w.typ = o.Type(w.cases[0].Type); w.typ == nil || !w.typ.Named() {
		return nil, fmt.Errorf("%q is not a named type of the domain", w.cases[0].Type)
	}
	graph, err := memory.Load(os.DirFS(s.domain), o)
	if err != nil {
		return nil, err
	}
	err = graph.Names(ctx, w.typ.Name, 0, func(n graphdb.Names) error {
		for _, name := range append([]string{n.Name}, n.Aliases...) {
			w.names, w.keys = append(w.names, name), append(w.keys, n.Key)
		}
		return nil
	})
	if err != nil || s.times == 1 {
		return w, err
	}
	w.multiply(s.times)
	return w, w.writeDomain()
}

func (w *workload) readCases(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for decoder := json.NewDecoder(file); decoder.More(); {
		var c lookupCase
		if err := decoder.Decode(&c); err != nil {
			return err
		}
		if w.cases = append(w.cases, c); c.Type != w.cases[0].Type {
			return errors.New("the cases must all be of one type")
		}
	}
	if len(w.cases) == 0 {
		return errors.New("no cases")
	}
	return nil
}

// multiply adds copies of each entity, in which the second half of every name is that of another.
func (w *workload) multiply(times int) {
	random := rand.New(rand.NewPCG(1, 1))
	count := len(w.names)
	for round := 1; round < times; round++ {
		for i := range count {
			head, tail := []rune(w.names[i]), []rune(w.names[random.IntN(count)])
			w.names = append(w.names, string(head[:(len(head)+1)/2])+string(tail[len(tail)/2:]))
			w.keys = append(w.keys, fmt.Sprintf("generated-%d-%s", round, w.keys[i]))
		}
	}
}

// writeDomain makes a domain of the names alone, and serves that in place of the given one.
func (w *workload) writeDomain() error {
	w.domain = w.scratch
	kind := ""
	if w.typ.Kind != "" {
		kind = ", kind: " + string(w.typ.Kind)
	}
	definition := fmt.Sprintf("name: generated\ntypes:\n  %s: {label: Named, file: names.csv, key: id, name: name, aliases: [aliases]%s}\n", w.typ.Name, kind)
	if err := os.WriteFile(filepath.Join(w.domain, "ontology.yaml"), []byte(definition), 0o600); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(w.domain, "names.csv"))
	if err != nil {
		return err
	}
	rows := [][]string{{"id", "name", "aliases"}}
	for start, end := 0, 0; start < len(w.keys); start = end {
		for end < len(w.keys) && w.keys[end] == w.keys[start] {
			end++
		}
		rows = append(rows, []string{w.keys[start], w.names[start], strings.Join(w.names[start+1:end], "|")})
	}
	return errors.Join(csv.NewWriter(file).WriteAll(rows), file.Close())
}

// hitRate is the share of the answered cases whose entity is among the first few.
func (w *workload) hitRate(best [][]string, few int) float64 {
	hits := 0
	for i, keys := range best {
		if _, want := graphdb.SplitID(w.cases[i].Want); slices.Contains(keys[:min(len(keys), few)], want) {
			hits++
		}
	}
	return float64(hits) / float64(len(best))
}

// askEach measures a matcher that takes one name a call: first alone, then warm with a caller for each core.
func (w *workload) askEach(sample int, ask func(text string) ([]string, error)) (result, error) {
	cases := w.cases[:min(len(w.cases), sample)]
	var r result
	for _, c := range cases {
		start := time.Now()
		keys, err := ask(c.Text)
		if err != nil {
			return r, err
		}
		r.alone, r.best = append(r.alone, time.Since(start)), append(r.best, keys)
	}
	var callers errgroup.Group
	callers.SetLimit(runtime.GOMAXPROCS(0))
	start := time.Now()
	for _, c := range cases {
		callers.Go(func() error {
			_, err := ask(c.Text)
			return err
		})
	}
	err := callers.Wait()
	r.perName, r.note = time.Since(start)/time.Duration(len(cases)), fmt.Sprintf("%d cases", len(cases))
	return r, err
}
