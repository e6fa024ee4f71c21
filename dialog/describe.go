package dialog

import (
	"context"

	"grounder/ontology"
)

// Description tells a caller what can be asked. No list or map in it is nil.
type Description struct {
	Name     string `json:"name"`
	Revision string `json:"revision"`
	Timezone string `json:"timezone"`
	// FiscalYearStarts is a month from 1 to 12, or 0 if the domain has no fiscal year.
	FiscalYearStarts int `json:"fiscal_year_starts,omitempty"`
	// Floor and Margin are the name policy's.
	Floor      float64         `json:"floor"`
	Margin     float64         `json:"margin"`
	Types      []TypeInfo      `json:"types"`
	Relations  []RelationInfo  `json:"relations"`
	Concepts   []ConceptInfo   `json:"concepts"`
	Measures   []MeasureInfo   `json:"measures"`
	Thresholds []ThresholdInfo `json:"thresholds"`
	Intents    []IntentInfo    `json:"intents"`
	Actions    []ActionInfo    `json:"actions"`
	// Examples are requests that work on this data, by language.
	Examples map[string][]string `json:"examples"`
	Flow     []Edge              `json:"flow"`
}

// Named is the name of something in the ontology, and the words for it by language.
type Named struct {
	Name  string              `json:"name"`
	Terms map[string][]string `json:"terms"`
}

// TypeInfo describes a kind of entity.
type TypeInfo struct {
	Named
	Labels     []string        `json:"labels"`
	Key        string          `json:"key"`
	Time       string          `json:"time,omitempty"`
	Attributes []AttributeInfo `json:"attributes"`
	// OtherFields are the time, name parts, codes and key that are not attributes. A form may use them as it does those.
	OtherFields []AttributeInfo `json:"other_fields"`
	// NameParts are the fields that make an entity's name, and Codes those that it is also known by.
	NameParts []string `json:"name_parts"`
	Codes     []string `json:"codes"`
	// SnapshotOf is the relation to the entity whose state, at its time, each of these is.
	SnapshotOf string `json:"snapshot_of,omitempty"`
	Count      int    `json:"count"`
	// Samples are a few entities' names.
	Samples []string `json:"samples"`
}

// AttributeInfo describes a property that can be asked about.
type AttributeInfo struct {
	Named
	Kind     string  `json:"kind"`
	Unit     string  `json:"unit,omitempty"`
	Values   []Named `json:"values"`
	List     bool    `json:"list,omitempty"`
	Additive bool    `json:"additive,omitempty"`
	// Samples are some of the stored values, as text, or all of them if Complete.
	Samples  []string `json:"samples"`
	Complete bool     `json:"complete,omitempty"`
}

// RelationInfo describes a kind of edge.
type RelationInfo struct {
	Named
	Type       string          `json:"type"`
	From       string          `json:"from"`
	To         string          `json:"to"`
	Attributes []AttributeInfo `json:"attributes"`
	Symmetric  bool            `json:"symmetric,omitempty"`
}

// ConceptInfo describes a business word for a filter.
type ConceptInfo struct {
	Named
	Type  string              `json:"type"`
	Where map[string][]string `json:"where"`
}

// MeasureInfo describes a business word for a figure.
type MeasureInfo struct {
	Named
	Type    string `json:"type"`
	Concept string `json:"concept,omitempty"`
	Sum     string `json:"sum,omitempty"`
	Average string `json:"average,omitempty"`
	Min     string `json:"min,omitempty"`
	Max     string `json:"max,omitempty"`
	Median  string `json:"median,omitempty"`
	Count   bool   `json:"count,omitempty"`
	// Dividend and Divisor are the two measures of a ratio.
	Dividend string `json:"dividend,omitempty"`
	Divisor  string `json:"divisor,omitempty"`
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
	return append([]To{}, mapped(items, convert)...)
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
