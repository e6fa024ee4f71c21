package httpapi

import (
	"cmp"
	"fmt"
	"net/http"
	"sync"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"

	"grounder/internal/fair"
)

// Limits bound what callers may ask of the server. A zero field takes its value from DefaultLimits.
type Limits struct {
	// Body is the bytes in a request's body.
	Body int64
	// InFlight is the requests being served at once, which the keys share.
	InFlight int
	// Rate is the requests a second from one key's name, and how many it may send in a burst.
	Rate int
}

// DefaultLimits leave room for a batch of 1,000 long names with every character escaped.
var DefaultLimits = Limits{Body: 2 << 20, InFlight: 512, Rate: 20_000}

func (l Limits) withDefaults() Limits {
	return Limits{
		Body:     cmp.Or(l.Body, DefaultLimits.Body),
		InFlight: cmp.Or(l.InFlight, DefaultLimits.InFlight),
		Rate:     cmp.Or(l.Rate, DefaultLimits.Rate),
	}
}

func limitRate(config Config) gin.HandlerFunc {
	perSecond := config.Limits.Rate
	buckets := map[string]*rate.Limiter{"": rate.NewLimiter(rate.Limit(perSecond), perSecond)}
	for _, k := range config.Keys {
		buckets[k.caller.Name] = rate.NewLimiter(rate.Limit(perSecond), perSecond)
	}
	return func(c *gin.Context) {
		if !buckets[CallerOf(c.Request.Context()).Name].Allow() {
			c.Header("Retry-After", "1") // a bucket fills in a second
			refuse(c, http.StatusTooManyRequests, fmt.Sprintf("the key is over the rate limit of %d requests a second", perSecond))
		}
	}
}

// places are the requests in flight. Half of them are set aside in equal parts for the
// keys' names, so that one name can take the other half and its own part, and no more.
type places struct {
	mu   sync.Mutex
	held map[string]int
	// own is each name's part, and common what is free of the rest.
	own, common int
}

func (p *places) take(name string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.held[name] >= p.own {
		if p.common == 0 {
			return false
		}
		p.common--
	}
	p.held[name]++
	return true
}

func (p *places) give(name string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.held[name]--; p.held[name] >= p.own {
		p.common++
	}
}

// limitInFlight also names the caller to the graph's own queues, where there is another to be fair to.
func limitInFlight(config Config) gin.HandlerFunc {
	limit, p := config.Limits.InFlight, &places{held: map[string]int{}}
	for _, k := range config.Keys {
		p.held[k.caller.Name] = 0
	}
	names := len(p.held)
	p.own = limit / 2 / max(1, names)
	p.common = limit - names*p.own
	return func(c *gin.Context) {
		name := CallerOf(c.Request.Context()).Name
		if !p.take(name) {
			c.Header("Retry-After", "1")
			refuse(c, http.StatusServiceUnavailable, fmt.Sprintf("the key has all that it may of the in-flight limit of %d requests", limit))
			return
		}
		defer p.give(name)
		if names > 1 {
			c.Request = c.Request.WithContext(fair.For(c.Request.Context(), name))
		}
		c.Next()
	}
}

func limitBody(limits Limits) gin.HandlerFunc {
	return func(c *gin.Context) {
		if c.Request.ContentLength > limits.Body {
			refuse(c, http.StatusRequestEntityTooLarge, bodyTooLarge(limits.Body))
			return
		}
		callOf(c.Request.Context()).bodyLimit = limits.Body
		c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, limits.Body)
	}
}

func bodyTooLarge(limit int64) string {
	return fmt.Sprintf("the request is over the body limit of %d bytes", limit)
}
