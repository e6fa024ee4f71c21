package httpapi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = readTimeout + callTimeout + 30*time.Second
	idleTimeout   = 2 * time.Minute
	// drainTimeout fits in the 30 seconds that Kubernetes allows after SIGTERM.
	drainTimeout = 25 * time.Second
	mostHeader   = 64 << 10
)

// Server listens from the start, so that /healthz answers while the index is
// built. Until it is given its handler, everything else is 503.
type Server struct {
	listener net.Listener
	handler  atomic.Pointer[http.Handler]
}

// Listen binds an address. With no keys it refuses any but a loopback one.
func Listen(address string, keys Keys) (*Server, error) {
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q; give a host and a port, such as 127.0.0.1:8080: %w", address, err)
	}
	if len(keys) == 0 && !resolved.IP.IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address: with no keys anyone who reached it could do anything, so set GROUNDER_KEYS", address)
	}
	listener, err := net.ListenTCP("tcp", resolved)
	if err != nil {
		return nil, err
	}
	server := &Server{listener: listener}
	server.Handle(http.HandlerFunc(starting))
	return server, nil
}

// URL says where the server listens.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Handle sends the requests that arrive from now on to a handler.
func (s *Server) Handle(handler http.Handler) { s.handler.Store(&handler) }

// Run serves until the context ends, and then finishes the requests in flight.
func (s *Server) Run(ctx context.Context, log *slog.Logger) error {
	server := &http.Server{
		Handler:           http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load()).ServeHTTP(w, r) }),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    mostHeader,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		return errors.Join(fmt.Errorf("requests were still in flight after %s", drainTimeout), server.Close())
	}
	return nil
}

func starting(w http.ResponseWriter, r *http.Request) {
	var body any = alive
	w.Header().Set("Content-Type", "application/json")
	if r.URL.Path != "/healthz" {
		body = newProblem(http.StatusServiceUnavailable, "the service is starting: the index of names is being built")
		w.Header().Set("Content-Type", problemJSON)
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(body) // it fails only if the caller has gone
}
