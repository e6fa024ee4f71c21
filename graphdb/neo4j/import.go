package neo4j

import (
	"context"
	"fmt"
	"time"

	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/memory"
	"grounder/ontology"
)

// batchSize is how many nodes and edges one transaction writes.
const batchSize = 5000

// Import writes a domain's files, loaded as source, into Neo4j under the labels
// of o. Repeating it brings every row's properties and outgoing edges up to
// date; it deletes no node. Progress may be nil.
func (s *Server) Import(ctx context.Context, o *ontology.Ontology, source *memory.Graph, progress func(done, total int)) error {
	if err := checkApart(o); err != nil {
		return err
	}
	if err := s.checkSettings(ctx, o.Zone); err != nil {
		return err
	}
	if err := s.createIndexes(ctx, o, source); err != nil {
		return err
	}
	job := importer{server: s, ontology: o, source: source, progress: progress}
	for _, t := range o.Types {
		job.total += source.Size(t.Name)
	}
	for _, r := range o.Relations {
		job.total += source.Size(r.From)
	}
	for _, t := range o.Types {
		if err := job.writeNodes(ctx, t); err != nil {
			return fmt.Errorf("importing %s: %w", t.Name, err)
		}
	}
	for _, r := range o.Relations {
		if err := job.writeEdges(ctx, r); err != nil {
			return fmt.Errorf("importing %s: %w", r.Name, err)
		}
	}
	return nil
}

type importer struct {
	server      *Server
	ontology    *ontology.Ontology
	source      *memory.Graph
	progress    func(done, total int)
	done, total int

	// rows is the batch being gathered, and weight counts its nodes and edges.
	rows   []any
	weight int
}

// keyed writes a pattern that finds a node by its key's index.
func (job *importer) keyed(variable string, t *ontology.Type, key string) string {
	return fmt.Sprintf("(%s%s {%s: %s})", variable, cypher.Labels(keyLabels(job.ontology, t)), cypher.Escape(t.Key), key)
}

func (job *importer) writeNodes(ctx context.Context, t *ontology.Type) error {
	merge := "UNWIND $rows AS row MERGE " + job.keyed("n", t, "row.key") +
		" SET n" + cypher.Labels(nodeLabels(job.ontology, t)) + ", n += row.properties"
	for node := range job.source.Nodes(t.Name) {
		if job.add(parameterOf(node), 1) {
			if err := job.flush(ctx, merge); err != nil {
				return err
			}
		}
	}
	return job.flush(ctx, merge)
}

// writeEdges replaces each node's edges in one transaction, which drops those of a changed or blanked cell.
func (job *importer) writeEdges(ctx context.Context, r *ontology.Relation) error {
	to, edgeType := job.ontology.Type(r.To), cypher.Escape(r.EdgeType)
	start := "UNWIND $rows AS row MATCH " + job.keyed("n", job.ontology.Type(r.From), "row.key")
	replace := []string{
		start + " WITH DISTINCT n MATCH (n)-[old:" + edgeType + "]->(" + cypher.Labels(to.Labels) + ") DELETE old",
		start + " UNWIND row.edges AS edge MATCH " + job.keyed("far", to, "edge.key") +
			" CREATE (n)-[made:" + edgeType + "]->(far) SET made += edge.properties",
	}
	for key, records := range job.source.Edges(r.Name) {
		edges := make([]any, len(records))
		for i, record := range records {
			edges[i] = parameterOf(record)
		}
		if job.add(map[string]any{"key": key, "edges": edges}, max(len(edges), 1)) {
			if err := job.flush(ctx, replace...); err != nil {
				return err
			}
		}
	}
	return job.flush(ctx, replace...)
}

// add gathers a row and reports whether the batch is full.
func (job *importer) add(row map[string]any, weight int) bool {
	job.rows, job.weight = append(job.rows, row), job.weight+weight
	return job.weight >= batchSize
}

func (job *importer) flush(ctx context.Context, statements ...string) error {
	if len(job.rows) == 0 {
		return nil
	}
	if err := job.server.write(ctx, map[string]any{"rows": job.rows}, statements...); err != nil {
		return err
	}
	job.done, job.rows, job.weight = job.done+len(job.rows), nil, 0
	if job.progress != nil {
		job.progress(job.done, job.total)
	}
	return nil
}

// parameterOf sends times in UTC, which does not depend on the server's zone rules.
func parameterOf(record memory.Record) map[string]any {
	for property, value := range record.Properties {
		if t, ok := value.(time.Time); ok {
			record.Properties[property] = t.UTC()
		}
	}
	return map[string]any{"key": record.Key, "properties": record.Properties}
}
