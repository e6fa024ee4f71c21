package llm

import (
	"cmp"
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"grounder/dialog"
)

// Client consults the models of one endpoint. It is safe for concurrent use.
type Client struct {
	models  map[dialog.ModelJob]*model
	samples int
	log     *slog.Logger
}

// model is one of the endpoint's models, with what has been learnt about it.
// Each has its own breaker, so that a misspelt name stops only its own jobs.
type model struct {
	name     string
	price    Price
	effort   string
	endpoint *endpoint
	breaker  breaker
	dialect  atomic.Pointer[dialect]
}

// New checks the configuration. It does not call the endpoint.
func New(config Config) (*Client, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	c := &Client{
		models:  map[dialog.ModelJob]*model{},
		samples: cmp.Or(config.Samples, DefaultSamples),
		log:     cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
	}
	endpoint, byName := newEndpoint(config.URL, config.Key), map[string]*model{}
	for job, name := range config.Models {
		if byName[name] == nil {
			byName[name] = &model{name: name, price: config.Prices[name], effort: config.ReasoningEffort, endpoint: endpoint}
			byName[name].dialect.Store(&dialect{})
		}
		c.models[job] = byName[name]
	}
	return c, nil
}

// Does reports whether a job has a model.
func (c *Client) Does(job dialog.ModelJob) bool { return c.models[job] != nil }

// Consult runs a job that the client Does, within the context's deadline.
func (c *Client) Consult(ctx context.Context, consultation dialog.Consultation) dialog.Advice {
	job, started := consultation.Job, time.Now()
	m := c.models[job]
	if m == nil {
		return dialog.Advice{Call: dialog.ModelCall{Job: job, Failure: string(jobOff)}}
	}
	got := m.consult(ctx, newOrder(consultation, c.samples))
	advice, understood := readAdvice(consultation, got.answers)
	if !understood {
		got.failure = cmp.Or(got.failure, unreadable)
	}
	advice.Call = dialog.ModelCall{
		Job: job, Model: m.name, Prompt: prompts[job].version, Answers: got.answers,
		PromptTokens: got.tokens.prompt, CompletionTokens: got.tokens.completion, Cost: m.price.of(got.tokens),
		Seconds: time.Since(started).Seconds(), Failure: string(got.failure),
	}
	if got.failure != "" && got.failure != breakerOpen {
		// Never the endpoint's own words: they may quote the key or the user's text.
		c.log.WarnContext(ctx, "the model failed, so the rules answer alone",
			"job", job, "model", m.name, "failure", got.failure, "status", got.status)
	}
	return advice
}

// consult samples the model, unless its breaker is open.
func (m *model) consult(ctx context.Context, o order) outcome {
	if ctx.Err() != nil {
		return outcome{failure: interruption(ctx)}
	}
	if !m.breaker.allows(time.Now()) {
		return outcome{failure: breakerOpen}
	}
	got := m.sample(ctx, o)
	switch {
	case got.failure.endpointAtFault():
		m.breaker.failed(time.Now(), got.retryAfter)
	case got.failure != cancelled:
		m.breaker.succeeded()
	}
	return got
}
