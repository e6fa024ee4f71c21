package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const soakSamples = 10

// soak prints a server's memory at even steps of a long spell of load.
func soak(ctx context.Context, b *bench, setups []setup) error {
	fmt.Println("| store, graph               |  after |     turns | turns/s | resident MiB | goroutines |")
	fmt.Println("|----------------------------|-------:|----------:|--------:|-------------:|-----------:|")
	for _, s := range setups {
		server, err := b.serve(ctx, s)
		if err != nil {
			return err
		}
		began, turns := time.Now(), 0
		for range soakSamples {
			load, err := b.driveFor(ctx, server.URL, b.dialogue, b.soak/soakSamples)
			resident, residentErr := metric(server, "process_resident_memory_bytes")
			goroutines, goroutinesErr := metric(server, "go_goroutines")
			if err := errors.Join(err, residentErr, goroutinesErr); err != nil {
				return fmt.Errorf("%s: %w", s, err)
			}
			turns += len(load.times)
			fmt.Printf("| %-26s | %6s | %9d | %7.0f | %12.0f | %10.0f |\n",
				s, time.Since(began).Round(time.Second), turns, load.perSecond, resident/(1<<20), goroutines)
		}
		server.Kill()
	}
	return nil
}
