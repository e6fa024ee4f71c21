package intent

import (
	"slices"

	"grounder/ontology"
)

// Catalog is an ontology with the look-ups that tie its intents to its actions.
type Catalog struct{ *ontology.Ontology }

// ActionOf returns the action that an intent proposes, or nil.
func (c Catalog) ActionOf(intent string) *ontology.Action {
	if declared := c.Intent(intent); declared != nil && declared.Handling == ontology.HandleAction {
		return c.Action(declared.Action)
	}
	return nil
}

// IntentFor returns an intent that proposes an action, or nil.
func (c Catalog) IntentFor(action string) *ontology.Intent {
	if at := slices.IndexFunc(c.Intents, func(in *ontology.Intent) bool { return in.Action == action }); at >= 0 {
		return c.Intents[at]
	}
	return nil
}

// Needs returns the types that an intent must have an entity of.
func (c Catalog) Needs(intent string) (types []string) {
	if declared := c.Intent(intent); declared != nil {
		types = slices.Clone(declared.Needs)
	}
	if a := c.ActionOf(intent); a != nil {
		for _, typ := range a.Takes {
			if !slices.Contains(types, typ) {
				types = append(types, typ)
			}
		}
	}
	return types
}
