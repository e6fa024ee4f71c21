package dialog

import (
	"context"
	"maps"
	"slices"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/ontology"
	"grounder/policy"
)

// propose makes a new action of a conversation, and puts it through the gate.
func (l *ledger) propose(ctx context.Context, c *conversation, a *action.Action) error {
	a.ID, a.ConversationID, a.Owner, a.CreatedAt = newID("a_"), c.row.ID, c.row.Owner, l.now
	a.Request, c.state.Proposed = c.state.Requests, true
	a.Weighed.WithPerson = c.state.Handoff != nil
	a.Weighed.Grounded = !slices.ContainsFunc(slices.Collect(maps.Values(a.Arguments)), func(id string) bool {
		return !slices.Contains(c.state.Grounded, id)
	})
	weighed, shown, err := l.examine(ctx, a)
	if err == nil {
		l.admit(a, weighed, shown)
	}
	return err
}

// recheck reports whether what an action was confirmed on still stands. If not, the action has gone back through the gate.
func (l *ledger) recheck(ctx context.Context, a *action.Action) (bool, error) {
	weighed, shown, err := l.examine(ctx, a)
	if err != nil {
		return false, err
	}
	if !a.Stands(weighed, shown) {
		l.admit(a, weighed, shown)
		return false, nil
	}
	a.Weighed = weighed
	return true, nil
}

// examine gathers what the gate weighs, from the ontology, the graph and the store as they are now.
func (l *ledger) examine(ctx context.Context, a *action.Action) (policy.Proposal, []action.Entity, error) {
	p := policy.Proposal{Grounded: a.Weighed.Grounded, Doubtful: a.Weighed.Doubtful, WithPerson: a.Weighed.WithPerson}
	declared := l.ontology.Action(a.Name)
	if declared == nil {
		return p, nil, nil
	}
	p.Declared, p.Tier, p.Irreversible = true, policy.Tier(declared.Tier), declared.Irreversible
	p.Complete, p.FailureBudget = fitsDeclaration(a, declared), l.ontology.Policy.FailureBudget
	if !p.Complete || !p.Grounded {
		return p, nil, nil // Showing the values of an entity that was never grounded would give them away.
	}
	var shown []action.Entity
	values := map[string]map[string]any{}
	for _, typ := range declared.Takes {
		_, key := graphdb.SplitID(a.Arguments[typ])
		found, err := l.grounder.Graph().Entities(ctx, typ, []string{key})
		if len(found) == 0 || err != nil {
			return p, nil, err
		}
		entity, err := l.show(ctx, found[0])
		if err != nil {
			return p, nil, err
		}
		shown, values[typ] = append(shown, entity), natives(found[0].Properties)
	}
	p.Exists, p.DenyWhen, p.ApproveWhen = true, declared.DenyWhen.Holds(values), declared.ApproveWhen.Holds(values)
	started, err := l.service.store.Actions(ctx, store.ActionFilter{Name: a.Name, Arguments: a.Key(), States: stateNames(action.Claimed, action.Done), Limit: 1})
	if err != nil {
		return p, nil, err
	}
	failures, err := l.failures(ctx, a)
	p.AlreadyRun, p.Failures = len(started) > 0, len(failures)
	return p, shown, err
}

func natives(properties map[string]graphdb.Value) map[string]any {
	values := make(map[string]any, len(properties))
	for property, value := range properties {
		values[property] = value.Native()
	}
	return values
}

func fitsDeclaration(a *action.Action, declared *ontology.Action) bool {
	if len(a.Arguments) != len(declared.Takes) || slices.ContainsFunc(declared.Takes, func(typ string) bool { return typeOf(a.Arguments[typ]) != typ }) {
		return false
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

// mostShown is how many neighbours by one relation a confirmation names.
const mostShown = 3

// show lists an entity's values and whom it belongs to: what a person checks before saying yes.
func (l *ledger) show(ctx context.Context, entity graphdb.Entity) (action.Entity, error) {
	shown := action.Entity{ID: entity.ID(), Name: entity.Name}
	for _, detail := range l.voice.Details(entity, nil) {
		shown.Values = append(shown.Values, action.Value(detail))
	}
	for _, relation := range l.ontology.Relations {
		if relation.From != entity.Type {
			continue
		}
		reached, err := l.grounder.Graph().Neighbours(ctx, entity.Type, []string{entity.Key}, []graphdb.Step{{Relation: relation.Name}}, mostShown)
		if err != nil {
			return shown, err
		}
		for _, neighbour := range reached[entity.Key] {
			shown.Values = append(shown.Values, action.Value{Type: relation.To, Relation: relation.Name, Value: neighbour.Name})
		}
	}
	return shown, nil
}

// failures returns the failed runs of the same action in any conversation. They
// count for one time to live, after which a person has had time to mend the cause.
func (l *ledger) failures(ctx context.Context, a *action.Action) ([]*action.Action, error) {
	failed, err := l.list(ctx, store.ActionFilter{Name: a.Name, Arguments: a.Key(), States: stateNames(action.Failed)})
	since := l.now.Add(-l.service.config.TTL)
	return kept(failed, func(f *action.Action) bool { return f.UpdatedAt.After(since) }), err
}
