package httpapi

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"grounder/dialog"
	"grounder/grounding"
)

// Metrics are the series of GET /metrics. Every label is from a fixed set of
// words; none holds a user's text.
type Metrics struct {
	registry *prometheus.Registry
	factory  promauto.Factory
	service  atomic.Pointer[dialog.Service]

	decisions, questions, turns, gate, reloads, requests *prometheus.CounterVec
	latency                                              *prometheus.HistogramVec
	model                                                modelMetrics
}

// NewMetrics returns series that are all at zero.
func NewMetrics() *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.factory = promauto.With(m.Registerer())

	m.decisions = m.counter("decisions_total", "Names decided, by decision and rule.", "decision", "rule")
	m.questions = m.counter("questions_total", "Questions asked, by kind.", "kind")
	m.turns = m.counter("turns_total", "Turns saved, by status.", "status")
	m.gate = m.counter("gate_decisions_total", "Entries of the gate log, by event and outcome.", "event", "outcome")
	m.reloads = m.counter("index_reloads_total", "Reloads and refreshes of the index, by outcome.", "outcome")
	m.requests = m.counter("http_requests_total", "Requests served, by route and status.", "route", "status")
	m.latency = m.factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "http_request_duration_seconds", Help: "Time to serve a request, by route.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 16),
	}, []string{"route"})
	m.model = newModelMetrics(m)
	m.indexGauge("index_names", "Names in the index that serves.",
		func(index grounding.IndexInfo) float64 { return float64(index.Names) })
	m.indexGauge("index_built_timestamp_seconds", "When the index that serves was built.",
		func(index grounding.IndexInfo) float64 { return float64(index.BuiltAt.Unix()) })
	return m
}

// Registerer takes further series, and puts "grounder_" before their names.
func (m *Metrics) Registerer() prometheus.Registerer {
	return prometheus.WrapRegistererWithPrefix("grounder_", m.registry)
}

// Observer returns the hooks that a service is to be opened with.
func (m *Metrics) Observer() dialog.Observer {
	return dialog.Observer{
		Decision: func(decision, rule string) { m.decisions.WithLabelValues(decision, rule).Inc() },
		Question: func(kind string) { m.questions.WithLabelValues(kind).Inc() },
		Turn:     func(status string) { m.turns.WithLabelValues(status).Inc() },
		Gate:     func(event, outcome string) { m.gate.WithLabelValues(event, outcome).Inc() },
		Model:    m.model.observe,
	}
}

// Reloaded counts a rebuild of the index that ended with err.
func (m *Metrics) Reloaded(err error) {
	outcome := "ok"
	if err != nil {
		outcome = "failed"
	}
	m.reloads.WithLabelValues(outcome).Inc()
}

func (m *Metrics) counter(name, help string, labels ...string) *prometheus.CounterVec {
	return m.factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

func (m *Metrics) indexGauge(name, help string, read func(grounding.IndexInfo) float64) {
	m.factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
		return read(m.service.Load().Grounder().Index())
	})
}

// handler serves the series, with those of the service's index.
func (m *Metrics) handler(service *dialog.Service) http.Handler {
	m.service.Store(service)
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

func (m *Metrics) request(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.latency.WithLabelValues(route).Observe(took.Seconds())
}
