package main

import (
	"context"
	"os"
	"runtime"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
)

// measureLibrary times Grounder.Match with no HTTP or JSON, as RapidFuzz is timed.
func measureLibrary(ctx context.Context, _ settings, w *workload) (result, error) {
	o, err := ontology.Load(os.DirFS(w.domain))
	if err != nil {
		return result{}, err
	}
	graph, err := memory.Load(os.DirFS(w.domain), o)
	if err != nil {
		return result{}, err
	}
	grounder, err := grounding.New(ctx, o, graph, grounding.Options{})
	if err != nil {
		return result{}, err
	}
	runtime.GC() // the build's garbage is no cost of a look-up
	return timeMatches(os.Getpid(), w.cases, func(cases []lookupCase) ([][]string, error) {
		queries := make([]grounding.Query, len(cases))
		for i, c := range cases {
			queries[i] = grounding.Query{Text: c.Text, Types: []string{c.Type}}
		}
		mentions, err := grounder.Match(ctx, queries)
		best := make([][]string, len(mentions))
		for i, mention := range mentions {
			for _, candidate := range mention.Candidates {
				_, key := graphdb.SplitID(candidate.ID)
				best[i] = append(best[i], key)
			}
		}
		return best, err
	})
}
