package neo4j

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
)

// How much a survey reads: nodes of a label or edges of a kind whose
// properties it keeps, and nodes or edges of a label that it looks at for their kinds.
const (
	surveyRows  = 1000
	surveyEdges = 200_000
)

// Survey is what a graph with no ontology holds, judged from samples.
type Survey struct {
	// Labels and Edges are in the order of their names.
	Labels []LabelSample
	Edges  []EdgeSample
}

// Sample holds some nodes' or edges' properties as a table of text.
type Sample struct {
	Rows       int
	Properties []SampledProperty
}

// SampledProperty is a column of a [Sample].
type SampledProperty struct {
	Name string
	// Values has one for each row: "" for none, a time in ISO 8601, a list joined by "|".
	Values []string
	IsList bool
	// Unique is true if every node of the label, sampled or not, has a value of its own.
	Unique bool
}

// LabelSample describes the nodes with one label.
type LabelSample struct {
	Label string
	// Also lists the other labels that all these nodes have.
	Also []string
	Sample
}

// KindOf returns the label that tools which extract a graph from text give every entity, if this label is a kind of that.
func (l LabelSample) KindOf() string {
	for _, label := range l.Also {
		if strings.HasPrefix(label, "__Entity__") || label == "Entity" {
			return label
		}
	}
	return ""
}

// EdgeSample describes the edges of one type between two labels.
type EdgeSample struct {
	Type, From, To string
	// FromAlso and ToAlso list the other labels that all the nodes at each end have.
	FromAlso, ToAlso []string
	Sample
	// Targets are the nodes that the sampled edges end at, row for row.
	Targets Sample
}

// Survey samples the given labels, or all of them, and the edges among them. It only reads.
func (s *Server) Survey(ctx context.Context, labels ...string) (*Survey, error) {
	survey := &Survey{}
	err := s.read(ctx, bulk, func(tx transaction) (err error) {
		*survey = Survey{}
		labels := labels
		if len(labels) == 0 {
			if labels, err = tx.surveyLabelNames(); err != nil {
				return err
			}
		}
		var ends []string
		for _, label := range slices.Compact(slices.Sorted(slices.Values(labels))) {
			nodes, err := tx.surveyLabel(label)
			if err != nil {
				return err
			}
			// An edge between entities is one relation, whatever their kinds.
			if survey.Labels = append(survey.Labels, nodes); !slices.Contains(labels, nodes.KindOf()) {
				ends = append(ends, label)
			}
		}
		for _, label := range ends {
			edges, err := tx.surveyEdges(label, ends)
			if err != nil {
				return err
			}
			survey.Edges = append(survey.Edges, edges...)
		}
		return nil
	})
	if err != nil {
		return nil, misconfigured(err)
	}
	return survey, nil
}

// surveyLabelNames leaves out the labels that tools keep for themselves, such as _Bloom_Scene_, or put on every node.
// Those like __Chunk__ hold data.
func (tx transaction) surveyLabelNames() (labels []string, err error) {
	err = tx.each(graphdb.Statement{Cypher: "CALL db.labels() YIELD label " +
		"WHERE NOT label STARTS WITH '_' OR label =~ '__[A-Za-z]+__' AND NOT label IN ['__KGBuilder__', '__Node__'] RETURN label"},
		func(row []any) error {
			labels = append(labels, textOf(row[0]))
			return nil
		})
	return labels, err
}

