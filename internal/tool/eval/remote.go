package eval

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

const (
	callTimeout      = time.Minute
	maxResponseBytes = 64 << 20
	// A call that the server's rate limit turns away is tried this often, and waits at most so long each time.
	mostTries   = 20
	longestWait = 10 * time.Second
)

var errForbidden = errors.New("the server does not accept the key for this")

// remote is a running server.
type remote struct {
	base   *url.URL
	key    string
	client http.Client
}

// Remote returns the server at an address, once it has said that it is ready. The key may be empty.
func Remote(ctx context.Context, address, key string) (Target, error) {
	base, err := url.Parse(address)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("a server's URL must look like http://127.0.0.1:8080")
	}
	r := &remote{base: base, key: key, client: http.Client{
		Timeout: callTimeout,
		// The cases and the key go only where the user sent them.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if _, err := call[struct{}](ctx, r, http.MethodGet, base.JoinPath("readyz"), nil); err != nil {
		return nil, fmt.Errorf("no server is ready at %s: %w", base.Redacted(), err)
	}
	return r, nil
}

func (r *remote) Match(ctx context.Context, request wire.MatchRequest) (wire.MatchResponse, error) {
	return post[wire.MatchResponse](ctx, r, "match", request)
}

func (r *remote) Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	return post[wire.GroundResponse](ctx, r, "ground", request)
}

func (r *remote) Stats(ctx context.Context, since time.Time) (dialog.Stats, error) {
	address := r.base.JoinPath("stats")
	address.RawQuery = url.Values{"from": {since.UTC().Format(time.RFC3339Nano)}}.Encode()
	return call[dialog.Stats](ctx, r, http.MethodGet, address, nil)
}

func post[Response, Request any](ctx context.Context, r *remote, path string, request Request) (response Response, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return response, err
	}
	return call[Response](ctx, r, http.MethodPost, r.base.JoinPath(path), body)
}

func call[Response any](ctx context.Context, r *remote, method string, address *url.URL, body []byte) (response Response, err error) {
	got, err := r.send(ctx, method, address, body)
	for tries := 1; err == nil && got.status == http.StatusTooManyRequests && tries < mostTries; tries++ {
		select {
		case <-ctx.Done():
			return response, ctx.Err()
		case <-time.After(got.wait):
			got, err = r.send(ctx, method, address, body)
		}
	}
	switch {
	case err != nil:
		return response, err
	case got.status == http.StatusUnauthorized || got.status == http.StatusForbidden:
		return response, fmt.Errorf("%w (GROUNDER_KEY): %w", errForbidden, got.problem(address))
	case got.status == http.StatusTooManyRequests:
		return response, got.problem(address)
	case got.status != http.StatusOK:
		return response, refusal{got.problem(address)}
	}
	if err := json.Unmarshal(got.body, &response); err != nil {
		return response, refusal{fmt.Errorf("the answer from %s is not grounder's: %w", address.Redacted(), err)}
	}
	return response, nil
}

// received is an HTTP response, read whole.
type received struct {
	status int
	// wait is how long to wait before trying again.
	wait time.Duration
	body []byte
}

func (r *remote) send(ctx context.Context, method string, address *url.URL, body []byte) (received, error) {
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return received{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if r.key != "" {
		request.Header.Set("Authorization", "Bearer "+r.key)
	}
	response, err := r.client.Do(request)
	if err != nil {
		return received{}, err
	}
	defer response.Body.Close()
	got := received{status: response.StatusCode, wait: time.Second}
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16); err == nil {
		got.wait = min(time.Duration(seconds)*time.Second, longestWait)
	}
	got.body, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	return got, err
}

func (r received) problem(address *url.URL) error {
	var document struct{ Detail string }
	if json.Unmarshal(r.body, &document) != nil || document.Detail == "" {
		document.Detail = http.StatusText(r.status)
	}
	return fmt.Errorf("HTTP %d from %s: %s", r.status, address.Redacted(), document.Detail)
}
