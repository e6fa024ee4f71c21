package llm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

// mostBody is the cap on a response, after decompression.
const mostBody = 1 << 20

// badKey finds the 400 that some endpoints give for a bad key. It needs bare
// quotes, which a user's text does not have when an error repeats it in JSON.
var badKey = regexp.MustCompile(`(?i)[{,]\s*"(?:reason|code|message)"\s*:\s*"(?:please pass a valid |incorrect |invalid[ _])?api[ _]key`)

// fault is a response that go-openai is not to see, or the lack of one.
type fault struct {
	failure    failure
	status     int
	retryAfter time.Duration
}

func (f *fault) Error() string { return fmt.Sprintf("%s (status %d)", f.failure, f.status) }

// guard is go-openai's HTTP client, and adds what that lacks: a cap on the body,
// and notice of an error that comes with a 200. Its every error is a *fault.
// It follows no redirect, so neither the key nor a user's text goes anywhere else.
type guard struct{ transport http.RoundTripper }

func (g guard) Do(request *http.Request) (*http.Response, error) {
	response, err := g.transport.RoundTrip(request)
	if err != nil {
		return nil, &fault{failure: unreachable}
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, mostBody+1))
	response.Body.Close()
	failure := failureOfStatus(response.StatusCode)
	switch {
	case failure == rejected && badKey.Match(body):
		failure = unauthorized
	case failure != "":
	case err != nil:
		failure = unreachable
	case len(body) > mostBody:
		failure = tooLarge
	case carriesError(body):
		failure = serverError
	default:
		response.Body = io.NopCloser(bytes.NewReader(body))
		return response, nil
	}
	return nil, &fault{failure, response.StatusCode, retryAfter(response.Header.Get("Retry-After"), time.Now())}
}

func carriesError(body []byte) bool {
	var envelope struct{ Error, Choices json.RawMessage }
	holds := func(field json.RawMessage) bool {
		return len(field) > 0 && string(field) != "null" && string(field) != "[]"
	}
	return json.Unmarshal(body, &envelope) == nil && holds(envelope.Error) && !holds(envelope.Choices)
}

// retryAfter reads the header in either of its forms, seconds or a date. Anything else is zero.
func retryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestPause.Seconds()) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(max(date.Sub(now), 0), longestPause)
	}
	return 0
}
