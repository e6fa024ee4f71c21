package main

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"grounder/dialog"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/terminal"
)

// neo4jRefresh is the default of --refresh for a graph that others write to.
const neo4jRefresh = 5 * time.Minute

// settings are the flags of serve, beside those of its source.
type settings struct {
	listen               string
	refresh, sweep, wait time.Duration
	logLevel             slog.Level
	dialog               dialog.Config
	http                 httpapi.Config
	model                *modelFlags
}

func addSettings(flags *pflag.FlagSet) *settings {
	s := &settings{}
	flags.StringVar(&s.listen, "listen", "127.0.0.1:8080", "the `address` to serve on; any but loopback needs GROUNDER_KEYS")
	flags.StringVar(&s.dialog.Store, "store", "grounder.db", "where conversations are kept: a SQLite `file` or a postgres:// URL")
	flags.DurationVar(&s.dialog.TTL, "ttl", dialog.DefaultTTL, "how long a conversation may be idle")
	flags.DurationVar(&s.dialog.Retention, "retention", dialog.DefaultRetention, "how long an expired conversation is kept")
	flags.DurationVar(&s.sweep, "sweep", time.Minute, "how often to remove what is past its retention; 0 is never")
	flags.DurationVar(&s.refresh, "refresh", 0, "how often to reread the domain and its names; 0 is never (default 5m with --neo4j, else 0)")
	flags.DurationVar(&s.wait, "wait", 0, "how long to wait at the start for a graph or store that does not answer")
	flags.StringSliceVar(&s.http.ReconcileOrigins, "reconcile-origins", httpapi.OpenRefineOrigins,
		"the `origins` whose pages may call /reconcile; * is any, and \"\" none")

	flags.Int64Var(&s.http.Limits.Body, "max-body", httpapi.DefaultLimits.Body, "the most `bytes` in a request's body")
	flags.IntVar(&s.http.Limits.InFlight, "max-in-flight", httpapi.DefaultLimits.InFlight, "the most requests served at once")
	flags.IntVar(&s.http.Limits.Rate, "max-rate", httpapi.DefaultLimits.Rate, "the most requests a second from one key")
	limits := dialog.DefaultLimits()
	flags.IntVar(&s.dialog.Limits.Text, "max-text", limits.Text, "the most characters in a text or a name")
	flags.IntVar(&s.dialog.Limits.Mentions, "max-mentions", limits.Mentions, "the most mentions, or answers, in a turn")
	flags.IntVar(&s.dialog.Limits.Batch, "max-batch", limits.Batch, "the most queries in a call to /match")
	flags.IntVar(&s.dialog.Limits.Turns, "max-turns", limits.Turns, "the most turns in a conversation")

	s.model = addModel(flags)

	flags.TextVar(&s.logLevel, "log-level", slog.LevelInfo, "the least `level` that is logged: debug, info, warn or error")
	flags.BoolVar(&s.http.LogText, "log-text", false, "also log what users type")
	return s
}

// complete checks the flags, and fills in what follows from them and the environment.
func (s *settings) complete(flags *pflag.FlagSet, source *source, logs io.Writer) (err error) {
	flags.Visit(func(flag *pflag.Flag) { err = cmp.Or(err, checkQuantity(flag)) })
	if err != nil {
		return err
	}
	if s.http.Keys, err = httpapi.ParseKeys(os.Getenv("GROUNDER_KEYS")); err != nil {
		return fmt.Errorf("GROUNDER_KEYS: %w", err)
	}
	if source.neo4jURI != "" && !flags.Changed("refresh") {
		s.refresh = neo4jRefresh
	}
	options := &slog.HandlerOptions{Level: s.logLevel}
	s.http.Log = slog.New(slog.NewJSONHandler(logs, options))
	if terminal.Is(logs) {
		s.http.Log = slog.New(slog.NewTextHandler(logs, options))
	}
	s.http.Version = release()
	s.http.Metrics = httpapi.NewMetrics()
	s.dialog.Observer = s.http.Metrics.Observer()
	return s.model.apply(&s.dialog, s.http.Log)
}

// checkQuantity refuses a negative figure, and a zero that would silently mean the default.
func checkQuantity(flag *pflag.Flag) error {
	kind, value := flag.Value.Type(), flag.Value.String()
	switch {
	case kind != "duration" && !strings.HasPrefix(kind, "int"):
		return nil
	case strings.HasPrefix(value, "-"):
		return fmt.Errorf("--%s cannot be negative", flag.Name)
	case (value == "0" || value == "0s") && (strings.HasPrefix(flag.Name, "max-") || flag.Name == "ttl" || flag.Name == "retention"):
		return fmt.Errorf("--%s must be above zero", flag.Name)
	}
	return nil
}
