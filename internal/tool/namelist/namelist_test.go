package namelist_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/internal/testrig/demotest"
	"grounder/internal/tool/namelist"
)

var firms = fstest.MapFS{
	"ontology.yaml": {Data: []byte("name: firms\ntypes:\n  firm: {file: firms.csv, key: id, name: name, aliases: [alias]}\n")},
	"firms.csv":     {Data: []byte("id,name,alias\n1,Borealis,Twin\n2,Quill,Twin\n3,=SUM(A1),Zeppelin\n")},
}

func match(t testing.TB, input string, options namelist.Options) (string, error) {
	grounder, err := demotest.Loader(firms)(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	options.Column = "who"
	list, err := namelist.Open("list.csv", strings.NewReader(input), options)
	if err != nil {
		return "", err
	}
	var output strings.Builder
	_, err = list.Match(t.Context(), grounder, &output)
	return output.String(), err
}

func TestEachRowGainsItsOutcome(t *testing.T) {
	const added = "id,name,score,decision,runners_up\n"
	long := strings.Repeat("Quill ", 400)
	for name, c := range map[string]struct {
		options     namelist.Options
		input, want string
	}{
		"every decision": {namelist.Options{RunnersUp: 2}, "n;Who\n007; Quill \n1,5;Twin\n3;xxxx\n4;\n5;NULL\n",
			"n,Who," + added + "007,\" Quill \",firm:2,Quill,1.000,resolve,\n" +
				"\"1,5\",Twin,,,1.000,clarify,\"Borealis (firm:1, 1.000) | Quill (firm:2, 1.000)\"\n" +
				"3,xxxx,,,,fallback,\n4,,,,,blank,\n5,NULL,,,,blank,\n"},
		"units":         {namelist.Options{}, "who,fee\n,(USD)\nQuill,5\n", "who,fee," + added + "Quill,5,firm:2,Quill,1.000,resolve,\n"},
		"no runners-up": {namelist.Options{}, "who\nTwin\n", "who," + added + "Twin,,,1.000,clarify,\n"},
		"prose":         {namelist.Options{}, "who\n" + long + "\n", "who," + added + long + ",,,,fallback,\n"},
		"clashing columns": {namelist.Options{BOM: true}, "who,ID,name,match_name\n",
			"\ufeffwho,ID,name,match_name,match_id,match_match_name,score,decision,runners_up\n"},
		"formulas": {namelist.Options{}, "who,@note,n\nZeppelin,=1+1,-5\n",
			"who,'@note,n," + added + "Zeppelin,'=1+1,-5,firm:3,'=SUM(A1),1.000,resolve,\n"},
		"verbatim": {namelist.Options{Verbatim: true}, "who,note\nZeppelin,=1+1\n",
			"who,note," + added + "Zeppelin,=1+1,firm:3,'=SUM(A1),1.000,resolve,\n"},
	} {
		if got, err := match(t, c.input, c.options); got != c.want || err != nil {
			t.Errorf("%s: got %v and\n%s\nwant\n%s", name, err, got, c.want)
		}
	}
}

func TestARowOfTotalsIsRefused(t *testing.T) {
	_, err := match(t, "who,city,fee\nQuill,Bath,5\nTotal,,5\n", namelist.Options{})
	if err == nil || !strings.HasPrefix(err.Error(), "list.csv:3: this row looks like a total") {
		t.Errorf("got %v", err)
	}
}

func TestRowsKeepTheirOrderAcrossBatches(t *testing.T) {
	var input, want strings.Builder
	for i := range 5000 {
		name, outcome := []string{"Borealis", "", "Quill"}[i%3], []string{"firm:1,Borealis,1.000,resolve", ",,,blank", "firm:2,Quill,1.000,resolve"}[i%3]
		fmt.Fprintf(&input, "%d,%s\n", i, name)
		fmt.Fprintf(&want, "%d,%s,%s,\n", i, name, outcome)
	}
	var progress []int
	got, err := match(t, "n,who\n"+input.String(), namelist.Options{Progress: func(rows int) { progress = append(progress, rows) }})
	if _, rows, _ := strings.Cut(got, "\n"); err != nil || rows != want.String() || len(progress) < 2 || progress[len(progress)-1] != 5000 {
		t.Errorf("got %v, the progress %v and %.200s", err, progress, got)
	}
}

func TestAFaultNamesItsCause(t *testing.T) {
	for input, cause := range map[string]string{
		"firm,town\nQuill,Ayr\n":               `list.csv:1: there is no column "who"; the columns are ["firm" "town"]`,
		"who,town\nQuill,Ayr\nQuill,Ayr,Ayr\n": "list.csv:3: ",
		"":                                     "empty",
	} {
		if _, err := match(t, input, namelist.Options{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", input, err, cause)
		}
	}
	if _, err := match(t, "who\n", namelist.Options{Types: []string{"planet"}}); err == nil || !strings.Contains(err.Error(), "the types are: firm") {
		t.Errorf("an unknown type: got %v", err)
	}
}

func TestNoFileIsLost(t *testing.T) {
	folder := t.TempDir()
	in, out, link := filepath.Join(folder, "in"), filepath.Join(folder, "out"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(in, []byte("input"), 0o600), os.WriteFile(out, []byte("earlier"), 0o600), os.Symlink(in, link)); err != nil {
		t.Fatal(err)
	}
	input, err := os.OpenFile(in, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	for _, step := range []struct {
		path    string
		fault   error
		refused bool
		want    string
	}{
		{in, nil, true, "input earlier"},
		{link, nil, true, "input earlier"},
		{"", nil, true, "input earlier"},
		{out, io.ErrUnexpectedEOF, true, "input earlier"},
		{out, nil, false, "input new"},
	} {
		err := namelist.WriteTo(step.path, input, input, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, step.fault)
		})
		source, _ := os.ReadFile(in)
		target, _ := os.ReadFile(out)
		files, _ := os.ReadDir(folder)
		if got := string(source) + " " + string(target); got != step.want || (err != nil) != step.refused || len(files) != 3 {
			t.Errorf("writing %q: got %v, and %q in %d files", step.path, err, got, len(files))
		}
	}
}
