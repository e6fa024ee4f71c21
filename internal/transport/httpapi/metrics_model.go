package httpapi

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"

	"grounder/dialog"
)

// modelMetrics are the series of model use. A model's name is the operator's, and a failure is a fixed word.
// The job is labelled model_job, because Prometheus puts a "job" of its own on all that it scrapes.
type modelMetrics struct {
	calls, tokens, cost *prometheus.CounterVec
	latency             *prometheus.HistogramVec
}

func newModelMetrics(m *Metrics) modelMetrics {
	return modelMetrics{
		calls:  m.counter("model_calls_total", "Consultations, by job, model and outcome: ok, or the failure.", "model_job", "model", "outcome"),
		tokens: m.counter("model_tokens_total", "Tokens used, by job, model and kind: prompt or completion.", "model_job", "model", "kind"),
		cost:   m.counter("model_cost_total", "Cost at the prices that were set, by job and model.", "model_job", "model"),
		latency: m.factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "model_call_duration_seconds", Help: "Time of a consultation with its retries, by job and model.",
			Buckets: prometheus.ExponentialBuckets(0.025, 2, 12),
		}, []string{"model_job", "model"}),
	}
}

func (m modelMetrics) observe(call dialog.ModelCall) {
	job := string(call.Job)
	m.calls.WithLabelValues(job, call.Model, cmp.Or(call.Failure, "ok")).Inc()
	m.tokens.WithLabelValues(job, call.Model, "prompt").Add(float64(max(call.PromptTokens, 0)))
	m.tokens.WithLabelValues(job, call.Model, "completion").Add(float64(max(call.CompletionTokens, 0)))
	m.cost.WithLabelValues(job, call.Model).Add(max(call.Cost, 0))
	m.latency.WithLabelValues(job, call.Model).Observe(call.Seconds)
}
