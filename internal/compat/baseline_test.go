package compat

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var recordNew, recordAll bool

func init() {
	flag.Func("record", "record `new` promises and formats, or all of them afresh", func(value string) error {
		if recordAll = value == "all"; !recordAll && value != "new" {
			return errors.New("give new or all")
		}
		recordNew = true
		return nil
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// broken returns the promises that were made and are no longer.
func broken(made, current []string) []string {
	return slices.DeleteFunc(slices.Clone(made), func(promise string) bool { return slices.Contains(current, promise) })
}

// keep holds an API to a baseline file, which has one promise a line.
func keep(t *testing.T, path string, current []string) {
	t.Helper()
	if !recordAll {
		baseline, err := os.ReadFile(path)
		must(t, err)
		made := strings.Split(strings.TrimSpace(string(baseline)), "\n")
		if lost := broken(made, current); len(lost) > 0 {
			t.Fatalf("these promises of %s are broken:\n%s", path, strings.Join(lost, "\n"))
		}
		if added := broken(current, made); len(added) > 0 {
			t.Logf("%d new promises are not guarded yet: run with -record=new", len(added))
		}
	}
	if recordNew {
		slices.Sort(current)
		must(t, os.WriteFile(path, []byte(strings.Join(slices.Compact(current), "\n")+"\n"), 0o644))
	}
}

// edit is a change to an API's source, and whether a guard must object to it.
type edit struct {
	name, from, to string
	breaks         bool
}

// tryEdits shows that a guard can fail, and that it lets an API grow.
func tryEdits(t *testing.T, source string, promises func(t *testing.T, source string) []string, edits []edit) {
	made := promises(t, source)
	for _, e := range edits {
		t.Run(e.name, func(t *testing.T) {
			if !strings.Contains(source, e.from) {
				t.Fatalf("the source has no %q", e.from)
			}
			if lost := broken(made, promises(t, strings.Replace(source, e.from, e.to, 1))); len(lost) > 0 != e.breaks {
				t.Errorf("broken promises: %q; want some: %v", lost, e.breaks)
			}
		})
	}
}
