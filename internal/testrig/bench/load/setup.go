package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"grounder/internal/testrig/e2e/rig"
)

// setup is a store and a graph to serve from.
type setup struct{ postgres, neo4j bool }

func parseSetups(names []string) (setups []setup, err error) {
	for _, name := range names {
		store, neo4j := strings.CutSuffix(name, "+neo4j")
		if store != "sqlite" && store != "postgres" {
			return nil, fmt.Errorf("there is no setup %q; see -help", name)
		}
		setups = append(setups, setup{postgres: store == "postgres", neo4j: neo4j})
	}
	return setups, nil
}

func (s setup) String() string {
	store, graph := "SQLite", "embedded graph"
	if s.postgres {
		store = "PostgreSQL"
	}
	if s.neo4j {
		graph = "Neo4j"
	}
	return store + ", " + graph
}

// bench owns the files and processes of a run. A database is started when it is first needed.
type bench struct {
	options
	dialogue []rig.Step
	dir      string
	// domain and keys are those of every server; empty means the demo, and none.
	domain, keys    string
	postgres, neo4j *rig.Database
	cleanups        []func() error
}

func (b *bench) prepare() (err error) {
	if b.dir, err = os.MkdirTemp("", "grounder-load-"); err != nil {
		return err
	}
	b.cleanups = append(b.cleanups, func() error { return os.RemoveAll(b.dir) })
	if b.binary != "" {
		b.binary, err = filepath.Abs(b.binary)
		return err
	}
	b.binary = filepath.Join(b.dir, "grounder")
	_, err = rig.Output(exec.Command("go", "build", "-o", b.binary, "grounder/cmd/grounder"))
	return err
}

func (b *bench) close() (err error) {
	for _, cleanup := range slices.Backward(b.cleanups) {
		err = errors.Join(err, cleanup())
	}
	return err
}

// serve starts a server with its default settings, on an empty store.
func (b *bench) serve(ctx context.Context, s setup) (*rig.Server, error) {
	store, err := b.emptyStore(ctx, s)
	if err != nil {
		return nil, err
	}
	flags := []string{"--store", store, "--domain", b.domain}
	if s.neo4j {
		if err := b.needNeo4j(); err != nil {
			return nil, err
		}
		flags = append(flags, "--neo4j", b.neo4j.Address)
	}
	server, err := rig.Launch(b.binary, b.dir, b.keys, flags...)
	if err != nil {
		return nil, err
	}
	b.cleanups = append(b.cleanups, func() error {
		server.Kill()
		return nil
	})
	return server, server.Await()
}

func (b *bench) emptyStore(ctx context.Context, s setup) (location string, err error) {
	name := "load_" + strings.ToLower(rand.Text())
	if !s.postgres {
		return filepath.Join(b.dir, name+".db"), nil
	}
	if b.postgres == nil {
		if b.postgres, err = rig.StartPostgres(); err != nil {
			return "", err
		}
		b.cleanups = append(b.cleanups, b.postgres.Remove)
	}
	connection, err := pgx.Connect(ctx, b.postgres.Address)
	if err != nil {
		return "", err
	}
	defer connection.Close(ctx)
	_, err = connection.Exec(ctx, "CREATE SCHEMA "+name)
	return b.postgres.Address + "&search_path=" + name, err
}

func (b *bench) needNeo4j() (err error) {
	if b.neo4j != nil {
		return nil
	}
	if b.neo4j, err = rig.StartNeo4j(); err != nil {
		return err
	}
	b.cleanups = append(b.cleanups, b.neo4j.Remove)
	_, err = rig.Output(rig.Command(b.binary, b.dir, "import", "--domain", b.domain, "--neo4j", b.neo4j.Address))
	return err
}
