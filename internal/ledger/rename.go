package ledger

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/store"
	"grounder/ontology"
)

// keysOf is what a rename leaves of some arguments: the keys of their entities, without the types.
func keysOf(arguments map[string]string) string {
	keys := make([]string, 0, len(arguments))
	for _, id := range arguments {
		_, key := graphdb.SplitID(id)
		keys = append(keys, key)
	}
	slices.Sort(keys)
	encoded, _ := json.Marshal(keys) // Strings always encode.
	return string(encoded)
}

// Upgrade indexes by their keys the actions and decisions that were stored without.
func Upgrade(ctx context.Context, s *store.Store) error {
	return s.FillKeys(ctx, func(body []byte) (string, error) {
		var stored struct{ Arguments map[string]string }
		err := json.Unmarshal(body, &stored)
		return keysOf(stored.Arguments), err
	})
}

// likeness says whether a stored action is the one in hand, perhaps under other names.
type likeness int

const (
	unlike likeness = iota
	// perhapsSame is what a rename that was not declared leaves.
	perhapsSame
	same
)

func (b *Book) likeness(a, earlier *action.Action) likeness {
	o := b.config.Ontology
	name := presentAction(o, earlier.Name)
	sameName := name == presentAction(o, a.Name)
	arguments := likeArguments(o, a, earlier, sameName)
	switch {
	case sameName:
		return arguments
	case o.Action(name) == nil && earlier.Weighed.Irreversible:
		return min(arguments, perhapsSame)
	}
	return unlike
}

// likeArguments compares arguments. An earlier one of another type may be the same
// entity if that type is gone, or if the very same action has ceased to take it.
func likeArguments(o *ontology.Ontology, a, earlier *action.Action, sameName bool) likeness {
	is, was := presentKeys(o, a), presentKeys(o, earlier)
	if maps.Equal(is, was) {
		return same
	}
	if keysOf(a.Arguments) != keysOf(earlier.Arguments) {
		return unlike
	}
	for typ, key := range was {
		present, taken := is[typ]
		if taken && present != key || !taken && !sameName && o.Type(typ) != nil {
			return unlike
		}
	}
	return perhapsSame
}

// presentKeys maps the present name of each argument's type to its entity's key.
func presentKeys(o *ontology.Ontology, a *action.Action) map[string]string {
	keys := make(map[string]string, len(a.Arguments))
	for typ, id := range a.Arguments {
		if at := slices.IndexFunc(o.Types, func(t *ontology.Type) bool { return slices.Contains(t.Formerly, typ) }); at >= 0 {
			typ = o.Types[at].Name
		}
		_, keys[typ] = graphdb.SplitID(id)
	}
	return keys
}

func presentAction(o *ontology.Ontology, name string) string {
	if at := slices.IndexFunc(o.Actions, func(a *ontology.Action) bool { return slices.Contains(a.Formerly, name) }); at >= 0 {
		return o.Actions[at].Name
	}
	return name
}
