package llm

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sashabaranov/go-openai"
)

const (
	mostAttempts = 3
	firstBackOff = 200 * time.Millisecond
	// mostAnswer is the bytes of an answer that are read and stored.
	mostAnswer = 8 << 10
)

// endpoint makes chat completions.
type endpoint struct {
	api     *openai.Client
	backOff time.Duration
}

// outcome is what came of one or more requests: answers, or else a failure.
type outcome struct {
	answers    []string
	tokens     tokens
	failure    failure
	status     int
	retryAfter time.Duration
	// atLimit says that an answer stopped at the allowance of tokens.
	atLimit bool
}

func newEndpoint(url, key string) *endpoint {
	config := openai.DefaultConfig(key)
	config.BaseURL = strings.TrimSuffix(strings.TrimRight(url, "/"), "/chat/completions")
	config.HTTPClient = guard{http.DefaultTransport}
	return &endpoint{openai.NewClientWithConfig(config), firstBackOff}
}

// complete tries again after a failure that may pass, unless the wait would outlast the deadline.
func (e *endpoint) complete(ctx context.Context, request openai.ChatCompletionRequest) outcome {
	for attempt, backOff := 1, e.backOff; ; attempt, backOff = attempt+1, 2*backOff {
		got := e.attempt(ctx, request)
		wait := max(got.retryAfter, backOff/2+rand.N(backOff))
		if !got.failure.mayPass() || attempt == mostAttempts || !sleep(ctx, wait) {
			return got
		}
	}
}

// sleep reports whether it has waited with time to spare.
func sleep(ctx context.Context, wait time.Duration) bool {
	if deadline, set := ctx.Deadline(); set && time.Until(deadline) <= wait {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}

func (e *endpoint) attempt(ctx context.Context, request openai.ChatCompletionRequest) outcome {
	response, err := e.api.CreateChatCompletion(ctx, request)
	if err == nil {
		return readCompletion(request, response)
	}
	if ctx.Err() != nil {
		// The endpoint may charge for a prompt that it was given no time to answer.
		return outcome{failure: interruption(ctx), tokens: tokensOf(request, response)}
	}
	if f, ok := errors.AsType[*fault](err); ok {
		return outcome{failure: f.failure, status: f.status, retryAfter: f.retryAfter}
	}
	if errors.Is(err, openai.ErrChatCompletionInvalidModel) {
		return outcome{failure: notFound}
	}
	return outcome{failure: malformed, status: http.StatusOK}
}

func readCompletion(request openai.ChatCompletionRequest, response openai.ChatCompletionResponse) outcome {
	got := outcome{tokens: tokensOf(request, response), status: http.StatusOK}
	lack := empty
	for _, choice := range response.Choices {
		answer := answerOf(choice.Message)
		got.atLimit = got.atLimit || choice.FinishReason == openai.FinishReasonLength
		switch {
		case choice.Message.Refusal != "" || choice.FinishReason == openai.FinishReasonContentFilter:
			lack = refused
		case answer != "" && len(got.answers) < max(request.N, 1):
			got.answers = append(got.answers, answer)
		}
	}
	if len(got.answers) == 0 {
		got.failure = lack
	}
	return got
}

// answerOf gives a message's text without the thinking before it, short and clean enough to store.
func answerOf(message openai.ChatCompletionMessage) string {
	answer := message.Content
	for _, part := range message.MultiContent {
		answer += part.Text
	}
	if _, after, thought := strings.Cut(answer, "</think>"); thought {
		answer = after
	}
	answer, _, _ = strings.Cut(answer, "<think>")
	return printable(answer[:min(len(answer), mostAnswer)])
}

// printable drops broken UTF-8 and all control characters but line breaks and tabs.
func printable(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, s))
}
