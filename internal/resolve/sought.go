package resolve

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// mostSought is how many texts of one form are looked up, and mostMeant how many values are offered for one.
const (
	mostSought = 20
	mostMeant  = 5
)

// sought is a text that is compared with a field, and is not among the values that the snapshot lists.
type sought struct {
	owner, field, text string
	edge               bool
}

// spelling holds the values that a text may mean, best first, or else those that are like it.
type spelling struct {
	meant []grounding.FoundValue
	alike []string
}

func (r *Resolver) isName(key sought) bool {
	return !key.edge && (key.field == query.NameField || slices.Contains(r.schema.Type(key.owner).NameParts, key.field))
}

// readings looks texts up and checks the question again: with the best value for each, and then with each rival in turn.
func (r *Resolver) readings(ctx context.Context, q query.Question, now time.Time, unspelt []sought) ([]request.Reading, error) {
	best := map[sought]spelling{}
	for _, key := range unspelt {
		found, known, err := r.lookUp(ctx, key)
		if err != nil {
			return nil, err
		}
		if known {
			best[key] = found
		}
	}
	choices := []map[sought]spelling{best}
	for _, key := range unspelt {
		for i := 1; i < len(best[key].meant); i++ {
			rival := maps.Clone(best)
			rival[key] = spelling{meant: best[key].meant[i:]}
			choices = append(choices, rival)
		}
	}
	var readings []request.Reading
	for _, chosen := range choices {
		b := &binder{Resolver: r, now: now, spellings: chosen}
		reading := request.Reading{Question: b.question(q, root)}
		if len(b.plan.Faults) > 0 {
			return nil, b.plan.Faults
		}
		for _, key := range unspelt {
			value := chosen[key].meant[:min(len(chosen[key].meant), 1)]
			if len(value) == 1 && value[0].Score < policy.Certain {
				cost := guess.Inexact(value[0].Score)
				meaning := request.Meaning{Type: value[0].Type, Relation: value[0].Relation, Field: key.field, Value: value[0].Spellings[0]}
				reading.Costs = append(reading.Costs, request.Cost{Name: cost.Name, Value: cost.Value, Word: strings.ToLower(key.text), Meaning: meaning})
			}
		}
		readings = append(readings, reading)
	}
	slices.SortStableFunc(readings, func(a, b request.Reading) int { return int(a.Cost() - b.Cost()) })
	return readings, nil
}

// lookUp asks the index of a field's values and, before it guesses, the live graph, which may have gained the
// text since. A whole name is never guessed at here. Known is false if neither could be asked.
func (r *Resolver) lookUp(ctx context.Context, key sought) (found spelling, known bool, err error) {
	var values []grounding.FoundValue
	if key.edge || key.field != query.NameField && !slices.Equal(r.schema.Type(key.owner).NameParts, []string{key.field}) {
		if values, err = r.grounder.MatchValue(ctx, key.owner, key.field, key.text); err != nil {
			return found, false, err
		}
	}
	if len(values) > 0 && values[0].Score == policy.Certain {
		return spelling{meant: values[:1]}, true, nil
	}
	listed := len(r.grounder.Values(key.owner, key.field)) > 0
	graph, live := r.grounder.Graph().(graphdb.Tabulator)
	if live = live && !listed && !key.edge; live {
		if found, err = r.lookUpLive(ctx, graph, key, len(values) > 0); err != nil || len(found.meant) > 0 {
			return found, true, err
		}
	}
	for _, value := range values {
		if r.grounder.Limits().Valid(value.Score, values[0].Score) && len(found.meant) < mostMeant {
			found.meant = append(found.meant, value)
		}
		found.alike = append(found.alike, value.Spellings[0])
	}
	return found, live || listed || len(values) > 0, nil
}

// lookUpLive tries a text as it is written, which the database's index can answer. With no
// index of our own to tell what is like it, it goes on to try it in any case, and by its start.
func (r *Resolver) lookUpLive(ctx context.Context, graph graphdb.Tabulator, key sought, indexed bool) (spelling, error) {
	const mostAlike, start = 200, 3
	column, runes := query.Column{Field: key.field}, []rune(key.text)
	tests := []query.Compare{
		{Column: column, Op: query.Equal, Value: query.Text(key.text)},
		{Column: column, Op: query.StartsWith, Value: query.Text(strings.TrimSpace(key.text))},
		{Column: column, Op: query.Contains, Value: query.Text(string(runes[:min(len(runes), start)]))},
	}
	if indexed {
		tests = tests[:1]
	}
	var found spelling
	for _, test := range tests {
		q := query.Question{
			Of: query.Set{Type: key.owner, Where: []query.Cond{{Compare: &test}}}, Show: []query.Column{column}, Distinct: true,
			Ranking: query.Ranking{Order: []query.Sort{{Column: column}}},
		}
		if typ := r.schema.Type(key.owner); typ.SnapshotOf != "" {
			// In any other order, only the latest would be searched.
			q.Order = []query.Sort{{Column: query.Column{Field: typ.Time}}}
		}
		table, err := graph.Tabulate(ctx, q, graphdb.Page{Limit: mostAlike})
		if err != nil {
			return found, err
		}
		found.alike = lists.AppendNew(found.alike, lists.Map(table.Rows, func(row []graphdb.Cell) string { return row[0].Value.String() })...)
		if stored := spelt(field{Attribute: &ontology.Attribute{}}, found.alike, key.text); len(stored) > 0 {
			found.meant = []grounding.FoundValue{{Spellings: stored, Score: policy.Certain}}
			break
		}
	}
	return found, nil
}
