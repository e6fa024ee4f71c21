package llm

import (
	"context"
	"math"
	"sync"

	"github.com/sashabaranov/go-openai"
)

const (
	// coldest stands for a temperature of 0, which go-openai leaves out of the request.
	coldest = math.SmallestNonzeroFloat32
	// varied lets the samples of a doubtful request differ.
	varied = 0.8
	// thinkingTokens is added to a reasoning model's allowance, which its thinking counts against.
	thinkingTokens = 2000
)

// dialect says which parts of a request a model's server does not take. The zero dialect has them all.
type dialect struct {
	// single leaves out n.
	single bool
	// freeForm leaves out response_format.
	freeForm bool
	// reasoning leaves out the temperature, and sends max_completion_tokens for max_tokens.
	reasoning bool
}

func (d dialect) request(model string, o order) openai.ChatCompletionRequest {
	request := openai.ChatCompletionRequest{Model: model, Messages: o.messages}
	if o.samples > 1 && !d.single {
		request.N = o.samples
	}
	if !d.freeForm {
		request.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: o.answer, Strict: true},
		}
	}
	if d.reasoning {
		request.MaxCompletionTokens = o.mostTokens + thinkingTokens
		return request
	}
	request.MaxTokens = o.mostTokens //nolint:staticcheck // OpenAI deprecates it, but it is the name that other servers know
	request.Temperature = coldest
	if o.samples > 1 {
		request.Temperature = varied
	}
	return request
}

// plainer gives the dialect to try after a failure, or the same one if no other could help.
func (d dialect) plainer(o order, got outcome) dialect {
	// Some servers refuse n with a 500.
	maybeN := got.failure == rejected || got.failure == serverError && got.retryAfter == 0
	switch {
	case maybeN && o.samples > 1 && !d.single:
		d.single = true
	case got.failure == rejected && !d.freeForm:
		d.freeForm = true
	case got.failure == rejected:
		d.reasoning = true
	}
	return d
}

// sample gets the order's answers. Those that the server did not give at once are asked for singly.
func (m *model) sample(ctx context.Context, o order) outcome {
	got, d := m.negotiate(ctx, o)
	if got.failure != "" {
		return got
	}
	d.single = true
	rest := make([]outcome, o.samples-len(got.answers))
	var requests sync.WaitGroup
	for i := range rest {
		requests.Go(func() { rest[i] = m.endpoint.complete(ctx, d.request(m.name, o)) })
	}
	requests.Wait()
	for _, more := range rest {
		got.answers = append(got.answers, more.answers...)
		got.tokens.add(more.tokens)
	}
	return got
}

// negotiate sends ever plainer requests until one is taken, and remembers the dialect that was.
func (m *model) negotiate(ctx context.Context, o order) (outcome, dialect) {
	d := *m.dialect.Load()
	if openai.NewReasoningValidator().Validate(d.request(m.name, o)) != nil {
		d.single, d.reasoning = true, true // go-openai knows the name for a reasoning model's
	}
	for {
		got := m.endpoint.complete(ctx, d.request(m.name, o))
		if got.failure == "" {
			m.dialect.Store(&d)
		}
		next := d.plainer(o, got)
		if next == d {
			return got, d
		}
		d = next
	}
}
