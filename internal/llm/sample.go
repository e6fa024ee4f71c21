package llm

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/sashabaranov/go-openai"
)

const (
	// coldest stands for a temperature of 0, which go-openai leaves out of the request.
	coldest = math.SmallestNonzeroFloat32
	// varied lets the samples of a doubtful request differ.
	varied = 0.8
	// thinkingTokens is the room that a reasoning model starts with. Its thinking counts against its allowance.
	thinkingTokens = 2000
	// mostRoom is two raises beyond that.
	mostRoom = 16 * thinkingTokens
)

// dialect is what has been learnt of how to ask a model. The zero dialect sends everything.
type dialect struct {
	// single leaves out n.
	single bool
	// reasoning leaves out the temperature, and sends max_completion_tokens for max_tokens.
	reasoning bool
	// effortless leaves out reasoning_effort.
	effortless bool
	// freeForm leaves out response_format.
	freeForm bool
	// room is the tokens that are allowed beyond the answer's own.
	room int
}

func (m *model) request(d dialect, o order) openai.ChatCompletionRequest {
	request := openai.ChatCompletionRequest{Model: m.name, Messages: o.messages}
	if o.samples > 1 && !d.single {
		request.N = o.samples
	}
	if !d.effortless {
		request.ReasoningEffort = m.effort
	}
	if !d.freeForm {
		request.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "answer", Schema: o.answer, Strict: o.answer.strict()},
		}
	}
	if d.reasoning {
		request.MaxCompletionTokens = o.mostTokens + max(d.room, thinkingTokens)
		return request
	}
	request.MaxTokens = o.mostTokens + d.room //nolint:staticcheck // OpenAI deprecates it, but it is the name that other servers know
	request.Temperature = coldest
	if o.samples > 1 {
		request.Temperature = varied
	}
	return request
}

// next gives the dialect to try after a failure, or the same one if no other could help.
// The schema is dropped last, since it is what holds a model to the answer's form.
func (m *model) next(d dialect, o order, got outcome) dialect {
	// Some servers refuse n with a 500.
	maybeN := got.failure == rejected || got.failure == serverError && got.retryAfter == 0
	switch {
	case got.failure == cutOff && d.room == 0 && !d.reasoning:
		d.room = thinkingTokens
	case got.failure == cutOff:
		d.room = min(4*max(d.room, thinkingTokens), mostRoom)
	case maybeN && o.samples > 1 && !d.single:
		d.single = true
	case got.failure != rejected:
	case !d.reasoning:
		d.reasoning = true
	case m.effort != "" && !d.effortless:
		d.reasoning, d.effortless = false, true
	case !d.freeForm:
		d.reasoning, d.effortless, d.freeForm = false, false, true
	}
	return m.allowed(d, o)
}

// allowed returns the dialect as go-openai lets it be sent, which knows some reasoning models by name.
func (m *model) allowed(d dialect, o order) dialect {
	if openai.NewReasoningValidator().Validate(m.request(d, o)) != nil {
		d.single, d.reasoning = true, true
	}
	return d
}

// ask makes one completion. An answer that the allowance cut short of its JSON is a failure.
func (m *model) ask(ctx context.Context, d dialect, o order) outcome {
	got := m.endpoint.complete(ctx, m.request(d, o))
	if got.atLimit && !slices.ContainsFunc(got.answers, func(answer string) bool { return findObject(answer, o.answer) != nil }) {
		got.failure = cutOff
	}
	return got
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
		requests.Go(func() { rest[i] = m.ask(ctx, d, o) })
	}
	requests.Wait()
	for _, more := range rest {
		got.answers = append(got.answers, more.answers...)
		got.tokens.add(more.tokens)
	}
	return got
}

// negotiate changes the request until it is answered, and remembers the dialect that was. Every attempt's tokens count.
func (m *model) negotiate(ctx context.Context, o order) (outcome, dialect) {
	var spent tokens
	for d := m.allowed(*m.dialect.Load(), o); ; {
		got := m.ask(ctx, d, o)
		spent.add(got.tokens)
		got.tokens = spent
		if got.failure == "" {
			m.dialect.Store(&d)
		} else if known := *m.dialect.Load(); got.failure == timedOut && d.room > known.room {
			// The attempt that was cut off took the time that this one lacked.
			known.room = d.room
			m.dialect.Store(&known)
		}
		next := m.next(d, o, got)
		if next == d {
			return got, d
		}
		d = next
	}
}
