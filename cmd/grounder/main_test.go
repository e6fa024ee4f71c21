package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// execute runs a command line, and returns what it printed.
func execute(t *testing.T, input string, args ...string) (string, error) {
	var printed strings.Builder
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&printed)
	root.SetErr(&printed)
	err := root.ExecuteContext(t.Context())
	return printed.String(), err
}

func TestEveryCommandShowsExamples(t *testing.T) {
	for _, command := range newRoot().Commands() {
		if !strings.Contains(command.Example, "grounder "+command.Name()) {
			t.Errorf("%s has no example", command.Name())
		}
	}
}

func TestAFlagComesBeforeItsVariable(t *testing.T) {
	t.Setenv("GROUNDER_DOMAIN", "nowhere")
	if _, err := execute(t, "", "check"); err == nil || !strings.Contains(err.Error(), `"nowhere"`) {
		t.Errorf("the variable was not read: %v", err)
	}
	if printed, err := execute(t, "", "check", "--domain", "crm"); !strings.Contains(printed, "crm is valid") {
		t.Errorf("got %q, %v", printed, err)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for variable, value := range map[string]string{"TTL": "-1h", "MAX_RATE": "0", "REFRESH": "often", "KEYS": "bot", "LISTEN": "8080"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv("GROUNDER_"+variable, value)
			_, err := execute(t, "", "serve", "--domain", "nowhere")
			if name := strings.ReplaceAll(variable, "_", "-"); err == nil || !strings.Contains(strings.ToUpper(err.Error()), name) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAFaultyDomainStopsServeAsItFailsCheck(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "ontology.yaml"), []byte("name: mine\ntipes: {}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, checked := execute(t, "", "check", "--domain", folder)
	_, served := execute(t, "", "serve", "--domain", folder, "--listen", "127.0.0.1:0", "--store", filepath.Join(folder, "db"))
	if checked == nil || served == nil || checked.Error() != served.Error() || !strings.HasPrefix(checked.Error(), "ontology.yaml:2: ") {
		t.Errorf("check says %v, and serve %v", checked, served)
	}
}

func TestAskReadsPipedRepliesUntilItsTextIsAnswered(t *testing.T) {
	printed, err := execute(t, "\r\n민지 담당\r\nunread\n", "ask", "A사의 미처리 주문 목록")
	if err != nil || !strings.Contains(printed, "A솔루션") || !strings.Contains(printed, "> 민지 담당\n") ||
		!strings.Contains(printed, "\n  ORD-") || strings.Contains(printed, "unread") {
		t.Errorf("got %v after:\n%s", err, printed)
	}
}

func TestServeIsReadyWhenItSaysSoAndStopsCleanly(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	logged, log := io.Pipe()
	root := newRoot()
	root.SetArgs([]string{"serve", "--listen", "127.0.0.1:0", "--store", filepath.Join(t.TempDir(), "db"), "--refresh", "10ms", "--sweep", "10ms"})
	root.SetErr(log)
	go func() { log.CloseWithError(root.ExecuteContext(ctx)) }()

	var messages []string
	lines := bufio.NewScanner(logged)
	for lines.Scan() {
		var line struct{ Msg, URL string }
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			t.Fatalf("the log is not JSON: %s", lines.Bytes())
		}
		if messages = append(messages, line.Msg); line.Msg == "ready" {
			go func() {
				defer stop()
				awaitRefresh(t, line.URL)
			}()
		}
	}
	if got := strings.Join(messages, " "); got != "ready stopped" || lines.Err() != nil {
		t.Errorf("logged %q and ended with %v", got, lines.Err())
	}
}

func awaitRefresh(t *testing.T, url string) {
	for range 10_000 {
		answer, err := http.Get(url + "/metrics")
		if err != nil {
			t.Error(err)
			return
		}
		series, _ := io.ReadAll(answer.Body)
		answer.Body.Close()
		if strings.Contains(string(series), `grounder_index_reloads_total{outcome="ok"}`) {
			return
		}
	}
	t.Error("the names were never refreshed")
}
