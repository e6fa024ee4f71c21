package neo4j_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/graphdb/neo4j"
)

// wire stands between a client and the test server, and can fail as a server does.
type wire struct {
	net.Listener
	frozen, down atomic.Bool
	connections  sync.Map
	accepted     atomic.Int32
}

func newWire(t *testing.T) *wire {
	server, err := url.Parse(graphtest.Neo4j(t))
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	w := &wire{Listener: listener}
	t.Cleanup(func() {
		listener.Close()
		w.cut()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go w.relay(client, server.Host)
		}
	}()
	return w
}

func (w *wire) relay(client net.Conn, address string) {
	defer client.Close()
	w.connections.Store(client, nil)
	w.accepted.Add(1)
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	if !w.down.Load() {
		go io.Copy(freezable{client, &w.frozen}, server) //nolint:errcheck // Either end may hang up.
		_, _ = io.Copy(server, client)
	}
}

// freezable loses what is written while it is frozen.
type freezable struct {
	to     io.Writer
	frozen *atomic.Bool
}

func (f freezable) Write(data []byte) (int, error) {
	if f.frozen.Load() {
		return len(data), nil
	}
	return f.to.Write(data)
}

func (w *wire) cut() {
	for connection := range w.connections.Range {
		connection.(net.Conn).Close()
	}
}

func (w *wire) connect(t *testing.T) *neo4j.Server {
	server, err := neo4j.Connect(neo4j.Config{URI: "bolt://" + w.Addr().String()})
	must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	return server
}

func TestAnOutageIsNeverAbsenceAndPasses(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Visit> {id: 'a'})`)
	w := newWire(t)
	server := w.connect(t)
	graph, err := server.Graph(t.Context(), o.ontology)
	must(t, err)
	read := func() error {
		found, err := graph.Entities(t.Context(), "visit", []string{"a"})
		if err == nil && len(found) != 1 {
			t.Errorf("found %v, want the visit", found)
		}
		return err
	}

	w.cut()
	must(t, read()) // A restart between two calls goes unnoticed.

	w.down.Store(true)
	w.cut()
	_, runErr := graph.Run(t.Context(), graphdb.Query{Set: graphdb.Set{Type: "visit"}})
	_, openErr := server.Graph(t.Context(), o.ontology)
	namesErr := graph.Names(t.Context(), "visit", 0, func(graphdb.Names) error { return nil })
	for _, err := range []error{read(), runErr, openErr, namesErr, graph.Ping(t.Context())} {
		if !errors.Is(err, graphdb.ErrUnavailable) {
			t.Errorf("down: got %v, want ErrUnavailable", err)
		}
	}
	w.down.Store(false)
	must(t, read())

	w.frozen.Store(true)
	if err := read(); !errors.Is(err, graphdb.ErrUnavailable) || !strings.Contains(err.Error(), "does not answer") {
		t.Errorf("frozen: got %v, want ErrUnavailable from a probe and not from the deadline", err)
	}
	w.frozen.Store(false)
	must(t, read())
}

func TestAnOutageReachesReadsThatWaitForAConnection(t *testing.T) {
	const connections = 100
	w := newWire(t)
	graph, err := w.connect(t).Graph(t.Context(), newOwn(t).ontology)
	must(t, err)

	w.frozen.Store(true)
	var readers sync.WaitGroup
	for range 4 * connections {
		readers.Go(func() {
			if err := graph.Ping(t.Context()); !errors.Is(err, graphdb.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v, want ErrUnavailable from the outage and not from the deadline", err)
			}
		})
	}
	for w.accepted.Load() < connections {
		time.Sleep(time.Millisecond)
	}
	w.down.Store(true)
	w.cut()
	readers.Wait()
}

func TestConnectRefusesABadAddressWithoutRepeatingIt(t *testing.T) {
	for _, uri := range []string{"", "127.0.0.1", "bolt://neo4j:hunter2@127.0.0.1:1", "bolt://neo4j:hunter2@%zz", "http://127.0.0.1:1"} {
		if _, err := neo4j.Connect(neo4j.Config{URI: uri}); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", uri, err)
		}
	}
}
