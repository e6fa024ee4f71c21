package dialog

import (
	"context"

	"grounder/internal/lists"
	"grounder/ontology"
)

// Description tells a caller what can be asked. No list or map in it is nil.
type Description struct {
	Name             string              `json:"name"`
	Revision         string              `json:"revision"`
	Timezone         string              `json:"timezone"`
	FiscalYearStarts int                 `json:"fiscal_year_starts,omitempty" doc:"A month from 1 to 12. Left out if the domain has no fiscal year."`
	Floor            float64             `json:"floor" doc:"The score that makes a name's candidate valid."`
	Margin           float64             `json:"margin" doc:"The lead that resolves a name without asking."`
	Types            []TypeInfo          `json:"types"`
	Relations        []RelationInfo      `json:"relations"`
	Concepts         []ConceptInfo       `json:"concepts"`
	Measures         []MeasureInfo       `json:"measures"`
	Thresholds       []ThresholdInfo     `json:"thresholds"`
	Intents          []IntentInfo        `json:"intents"`
	Actions          []ActionInfo        `json:"actions"`
	Examples         map[string][]string `json:"examples" doc:"Sentences that work on this data, by language."`
	Flow             []Edge              `json:"flow"`
}

// Named is the name of something in the ontology, and the words for it by language.
type Named struct {
	Name  string              `json:"name" doc:"What a query calls it."`
	Terms map[string][]string `json:"terms" doc:"What people call it, by language."`
}

// TypeInfo describes a kind of entity.
type TypeInfo struct {
	Named
	Labels      []string        `json:"labels" doc:"Its labels in Neo4j."`
	Key         string          `json:"key" doc:"The field that is unique, which a query may also call key."`
	Time        string          `json:"time,omitempty" doc:"The date that during and bucket take if no field is named."`
	Attributes  []AttributeInfo `json:"attributes"`
	OtherFields []AttributeInfo `json:"other_fields" doc:"The time, name parts, codes and key that are not attributes. A query uses them as it does those."`
	NameParts   []string        `json:"name_parts" doc:"The fields that, joined by spaces, make an entity's name. With none, it goes by its first code, else its key."`
	Codes       []string        `json:"codes" doc:"Fields that an entity is also known by. In an is they match only exactly, case and separators aside."`
	SnapshotOf  string          `json:"snapshot_of,omitempty" doc:"The relation to the entity whose state, at its time, each of these is. With no period, only each entity's latest counts."`
	Count       int             `json:"count" doc:"How many there are; of snapshots, how many are the latest."`
	Samples     []string        `json:"samples" doc:"A few entities' names."`
}

// AttributeInfo describes a property that can be asked about.
type AttributeInfo struct {
	Named
	Kind     string   `json:"kind" doc:"text, number or date."`
	Unit     string   `json:"unit,omitempty"`
	Values   []Named  `json:"values" doc:"The values that the ontology has words for, often none. For what is stored, see samples."`
	List     bool     `json:"list,omitempty" doc:"It holds several values. A comparison tests whether one is among them, and a grouping counts each."`
	Additive bool     `json:"additive,omitempty" doc:"In a snapshot, a flow that is summed over a period."`
	Samples  []string `json:"samples" doc:"Stored values, as text: a few that show how they are written, or all if complete. A relation's numbers and dates have none."`
	Complete bool     `json:"complete,omitempty" doc:"The samples are every value that is stored."`
}

// RelationInfo describes a kind of edge.
type RelationInfo struct {
	Named
	Type       string          `json:"type" doc:"Its relationship type in Neo4j."`
	From       string          `json:"from"`
	To         string          `json:"to"`
	Attributes []AttributeInfo `json:"attributes"`
	Symmetric  bool            `json:"symmetric,omitempty" doc:"It is followed both ways."`
}

// ConceptInfo describes a business word for a filter.
type ConceptInfo struct {
	Named
	Type  string              `json:"type"`
	Where map[string][]string `json:"where" doc:"The values that each property may have."`
}

// MeasureInfo describes a business word for a figure.
type MeasureInfo struct {
	Named
	Type     string `json:"type"`
	Concept  string `json:"concept,omitempty" doc:"Only the entities that meet this concept count."`
	Sum      string `json:"sum,omitempty"`
	Average  string `json:"average,omitempty"`
	Min      string `json:"min,omitempty"`
	Max      string `json:"max,omitempty"`
	Median   string `json:"median,omitempty"`
	Count    bool   `json:"count,omitempty"`
	Dividend string `json:"dividend,omitempty" doc:"Of a ratio, the measure that is divided."`
	Divisor  string `json:"divisor,omitempty" doc:"Of a ratio, the measure that divides."`
}

