package eval

import (
	"context"
	"errors"
	"time"

	"grounder/dialog"
	"grounder/grounding"
)

// Options says what to measure beside each suite's figures.
type Options struct {
	// Runs is the k of pass^k. With zero the cases are played once, and pass^k is left out.
	Runs int
	// Parallel is how many conversations are held at once.
	Parallel int
	// Worst is how many failing cases of a suite are reported.
	Worst  int
	Bounds []Bound
	// AsUser also plays each suite as one user, who has every answer remembered.
	AsUser bool
	// Progress, if set, is told how many cases of a run are done. Calls may overlap.
	Progress func(done, total int)
}

// Trial is a measurement in this process, which can also vary the service.
type Trial struct {
	Options
	Grounder *grounding.Grounder
	// Config sets the service up. Its Load and Store are not used.
	Config dialog.Config
	// Compare also plays the cases under "always take the first".
	Compare bool
	// Sweep also decides the names under other margins and floors.
	Sweep bool
	// Audit, if set, goes into the report.
	Audit *Audit
}

// Report is all that was measured.
type Report struct {
	Suites []SuiteScore `json:"suites"`
	// Runs is the k of pass^k, if that was measured.
	Runs int `json:"runs,omitempty"`
	// Questions holds the quality of the first run's questions. It is nil if the server's key may not read it.
	Questions  *dialog.Stats `json:"questions"`
	Comparison *Comparison   `json:"comparison,omitempty"`
	Sweep      []SweepPoint  `json:"sweep,omitempty"`
	Audit      *Audit        `json:"audit,omitempty"`
	Learning   []Learning    `json:"learning,omitempty"`
	// Misses describes each bound that was crossed.
	Misses []string `json:"misses"`
}

// RunRemote scores suites against a running server.
func RunRemote(ctx context.Context, server Target, suites []Suite, options Options) (*Report, error) {
	b, err := remoteBench(server, suites)
	if err != nil {
		return nil, err
	}
	return options.measure(ctx, suites, b, nil)
}

// Run scores suites in this process. It leaves nothing behind.
func (t Trial) Run(ctx context.Context, suites []Suite) (report *Report, err error) {
	if err := checkTypes(t.Grounder.Ontology(), suites); err != nil {
		return nil, err
	}
	var lab lab
	defer func() { err = errors.Join(err, lab.close()) }()
	rules, err := lab.bench(ctx, t.Grounder, suites)
	if err != nil {
		return nil, err
	}
	tested, control := rules, (*bench)(nil)
	if t.Config.Model != nil {
		control = &rules
		if tested.whole, err = lab.open(ctx, t.Grounder, t.Config); err != nil {
			return nil, err
		}
	}
	if report, err = t.measure(ctx, suites, tested, control); err != nil {
		return nil, err
	}
	report.Audit = t.Audit
	if t.Compare {
		if report.Comparison, err = t.player(rules).compare(ctx, casesOf(suites)); err != nil {
			return nil, err
		}
	}
	if t.Sweep {
		report.Sweep, err = t.player(rules).sweep(ctx, casesOf(suites), t.Grounder.Limits())
	}
	return report, err
}

func (o Options) player(b bench) player { return player{b, o.Parallel, o.Progress} }

// measure scores the suites on a bench. Control, if set, is that bench without its model.
func (o Options) measure(ctx context.Context, suites []Suite, tested bench, control *bench) (*Report, error) {
	cases, started := casesOf(suites), time.Now().Truncate(time.Microsecond)
	outcomes, err := o.player(tested).play(ctx, cases)
	if err != nil {
		return nil, err
	}
	report := &Report{Suites: []SuiteScore{}, Runs: o.Runs, Misses: []string{}}
	if stats, err := tested.whole.Stats(ctx, started); err == nil {
		report.Questions = &stats
	} else if !errors.Is(err, errForbidden) {
		return nil, err
	}
	if err := o.markReliable(ctx, cases, outcomes, tested, control); err != nil {
		return nil, err
	}
	for _, suite := range suites {
		report.Suites = append(report.Suites, scoreSuite(suite, outcomes[:len(suite.Cases)], o.Worst))
		outcomes = outcomes[len(suite.Cases):]
	}
	for i := 0; i < len(suites) && o.AsUser; i++ {
		learning, err := learn(ctx, tested.whole, suites[i])
		if err != nil {
			return nil, err
		}
		report.Learning = append(report.Learning, learning)
	}
	for _, bound := range o.Bounds {
		report.Misses = append(report.Misses, bound.misses(report.Suites)...)
	}
	return report, nil
}

// markReliable adds pass^k to the first run's outcomes.
func (o Options) markReliable(ctx context.Context, cases []Case, first []outcome, tested bench, control *bench) error {
	if o.Runs == 0 {
		return nil
	}
	for _, outcome := range first {
		if outcome.marks[PassK] = outcome.note == ""; control != nil {
			outcome.marks[PassKRules] = true
		}
	}
	if err := o.player(tested).repeat(ctx, cases, first, PassK, o.Runs-1); err != nil || control == nil {
		return err
	}
	return o.player(*control).repeat(ctx, cases, first, PassKRules, o.Runs)
}

// repeat plays the cases again and again, and takes a figure's mark from each that fails.
func (p player) repeat(ctx context.Context, cases []Case, first []outcome, figure Figure, runs int) error {
	for range runs {
		outcomes, err := p.play(ctx, cases)
		if err != nil {
			return err
		}
		for at, again := range outcomes {
			if again.note == "" {
				continue
			}
			if first[at].marks[figure] = false; first[at].note == "" && figure == PassK {
				first[at].note = "in a later run: " + again.note
			}
		}
	}
	return nil
}
