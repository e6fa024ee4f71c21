package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

const (
	// mostChoices is how many values a text attribute may have and still be listed whole.
	mostChoices = 20
	// mostSamples are enough to show how the values of any other field are written.
	mostSamples = 3
	// longestSample, in bytes, keeps prose out.
	longestSample = 100
)

func (d *domain) describeTypes(ctx context.Context) ([]TypeInfo, error) {
	fields, infos := schema.New(d.ontology).Fields, []TypeInfo{}
	for _, t := range d.ontology.Types {
		some, err := d.grounder.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: t.Name}, Limit: mostChoices})
		if err != nil {
			return nil, err
		}
		described := d.describeFields(t.Name, fields(t.Name), some.Rows)
		if err := d.sampleNameFields(ctx, t, described[len(t.Attributes):]); err != nil {
			return nil, err
		}
		infos = append(infos, TypeInfo{
			Named: named(t.Name, t.Terms), Labels: t.Labels, Key: t.Key, Time: t.Time,
			Attributes: slices.Clip(described[:len(t.Attributes)]), OtherFields: described[len(t.Attributes):],
			NameParts: append([]string{}, t.NameParts...), Codes: append([]string{}, t.Codes...), SnapshotOf: t.SnapshotOf,
			Count: some.Count, Samples: samples(lists.Map(some.Rows, func(row graphdb.Row) string { return row.Name })),
		})
	}
	return infos, nil
}

// describeFields takes its samples from the values that the snapshot holds, or else from some of the type's entities.
func (d *domain) describeFields(owner string, fields []*ontology.Attribute, some []graphdb.Row) []AttributeInfo {
	return listed(fields, func(a *ontology.Attribute) AttributeInfo {
		info := AttributeInfo{
			Named: named(a.Property, a.Terms), Kind: string(a.Kind), Unit: a.Unit, Values: listed(a.Values, valueInfo), List: a.List, Additive: a.Additive,
		}
		stored := d.grounder.Values(owner, a.Property)
		if info.Complete = len(stored) > 0 && len(stored) <= mostChoices && !slices.ContainsFunc(stored, isProse); info.Complete {
			info.Samples = stored
			return info
		}
		for _, row := range some {
			if t := d.ontology.Type(owner); a.Property == t.Key {
				stored = append(stored, row.Key)
			} else if slices.Equal(t.NameParts, []string{a.Property}) {
				stored = append(stored, cmp.Or(row.Properties[a.Property].String(), row.Name))
			} else {
				stored = append(stored, row.Properties[a.Property].String())
			}
		}
		info.Samples = samples(stored)
		return info
	})
}

// sampleNameFields reads samples of the name parts and codes, which an entity's row does not hold apart.
func (d *domain) sampleNameFields(ctx context.Context, t *ontology.Type, fields []AttributeInfo) error {
	q := query.Question{Of: query.Set{Type: t.Name}}
	var unsampled []*AttributeInfo
	for i, field := range fields {
		if len(field.Samples) == 0 {
			unsampled, q.Show = append(unsampled, &fields[i]), append(q.Show, query.Column{Field: field.Name})
		}
	}
	graph, tabulates := d.grounder.Graph().(graphdb.Tabulator)
	if !tabulates || len(unsampled) == 0 {
		return nil
	}
	table, err := graph.Tabulate(ctx, q, graphdb.Page{Limit: mostChoices})
	for i, field := range unsampled {
		field.Samples = samples(lists.Map(table.Rows, func(row []graphdb.Cell) string { return row[i].Value.String() }))
	}
	return err
}

func isProse(value string) bool { return len(value) > longestSample }

func samples(values []string) []string {
	few := []string{}
	for _, value := range values {
		if len(few) < mostSamples && value != "" && !isProse(value) {
			few = lists.AppendNew(few, value)
		}
	}
	return few
}
