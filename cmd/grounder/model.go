package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"grounder/dialog"
	"grounder/internal/llm"
)

// defaultJobs leaves out Reword, which costs a call on nearly every turn.
var defaultJobs = []string{string(dialog.ReadRequest), string(dialog.ReadReply), string(dialog.CheckAmbiguity), string(dialog.Summarise)}

// longestModelDeadline is half the minute that a server gives a turn, which is all that a model gets of it.
const longestModelDeadline = 30 * time.Second

// modelFlags set up the optional model.
type modelFlags struct {
	url, model, effort string
	jobs, prices       []string
	samples            int
	budget             dialog.ModelBudget
}

func addModel(flags *pflag.FlagSet) *modelFlags {
	m := &modelFlags{}
	flags.StringVar(&m.url, "llm-url", "", "the base `URL` of an OpenAI-compatible endpoint, with its key in OPENAI_API_KEY (default: rules only)")
	flags.StringVar(&m.model, "llm-model", "", "the `name` of the endpoint's model")
	flags.StringSliceVar(&m.jobs, "llm-jobs", defaultJobs, "the model's `jobs`, of read, reply, check, summarise and word; JOB=MODEL gives one its own model")
	flags.IntVar(&m.samples, "llm-samples", llm.DefaultSamples, "how many readings the ambiguity check compares")
	flags.StringVar(&m.effort, "llm-reasoning-effort", "", "how hard a reasoning model thinks: a `level` that the endpoint knows, such as none, minimal or low (default: the model's own)")
	flags.StringSliceVar(&m.prices, "llm-prices", nil, "the `prices` of a million prompt/completion tokens: 0.15/0.60, or MODEL=0.15/0.60 for one model")
	flags.DurationVar(&m.budget.Deadline, "llm-deadline", 8*time.Second, "how long a turn may wait for the model in all")
	flags.IntVar(&m.budget.Tokens, "llm-max-tokens", 50_000, "the tokens after which a conversation goes on without the model")
	flags.Float64Var(&m.budget.Cost, "llm-max-cost", 0, "the cost after which a conversation goes on without the model; needs --llm-prices (default: no bound)")
	return m
}

// apply gives config the model that the flags name, if they name one. Its failures go to log.
func (m *modelFlags) apply(config *dialog.Config, log *slog.Logger) error {
	switch {
	case m.url == "" && m.model == "":
		return nil
	case m.url == "":
		return errors.New("--llm-model needs --llm-url")
	case m.budget.Deadline <= 0 || m.budget.Tokens <= 0 || m.samples <= 0:
		return errors.New("--llm-deadline, --llm-max-tokens and --llm-samples must be above zero")
	case m.budget.Deadline > longestModelDeadline:
		return fmt.Errorf("--llm-deadline can be at most %s", longestModelDeadline)
	case m.budget.Cost < 0 || math.IsNaN(m.budget.Cost):
		return errors.New("--llm-max-cost must be zero or more")
	}
	models, err := m.models()
	if err != nil {
		return err
	}
	prices, err := m.pricesOf(slices.Sorted(maps.Values(models)))
	if err != nil {
		return fmt.Errorf("--llm-prices: %w", err)
	}
	key := strings.TrimSpace(os.Getenv("OPENAI_API_KEY"))
	client, err := llm.New(llm.Config{URL: m.url, Key: key, Models: models, Prices: prices, Samples: m.samples, ReasoningEffort: m.effort, Log: log})
	if err != nil {
		return err
	}
	config.Model, config.ModelBudget = client, m.budget
	return nil
}

// textLog is the log of a command that has none of its own.
func textLog(command *cobra.Command) *slog.Logger {
	return slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
}

func (m *modelFlags) models() (map[dialog.ModelJob]string, error) {
	models := map[dialog.ModelJob]string{}
	for _, entry := range m.jobs {
		job, own, _ := strings.Cut(strings.TrimSpace(entry), "=")
		if own == "" && m.model == "" {
			return nil, errors.New("--llm-url needs --llm-model, or a model for each of --llm-jobs")
		}
		models[dialog.ModelJob(job)] = cmp.Or(own, m.model)
	}
	return models, nil
}

// pricesOf refuses to leave a model without a price where that would keep --llm-max-cost from binding.
func (m *modelFlags) pricesOf(models []string) (map[string]llm.Price, error) {
	const anyModel = ""
	prices := map[string]llm.Price{}
	for _, entry := range m.prices {
		model, figures, named := strings.Cut(strings.TrimSpace(entry), "=")
		if !named {
			model, figures = anyModel, entry
		} else if !slices.Contains(models, model) {
			return nil, fmt.Errorf("no job uses the model %q", model)
		}
		price, err := llm.ParsePrice(figures)
		if err != nil {
			return nil, err
		}
		prices[model] = price
	}
	general, hasGeneral := prices[anyModel]
	for _, model := range models {
		if _, priced := prices[model]; priced {
			continue
		}
		if !hasGeneral && m.budget.Cost > 0 {
			return nil, fmt.Errorf("--llm-max-cost needs a price for %q", model)
		}
		prices[model] = general
	}
	return prices, nil
}
