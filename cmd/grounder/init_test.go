package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
)

func TestTheQuestionsOfInitAreAnswered(t *testing.T) {
	from, out := t.TempDir(), filepath.Join(t.TempDir(), "records")
	if err := os.CopyFS(from, fstest.MapFS{
		"Artist.csv": {Data: []byte("ArtistId,Name\n1,Paper Owls\n2,Velvet Tram\n")},
		"Album.csv":  {Data: []byte("AlbumId,Title,ArtistId\n7,First Frost,1\n8,Second Wind,1\n9,Last Stop,2\n")},
	}); err != nil {
		t.Fatal(err)
	}
	printed, err := execute(t, "", "init", "--from", from, "--out", out)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	for i, want := range []string{"3", "2", "Second Wind"} {
		question := strings.TrimSpace(lines[len(lines)-3+i])
		if answer, err := execute(t, "", "ask", "--domain", out, question); err != nil || !strings.Contains(answer, want) {
			t.Errorf("%s: got %q and %v, want %s", question, answer, err, want)
		}
	}
	described := examplesOf(t, out)
	if len(described["ko"]) != 2 || len(described["en"]) != 2 {
		t.Fatalf("the examples are %q, want two in each language", described)
	}
	if answer, err := execute(t, "", "ask", "--domain", out, described["ko"][0]); err != nil || !strings.Contains(answer, "2") {
		t.Errorf("%s: got %q and %v, want 2", described["ko"][0], answer, err)
	}
	if _, err := execute(t, "", "init", "--from", from, "--out", out); err == nil || !strings.Contains(err.Error(), "never overwritten") {
		t.Errorf("a second run gave %v", err)
	}
}

func examplesOf(t *testing.T, domain string) map[string][]string {
	t.Helper()
	service, err := (&source{domain: domain, progress: t.Output}).open(t.Context(), dialog.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer service.Close()
	description, err := service.Describe(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return description.Examples
}
