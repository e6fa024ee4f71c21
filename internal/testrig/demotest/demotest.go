// Package demotest gives the tests of adapters a real service to adapt.
package demotest

import (
	"context"
	"io/fs"
	"testing"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
)

// Load indexes the demo domain.
func Load(ctx context.Context) (*grounding.Grounder, error) {
	return Loader(fixtures.Domain(fixtures.Demo))(ctx)
}

// Loader returns what indexes a folder's domain on the embedded graph.
func Loader(folder fs.FS) func(context.Context) (*grounding.Grounder, error) {
	return func(ctx context.Context) (*grounding.Grounder, error) {
		o, err := ontology.Load(folder)
		if err != nil {
			return nil, err
		}
		graph, err := memory.Load(folder, o)
		if err != nil {
			return nil, err
		}
		return grounding.New(ctx, o, graph, grounding.Options{})
	}
}

// Open returns a service that is closed when the test ends. With no config.Load it serves the demo domain.
func Open(t testing.TB, config dialog.Config) *dialog.Service {
	t.Helper()
	if config.Load == nil {
		config.Load = Load
	}
	service, err := dialog.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = service.Close() })
	return service
}
