package dialog

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
	"grounder/query"
)

// mostWeighed bounds the readings of one part that are grounded and run.
const mostWeighed = 8

func (d *domain) limits() policy.Limits {
	return policy.Limits{Floor: policy.ScoreOf(d.ontology.Policy.Floor), Margin: policy.ScoreOf(d.ontology.Policy.Margin)}
}

// digestOf is a short text that is the same for things that are written alike.
func digestOf[T any](value T) string {
	const size = 6
	written, _ := json.Marshal(value) // Questions and meanings hold nothing that JSON cannot.
	sum := sha256.Sum256(written)
	return hex.EncodeToString(sum[:size])
}

// running returns a part's readings in the light of the words that the user has settled: a reading that
// takes one otherwise is out, unless all do, and one that takes it so no longer pays for the guess.
func (s *state) running(part request.Part) []request.Reading {
	if len(part.Readings) == 1 && len(part.Readings[0].Costs) == 0 {
		return part.Readings
	}
	readings, words := part.Readings, s.words()
	for _, f := range slices.Backward(lists.Keep(s.Facts, func(f fact) bool { return f.Kind == termFact })) {
		agreeing := lists.Keep(readings, func(r request.Reading) bool {
			return !slices.ContainsFunc(r.Costs, func(c request.Cost) bool { return c.Word == f.Key && c.Meaning != *f.Meaning })
		})
		if len(agreeing) > 0 {
			readings = agreeing
		}
	}
	return lists.Map(readings, func(r request.Reading) request.Reading {
		r.Costs = lists.Map(r.Costs, func(c request.Cost) request.Cost {
			if meaning, settled := words[c.Word]; settled && meaning == c.Meaning {
				c.Value, c.Unknown = 0, false
			}
			return c
		})
		return r
	})
}

// contenders returns the readings of a part that are still in doubt, best first, and how the policy sees each.
// A part with words that were not understood is not asked about, and has only its first.
func (s *state) contenders(part request.Part, limits policy.Limits) ([]request.Reading, []policy.Reading) {
	if len(part.Unused) > 0 {
		return part.Readings[:1], []policy.Reading{{Score: policy.Certain}}
	}
	readings, chosen := s.running(part), s.factsOn(readingFact, part.Text)
	if s.Task.PlanOnly && !takesCopy(readings[0]) {
		// Only running them could show that a name and its copy differ.
		readings = lists.Keep(readings, func(r request.Reading) bool { return !takesCopy(r) })
	}
	scored := lists.Map(readings, func(r request.Reading) policy.Reading {
		return policy.Reading{
			Score:   policy.Certain - r.Cost(),
			Guesses: r.Guesses(),
			Chosen:  len(chosen) > 0 && chosen[0].Value == digestOf(r.Question),
			Unknown: unknownWord(r) != "",
		}
	})
	order := policy.Contenders(scored, limits)
	order = order[:min(len(order), mostWeighed)]
	return lists.Map(order, func(i int) request.Reading { return readings[i] }), lists.Map(order, func(i int) policy.Reading { return scored[i] })
}

func takesCopy(r request.Reading) bool {
	return slices.ContainsFunc(r.Costs, func(c request.Cost) bool { return c.Name == guess.Copy.Name })
}

// unknownWord returns the first word of a reading that must be asked about, or "".
func unknownWord(r request.Reading) string {
	for _, cost := range r.Costs {
		if cost.Unknown && cost.Word != "" {
			return cost.Word
		}
	}
	return ""
}

// hold leaves a job the names of some readings of its part, and any that no reading holds.
func (f *foundNames) hold(j *job, readings []request.Reading) {
	part := f.state.Task.Request.Parts[j.Part]
	if len(part.Readings) == 1 {
		return
	}
	heldBy := func(readings []request.Reading, name int) bool {
		return slices.ContainsFunc(readings, func(r request.Reading) bool { return slices.Contains(r.Names, name) })
	}
	before := lists.AppendNew(slices.Clone(j.Names), part.Names...)
	j.Names = lists.Keep(before, func(name int) bool { return heldBy(readings, name) || !heldBy(part.Readings, name) })
	for _, name := range before {
		if !f.state.Task.uses(name) {
			delete(f.mentions, name)
		}
	}
}

