package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"grounder/internal/llm"
	"grounder/internal/llm/llmtest"
)

func TestAskConsultsTheModelThatItsVariablesName(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Saying(`{"query": {"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": "Hanbit Bio"}}]}}]}}}`))
	t.Setenv("GROUNDER_LLM_URL", server.URL)
	t.Setenv("GROUNDER_LLM_MODEL", "general")
	t.Setenv("OPENAI_API_KEY", "secret\n")
	printed, err := execute(t, "regale me with the haul of Hanbit Bio\nyes\n", "ask")
	if err != nil || !strings.Contains(printed, "Did you mean orders placed by Hanbit Bio?") || !strings.Contains(printed, "ORD-1017") {
		t.Errorf("got %q, %v", printed, err)
	}
	// One request, since rewording is off unless it is asked for.
	if sent := server.Requests(); len(sent) != 1 || sent[0].Model != "general" || sent[0].HTTP.Header.Get("Authorization") != "Bearer secret" {
		t.Errorf("sent %+v", sent)
	}
}

func TestAJobAndAPriceMayNameTheirModel(t *testing.T) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	m := addModel(flags)
	if err := flags.Parse(strings.Fields("--llm-model big --llm-jobs read,word=lab/small:1b --llm-prices lab/small:1b=1/2,3/4")); err != nil {
		t.Fatal(err)
	}
	if models, err := m.models(); err != nil || len(models) != 2 || models["read"] != "big" || models["word"] != "lab/small:1b" {
		t.Errorf("got %v, %v", models, err)
	}
	prices, err := m.pricesOf([]string{"big", "lab/small:1b"})
	want := []llm.Price{{Prompt: 3, Completion: 4}, {Prompt: 1, Completion: 2}}
	if diff := cmp.Diff(want, []llm.Price{prices["big"], prices["lab/small:1b"]}); err != nil || diff != "" {
		t.Error(diff, err)
	}
}

func TestBadModelFlagsAreNamed(t *testing.T) {
	const set = "--llm-url http://127.0.0.1/v1 --llm-model m "
	for flags, want := range map[string]string{
		"--llm-model m":                   "needs --llm-url",
		"--llm-url http://127.0.0.1/v1":   "needs --llm-model",
		set + "--llm-jobs read,sing":      `unknown job "sing"`,
		set + "--llm-deadline 0":          "above zero",
		set + "--llm-deadline 1m":         "at most 30s",
		set + "--llm-max-cost NaN":        "--llm-max-cost",
		set + "--llm-max-cost 1":          `needs a price for "m"`,
		set + "--llm-prices cheap":        "not a price",
		set + "--llm-prices misspelt=1/2": `no job uses the model "misspelt"`,
	} {
		for _, command := range []string{"ask", "serve"} {
			_, err := execute(t, "", strings.Fields(command+" --domain nowhere "+flags)...)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %s: got %v, want %q", command, flags, err, want)
			}
		}
	}
}
