package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWordsLastBetweenRunsAndAreListed(t *testing.T) {
	dir := t.TempDir()
	store, cases := filepath.Join(dir, "me.db"), filepath.Join(dir, "cases.jsonl")
	line := `{"text": "What is the highest outlay of Daon Foods' orders?", "answer": [[500000]]}` + "\n"
	if err := os.WriteFile(cases, []byte(line+line), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, run := range []struct {
		args []string
		want string
	}{
		{[]string{"words", "--store", store}, "there is no store"},
		{[]string{"ask", "KC means Daon Foods"}, "this conversation only"},
		{[]string{"ask", "--store", store, "KC means Daon Foods"}, "until you tell me"},
		{[]string{"ask", "--store", store, "How many orders does KC have?"}, "2 orders"},
		{[]string{"ask", "--store", store, "--user", "bob", "KC means Daon Foods"}, "until you tell me"},
		{[]string{"words", "--store", store, "--user", "local"}, "alias KC customer:daon 다온식품"},
		{[]string{"words", "--store", store}, "alias KC customer:daon 다온식품 2"},
		{[]string{"words", "--store", store, "--yaml"}, "words: []"},
		{[]string{"eval", "--as-user", cases}, "1-1 1.00 1.00 1.00 1.00 0.00 0.00 2-2 0.00 1.00 1.00 1.00"},
	} {
		printed, err := execute(t, "", run.args...)
		if err != nil {
			printed = err.Error()
		}
		if !strings.Contains(strings.Join(strings.Fields(printed), " "), run.want) {
			t.Errorf("%q printed %q, want %q", run.args, printed, run.want)
		}
	}
}
