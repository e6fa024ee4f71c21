//go:build unix

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"grounder/internal/testrig/e2e/rig"
)

const version = "v0.0.0-e2e"

var (
	// unpacked is the folder of the release archive for this machine, and binary the program in it.
	unpacked, binary string
	dialogue         []rig.Step
)

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		fmt.Println("skipped: these tests build a release and run it")
		return
	}
	dir, err := os.MkdirTemp("", "grounder-e2e-")
	if err == nil {
		defer os.RemoveAll(dir)
		err = unpackRelease(dir)
	}
	if err == nil {
		dialogue, err = rig.Dialogue()
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func unpackRelease(dir string) error {
	release := exec.Command("../../../scripts/release", version)
	release.Env = append(os.Environ(), "RELEASE_DIR="+dir, "RELEASE_TARGETS="+runtime.GOOS+"/"+runtime.GOARCH,
		"GOFLAGS=-trimpath=false") // Trimmed paths would compile every dependency a second time.
	archive, err := rig.Output(release)
	if err != nil {
		return err
	}
	unpacked = strings.TrimSuffix(archive, ".tar.gz")
	binary = filepath.Join(unpacked, "grounder")
	_, err = rig.Output(exec.Command("tar", "-C", dir, "-xzf", archive))
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits until a check passes, and fails with its last complaint.
func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(rig.Patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatalf("still after %s: %v", rig.Patience, err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func expect[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v, want %v", what, got, want)
	}
	return nil
}

// own starts a database that a test may stop. It does so only where the
// variable shows that tests against such a server are wanted.
func own(t *testing.T, variable string, start func() (*rig.Database, error)) *rig.Database {
	t.Helper()
	if os.Getenv(variable) == "" && os.Getenv("CI") == "" {
		t.Skipf("%s is not set: run scripts/test", variable)
	}
	database, err := start()
	must(t, err)
	t.Cleanup(func() { must(t, database.Remove()) })
	return database
}

func ownNeo4j(t *testing.T) *rig.Database {
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1") // It lives too briefly to gain from Java's optimising compiler.
	return own(t, "GROUNDER_TEST_NEO4J", rig.StartNeo4j)
}

func ownPostgres(t *testing.T) *rig.Database {
	return own(t, "GROUNDER_TEST_POSTGRES", rig.StartPostgres)
}
