package llm

import (
	"sync"
	"time"
)

const (
	breakerFailures = 3
	breakerPause    = 30 * time.Second
	longestPause    = 5 * time.Minute
)

// breaker stops the calls to a model that keeps failing, and lets one through
// after each pause to see whether it is back. The zero breaker is closed.
type breaker struct {
	mutex     sync.Mutex
	failures  int
	openUntil time.Time
}

func (b *breaker) allows(now time.Time) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if now.Before(b.openUntil) {
		return false
	}
	if b.failures >= breakerFailures {
		b.openUntil = now.Add(breakerPause) // this call is the probe; the others keep away
	}
	return true
}

// failed counts a failure. An endpoint that asked to be left for a while is left, even after its first.
func (b *breaker) failed(now time.Time, retryAfter time.Duration) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	pause := min(retryAfter, longestPause)
	if b.failures++; b.failures >= breakerFailures {
		pause = max(pause, breakerPause)
	}
	if until := now.Add(pause); until.After(b.openUntil) {
		b.openUntil = until
	}
}

func (b *breaker) succeeded() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.failures, b.openUntil = 0, time.Time{}
}