// groundContenders grounds the names of a question's contenders, and lets go of those that only a hopeless one holds.
func (g *nameGrounder) groundContenders(ctx context.Context, j *job) error {
	asked := g.state.Task.Request
	readings, _ := g.state.contenders(asked.Parts[j.Part], g.limits)
	g.found.hold(j, readings)
	if err := g.groundNames(ctx, j); err != nil {
		return err
	}
	unknown := g.found.unknown(j)
	hopeful := lists.Keep(readings, func(r request.Reading) bool {
		return !slices.ContainsFunc(r.Names, func(name int) bool { return slices.Contains(unknown, name) })
	})
	if len(hopeful) == 0 {
		hopeful = readings[:1]
	}
	g.found.hold(j, hopeful)
	return nil
}

// undecided reports whether a job's reading, and with it what the job is about, has yet to be settled in this turn.
func (pp *plannedParts) undecided(j *job) bool {
	return j.Kind == graphJob && len(pp.state.Task.Request.Parts[j.Part].Readings) > 1 &&
		!slices.ContainsFunc(pp.parts, func(p plannedPart) bool { return p.part == j.Part && p.doubt == nil })
}

// readingDoubt is what must be asked of a part before it is answered.
type readingDoubt struct {
	rule policy.Rule
	// rivals are the readings to offer, or the one that holds an unknown word.
	rivals []plannedPart
}

// weighReadings plans a question's contenders, and returns the one that the policy takes, or else its doubt.
func (pl *planner) weighReadings(ctx context.Context, j *job) (plannedPart, error) {
	k := pl.state.Task
	readings, scored := pl.state.contenders(k.Request.Parts[j.Part], pl.limits)
	rivals := make([]plannedPart, len(readings))
	for i, reading := range readings {
		if scored[i].Failed = !grounded(k.Request, reading.Names); scored[i].Failed {
			continue
		}
		var err error
		if rivals[i], err = pl.planPart(k.Request, j.Part, reading, pl.state.agreed()); err != nil {
			return plannedPart{}, err
		}
		if scored[i].Failed = !rivals[i].answerable(); len(rivals) > 1 {
			scored[i].Answer = digestOf(lists.Map(rivals[i].plans, func(p resolve.Plan) query.Question { return p.Question }))
		}
	}
	if !pl.state.Task.PlanOnly {
		answers := rivalAnswers{pl.resolver, pl.limits, pl.patience, rivals, scored, map[int][]resolve.Sketch{}}
		if err := answers.weigh(ctx); err != nil {
			return plannedPart{}, err
		}
	}
	verdict := policy.DecideReading(scored, pl.limits)
	if verdict.Decision == policy.Fallback {
		return rivals[slices.IndexFunc(rivals, func(p plannedPart) bool { return p.plans != nil })], nil
	}
	taken := rivals[verdict.Open[0]]
	if verdict.Decision == policy.Clarify {
		taken.doubt = &readingDoubt{verdict.Rule, lists.Map(verdict.Open, func(i int) plannedPart { return rivals[i] })}
	}
	return taken, nil
}

// adopt makes the reading that was taken the first of its part, which is the one that a follow-up builds on.
func (pl *planner) adopt(j *job, taken request.Reading) {
	part := &pl.state.Task.Request.Parts[j.Part]
	if len(part.Readings) == 1 {
		return
	}
	id := digestOf(taken.Question)
	at := slices.IndexFunc(part.Readings, func(r request.Reading) bool { return digestOf(r.Question) == id })
	part.Readings = slices.Concat(part.Readings[at:at+1], part.Readings[:at], part.Readings[at+1:])
	pl.found.hold(j, part.Readings[:1])
}
