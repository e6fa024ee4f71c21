package tabular

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func saved(t testing.TB, book *excelize.File) string {
	t.Helper()
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.String()
}

func TestACellGivesWhatItHoldsWhateverItShows(t *testing.T) {
	day := time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC)
	for _, from1904 := range []bool{false, true} {
		book := excelize.NewFile()
		must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}), book.SetCellStr("Sheet1", "A1", "value"))
		want := [][]string{{"value"}}
		for _, test := range []struct {
			value  any
			number int
			code   string
			want   string
		}{
			{day, 14, "", "2026-02-01"}, {day, 31, "", "2026-02-01"}, {day, 0, "dd/mm/yy", "2026-02-01"},
			{day.Add(14*time.Hour + 59*time.Second), 0, `[$-412]yyyy"년" m"월"`, "2026-02-01 14:00:59"},
			{0.5, 20, "", "12:00:00"}, {1.5, 0, "[h]:mm", "1.5"}, {"unknown", 14, "", "unknown"},
			{1234567.891, 3, "", "1234567.891"}, {-1250, 0, `#,##0,"k days";[Red](#,##0)`, "-1250"},
			{8801234567890, 11, "", "8801234567890"}, {8801234567890, 0, "General", "8801234567890"}, {0.30000000000000004, 0, "", "0.3"},
			{0.155, 9, "", "15.5%"}, {0.123456789, 9, "", "12.3456789%"}, {0.07, 0, "0.0%", "7%"}, {-0.2, 10, "", "-20%"}, {0, 9, "", "0%"},
			{5930, 0, "000000", "005930"}, {"007", 49, "", "007"}, {true, 0, "", "TRUE"},
		} {
			style := &excelize.Style{NumFmt: test.number}
			if test.code != "" {
				style.CustomNumFmt = &test.code
			}
			id, err := book.NewStyle(style)
			cell, _ := excelize.CoordinatesToCellName(1, len(want)+1)
			must(t, err, book.SetCellValue("Sheet1", cell, test.value), book.SetCellStyle("Sheet1", cell, cell, id))
			want = append(want, []string{test.want})
		}
		got, err := readAll(saved(t, book), Options{})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("from 1904 %t: %v %s", from1904, err, diff)
		}
	}
}

func trees(t *testing.T) *excelize.File {
	t.Helper()
	book := excelize.NewFile()
	_, err := book.NewSheet("Trees")
	must(t, err)
	for cell, row := range map[string][]string{
		"A1": {"Trees of March"}, "A3": {"wood", "name", "size"}, "C4": {"(m)"}, "A5": {"North", "Oak", "12"}, "B6": {"Elm"}, "B8": {"Ash", "3", " "},
	} {
		must(t, book.SetSheetRow("Trees", cell, &row))
	}
	must(t, book.MergeCell("Trees", "A1", "C1"), book.MergeCell("Trees", "A5", "A6"))
	return book
}

func TestASheetReadsAsItLooks(t *testing.T) {
	got, err := readAll(saved(t, trees(t)), Options{})
	want := [][]string{{"wood", "name", "size"}, {"North", "Oak", "12"}, {"North", "Elm", ""}, {"", "Ash", "3"}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestWorkbookRefusals(t *testing.T) {
	with := func(sheet, cell string, row ...string) string {
		book := trees(t)
		must(t, book.SetSheetRow(sheet, cell, &row))
		return saved(t, book)
	}
	for _, test := range [][3]string{
		{"t.xlsx", with("Sheet1", "A1", "a"), `t.xlsx:1: the workbook has the sheets ["Sheet1" "Trees"]`},
		{"t.xlsx#trees", with("Sheet1", "A1", "a"), "EOF"},
		{"t.xlsx#Shrubs", with("Sheet1", "A1", "a"), `t.xlsx#Shrubs:1: there is no sheet "Shrubs"`},
		{"t.xlsx", with("Trees", "A9", "Total", "", "15"), "t.xlsx:9: this row looks like a total"},
		{"t.xlsx", with("Trees", "E6", "ask"), "t.xlsx:6: this row has a cell to the right"},
		{"t.xlsx", saved(t, excelize.NewFile()), "t.xlsx:1: the sheet is empty"},
		{"t.xlsx", cutShort(t, saved(t, trees(t))), "t.xlsx:1: the sheet is damaged"},
	} {
		r, err := Open(test[0], strings.NewReader(test[1]), Options{})
		for err == nil {
			_, err = r.Next()
		}
		if !strings.HasPrefix(err.Error(), test[2]) {
			t.Errorf("got %v, want %q", err, test[2])
		}
	}
}

// cutShort ends the second sheet before its last row.
func cutShort(t *testing.T, workbook string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(workbook), int64(len(workbook)))
	must(t, err)
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range archive.File {
		from, err := file.Open()
		must(t, err)
		content, err := io.ReadAll(from)
		must(t, err)
		content, _, _ = bytes.Cut(content, []byte(`<row r="8"`))
		to, err := writer.Create(file.Name)
		must(t, err)
		_, err = to.Write(content)
		must(t, err)
	}
	must(t, writer.Close())
	return out.String()
}

func BenchmarkRead200kSheetRows(b *testing.B) {
	book := excelize.NewFile()
	stream, err := book.NewStreamWriter("Sheet1")
	must(b, err, stream.SetRow("A1", []any{"id", "name", "aliases", "size", "region"}))
	for row := range 200_000 {
		cell, _ := excelize.CoordinatesToCellName(1, row+2)
		must(b, stream.SetRow(cell, []any{row, "Gēlān", "Эл Тартер|Oak, Elm", 1052, "AD.02"}))
	}
	must(b, stream.Flush())
	content := saved(b, book)
	for b.Loop() {
		_, err := readAll(content, Options{})
		must(b, err)
	}
}
