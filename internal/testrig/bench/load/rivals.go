package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"grounder/internal/testrig/e2e/rig"
)

const (
	rivalItems = 200_000
	// heavyAskers and slowSenders are how many requests the greedy key has open at once.
	heavyAskers, slowSenders = 32, 512

	rivalOntology = "name: rivals\ntypes:\n  item: {file: items.csv, key: id, attributes: {batch: {}, size: {kind: number}}}\n"
	lightQuery    = `{"query": {"of": {"type": "item", "where": [{"is": {"id": "item:i7"}}]}, "show": [{"field": "size"}]}}`
	heavyQuery    = `{"query": {"of": {"type": "item"}, "group_by": [{"field": "batch"}], "show": [{"figure": "sum", "field": "size"}]}}`
)

// rivals prints how one key's light questions fare beside each way in which another can be greedy.
func rivals(ctx context.Context, b *bench, setups []setup) error {
	b.domain, b.keys = filepath.Join(b.dir, "rivals"), "modest:agent:modest,greedy:agent:greedy"
	if err := writeRivalDomain(b.domain); err != nil {
		return err
	}
	fmt.Println("| store, graph | the other key | p50 ms | p99 ms | refused | its answers |\n|---|---|--:|--:|--:|--:|")
	for _, s := range setups {
		server, err := b.serve(ctx, s)
		if err != nil {
			return err
		}
		for _, greed := range []struct {
			name    string
			callers int
			act     func(ctx context.Context, url string, answered *atomic.Int64) error
		}{
			{"is idle", 0, nil},
			{fmt.Sprintf("leaves %d bodies unfinished", slowSenders), slowSenders, sendSlowly},
			{fmt.Sprintf("asks %d heavy groupings at once", heavyAskers), heavyAskers, askHeavily},
		} {
			var answered atomic.Int64
			during, stop := context.WithTimeout(ctx, b.duration)
			var greedy errgroup.Group
			for range greed.callers {
				greedy.Go(func() error { return greed.act(during, server.URL, &answered) })
			}
			took, refused, err := askLightly(during, server.URL)
			stop()
			inTime := answered.Load()
			if err := errors.Join(err, greedy.Wait(), ctx.Err()); err != nil {
				return fmt.Errorf("%s: %w", s, err)
			}
			fmt.Printf("| %s | %s | %.1f | %.1f | %d of %d | %d |\n", s, greed.name, took.percentile(50), took.percentile(99), refused, len(took), inTime)
		}
		server.Kill()
	}
	return nil
}

func writeRivalDomain(folder string) error {
	items := []byte("id,batch,size\n")
	for i := range rivalItems {
		items = fmt.Appendf(items, "i%d,b%d,%d\n", i, i%(rivalItems/10), i%97)
	}
	return errors.Join(os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(folder, "ontology.yaml"), []byte(rivalOntology), 0o600),
		os.WriteFile(filepath.Join(folder, "items.csv"), items, 0o600))
}

// ask reports whether a query was answered. Any outcome but an answer or a 503 is an error.
func ask(url, secret, query string) (bool, error) {
	reply, err := rig.Call{Method: http.MethodPost, URL: url + "/ground", Secret: secret, Body: json.RawMessage(query)}.Do()
	if err != nil || reply.Status == http.StatusServiceUnavailable {
		return false, err
	}
	if reply.Status != http.StatusOK || !strings.Contains(string(reply.Body), `"table"`) {
		return false, fmt.Errorf("got %d: %.500s", reply.Status, reply.Body)
	}
	return true, nil
}

// askLightly asks at least once, with a pause between questions as a real caller has.
func askLightly(ctx context.Context, url string) (took times, refused int, err error) {
	for len(took) == 0 || ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
		began := time.Now()
		answered, err := ask(url, "modest", lightQuery)
		if err != nil {
			return nil, 0, err
		}
		if took = append(took, time.Since(began)); !answered {
			refused++
		}
	}
	return took, refused, nil
}

func askHeavily(ctx context.Context, url string, answers *atomic.Int64) error {
	for ctx.Err() == nil {
		answered, err := ask(url, "greedy", heavyQuery)
		if err != nil {
			return err
		}
		if answered {
			answers.Add(1)
		}
	}
	return nil
}

func sendSlowly(ctx context.Context, url string, _ *atomic.Int64) error {
	connection, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	if err != nil {
		return err
	}
	defer connection.Close()
	_, err = io.WriteString(connection, "POST /ground HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer greedy\r\nContent-Length: 100\r\n\r\n{")
	<-ctx.Done()
	return err
}
