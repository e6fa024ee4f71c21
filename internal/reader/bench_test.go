package reader_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"grounder/internal/request"
)

// BenchmarkCorpus reads every first turn of the corpus, and reports the median and the 99th percentile.
func BenchmarkCorpus(b *testing.B) {
	var reads []func()
	for _, name := range domains {
		d := open(b, name)
		for _, e := range examples(b, name) {
			reads = append(reads, func() { d.read(b, request.Input{Text: e.turns[0]}) })
		}
	}
	var times []time.Duration
	for b.Loop() {
		for _, read := range reads {
			start := time.Now()
			read()
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkLongest reads texts of the greatest length that the service takes.
func BenchmarkLongest(b *testing.B) {
	const longest = 4000
	d := open(b, "crm")
	for name, piece := range map[string]string{
		"one syllable":      "가",
		"one letter":        "a ",
		"korean questions":  "미로철강 미처리 주문 몇 건이야? ",
		"english questions": "How many open orders does Miro Steel have? ",
		"unread sentences":  strings.Repeat("orders and tickets of customers with ", 12) + "zorbs. ",
		"no stop":           "open orders of customers in Seoul and ",
	} {
		text := string([]rune(strings.Repeat(piece, longest))[:longest])
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				d.read(b, request.Input{Text: text})
			}
		})
	}
}
