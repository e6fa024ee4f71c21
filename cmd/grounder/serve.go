package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/internal/store"
	"grounder/internal/transport/console"
	"grounder/internal/transport/httpapi"
)

func newServe() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the HTTP API",
		Long: `Serves a domain until it is interrupted, and then finishes the turns in flight.

GROUNDER_KEYS lists the callers as name:role:secret, separated by commas; the roles are
agent, approver and admin. With no keys the service is open, on loopback only.`,
		Example: `  grounder serve
  grounder serve --domain ./mine --neo4j bolt://localhost:7687
  GROUNDER_KEYS=bot:agent:SECRET grounder serve --listen :8080 --store postgres://db/grounder`,
		Args: cobra.NoArgs,
	}
	command.Flags().SortFlags = false
	source := addSource(command)
	settings := addSettings(command.Flags())
	command.RunE = func(command *cobra.Command, _ []string) error {
		if err := settings.complete(command.Flags(), source, command.ErrOrStderr()); err != nil {
			return err
		}
		defer source.Close()
		ctx, stop := interruptible(command.Context())
		defer stop()
		return serve(ctx, source, settings)
	}
	return command
}

// interruptible returns a context that the first signal to stop ends. A second ends the process at once.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// serve listens first and opens the service after, so that /healthz answers during a long build.
func serve(ctx context.Context, source *source, s *settings) error {
	server, err := httpapi.Listen(s.listen, s.http.Keys)
	if err != nil {
		return err
	}
	log := s.http.Log
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	drained := make(chan error, 1)
	go func() {
		drained <- server.Run(ctx, log)
		stop()
	}()

	service, err := openPatiently(ctx, source, s)
	if err != nil {
		if ctx.Err() != nil {
			err = nil // it was told to stop
		}
		stop()
		return errors.Join(err, <-drained)
	}
	releaseMemory()
	upkeep := upkeep{service: service, source: source, log: log, metrics: s.http.Metrics}
	s.http.Reload = upkeep.reload
	s.http.Mounts = mounts()
	server.Handle(httpapi.New(service, s.http))
	grounder := service.Grounder()
	for _, doubt := range grounder.Ontology().Doubts(grounder.Values) {
		log.Warn("check the domain", "doubt", doubt.String())
	}
	log.Info("ready", "url", server.URL(), "domain", grounder.Ontology().Name,
		"names", grounder.Index().Names, "keys", len(s.http.Keys), "version", release())

	var chores sync.WaitGroup
	chores.Go(func() { every(ctx, s.refresh, upkeep.refresh) })
	chores.Go(func() { every(ctx, s.sweep, upkeep.sweep) })
	err = <-drained
	chores.Wait()
	log.Info("stopped")
	return errors.Join(err, service.Close())
}

// mounts lists what is served beside the API.
func mounts() []httpapi.Mount {
	page := console.Handler()
	return []httpapi.Mount{
		{Path: "/", Handler: page, Public: true},
		{Path: console.FilesPath, Handler: page, Public: true},
	}
}

// openPatiently tries again while the graph or the store does not answer, for as long as --wait allows.
func openPatiently(ctx context.Context, source *source, s *settings) (*dialog.Service, error) {
	deadline := time.Now().Add(s.wait)
	for {
		service, err := source.open(ctx, s.dialog)
		down := errors.Is(err, graphdb.ErrUnavailable) || errors.Is(err, store.ErrUnavailable)
		if !down || time.Now().After(deadline) {
			return service, err
		}
		s.http.Log.Warn("waiting to start", "error", err.Error())
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(time.Second):
		}
	}
}
