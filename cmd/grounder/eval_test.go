package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grounder/internal/llm/llmtest"
	"grounder/internal/tool/eval"
)

func TestEvalSetsItsExitStatusByItsBounds(t *testing.T) {
	const testdata = "../../internal/tool/eval/testdata/"
	args := []string{"eval", "--domain", testdata + "guild", testdata + "names.jsonl", "--max"}
	if printed, err := execute(t, "", append(args, "wrong=0.25")...); err != nil || strings.Contains(printed, "pass_k") {
		t.Errorf("got %v:\n%s", err, printed)
	}
	if printed, err := execute(t, "", append(args, "wrong=0.2")...); err == nil || !strings.Contains(printed, "names.jsonl:2") {
		t.Errorf("got %v:\n%s", err, printed)
	}
}

func TestEvalMeasuresPassKWithAndWithoutAModel(t *testing.T) {
	file := filepath.Join(t.TempDir(), "odd.jsonl")
	if err := os.WriteFile(file, []byte(`{"turns": [{"say": "sing me a song", "questions": 0}]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	model := llmtest.Serve(t, llmtest.Saying(`{"intent": "refund"}`))
	printed, err := execute(t, "", "eval", "--json", "--llm-url", model.URL, "--llm-model", "any", file)
	var report eval.Report
	if err != nil || json.Unmarshal([]byte(printed), &report) != nil {
		t.Fatalf("got %v:\n%s", err, printed)
	}
	// The model's reading is put as a question, which this case forbids.
	figures := report.Suites[0].Figures
	if report.Runs != 8 || len(model.Requests()) != 8 || figures[eval.PassK] != 0 || figures[eval.PassKRules] != 1 {
		t.Errorf("after %d calls to the model:\n%s", len(model.Requests()), printed)
	}
}
