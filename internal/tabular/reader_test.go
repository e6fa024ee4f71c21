package tabular

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// readAll returns the header and then the rows.
func readAll(content string, options Options) ([][]string, error) {
	r, err := Open("t.csv", strings.NewReader(content), options)
	if err != nil {
		return nil, err
	}
	for table := [][]string{r.Header()}; ; {
		row, err := r.Next()
		if errors.Is(err, io.EOF) {
			return table, nil
		}
		if err != nil {
			return nil, err
		}
		table = append(table, row.Cells)
	}
}

func TestWaysToSaveOneTable(t *testing.T) {
	want := [][]string{{"id", "name", "size"}, {"007", "Oak, Elm", `12"`}, {"8", "two\nlines", ""}}
	const rows = "007,\"Oak, Elm\",12\"\n8,\"two\nlines\",\n"
	const clean = "id,name,size\n" + rows
	for name, content := range map[string]string{
		"clean":               clean,
		"no last line ending": strings.TrimSuffix(clean, "\n"),
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"CRCRLF":              strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"DOS end mark":        clean + "\x1a",
		"semicolons":          "id;name;size\n007;Oak, Elm;12\"\n8;\"two\nlines\";\n",
		"tabs":                "id\tname\tsize\n007\tOak, Elm\t12\"\n8\t\"two\nlines\"\t\n",
		"sep line":            "sep=^\nid^name^size\n007^Oak, Elm^12\"\n8^\"two\nlines\"^\n",
		"title":               "Trees\n\n" + clean,
		"padded title":        "Trees,,\nExported:,2026-03-09,\n,,\n" + clean,
		"title with a comma":  "Trees, March\n" + "id;name;size\n007;Oak, Elm;12\"\n8;\"two\nlines\";\n",
		"blank rows":          "\n\nid,name,size\n,,\n" + rows + " \n,,\n",
		"empty columns":       "id,name,size,,\n007,\"Oak, Elm\",12\",,\n8,\"two\nlines\",,,\n",
		"ending separators":   "id,name,size\n007,\"Oak, Elm\",12\",\n8,\"two\nlines\",,\n",
		"spaces":              " id , name,size\u00a0\n007 , \"Oak, Elm\" , 12\"\n8,\"two\nlines\", \n",
		"all quoted":          `"id","name","size"` + "\n" + `"007","Oak, Elm","12"""` + "\n\"8\",\"two\nlines\",\"\"\n",
		"dump":                "id,name,size\n=\"007\",\"Oak, Elm\",12\"\n8,\"two\nlines\",NULL\n",
		"units":               "id,name,size\n,,(inch)\n" + rows,
		"dashes for units":    "id,name,size\n,,-\n" + rows,
		"header again":        clean + "\ufeffid,name,size\n",
	} {
		for _, expected := range [][]string{nil, {"id", "name"}} {
			got, err := readAll(content, Options{Columns: expected})
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s, expecting %q: %v %s", name, expected, err, diff)
			}
		}
	}
}

