// Package llmtest is an OpenAI-compatible server on loopback, for tests.
package llmtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/sashabaranov/go-openai"
)

// The counts that Say reports.
const (
	PromptTokens    = 100
	TokensPerAnswer = 10
)

// Request is a chat completion that the server was asked for.
type Request struct {
	openai.ChatCompletionRequest
	// MaxTokens stands in for the embedded field, which is deprecated.
	MaxTokens int `json:"max_tokens"`
	// Number counts the server's requests from 1.
	Number int
	HTTP   *http.Request
}

// Server records its requests.
type Server struct {
	// URL is the endpoint's base.
	URL      string
	mutex    sync.Mutex
	requests []Request
}

// Serve answers with respond until the test ends.
func Serve(t testing.TB, respond func(http.ResponseWriter, Request)) *Server {
	s, routes := &Server{}, http.NewServeMux()
	routes.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		request := Request{HTTP: r}
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		s.mutex.Lock()
		request.Number = len(s.requests) + 1
		s.requests = append(s.requests, request)
		s.mutex.Unlock()
		respond(w, request)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// Requests returns those that have come so far.
func (s *Server) Requests() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

// Saying responds to every request with the same answers.
func Saying(answers ...string) func(http.ResponseWriter, Request) {
	return func(w http.ResponseWriter, _ Request) { Say(w, answers...) }
}

// Say writes a completion with one choice for each answer.
func Say(w http.ResponseWriter, answers ...string) {
	response := openai.ChatCompletionResponse{
		Usage: openai.Usage{PromptTokens: PromptTokens, CompletionTokens: TokensPerAnswer * len(answers)},
	}
	for _, answer := range answers {
		response.Choices = append(response.Choices, openai.ChatCompletionChoice{Message: openai.ChatCompletionMessage{Content: answer}})
	}
	_ = json.NewEncoder(w).Encode(response) // a client that has gone is its test's business
}
