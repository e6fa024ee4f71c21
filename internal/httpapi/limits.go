package httpapi

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"
)

// Limits bound what callers may ask of the server. A zero field takes its value from DefaultLimits.
type Limits struct {
	// Body is the bytes in a request's body.
	Body int64
	// InFlight is the requests being served at once.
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

func limitInFlight(limits Limits) gin.HandlerFunc {
	slots := make(chan struct{}, limits.InFlight)
	return func(c *gin.Context) {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
			c.Next()
		default:
			c.Header("Retry-After", "1")
			refuse(c, http.StatusServiceUnavailable, fmt.Sprintf("the server is at its in-flight limit of %d requests", limits.InFlight))
		}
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
