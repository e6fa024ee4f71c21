package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"grounder/internal/tabular"
)

const (
	maxFileBytes = 64 << 20
	// mostFaults is how many bad cases of one file are named.
	mostFaults = 20
)

// entry is one case as JSON, with the line of each path in it.
type entry struct {
	data  json.RawMessage
	line  int
	lines map[string]int
}

// ReadFiles reads .jsonl and .yaml files of cases. Its error names each bad case as file:line: cause.
func ReadFiles(paths []string) ([]Suite, error) {
	suites, faults := make([]Suite, len(paths)), make([]error, len(paths))
	for i, path := range paths {
		suites[i], faults[i] = readFile(path)
	}
	return suites, errors.Join(faults...)
}

func readFile(path string) (Suite, error) {
	file, err := os.Open(path)
	if err != nil {
		return Suite{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return Suite{}, err
	}
	if len(data) > maxFileBytes {
		return Suite{}, fmt.Errorf("%s: over the case file limit of %d MiB", path, maxFileBytes>>20)
	}
	return parseFile(path, data)
}

func parseFile(path string, data []byte) (Suite, error) {
	entries, err := entriesOf(path, data)
	if fault, ok := errors.AsType[*tabular.Error](err); ok {
		fault.File = path
	}
	if err != nil {
		return Suite{}, err
	}
	if len(entries) == 0 {
		return Suite{}, fmt.Errorf("%s: it holds no cases", path)
	}
	suite := Suite{Name: suiteName(path), File: path}
	var faults []error
	for _, entry := range entries {
		c, fault := entry.parse(path)
		if fault != nil {
			faults = append(faults, fault)
		}
		suite.Cases = append(suite.Cases, c)
	}
	if more := len(faults) - mostFaults; more > 0 {
		faults = append(faults[:mostFaults], fmt.Errorf("%s: and %d more bad cases", path, more))
	}
	return suite, errors.Join(faults...)
}

func suiteName(path string) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ".talk")
}

func entriesOf(path string, data []byte) ([]entry, error) {
	text, err := tabular.Decode(data)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".jsonl", ".ndjson":
		return lineEntries(text), nil
	case ".yaml", ".yml":
		return yamlEntries(text)
	}
	return nil, fmt.Errorf("%s: a case file's name must end in .jsonl or .talk.yaml", path)
}

func lineEntries(text string) []entry {
	var entries []entry
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" {
			entries = append(entries, entry{data: []byte(line), line: i + 1})
		}
	}
	return entries
}

func (e entry) parse(file string) (Case, error) {
	if err := json.Unmarshal(e.data, new(json.RawMessage)); err != nil {
		return Case{}, &tabular.Error{File: file, Line: e.line, Cause: "not one case of valid JSON: " + err.Error()}
	}
	c, flaw := parseCase(e.data)
	if c.Line = e.line; flaw != nil {
		return c, &tabular.Error{File: file, Line: e.lineOf(flaw.path), Cause: flaw.cause}
	}
	return c, nil
}

// lineOf returns the line of a path, or of the nearest thing that holds it.
func (e entry) lineOf(path string) int {
	for ; path != ""; path = path[:strings.LastIndex(path, "/")] {
		if line, ok := e.lines[path]; ok {
			return line
		}
	}
	return e.line
}
