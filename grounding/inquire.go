package grounding

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding/internal/profile"
	"grounder/policy"
)

// AboutType is the About of a question or detail that tells entities apart by their type.
const AboutType = profile.AboutType

// Inquiry is the question that best tells some entities apart.
type Inquiry struct {
	// About names the type or attribute asked for.
	About string `json:"about"`
	// Listed says that the options are the entities themselves, not values.
	Listed bool `json:"listed,omitempty"`
	// Indistinct says that nothing left to ask tells the entities apart.
	Indistinct bool `json:"indistinct,omitempty"`
	// Options are at most five, likeliest first.
	Options []Option `json:"options"`
}

// Option is one answer to an inquiry.
type Option struct {
	// Name is the entity's name when the inquiry is Listed.
	Name    string   `json:"name,omitempty"`
	Details []Detail `json:"details,omitempty"`
	// Entities are the ids that this answer leaves.
	Entities []string `json:"entities"`
}

// Detail is one thing that the graph holds about an entity: a neighbour's
// name, or the value of an attribute of its own or of a neighbour.
type Detail struct {
	// About is Property if there is one, else Type.
	About string `json:"about"`
	// Type is the neighbour's type, or the entity's own.
	Type string `json:"type"`
	// Relation is the last one on the way to the neighbour; it is empty for an entity's own attribute.
	Relation string `json:"relation,omitempty"`
	Property string `json:"property,omitempty"`
	// Value is as stored; a time is a date in the domain's zone.
	Value string `json:"value"`
}

// Inquire chooses the question that best tells the open ids apart, likeliest id
// first. It asks about nothing in skip, and leaves out ids that have gone.
func (g *Grounder) Inquire(ctx context.Context, open []string, skip []string) (Inquiry, error) {
	table, err := profile.LoadMenu(ctx, g.ontology, g.graph, open)
	if err != nil || len(table.Contenders) == 0 {
		return Inquiry{}, err
	}
	menu, err := table.Menu(ctx)
	if err != nil {
		return Inquiry{}, err
	}
	ownType := table.Contenders[0].Type
	usable := menu.Without(skip)
	best, found := usable.Best()
	if found && len(table.Contenders) > policy.MostOptions && (!best.Facet.Own() || !best.Facet.IsName()) {
		return askValue(table, best), nil
	}

	shown := min(len(table.Contenders), policy.MostOptions)
	inquiry := Inquiry{About: ownType, Listed: true, Options: listed(table.Contenders[:shown])}
	if found {
		inquiry.About = best.Facet.About()
	} else {
		// What the person does not know, or would not be asked, still keeps the labels apart.
		usable = menu
		labelsTell := shown == len(table.Contenders) && len(menu.Without(skip)) > 0 && !slices.Contains(skip, ownType)
		inquiry.Indistinct = len(table.Contenders) > 1 && !labelsTell
	}
	for at, label := range usable.Labels(shown) {
		for _, held := range label {
			inquiry.Options[at].add(detailOf(held.Facet, held.Value))
		}
	}
	if !inquiry.Indistinct {
		inquiry.Options = mergeAlike(inquiry.Options)
	}
	return inquiry, nil
}

// mergeAlike makes one option of those that read the same, so that choosing it picks none of them by chance.
func mergeAlike(options []Option) []Option {
	var merged []Option
	for _, option := range options {
		at := slices.IndexFunc(merged, func(o Option) bool { return o.Name == option.Name && slices.Equal(o.Details, option.Details) })
		if at < 0 {
			merged = append(merged, option)
		} else {
			merged[at].Entities = append(merged[at].Entities, option.Entities...)
		}
	}
	return merged
}

// askValue asks for a facet's value, with the likeliest as options.
func askValue(table *profile.Table, choice profile.Choice) Inquiry {
	inquiry := Inquiry{About: choice.Facet.About()}
	answers := choice.Question.Likeliest()
	for _, answer := range answers[:min(len(answers), policy.MostOptions)] {
		option := Option{Details: []Detail{detailOf(choice.Facet, choice.Value(answer.Contenders[0], answer.Value))}}
		for _, at := range answer.Contenders {
			option.Entities = append(option.Entities, table.Contenders[at].ID())
		}
		inquiry.Options = append(inquiry.Options, option)
	}
	return inquiry
}

func listed(entities []graphdb.Entity) []Option {
	options := make([]Option, len(entities))
	for at, entity := range entities {
		options[at] = Option{Name: entity.Name, Entities: []string{entity.ID()}}
	}
	return options
}

func (o *Option) add(detail Detail) {
	if !slices.Contains(o.Details, detail) {
		o.Details = append(o.Details, detail)
	}
}

func detailOf(facet *profile.Facet, value profile.Value) Detail {
	detail := Detail{About: facet.About(), Type: value.Key, Relation: facet.Relation(), Property: facet.Property(), Value: value.Text}
	if facet.Type != nil {
		detail.Type = facet.Type.Name
	}
	return detail
}
