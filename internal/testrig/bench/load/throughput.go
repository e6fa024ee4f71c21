package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// throughput prints each setup's rate beside that of the bare handler.
func throughput(ctx context.Context, b *bench, setups []setup) error {
	bare, err := b.bare(ctx)
	if err != nil {
		return err
	}
	row := func(name string, s spell, cpu string) {
		fmt.Printf("| %-26s | %7.0f | %7.2f | %6.1f | %6.1f | %11s |\n",
			name, s.perSecond, s.perSecond/bare.perSecond, s.percentile(50), s.percentile(99), cpu)
	}
	fmt.Println("| store, graph               | turns/s | of bare | p50 ms | p99 ms | CPU ms/turn |")
	fmt.Println("|----------------------------|--------:|--------:|-------:|-------:|------------:|")
	row("bare handler", bare, "")
	for _, s := range setups {
		load, cpuSeconds, err := b.saturate(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", s, err)
		}
		row(s.String(), load, fmt.Sprintf("%.2f", 1000*cpuSeconds/float64(len(load.times))))
	}
	return nil
}

// saturate returns a spell of load on a warm server, and the processor time that the server's own process spent on it.
func (b *bench) saturate(ctx context.Context, s setup) (load spell, cpuSeconds float64, err error) {
	server, err := b.serve(ctx, s)
	if err != nil {
		return spell{}, 0, err
	}
	defer server.Kill()
	warmUp := time.Second
	if s.neo4j {
		warmUp = 3 * b.duration // Java compiles its hot code as it runs.
	}
	alone := caller{url: server.URL}
	if err := alone.converse(b.dialogue); err != nil {
		return spell{}, 0, err
	}
	if _, err := b.driveFor(ctx, server.URL, b.dialogue, warmUp); err != nil {
		return spell{}, 0, err
	}
	before, beforeErr := metric(server, "process_cpu_seconds_total")
	load, err = b.driveFor(ctx, server.URL, b.dialogue, b.duration)
	after, afterErr := metric(server, "process_cpu_seconds_total")
	return load, after - before, errors.Join(beforeErr, err, afterErr)
}
