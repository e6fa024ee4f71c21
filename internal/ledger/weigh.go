package ledger

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/ontology"
	"grounder/policy"
)

// Propose puts a new action through the gate. The caller has said in a.Weighed
// what only a conversation knows: Grounded, Doubtful and WithPerson.
func (b *Book) Propose(ctx context.Context, a *action.Action) error {
	a.CreatedAt = b.config.Now
	weighed, shown, err := b.examine(ctx, a)
	if err == nil {
		b.admit(a, weighed, shown)
	}
	return err
}

func (b *Book) admit(a *action.Action, weighed policy.Proposal, shown []action.Entity) {
	a.Admit(weighed, shown, b.config.Now, b.config.Ontology.Policy.ActionTTL)
	b.record(a, gateEvent, string(a.Tier), "the gate, for "+b.config.By)
}

// Recheck reports whether what an action was confirmed on still stands. If not, the action has gone back through the gate.
func (b *Book) Recheck(ctx context.Context, a *action.Action) (bool, error) {
	weighed, shown, err := b.examine(ctx, a)
	if err != nil {
		return false, err
	}
	if !a.Stands(weighed, shown) {
		b.admit(a, weighed, shown)
		return false, nil
	}
	a.Weighed = weighed
	return true, nil
}

// examine gathers what the gate weighs, from the ontology, the graph and the store as they are now.
func (b *Book) examine(ctx context.Context, a *action.Action) (policy.Proposal, []action.Entity, error) {
	p := policy.Proposal{Grounded: a.Weighed.Grounded, Doubtful: a.Weighed.Doubtful, WithPerson: a.Weighed.WithPerson}
	declared := b.config.Ontology.Action(a.Name)
	if declared == nil {
		return p, nil, nil
	}
	p.Declared, p.Tier, p.Irreversible = true, policy.Tier(declared.Tier), declared.Irreversible
	p.Complete, p.FailureBudget = fitsDeclaration(a, declared), b.config.Ontology.Policy.FailureBudget
	if !p.Complete || !p.Grounded {
		return p, nil, nil // Showing the values of an entity that was never grounded would give them away.
	}
	var shown []action.Entity
	values := map[string]map[string]any{}
	for _, typ := range declared.Takes {
		_, key := graphdb.SplitID(a.Arguments[typ])
		found, err := b.config.Grounder.Graph().Entities(ctx, typ, []string{key})
		if len(found) == 0 || err != nil {
			return p, nil, err
		}
		entity, err := b.show(ctx, found[0])
		if err != nil {
			return p, nil, err
		}
		shown, values[typ] = append(shown, entity), natives(found[0].Properties)
	}
	p.Exists, p.DenyWhen, p.ApproveWhen = true, declared.DenyWhen.Holds(values), declared.ApproveWhen.Holds(values)
	if declared.Irreversible {
		if err := b.weighRuns(ctx, a, &p); err != nil {
			return p, nil, err
		}
	}
	failures, err := b.Failures(ctx, a)
	p.Failures = len(failures)
	return p, shown, err
}

// weighRuns looks for the same action among all that have begun, under whatever names. It numbers
// the action after them, so that the store refuses its claim if another on the same keys comes between.
func (b *Book) weighRuns(ctx context.Context, a *action.Action, p *policy.Proposal) error {
	runs, err := b.List(ctx, store.ActionFilter{Keys: keysOf(a.Arguments), States: action.Names(action.Claimed, action.Done, action.Failed)})
	a.Run = 1
	for _, run := range runs {
		if a.Run = max(a.Run, run.Run+1); run.State == action.Failed {
			continue
		}
		switch b.likeness(a, run) {
		case same:
			p.AlreadyRun = true
		case perhapsSame:
			p.MaybeRun++
		case unlike:
		}
	}
	return err
}

func natives(properties map[string]graphdb.Value) map[string]any {
	values := make(map[string]any, len(properties))
	for property, value := range properties {
		values[property] = value.Native()
	}
	return values
}

func fitsDeclaration(a *action.Action, declared *ontology.Action) bool {
	if len(a.Arguments) != len(declared.Takes) {
		return false
	}
	for _, taken := range declared.Takes {
		if typ, _ := graphdb.SplitID(a.Arguments[taken]); typ != taken {
			return false
		}
	}
	known := 0
	for _, field := range declared.Fields {
		value, given := a.Fields[field.Name]
		chosen := len(field.Choices) == 0 || slices.ContainsFunc(field.Choices, func(c ontology.ValueTerms) bool { return c.Value == value })
		if field.Required && value == "" || given && !chosen {
			return false
		}
		if given {
			known++
		}
	}
	return known == len(a.Fields)
}

// Failures returns the failed runs of the same action in any conversation. They count
// for a while only, after which a person has had time to mend the cause.
func (b *Book) Failures(ctx context.Context, a *action.Action) ([]*action.Action, error) {
	failed, err := b.List(ctx, store.ActionFilter{Keys: keysOf(a.Arguments), States: action.Names(action.Failed)})
	if a.State == action.Failed && !slices.Contains(failed, a) {
		failed = append(failed, a) // Its outcome is not stored yet.
	}
	since := b.config.Now.Add(-b.config.FailuresLast)
	return slices.DeleteFunc(failed, func(f *action.Action) bool { return !f.UpdatedAt.After(since) || b.likeness(a, f) != same }), err
}
