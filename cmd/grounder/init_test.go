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

func TestAnAnswerSaysWhatItsRelationCouldNotPlace(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"products.csv": {Data: []byte("product,price\nLoom Pro,5\nSpindle,6\n")},
		"deals.csv":    {Data: []byte("id,product\n1,LoomPro\n2,LoomPro\n3,Spindle\n4,Spindle\n5,\n")},
	}); err != nil {
		t.Fatal(err)
	}
	if _, err := execute(t, "", "init", "--from", folder, "--out", folder); err != nil {
		t.Fatal(err)
	}
	for question, want := range map[string]string{
		"How many deals does Loom Pro have?": "2 could not be placed", "How many deals are there by product?": "2 could not be placed",
		"Loom Pro 딜 몇 건이야?": "2건은", "How many deals are there?": "",
	} {
		answer, err := execute(t, "", "ask", "--domain", folder, question)
		if err != nil || !strings.Contains(answer, want) || want == "" && strings.Contains(answer, "placed") {
			t.Errorf("%s: got %q and %v, want %q", question, answer, err, want)
		}
		t.Log(answer)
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

func TestInitTakesOneFile(t *testing.T) {
	from, out := t.TempDir(), t.TempDir()
	if err := os.CopyFS(from, fstest.MapFS{
		"boats.csv": {Data: []byte("id,name\n1,Tern\n2,Gull\n")}, "docks.csv": {Data: []byte("id,name\n1,North\n")},
	}); err != nil {
		t.Fatal(err)
	}
	if _, err := execute(t, "", "init", "--from", filepath.Join(from, "boats.csv"), "--out", out); err != nil {
		t.Fatal(err)
	}
	if printed, err := execute(t, "", "check", "--domain", out); err != nil || !strings.Contains(printed, "1 types") {
		t.Errorf("got %q, %v", printed, err)
	}
}

func TestMatchWritesNoCSVUnderAWorkbooksName(t *testing.T) {
	_, err := execute(t, "who\nAcme\n", "match", "--column", "who", "--out", filepath.Join(t.TempDir(), "m.XLSX"))
	if err == nil || !strings.Contains(err.Error(), "writes CSV") {
		t.Errorf("got %v", err)
	}
}
