package neo4j

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// storageSample is how many nodes of a type, or edges of a relation, are looked at.
const storageSample = 50_000

// plainForms lists, as valueType names them, the forms that a kind can be read in without conversion.
var plainForms = map[ontology.AttributeKind][]string{
	ontology.Text:   {"NULL", "STRING", "INTEGER", "FLOAT", "BOOLEAN"},
	ontology.Number: {"NULL", "INTEGER", "FLOAT"},
	ontology.Date:   {"NULL", "ZONED DATETIME"},
}

// storage is what a sample shows of how one type or relation is stored.
type storage struct {
	// forms counts the elements that hold each property in each form.
	forms map[string]map[string]int64
	size  int64

	integerKeys bool
	// oddKeys remembers, by their text, the keys read since that are stored unlike most.
	oddKeys sync.Map
}

// learnStorage samples every type, and every relation that has properties.
func (s *Server) learnStorage(ctx context.Context, o *ontology.Ontology) (learnt, error) {
	all := learnt{}
	for _, t := range o.Types {
		found, err := s.sampleForms(ctx, "(held"+cypher.Labels(t.Labels)+")", plan.TypeFields(o, t))
		if err != nil {
			return nil, err
		}
		found.integerKeys = found.forms[t.Key]["INTEGER"] > found.forms[t.Key]["STRING"]
		all[plan.Owner{Type: t.Name}] = found
	}
	for _, r := range o.Relations {
		if fields := plan.RelationFields(o, r); len(fields) > 0 {
			pattern := fmt.Sprintf("(%s)-[held:%s]->(%s)",
				cypher.Labels(o.Type(r.From).Labels), cypher.Escape(r.EdgeType), cypher.Labels(o.Type(r.To).Labels))
			found, err := s.sampleForms(ctx, pattern, fields)
			if err != nil {
				return nil, err
			}
			all[plan.Owner{Relation: r.Name}] = found
		}
	}
	return all, nil
}

func (s *Server) sampleForms(ctx context.Context, pattern string, fields plan.Fields) (*storage, error) {
	found := &storage{forms: map[string]map[string]int64{}}
	forms := make([]string, len(fields))
	for i, field := range fields {
		found.forms[field.Name] = map[string]int64{}
		forms[i] = fmt.Sprintf("CASE WHEN %[1]s <> %[1]s THEN 'NaN' ELSE valueType(%[1]s) END", "held."+cypher.Escape(field.Name))
	}
	rows, err := s.rows(ctx, graphdb.Statement{
		Cypher:     "MATCH " + pattern + " WITH held LIMIT $sample RETURN [" + strings.Join(forms, ", ") + "], count(*)",
		Parameters: map[string]any{"sample": storageSample},
	})
	for _, row := range rows {
		count, _ := row[1].(int64)
		found.size += count
		for i, form := range list(row[0]) {
			found.forms[fields[i].Name][strings.TrimSuffix(textOf(form), " NOT NULL")] += count
		}
	}
	return found, err
}

// loose reports whether a field may need converting. A number or a time is
// trusted not to only if the sample was the whole, and had some.
func (s *storage) loose(field plan.Field) bool {
	forms := s.forms[field.Name]
	for form := range forms {
		if !slices.Contains(plainForms[field.Kind], form) {
			return true
		}
	}
	if field.Kind == ontology.Text {
		return field.List
	}
	return s.size == storageSample || s.size == forms["NULL"]
}

// storedKey returns a key typed as it was last read, or else as most are.
func (s *storage) storedKey(key string) graphdb.Value {
	if odd, ok := s.oddKeys.Load(key); ok {
		return odd.(graphdb.Value)
	}
	if s.integerKeys {
		if n, err := strconv.ParseInt(key, 10, 64); err == nil && strconv.FormatInt(n, 10) == key {
			return graphdb.IntegerValue(n)
		}
	}
	return graphdb.TextValue(key)
}

// noteKey corrects storedKey by a key that has been read.
func (s *storage) noteKey(key string, stored any) {
	value := graphdb.TextValue(key)
	switch n := stored.(type) {
	case int64:
		value = graphdb.IntegerValue(n)
	case float64:
		value = graphdb.NumberValue(n)
	}
	if !value.Equal(s.storedKey(key)) {
		s.oddKeys.Store(key, value)
	}
}

// learnt is the storage of every type, and of every relation that has properties.
type learnt map[plan.Owner]*storage

func (l learnt) Loose(owner plan.Owner, field plan.Field) bool { return l[owner].loose(field) }

func (learnt) Indexed(plan.Owner, plan.Field) bool { return false }

func (learnt) Keyed(*ontology.Type) bool { return false }

func (l learnt) holdsLists(owner plan.Owner, field plan.Field) bool {
	for form := range l[owner].forms[field.Name] {
		if strings.HasPrefix(form, "LIST") {
			return true
		}
	}
	return false
}

// wary converts every number and time.
type wary struct{ learnt }

func (w wary) Loose(owner plan.Owner, field plan.Field) bool {
	return field.Kind != ontology.Text || w.learnt.Loose(owner, field)
}
