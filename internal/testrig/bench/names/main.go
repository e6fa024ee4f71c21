// Command names measures name look-up in grounder and in its peers, on the same
// names and cases in the same run.
//
//	go run ./internal/testrig/bench/names --domain DIR --cases FILE [--postgres URL] [--neo4j URI] [--times 10]
//
// Every matcher gets the same names, aliases and cores. --times adds generated names, each the halves of two
// real ones. On a busy machine, processor time is the fairer figure.
//
//   - grounder: five rounds of POST /match in batches of 1,000. Processor time leaves out the client.
//   - RapidFuzz (pip install rapidfuzz numpy): process.cdist on lower-cased names, with fuzz.ratio,
//     score_cutoff=70 and workers=-1.
//   - pg_trgm: a GIN index and % at its default threshold, ordered by similarity.
//   - Neo4j: a full-text index, with ~ after each word.
//
// The two databases answer the first 200 cases, and what is written to them is removed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"text/tabwriter"
	"time"
)

type settings struct {
	domain, cases   string
	postgres, neo4j string
	binary, python  string
	times, sample   int
}

func main() {
	var s settings
	flag.StringVar(&s.domain, "domain", "", "the domain's `folder`")
	flag.StringVar(&s.cases, "cases", "", "a `file` of look-up cases, all of one type")
	flag.StringVar(&s.postgres, "postgres", os.Getenv("GROUNDER_TEST_POSTGRES"), "a scratch PostgreSQL `URL`; none skips pg_trgm")
	flag.StringVar(&s.neo4j, "neo4j", os.Getenv("GROUNDER_TEST_NEO4J"), "a scratch Neo4j `URI`; none skips its full-text index")
	flag.StringVar(&s.binary, "grounder", "", "a grounder `binary`; none builds one")
	flag.StringVar(&s.python, "python", "python3", "a Python with rapidfuzz and numpy; none skips RapidFuzz")
	flag.IntVar(&s.times, "times", 1, "multiply the names by adding generated ones")
	flag.IntVar(&s.sample, "sample", 200, "how many cases the peers answer one at a time")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, s, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "names:", err)
		os.Exit(1)
	}
}

// result is what one matcher did.
type result struct {
	// perName is wall time over cases, with every core at work.
	perName time.Duration
	// work is processor time over cases, which a busy machine hardly changes. It is zero where it cannot be measured.
	work time.Duration
	// alone holds the time of each case when it is the only one.
	alone []time.Duration
	// best holds, for each case answered, the keys of up to five entities, best first.
	best [][]string
	note string
}

type matcher struct {
	name    string
	wanted  bool
	measure func(context.Context, settings, *workload) (result, error)
}

func run(ctx context.Context, s settings, out io.Writer) error {
	if s.domain == "" || s.cases == "" || s.times < 1 || s.sample < 1 {
		return errors.New("--domain and --cases are required, and --times and --sample must be positive")
	}
	scratch, err := os.MkdirTemp("", "grounder-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	w, err := loadWorkload(ctx, s, scratch)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%d names of type %s, %d cases\n", len(w.names), w.typ.Name, len(w.cases))

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "matcher\tper name\tratio\tCPU per name\tp99 alone\tfirst\tin five\t")
	var ours time.Duration
	for _, m := range []matcher{
		{"grounder", true, measureGrounder},
		{"RapidFuzz", s.python != "", measureRapidFuzz},
		{"grounder in process", true, measureLibrary},
		{"pg_trgm", s.postgres != "", measurePostgres},
		{"Neo4j full-text", s.neo4j != "", measureNeo4j},
	} {
		if !m.wanted {
			fmt.Fprintf(table, "%s\tskipped\t\t\t\t\t\t\n", m.name)
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", m.name)
		r, err := m.measure(ctx, s, w)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		if ours == 0 {
			ours = r.perName
		}
		fmt.Fprintf(table, "%s\t%v\t%.1f\t%s\t%v\t%.3f\t%.3f\t%s\n", m.name, r.perName.Round(time.Microsecond),
			float64(r.perName)/float64(ours), orBlank(r.work), p99(r.alone).Round(time.Microsecond), w.hitRate(r.best, 1), w.hitRate(r.best, 5), r.note)
	}
	return nil
}

func orBlank(d time.Duration) string {
	if d == 0 {
		return ""
	}
	return d.Round(time.Microsecond).String()
}

func p99(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*99+99)/100-1]
}
