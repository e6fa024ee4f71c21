package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMCPAnswersAllThatWasPipedInAndPrintsNothingElse(t *testing.T) {
	printed, err := execute(t, strings.Join([]string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`,
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"ground","arguments":{"text":"Tell me about Acme"}}}`,
	}, "\n")+"\n", "mcp")
	first, second, _ := strings.Cut(printed, "\n")
	if err != nil || !json.Valid([]byte(first)) || !json.Valid([]byte(second)) ||
		!strings.Contains(first, `"protocolVersion":"2025-06-18"`) || !strings.Contains(second, `"status":"clarify"`) {
		t.Errorf("got %v after:\n%s", err, printed)
	}
}

func TestMatchReadsAFileOrItsInput(t *testing.T) {
	const names = "who\nHanbit Bio\nAcme\n"
	file := filepath.Join(t.TempDir(), "names.csv")
	if err := os.WriteFile(file, []byte(names), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, from := range [][]string{{file}, {"--file", file}, {"-"}, {}} {
		printed, err := execute(t, names, append([]string{"match", "--column", "who", "--type", "customer"}, from...)...)
		if err != nil || !strings.Contains(printed, "Hanbit Bio,customer:hanbit-bio,") || !strings.Contains(printed, "1 resolved, 1 in doubt") {
			t.Errorf("%v: got %v after:\n%s", from, err, printed)
		}
	}
	for cause, args := range map[string][]string{
		"--column":       {file},
		"the input file": {file, "--column", "who", "--out", file},
		"once":           {file, "--column", "who", "--file", file},
	} {
		if _, err := execute(t, "", append([]string{"match"}, args...)...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v", args, err)
		}
	}
}
