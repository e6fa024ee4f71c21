package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"grounder/graphdb"
)

const (
	batchSize = 1000
	rounds    = 5
)

// measureGrounder builds and starts a server, and times whole HTTP exchanges, decoding included.
func measureGrounder(ctx context.Context, s settings, w *workload) (r result, err error) {
	binary := s.binary
	if binary == "" {
		binary = filepath.Join(w.scratch, "grounder")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", binary, "grounder/cmd/grounder").CombinedOutput(); err != nil {
			return r, fmt.Errorf("%w: %s", err, output)
		}
	}
	address, err := freeAddress()
	if err != nil {
		return r, err
	}
	var log bytes.Buffer
	server := exec.CommandContext(ctx, binary, "serve", "--domain", w.domain, "--listen", address, "--store", filepath.Join(w.scratch, "store.db"))
	server.Stderr, server.Env = &log, []string{} // no GROUNDER_ setting of the caller's applies
	start := time.Now()
	if err := server.Start(); err != nil {
		return r, err
	}
	var exit error
	exited := make(chan struct{})
	go func() { exit = server.Wait(); close(exited) }()
	defer func() { _ = server.Process.Kill(); <-exited }()

	for !ready(address) {
		select {
		case <-exited:
			return r, errors.Join(exit, errors.New(log.String()))
		case <-time.After(50 * time.Millisecond):
		}
	}
	loaded := time.Since(start)
	if r, err = timeMatches(server.Process.Pid, w.cases, func(cases []lookupCase) ([][]string, error) { return post(address, cases) }); err != nil {
		return r, err
	}
	r.note = fmt.Sprintf("ready in %v, %s", loaded.Round(100*time.Millisecond), residentMemory(server.Process.Pid))
	return r, nil
}

// timeMatches takes the median of a few rounds of batches, then times each case alone.
func timeMatches(pid int, cases []lookupCase, match func([]lookupCase) ([][]string, error)) (r result, err error) {
	var times []time.Duration
	worked := processorTime(pid)
	for range rounds {
		r.best = nil
		start := time.Now()
		for batch := range slices.Chunk(cases, batchSize) {
			best, err := match(batch)
			if err != nil {
				return r, err
			}
			r.best = append(r.best, best...)
		}
		times = append(times, time.Since(start))
	}
	r.work = (processorTime(pid) - worked) / time.Duration(rounds*len(cases))
	slices.Sort(times)
	r.perName = times[rounds/2] / time.Duration(len(cases))
	for i := range cases {
		start := time.Now()
		if _, err := match(cases[i : i+1]); err != nil {
			return r, err
		}
		r.alone = append(r.alone, time.Since(start))
	}
	return r, nil
}

func post(address string, cases []lookupCase) ([][]string, error) {
	queries := slices.Clone(cases)
	for i := range queries {
		queries[i].Want = ""
	}
	body, err := json.Marshal(map[string][]lookupCase{"queries": queries})
	if err != nil {
		return nil, err
	}
	response, err := http.Post("http://"+address+"/match", "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, body)
	}
	var answer struct {
		Results []struct{ Candidates []struct{ ID string } }
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return nil, err
	}
	best := make([][]string, len(answer.Results))
	for i, mention := range answer.Results {
		for _, candidate := range mention.Candidates {
			_, key := graphdb.SplitID(candidate.ID)
			best[i] = append(best[i], key)
		}
	}
	return best, nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func ready(address string) bool {
	response, err := http.Get("http://" + address + "/readyz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// processorTime returns how long a process's threads have run. It is zero on any system but Linux.
func processorTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var ran time.Duration
		if stat, err := os.ReadFile(thread); err == nil {
			_, _ = fmt.Sscan(string(stat), &ran) // an unreadable line counts for nothing
		}
		total += ran
	}
	return total
}

var memoryLines = regexp.MustCompile(`VmHWM:\s*(\d+) kB\s*VmRSS:\s*(\d+) kB`)

func residentMemory(pid int) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	found := memoryLines.FindStringSubmatch(string(status))
	if found == nil {
		return "memory is measured only on Linux"
	}
	peak, _ := strconv.Atoi(found[1])
	now, _ := strconv.Atoi(found[2])
	return fmt.Sprintf("%d MB resident, %d MB at the peak", now>>10, peak>>10)
}
