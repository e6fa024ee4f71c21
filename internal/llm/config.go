package llm

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grounder/dialog"
)

// DefaultSamples is how many readings the ambiguity check takes.
const DefaultSamples = 4

const mostSamples = 16

// Config names an endpoint and what to use it for.
type Config struct {
	// URL is the endpoint's base, to which "/chat/completions" is added.
	URL string
	// Key is sent as a bearer token, unless it is empty.
	Key string
	// Models names the model of each job that is on.
	Models map[dialog.ModelJob]string
	// Prices are by model. A model with none costs nothing.
	Prices map[string]Price
	// Samples is for the ambiguity check; zero means DefaultSamples.
	Samples int
	// ReasoningEffort, unless it is empty, is sent as reasoning_effort.
	ReasoningEffort string
	// Log, if set, is told of each failure.
	Log *slog.Logger
}

// Jobs lists every job.
func Jobs() []dialog.ModelJob { return slices.Sorted(maps.Keys(prompts)) }

// check quotes neither the URL nor the key, since both may hold a secret.
func (c Config) check() error {
	base, err := url.Parse(c.URL)
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "":
		return errors.New("the model's URL must be http or https, such as http://127.0.0.1:8081/v1")
	case base.User != nil || strings.ContainsAny(c.URL, "?#"):
		return errors.New("the model's URL cannot hold a password, a query or a fragment")
	case strings.ContainsFunc(c.Key, unicode.IsControl):
		return errors.New("the model's key holds a control character")
	case c.Samples != 0 && (c.Samples < 2 || c.Samples > mostSamples):
		return fmt.Errorf("the ambiguity check needs from 2 to %d samples", mostSamples)
	}
	for _, job := range slices.Sorted(maps.Keys(c.Models)) {
		if !slices.Contains(Jobs(), job) {
			return fmt.Errorf("unknown job %q; the jobs are %v", job, Jobs())
		}
		if c.Models[job] == "" {
			return fmt.Errorf("the job %q has no model", job)
		}
	}
	return nil
}

// Price is what a million tokens cost, in any one currency.
type Price struct{ Prompt, Completion float64 }

// ParsePrice reads "PROMPT/COMPLETION", such as "0.15/0.60".
func ParsePrice(s string) (Price, error) {
	prompt, completion, _ := strings.Cut(s, "/")
	price := Price{amount(prompt), amount(completion)}
	if sum := price.Prompt + price.Completion; math.IsNaN(sum) || math.IsInf(sum, 0) {
		return Price{}, fmt.Errorf("%q is not a price for a million prompt/completion tokens, such as 0.15/0.60", s)
	}
	return price, nil
}

// amount is NaN for anything but a number from zero up.
func amount(s string) float64 {
	value, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	if err != nil || value < 0 {
		return math.NaN()
	}
	return value
}

func (p Price) of(used tokens) float64 {
	return (float64(used.prompt)*p.Prompt + float64(used.completion)*p.Completion) / 1e6
}
