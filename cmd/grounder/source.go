package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/graphdb/neo4j"
	"grounder/grounding"
	"grounder/internal/transport/terminal"
	"grounder/ontology"
)

// source is a domain and its graph, as --domain and --neo4j name them.
type source struct {
	domain, neo4jURI string
	// progress gives the stream on which long jobs are shown.
	progress func() io.Writer
	server   *neo4j.Server
	latest   atomic.Pointer[snapshot]
}

// snapshot is what a load gave, with Neo4j's stamp from just before it.
type snapshot struct {
	grounder *grounding.Grounder
	stamp    string
}

// addSource gives a command the flags that name a source. Close it after use.
func addSource(command *cobra.Command) *source {
	s := &source{progress: command.ErrOrStderr}
	command.Flags().StringVar(&s.domain, "domain", "",
		fmt.Sprintf("a `folder` with ontology.yaml, or a built-in domain: %s (default %s)", strings.Join(fixtures.Names(), ", "), fixtures.Demo))
	command.Flags().StringVar(&s.neo4jURI, "neo4j", "",
		"the `URI` of a Neo4j that holds the graph; with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE")
	return s
}

// open opens a service on the source, with the rest of its settings from config.
func (s *source) open(ctx context.Context, config dialog.Config) (*dialog.Service, error) {
	config.Load = s.load
	return dialog.Open(ctx, config)
}

// load reads the domain afresh and indexes its names.
func (s *source) load(ctx context.Context) (*grounding.Grounder, error) {
	stamp := s.stamp(ctx)
	o, graph, err := s.graph(ctx)
	if err != nil {
		return nil, err
	}
	progress := terminal.NewProgress(s.progress(), "indexing names")
	defer progress.Done()
	options := grounding.Options{Progress: progress.Count}
	if latest := s.latest.Load(); latest != nil {
		options.Previous = latest.grounder
	}
	grounder, err := grounding.New(ctx, o, graph, options)
	if err == nil {
		s.latest.Store(&snapshot{grounder, stamp})
	}
	return grounder, err
}

// stamp returns what changes with the ontology or the graph. It is empty if there is no telling, as with
// files or after a fault, which is left for the load to report.
func (s *source) stamp(ctx context.Context) string {
	if s.neo4jURI == "" {
		return ""
	}
	o, err := s.connect()
	if err != nil {
		return ""
	}
	stamp, err := s.server.Stamp(ctx)
	if err != nil || stamp == "" {
		return ""
	}
	return o.Revision + stamp
}

// unchanged reports whether a load would surely give the same as the grounder that serves.
func (s *source) unchanged(ctx context.Context, serving *grounding.Grounder) bool {
	latest := s.latest.Load()
	stamp := s.stamp(ctx)
	return stamp != "" && latest != nil && *latest == snapshot{serving, stamp}
}

// connect reads the ontology, and then opens the way to Neo4j if it is not yet open.
func (s *source) connect() (*ontology.Ontology, error) {
	o, _, err := s.ontology()
	if err == nil && s.server == nil {
		s.server, err = connectNeo4j(s.neo4jURI)
	}
	return o, err
}

func (s *source) graph(ctx context.Context) (*ontology.Ontology, graphdb.Graph, error) {
	if s.neo4jURI == "" {
		return s.files()
	}
	o, err := s.connect()
	if err != nil {
		return nil, nil, err
	}
	graph, err := s.server.Graph(ctx, o)
	return o, graph, err
}

// files reads the graph from the domain's CSV files.
func (s *source) files() (*ontology.Ontology, *memory.Graph, error) {
	o, folder, err := s.ontology()
	if err != nil {
		return nil, nil, err
	}
	graph, err := memory.Load(folder, o)
	return o, graph, err
}

func (s *source) ontology() (*ontology.Ontology, fs.FS, error) {
	folder, err := s.folder()
	if err != nil {
		return nil, nil, err
	}
	o, err := ontology.Load(folder)
	return o, folder, err
}

// folder finds the domain. A folder of the user's comes before a built-in domain of the same name.
func (s *source) folder() (fs.FS, error) {
	if s.domain == "" {
		return fixtures.Domain(fixtures.Demo), nil
	}
	info, err := os.Stat(s.domain)
	switch {
	case err == nil && info.IsDir():
		return os.DirFS(s.domain), nil
	case err == nil && info.Name() == ontology.FileName:
		return os.DirFS(filepath.Dir(s.domain)), nil
	case slices.Contains(fixtures.Names(), s.domain):
		return fixtures.Domain(s.domain), nil
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	}
	return nil, fmt.Errorf("the domain %q is neither a folder nor built in (%s)", s.domain, strings.Join(fixtures.Names(), ", "))
}

// Close ends the connections to Neo4j, if there are any.
func (s *source) Close() error {
	if s.server == nil {
		return nil
	}
	return s.server.Close()
}

func connectNeo4j(uri string) (*neo4j.Server, error) {
	return neo4j.Connect(neo4j.Config{
		URI:      uri,
		Username: os.Getenv("NEO4J_USERNAME"),
		Password: os.Getenv("NEO4J_PASSWORD"),
		Database: os.Getenv("NEO4J_DATABASE"),
	})
}