func (tx transaction) surveyLabel(label string) (LabelSample, error) {
	match := "MATCH (n:" + cypher.Escape(label) + ") "
	rows, err := tx.rows(graphdb.Statement{
		Cypher: match + "RETURN " + sampled("n") + " LIMIT $limit", Parameters: map[string]any{"limit": surveyRows},
	})
	if err != nil {
		return LabelSample{}, err
	}
	sample := sampleOf(rows, 0)
	for i, property := range sample.Properties {
		values := slices.Compact(slices.Sorted(slices.Values(property.Values)))
		unique := !property.IsList && len(values) == sample.Rows && values[0] != ""
		if unique && sample.Rows == surveyRows {
			verdict, err := tx.rows(graphdb.Statement{
				Cypher: match + "RETURN count(DISTINCT n." + cypher.Escape(property.Name) + ") = count(*)",
			})
			if err != nil {
				return LabelSample{}, err
			}
			unique = verdict[0][0] == true
		}
		sample.Properties[i].Unique = unique
	}
	sets, err := tx.rows(graphdb.Statement{
		Cypher: match + "WITH n LIMIT $limit RETURN DISTINCT labels(n)", Parameters: map[string]any{"limit": surveyEdges},
	})
	if err != nil {
		return LabelSample{}, err
	}
	var labelSets []any
	for _, row := range sets {
		labelSets = append(labelSets, row[0])
	}
	return LabelSample{Label: label, Also: sharedLabels(labelSets, label), Sample: sample}, nil
}

// sharedLabels returns the labels, other than own, that are in every one of some lists.
func sharedLabels(sets []any, own string) (shared []string) {
	counts := map[string]int{}
	for _, set := range sets {
		for _, item := range list(set) {
			label := textOf(item)
			if counts[label]++; counts[label] == len(sets) && label != own {
				shared = append(shared, label)
			}
		}
	}
	slices.Sort(shared)
	return shared
}

func (tx transaction) surveyEdges(from string, labels []string) ([]EdgeSample, error) {
	start := "MATCH (a:" + cypher.Escape(from) + ")"
	kinds, err := tx.rows(graphdb.Statement{
		Cypher: start + "-[r]->(b) WITH a, r, b LIMIT $limit UNWIND labels(b) AS label " +
			"WITH type(r) AS kind, label, a, b WHERE label IN $labels " +
			"RETURN kind, label, collect(DISTINCT labels(a)), collect(DISTINCT labels(b)) ORDER BY kind, label",
		Parameters: map[string]any{"limit": surveyEdges, "labels": labels},
	})
	if err != nil {
		return nil, err
	}
	var edges []EdgeSample
	for _, kind := range kinds {
		edge := EdgeSample{Type: textOf(kind[0]), From: from, To: textOf(kind[1])}
		edge.FromAlso, edge.ToAlso = sharedLabels(list(kind[2]), edge.From), sharedLabels(list(kind[3]), edge.To)
		rows, err := tx.rows(graphdb.Statement{
			Cypher: start + "-[r:" + cypher.Escape(edge.Type) + "]->(b:" + cypher.Escape(edge.To) + ") " +
				"RETURN " + sampled("r") + ", " + sampled("b") + " LIMIT $limit",
			Parameters: map[string]any{"limit": surveyRows},
		})
		if err != nil {
			return nil, err
		}
		edge.Sample, edge.Targets = sampleOf(rows, 0), sampleOf(rows, 1)
		edges = append(edges, edge)
	}
	return edges, nil
}

// sampled writes an element's properties as pairs. Lists are cut short, since an embedding has thousands of numbers.
func sampled(element string) string {
	const mostItems = 12
	return fmt.Sprintf("[name IN keys(%[1]s) | [name, CASE WHEN %[1]s[name] IS :: LIST<ANY> THEN %[1]s[name][..%[2]d] ELSE %[1]s[name] END]]", element, mostItems)
}

// sampleOf tabulates the properties in one column of a result.
func sampleOf(rows [][]any, column int) Sample {
	found := map[string]SampledProperty{}
	for i, row := range rows {
		for _, pair := range list(row[column]) {
			name, stored := textOf(list(pair)[0]), list(pair)[1]
			property, seen := found[name]
			if !seen {
				property = SampledProperty{Name: name, Values: make([]string, len(rows))}
			}
			switch held := stored.(type) {
			case time.Time:
				property.Values[i] = held.Format(time.RFC3339)
			case []any, []byte:
				property.Values[i], property.IsList = textOf(stored), true
			default:
				property.Values[i] = strings.TrimSpace(textOf(stored))
			}
			found[name] = property
		}
	}
	byName := func(a, b SampledProperty) int { return cmp.Compare(a.Name, b.Name) }
	return Sample{Rows: len(rows), Properties: slices.SortedFunc(maps.Values(found), byName)}
}
