package neo4j

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grounder/graphdb"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// plainForms lists, as valueType names them, the forms that a kind can be read in without conversion.
var plainForms = map[ontology.AttributeKind][]string{
	ontology.Text:   {"NULL", "EMPTY", "STRING", "INTEGER", "FLOAT", "BOOLEAN"},
	ontology.Number: {"NULL", "INTEGER", "FLOAT"},
	ontology.Date:   {"NULL", "ZONED DATETIME"},
}

// storage is how one type or relation was stored when the domain loaded.
type storage struct {
	// forms counts the elements that hold each property in each form.
	forms map[string]map[string]int64
	// indexed maps a property to a label under which it has a range index.
	indexed map[string]string
	// nameIndexed says that a part of the name has a range or a text index.
	nameIndexed bool
	// labelled is the number of nodes with the type's first label.
	labelled int64
	// changed holds the properties, the key among them, that have since been seen to be stored otherwise.
	changed sync.Map

	integerKeys bool
	// oddKeys remembers, by their text, the keys read since that are stored unlike most.
	oddKeys sync.Map
}

// learnt is the storage of every type, and of every relation that has properties. It is a [cypher.Storage].
type learnt map[plan.Owner]*storage

// learnStorage reads the form of every declared property, in one scan of each type and relation.
func (s *Server) learnStorage(ctx context.Context, o *ontology.Ontology) (learnt, error) {
	ready, err := s.readyIndexes(ctx)
	if err != nil && !forbidden(err) {
		return nil, err
	}
	all := learnt{}
	for _, t := range o.Types {
		counted, err := s.rows(ctx, graphdb.Statement{Cypher: "RETURN " + countLabelled(t)})
		if err != nil {
			return nil, err
		}
		found, err := s.scanForms(ctx, "(held"+cypher.Labels(t.Labels)+")", plan.TypeFields(o, t))
		if err != nil {
			return nil, err
		}
		found.labelled, _ = counted[0][0].(int64)
		found.indexed, found.integerKeys = ready.ranges.of(t), found.forms[t.Key]["INTEGER"] > found.forms[t.Key]["STRING"]
		found.nameIndexed = slices.ContainsFunc(t.NameParts, func(part string) bool { return ready.forNames.of(t)[part] != "" })
		all[plan.Owner{Type: t.Name}] = found
	}
	for _, r := range o.Relations {
		if fields := plan.RelationFields(o, r); len(fields) > 0 {
			pattern := fmt.Sprintf("(%s)-[held:%s]->(%s)",
				cypher.Labels(o.Type(r.From).Labels), cypher.Escape(r.EdgeType), cypher.Labels(o.Type(r.To).Labels))
			if all[plan.Owner{Relation: r.Name}], err = s.scanForms(ctx, pattern, fields); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// countLabelled writes a count that Neo4j keeps, and so need not scan for.
func countLabelled(t *ontology.Type) string { return "COUNT { (" + cypher.Labels(t.Labels[:1]) + ") }" }

func (s *Server) scanForms(ctx context.Context, pattern string, fields plan.Fields) (*storage, error) {
	found := &storage{forms: map[string]map[string]int64{}}
	forms := make([]string, len(fields))
	for i, field := range fields {
		found.forms[field.Name] = map[string]int64{}
		forms[i] = fmt.Sprintf("CASE WHEN %[1]s <> %[1]s THEN 'NaN' WHEN %[1]s = '' THEN 'EMPTY' ELSE valueType(%[1]s) END",
			cypher.Stored("held", field.Name))
	}
	statement := graphdb.Statement{Cypher: "MATCH " + pattern + " RETURN [" + strings.Join(forms, ", ") + "], count(*)"}
	rows, err := s.rowsWithin(ctx, scanning, statement)
	for _, row := range rows {
		count, _ := row[1].(int64)
		for i, form := range list(row[0]) {
			found.forms[fields[i].Name][strings.TrimSuffix(textOf(form), " NOT NULL")] += count
		}
	}
	return found, err
}

// only reports whether a property has had no other forms than these.
func (s *storage) only(property string, forms ...string) bool {
	for form := range s.forms[property] {
		if !slices.Contains(forms, form) {
			return false
		}
	}
	_, changed := s.changed.Load(property)
	return !changed
}

// Loose does not trust a number or a time that has had no value yet.
func (l learnt) Loose(owner plan.Owner, field plan.Field) bool {
	s := l[owner]
	if field.Kind == ontology.Text {
		return slices.ContainsFunc(slices.Collect(maps.Keys(s.forms[field.Name])), func(form string) bool {
			return !slices.Contains(plainForms[ontology.Text], form)
		})
	}
	return !s.only(field.Name, plainForms[field.Kind]...) || s.only(field.Name, "NULL")
}

func (l learnt) Indexed(owner plan.Owner, field plan.Field) bool {
	return l[owner].indexed[field.Name] != "" && !l.Loose(owner, field)
}

func (l learnt) Keyed(t *ontology.Type) bool {
	return l[plan.Owner{Type: t.Name}].only(t.Key, "STRING", "INTEGER")
}

func (l learnt) holdsLists(owner plan.Owner, field plan.Field) bool {
	for form := range l[owner].forms[field.Name] {
		if strings.HasPrefix(form, "LIST") {
			return true
		}
	}
	return false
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
