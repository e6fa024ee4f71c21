package neo4j_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/memory"
	"grounder/graphdb/neo4j"
	"grounder/internal/fair"
	"grounder/ontology"
)

// wire stands between a client and the test server, and can fail as a server does.
type wire struct {
	net.Listener
	frozen, down atomic.Bool
	connections  sync.Map
	accepted     atomic.Int32
	// cutAfter, if positive, is how many more bytes the server sends before every connection is cut.
	cutAfter atomic.Int64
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
		go io.Copy(faulty{client, w}, server) //nolint:errcheck // Either end may hang up.
		_, _ = io.Copy(server, client)
	}
}

// faulty loses what is written while its wire is frozen, and cuts the wire when that is due.
type faulty struct {
	to io.Writer
	*wire
}

func (f faulty) Write(data []byte) (int, error) {
	if size := int64(len(data)); f.cutAfter.Load() > 0 && f.cutAfter.Add(-size) <= 0 {
		f.cut()
	}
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
	for i := range 4 * connections {
		readers.Go(func() {
			_, err := graph.Entities(t.Context(), "visit", []string{strconv.Itoa(i)})
			if !errors.Is(err, graphdb.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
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

func TestAnImportOutlastsADroppedConnectionWhereverItFalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it imports seven times")
	}
	t.Parallel()
	domain, w := graphtest.Import(t, graphtest.Library()), newWire(t)
	source, err := memory.Load(os.DirFS(domain.Dir), domain.Ontology)
	must(t, err)
	server := w.connect(t)
	// The answers to one batch take some 600 bytes, so the cuts fall on its begin, its statements and its commit.
	for after := int64(1); after < 700; after += 100 {
		cuts := 0
		must(t, server.Import(t.Context(), domain.Ontology, source, func(int, int) {
			if w.cutAfter.Load() <= 0 {
				cuts++
				w.cutAfter.Store(after)
			}
		}))
		if w.cutAfter.Store(0); cuts < 2 {
			t.Fatalf("no connection was cut after %d bytes", after)
		}
	}
	books := cypher.Labels(domain.Ontology.Type("book").Labels)
	stored := graphtest.Execute(t, "RETURN COUNT { ("+books+") }, COUNT { ()-[:WROTE]->("+books+") }", nil)
	same(t, "books and edges", stored.Records[0].Values, []any{int64(6), int64(7)})
}

func TestAStreamThatIsCutGivesEachEntityOnce(t *testing.T) {
	o, w := newOwn(t), newWire(t)
	o.write(`UNWIND range(1, 12000) AS i CREATE (<Visit> {id: 'v' + i})`)
	graph, err := w.connect(t).Graph(t.Context(), o.ontology)
	must(t, err)
	seen, given := map[string]bool{}, 0
	must(t, graph.Names(t.Context(), "visit", 0, func(names graphdb.Names) error {
		if seen[names.Key], given = true, given+1; given == 100 {
			w.cut()
		}
		return nil
	}))
	same(t, "distinct and given", []int{len(seen), given}, []int{12000, 12000})
}

func TestABusyServerIsNotAnAbsentOne(t *testing.T) {
	o := newOwn(t)
	o.write(`CREATE (<Visit> {id: 'a'})`)
	graph := o.open()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	// A stream that is being read keeps its place.
	var hold func() error
	hold = func() error {
		return graph.Names(fair.For(ctx, "greedy"), "visit", 0, func(graphdb.Names) error {
			must(t, graph.Ping(fair.For(t.Context(), "other")))
			return hold()
		})
	}
	if err := hold(); !errors.Is(err, fair.ErrBusy) || !errors.Is(err, graphdb.ErrUnavailable) {
		t.Errorf("got %v, want it busy", err)
	}
}

func TestBadSettingsAreFaultsAndNoOutage(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ database, zone, want string }{{"nowhere", "UTC", "NEO4J_DATABASE"}, {"", "EST", `timezone "EST"`}} {
		o, err := ontology.Parse([]byte(strings.Replace(ownGraph, "Asia/Seoul", test.zone, 1)))
		must(t, err)
		server, err := neo4j.Connect(neo4j.Config{URI: graphtest.Neo4j(t), Database: test.database})
		must(t, err)
		if _, err := server.Graph(t.Context(), o); err == nil || errors.Is(err, graphdb.ErrUnavailable) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want a fault that names %s", err, test.want)
		}
		must(t, server.Close())
	}
}

func TestConnectRefusesABadAddressWithoutRepeatingIt(t *testing.T) {
	for _, uri := range []string{"", "127.0.0.1", "bolt://neo4j:hunter2@127.0.0.1:1", "bolt://neo4j:hunter2@%zz", "http://127.0.0.1:1"} {
		if _, err := neo4j.Connect(neo4j.Config{URI: uri}); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", uri, err)
		}
	}
}
