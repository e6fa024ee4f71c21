package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"grounder/internal/tool/eval"
	"grounder/internal/transport/terminal"
)

// evaluation holds the flags of eval.
type evaluation struct {
	source                *source
	trial                 eval.Trial
	url, out, chart       string
	json, generate, passK bool
	floors, ceilings      []string
	seed                  uint64
	size, runs            int
}

func newEval() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval [FILE...]",
		Short: "Score case files, or cases generated from a domain",
		Long: `Plays .jsonl and .talk.yaml cases against a domain, or against a running server,
and prints each figure with its 95% interval, the worst cases, and the quality of the questions.
It exits with 1 if a case is malformed or a --min or --max is missed.

Each case is played once. It is played k times, for pass^k, only with --pass-k, with --runs,
or with a model; with a model it is played k more times without it.`,
		Example: `  grounder eval --domain ./mine cases/*.jsonl cases/*.talk.yaml
  grounder eval --domain ./mine --min passed=0.95 --max wrong=0 cases/core.talk.yaml
  grounder eval --domain ./mine --generate --compare --sweep sweep.svg
  GROUNDER_KEY=secret grounder eval --url http://127.0.0.1:8080 --json cases/names.jsonl`,
	}
	e := &evaluation{source: addSource(command)}
	e.addFlags(command.Flags())
	model := addModel(command.Flags())
	command.RunE = func(command *cobra.Command, files []string) error {
		defer e.source.Close()
		if err := model.apply(&e.trial.Config, textLog(command)); err != nil {
			return err
		}
		if err := e.complete(command.Flags(), files); err != nil {
			return err
		}
		progress := terminal.NewProgress(command.ErrOrStderr(), "playing cases")
		e.trial.Progress = progress.Of
		report, err := e.measure(command.Context(), files)
		if progress.Done(); err != nil {
			return err
		}
		return e.deliver(command.OutOrStdout(), report)
	}
	return command
}

func (e *evaluation) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&e.url, "url", "", "score the server at this `URL` instead of --domain, with the key in GROUNDER_KEY; the cases' conversations and actions stay in its store")
	flags.BoolVar(&e.json, "json", false, "print the report as JSON")
	flags.StringSliceVar(&e.floors, "min", nil, "fail if a figure is below a share: `[SUITE:]FIGURE=SHARE`, such as passed=0.95")
	flags.StringSliceVar(&e.ceilings, "max", nil, "fail if a figure is above a share: `[SUITE:]FIGURE=SHARE`, such as wrong=0.01")
	flags.IntVar(&e.trial.Worst, "worst", 5, "how many failing cases of each suite to show")
	flags.IntVar(&e.trial.Parallel, "parallel", 4, "how many conversations to hold at once")
	flags.BoolVar(&e.passK, "pass-k", false, "also measure pass^k: the share of cases that pass in every one of k runs")
	flags.IntVar(&e.runs, "runs", 8, "the `k` of pass^k")
	flags.BoolVar(&e.trial.AsUser, "as-user", false, "also play each file as one user who has every answer remembered, and report questions per request over time")
	flags.BoolVar(&e.generate, "generate", false, "make cases from the domain's own names, and report the names that collide")
	flags.Uint64Var(&e.seed, "seed", 1, "the seed of generated cases")
	flags.IntVar(&e.size, "cases", 500, "the most cases in each generated suite")
	flags.StringVar(&e.out, "out", "", "write the generated cases to this `folder`")
	flags.BoolVar(&e.trial.Compare, "compare", false, `compare the policy with "always take the first"`)
	flags.StringVar(&e.chart, "sweep", "", "sweep margin and floor, and draw wrong against asked in this .svg `file`")
}

// complete checks the flags, and fills in what follows from them.
func (e *evaluation) complete(flags *pflag.FlagSet, files []string) error {
	e.generate, e.trial.Sweep = e.generate || e.out != "", e.chart != ""
	switch {
	case len(files) == 0 && !e.generate:
		return errors.New("name some case files, or make cases from the domain with --generate")
	case e.url != "" && (e.generate || e.trial.Compare || e.trial.Sweep):
		return errors.New("--generate, --out, --compare and --sweep run in this process; use --domain instead of --url")
	case e.trial.Sweep && !strings.HasSuffix(strings.ToLower(e.chart), ".svg"):
		return fmt.Errorf("--sweep takes the .svg file to write, not %q", e.chart)
	case min(e.runs, e.size, e.trial.Parallel) < 1 || e.trial.Worst < 0:
		return errors.New("--runs, --cases and --parallel must be above zero, and --worst cannot be negative")
	}
	for i, text := range slices.Concat(e.floors, e.ceilings) {
		bound, err := eval.ParseBound(text, i >= len(e.floors))
		if err != nil {
			return err
		}
		e.trial.Bounds = append(e.trial.Bounds, bound)
	}
	if e.passK || flags.Changed("runs") || e.url == "" && e.trial.Config.Model != nil {
		e.trial.Runs = e.runs
	}
	return nil
}

func (e *evaluation) measure(ctx context.Context, files []string) (*eval.Report, error) {
	suites, err := eval.ReadFiles(files)
	if err != nil {
		return nil, err
	}
	if e.url != "" {
		server, err := eval.Remote(ctx, e.url, os.Getenv("GROUNDER_KEY"))
		if err != nil {
			return nil, err
		}
		return eval.RunRemote(ctx, server, suites, e.trial.Options)
	}
	if e.trial.Grounder, err = e.source.load(ctx); err != nil {
		return nil, err
	}
	if e.generate {
		var generated []eval.Suite
		generated, e.trial.Audit, err = eval.Generate(ctx, e.trial.Grounder, e.seed, e.size)
		if err == nil && e.out != "" {
			err = eval.WriteFiles(e.out, generated)
		}
		if err != nil {
			return nil, err
		}
		suites = append(suites, generated...)
	}
	return e.trial.Run(ctx, suites)
}

// deliver prints the report before anything can fail, and returns the bounds that it missed.
func (e *evaluation) deliver(out io.Writer, report *eval.Report) (err error) {
	if e.json {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(report)
	} else {
		_, err = io.WriteString(out, terminal.Plain(report.String()))
	}
	if e.trial.Sweep {
		err = errors.Join(err, os.WriteFile(e.chart, eval.Chart(report.Sweep), 0o644))
	}
	for _, miss := range report.Misses {
		err = errors.Join(err, errors.New(miss))
	}
	return err
}
