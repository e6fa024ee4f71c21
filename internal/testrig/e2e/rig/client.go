package rig

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
)

// Call is one request to a server.
type Call struct {
	Method, URL            string
	Secret, IdempotencyKey string
	// Body is sent as JSON, unless it is nil.
	Body any
}

// Reply is a server's answer.
type Reply struct {
	Status int
	Body   []byte
}

// client uses no proxy, and keeps a connection open for each of many callers.
var client = &http.Client{Timeout: Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 1024}}

// Do sends the request. An error means that no whole answer came.
func (c Call) Do() (Reply, error) {
	var body []byte
	if c.Body != nil {
		var err error
		if body, err = json.Marshal(c.Body); err != nil {
			return Reply{}, err
		}
	}
	request, err := http.NewRequest(c.Method, c.URL, bytes.NewReader(body))
	if err != nil {
		return Reply{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Secret != "" {
		request.Header.Set("Authorization", "Bearer "+c.Secret)
	}
	if c.IdempotencyKey != "" {
		request.Header.Set("Idempotency-Key", c.IdempotencyKey)
	}
	response, err := client.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return Reply{Status: response.StatusCode, Body: body}, err
}