// ThresholdInfo describes the bound of a vague word, which is asked unless Standard.
type ThresholdInfo struct {
	Named
	Type      string  `json:"type"`
	Concept   string  `json:"concept,omitempty"`
	Attribute string  `json:"attribute,omitempty"`
	Bound     float64 `json:"bound"`
	Standard  bool    `json:"standard"`
	Per       string  `json:"per,omitempty"`
}

// IntentInfo describes a request that is not a question to the graph.
type IntentInfo struct {
	Named
	Handling string   `json:"handling"`
	Needs    []string `json:"needs"`
	Action   string   `json:"action,omitempty"`
}

// ActionInfo describes something that an agent may propose.
type ActionInfo struct {
	Named
	Takes        []string    `json:"takes"`
	Fields       []FieldInfo `json:"fields"`
	Tier         string      `json:"tier"`
	Irreversible bool        `json:"irreversible"`
	ApproveWhen  string      `json:"approve_when,omitempty"`
	DenyWhen     string      `json:"deny_when,omitempty"`
}

// FieldInfo describes a detail of an action.
type FieldInfo struct {
	Named
	Required bool    `json:"required"`
	Choices  []Named `json:"choices"`
}

// Describe returns what can be asked of the domain. It reads a few entities of each type, for the samples and examples.
func (s *Service) Describe(ctx context.Context) (Description, error) {
	d := s.domain.Load()
	o := d.ontology
	types, err := d.describeTypes(ctx)
	if err != nil {
		return Description{}, outward(err)
	}
	examples, err := d.examples(ctx)
	return Description{
		Name: o.Name, Revision: o.Revision, Timezone: o.Zone.String(), Floor: o.Policy.Floor, Margin: o.Policy.Margin,
		FiscalYearStarts: int(o.FiscalYearStarts), Types: types,
		Relations: listed(o.Relations, func(r *ontology.Relation) RelationInfo {
			return RelationInfo{named(r.Name, r.Terms), r.EdgeType, r.From, r.To, d.describeFields(r.Name, r.Attributes, nil), r.Symmetric}
		}),
		Concepts: listed(o.Concepts, conceptInfo),
		Measures: listed(o.Measures, func(m *ontology.Measure) MeasureInfo {
			return MeasureInfo{named(m.Name, m.Terms), m.Type, m.Concept, m.Sum, m.Average, m.Min, m.Max, m.Median, m.Count, m.Ratio[0], m.Ratio[1]}
		}),
		Thresholds: listed(o.Thresholds, func(h *ontology.Threshold) ThresholdInfo {
			return ThresholdInfo{named(h.Name, h.Terms), h.Type, h.Concept, h.Attribute, h.Bound, h.Standard, h.Per}
		}),
		Intents: listed(o.Intents, func(i *ontology.Intent) IntentInfo {
			return IntentInfo{named(i.Name, i.Terms), string(i.Handling), append([]string{}, i.Needs...), i.Action}
		}),
		Actions:  listed(o.Actions, actionInfo),
		Examples: examples,
		Flow:     Flow(),
	}, outward(err)
}

func listed[From, To any](items []From, convert func(From) To) []To {
	return append([]To{}, lists.Map(items, convert)...)
}

func named(name string, terms ontology.Terms) Named {
	if terms == nil {
		terms = ontology.Terms{}
	}
	return Named{name, terms}
}

func valueInfo(v ontology.ValueTerms) Named { return named(v.Value, v.Terms) }

func conceptInfo(c *ontology.Concept) ConceptInfo {
	info := ConceptInfo{named(c.Name, c.Terms), c.Type, map[string][]string{}}
	for _, allowed := range c.Where {
		info.Where[allowed.Property] = allowed.Values
	}
	return info
}

func actionInfo(a *ontology.Action) ActionInfo {
	info := ActionInfo{Named: named(a.Name, a.Terms), Takes: append([]string{}, a.Takes...), Tier: a.Tier, Irreversible: a.Irreversible}
	info.Fields = listed(a.Fields, func(f ontology.Field) FieldInfo {
		return FieldInfo{named(f.Name, f.Terms), f.Required, listed(f.Choices, valueInfo)}
	})
	if a.ApproveWhen != nil {
		info.ApproveWhen = a.ApproveWhen.Source
	}
	if a.DenyWhen != nil {
		info.DenyWhen = a.DenyWhen.Source
	}
	return info
}