func TestUnusualShapes(t *testing.T) {
	for _, test := range []struct {
		content string
		options Options
		want    [][]string
	}{
		{"name\nOak, Inc\nElm\n", Options{}, [][]string{{"name"}, {"Oak, Inc"}, {"Elm"}}},
		{"Trees\nname\nOak\n", Options{Columns: []string{"name"}}, [][]string{{"name"}, {"Oak"}}},
		{"Name\nid,name\n1,Oak\n", Options{Columns: []string{"name"}}, [][]string{{"id", "name"}, {"1", "Oak"}}},
		{",name\n0,Oak\n1,Elm\n", Options{}, [][]string{{"", "name"}, {"0", "Oak"}, {"1", "Elm"}}},
		{"a;b\n1,5;2,5\n", Options{}, [][]string{{"a", "b"}, {"1,5", "2,5"}}},
		{"a,b\nx|y|z,1\nx|y|z,2\n", Options{}, [][]string{{"a", "b"}, {"x|y|z", "1"}, {"x|y|z", "2"}}},
		{"a,b\n x ,NULL\n", Options{Verbatim: true}, [][]string{{"a", "b"}, {" x ", "NULL"}}},
		{"a\nx\n\nx\n", Options{Columns: []string{"a", RowNumber}}, [][]string{{"a", RowNumber}, {"x", "1"}, {"x", "2"}}},
		{"firm,staff\nTotal,90\n", Options{}, [][]string{{"firm", "staff"}, {"Total", "90"}}},
	} {
		got, err := readAll(test.content, test.options)
		if diff := cmp.Diff(test.want, got); err != nil || diff != "" {
			t.Errorf("%q: %v %s", test.content, err, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range [][2]string{
		{"\n\n", "t.csv:1: the file is empty"},
		{"id,name\n1,\"a\nb\"\n2\n3,c\n", "t.csv:4: the header has 2 columns and this row only 1"},
		{"id,name\n1,Oak\n2,Elm, Inc\n", "t.csv:3: this row has more cells"},
		{"id,name,city\n1,Oak,\n2,Elm, Inc,\n", "t.csv:3: this row has 4 cells and the first row 3"},
		{"id,name\n1,\"Oak\n2,Elm\n", "t.csv:2: a quote (\") opens a cell and is never closed"},
		{"id,name\n1,\"Oak\n2,\"Elm\"\n", "t.csv:2: text follows a closing quote"},
		{"id,name,ID \n1,a,2\n", ""},
		{"Id,name,ID\n1,a,2\n", `t.csv:1: columns 1 and 3 are both named "id"`},
		{"id,name,fee\n1,a,5\n합계,,5\n", "t.csv:3: this row looks like a total"},
		{"id,name,fee\n1,a,5\n2,b,1\n,,6\n", "t.csv:4: this row looks like a total"},
		{"id,name,fee\n1,North,5\n,North Total,5\n", "t.csv:3: this row looks like a total"},
		{"id,name,fee\n1,북부,5\n,북부 요약,5\n", "t.csv:3: this row looks like a total"},
		{"id,fee\na,3\nb,4\nTotal,7\n", "t.csv:4: this row looks like a total"},
		{"id,fee\na,7\n합계,7\n", "t.csv:3: this row looks like a total"},
		{"id,fee\na,3\nb,4\nSubtotal,7\nc,1\n", "t.csv:4: this row looks like a total"},
		{"id,fee,mean\na,\"$1,200.10\",2\nb,($0.20),4\nTOTAL,\"$1,199.90\",3\n", "t.csv:4: this row looks like a total"},
		{"id;fee\na;1.000,5\nb;2,25\nc;n/a\nTotal;1.002,75\n", "t.csv:5: this row looks like a total"},
		{"id,fee\na,33.33\nb,33.33\nc,33.33\nTotal,100.00\n", "t.csv:5: this row looks like a total"},
		{"id,name,fee\n1,a,3\n2,b,4\n3,Total,7\n", "t.csv:4: this row looks like a total"},
		{"id,city,fee\na,Bath,3\nb,York,4\nTotal,-,7\n", "t.csv:4: this row looks like a total"},
		{"id,fee\na,3\nb,4\nTotal,8\n", ""},
		{"id,fee\na,3\nb,4\nc,7\n", ""},
		{"id,debt,fee\na,0,3\nTotal,0,8\n", ""},
		{"id,city,fee\na,Bath,3\nb,York,4\nTotal,All,7\n", "t.csv:4: this row looks like a total"},
		{"fee,id\n３,a\n４,b\n７,Total\n", "t.csv:4: this row looks like a total"},
		{"id,name\n1,a\n2,b\n3,Total\n", ""},
		{"id,year,fee\na,2026,3\nTotal,2026,8\n", ""},
		{"name,id,fee\nOak,,5\nGrupo Total,,7\n", ""},
		{"id,owner,fee\n1,7,5\n,7,5\n2,,\n", ""},
		{"id,name,fee\n1,a,5\n,,\nSource: our books,,\n", "t.csv:4: this row looks like a note"},
		{"PK\x03\x04", "t.csv:1: this is a damaged Excel workbook"},
		{"id,name\n1," + strings.Repeat("x", MaxCellBytes+1), "t.csv:2: over the cell size limit of 1 MiB"},
		{"id,name\n1,\"" + strings.Repeat("a,b\n", MaxCellBytes), "t.csv:2: over the cell size limit"},
		{"id,name\n1" + strings.Repeat(","+strings.Repeat("x", 1<<16), 200), "t.csv:2: over the row size limit"},
	} {
		_, err := readAll(test[0], Options{Columns: []string{"id"}})
		if (err == nil) != (test[1] == "") || err != nil && !strings.HasPrefix(err.Error(), test[1]) {
			t.Errorf("%.40q: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestColumnsAreFoundLoosely(t *testing.T) {
	r, err := Open("t.csv", strings.NewReader("Title\nOPENED AT,name,Name\n1,2,3\n"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"opened_at": 0, "name": 1, "Name": 2, "NAME": -1, "other": -1} {
		if got, ok := r.Column(name); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q is column %d (%t), want %d", name, got, ok, want)
		}
	}
	if r.HeaderLine() != 2 {
		t.Errorf("the header is on line %d", r.HeaderLine())
	}
}

// The table spans chunks, so that cuts fall inside quotes, characters and line endings.
func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"한글", `"`, ",", ";", "\n", "x y", "7", strings.Repeat("나무", 40)}
	want := [][]string{{"id", "a", "b"}}
	for i := range 8_500 {
		row := []string{fmt.Sprint(i), "", ""}
		for range 12 {
			row[1+random.IntN(2)] += pieces[random.IntN(len(pieces))]
		}
		want = append(want, row)
	}
	var written bytes.Buffer
	writer := csv.NewWriter(&written)
	writer.UseCRLF = true
	if err := writer.WriteAll(want); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"UTF-8", "CP949", "UTF-16LE"} {
		got, err := readAll(encode(t, name, written.String()), Options{Verbatim: true})
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: read %d rows of %d, or other cells: %v", name, len(got), len(want), err)
		}
	}
}

func TestSafeCell(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1": "'=1+1", "@a": "'@a", "  =a": "'  =a", "-2+3": "'-2+3", "\t=x": "'\t=x", "＝x": "'＝x", "+82": "'+82",
		"-2.5": "-2.5", "": "", "a=b": "a=b",
	} {
		if got := SafeCell(cell); got != want {
			t.Errorf("SafeCell(%q) = %q, want %q", cell, got, want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{"a,b\n1,\"x\"\"\n\"\n", "sep=;\nT\na;b\n1;2;\n", "\xff\xfea\x00,\x00", "a\n\xb0\xa1\xe9", "\",\"\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		table, err := readAll(content, Options{Columns: []string{"a"}})
		if fault, ok := errors.AsType[*Error](err); err != nil && (!ok || fault.Line < 1) {
			t.Fatalf("an error with no line: %v", err)
		}
		for _, row := range table {
			if len(row) != len(table[0]) {
				t.Fatalf("%q is not as wide as %q", row, table[0])
			}
		}
	})
}

func BenchmarkRead200kRows(b *testing.B) {
	content := "id,name,aliases,size,region\n" + strings.Repeat("3039154,Gēlān,\"Эл Тартер|Oak, Elm\",1052,AD.02\n", 200_000)
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		if _, err := readAll(content, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
