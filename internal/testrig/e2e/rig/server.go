// Package rig runs grounder and its databases as real processes on loopback,
// for the end-to-end tests and the load benchmark.
package rig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Patience bounds every wait. It is reached only by a fault, however busy the machine.
const Patience = 2 * time.Minute

// Root returns the folder of the checkout.
func Root() (string, error) {
	module, err := Output(exec.Command("go", "env", "GOMOD"))
	return filepath.Dir(module), err
}

// Output runs a command and returns what it printed. An error holds its complaint.
func Output(command *exec.Cmd) (string, error) {
	var complaint strings.Builder
	command.Stderr = &complaint
	printed, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", filepath.Base(command.Path), err, &complaint)
	}
	return strings.TrimSpace(string(printed)), err
}

// Command prepares a run of the binary in a folder. The caller's own settings
// are left out of its environment, so it reaches only what its arguments name.
func Command(binary, dir string, args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Dir = dir
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		prefix, _, _ := strings.Cut(setting, "_")
		return prefix == "GROUNDER" || prefix == "NEO4J" || prefix == "OPENAI"
	})
	return command
}

// Server is a running `grounder serve`.
type Server struct {
	// URL is set by Await.
	URL     string
	Process *os.Process
	log     string
	exited  chan struct{}
	exit    error
}

// Launch starts `grounder serve` on a free port, with its log in a file in dir.
func Launch(binary, dir, keys string, flags ...string) (*Server, error) {
	log, err := os.CreateTemp(dir, "serve-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	command := Command(binary, dir, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	command.Env = append(command.Env, "GROUNDER_KEYS="+keys)
	command.Stderr = log
	if err := command.Start(); err != nil {
		return nil, err
	}
	s := &Server{Process: command.Process, log: log.Name(), exited: make(chan struct{})}
	go func() {
		s.exit = command.Wait()
		close(s.exited)
	}()
	return s, nil
}

// Await waits until the server logs that it is ready.
func (s *Server) Await() error {
	for deadline := time.After(Patience); ; {
		for line := range bytes.Lines(s.Log()) {
			var entry struct{ Msg, URL string }
			if json.Unmarshal(line, &entry) == nil && entry.Msg == "ready" {
				s.URL = entry.URL
				return nil
			}
		}
		select {
		case <-s.exited:
			return fmt.Errorf("the server ended before it was ready:\n%s", s.Log())
		case <-deadline:
			return fmt.Errorf("the server was not ready in %s:\n%s", Patience, s.Log())
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// Log returns what the server has logged so far.
func (s *Server) Log() []byte {
	log, _ := os.ReadFile(s.log) // A log that is gone is an empty one.
	return log
}

// Wait waits for the process to end, and returns an error unless it ended well.
func (s *Server) Wait() error {
	select {
	case <-s.exited:
		return s.exit
	case <-time.After(Patience):
		return errors.New("the server did not end")
	}
}

// Kill ends the process as kill -9 does, unless it has ended.
func (s *Server) Kill() {
	_ = s.Process.Kill() // It fails only for a process that has ended.
	<-s.exited
}
