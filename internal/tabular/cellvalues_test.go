package tabular

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

func TestAFormulaWithNoSavedResultIsCalculated(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"size", "double", "more"}), book.SetCellInt("Sheet1", "A2", 21),
		book.SetCellFormula("Sheet1", "B2", "A2*2"), book.SetCellFormula("Sheet1", "C2", "B2+0.5"))
	got, err := readAll(saved(t, book), Options{})
	if diff := cmp.Diff([][]string{{"size", "double", "more"}, {"21", "42", "42.5"}}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}

	// Some programs save 0 for every result, and ask for the workbook to be calculated.
	must(t, book.SetCellInt("Sheet1", "B2", 0), book.SetCellFormula("Sheet1", "B2", "A2*2"), book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
	if got, err := readAll(saved(t, book), Options{}); err != nil || got[1][1] != "42" {
		t.Errorf("got %q, %v", got, err)
	}

	must(t, book.SetCellFormula("Sheet1", "C2", "NOSUCH(A2)"))
	if _, err := readAll(saved(t, book), Options{}); err == nil || !strings.Contains(err.Error(), ":2: the formula in C2 has no saved result") {
		t.Errorf("got %v", err)
	}
}

func TestAFormatGivesItsCurrency(t *testing.T) {
	for code, want := range map[string]string{
		`£#,##0.00`: "GBP", `"$"#,##0.00`: "USD", `[$€-2] #,##0.00`: "EUR", `#,##0"원"`: "KRW", `[$CHF] 0.00;[Red]-0.00`: "CHF",
		`_-"₩"* #,##0_-;\-"₩"* #,##0_-;_-"₩"* "-"_-;_-@_-`: "KRW", `[$-412]#,##0`: "", `0.0\ "kg"`: "",
	} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
		must(t, err, book.SetCellStr("Sheet1", "A1", "fee"), book.SetCellValue("Sheet1", "A2", -123.456), book.SetCellStyle("Sheet1", "A1", "A2", style))
		got, err := readAll(saved(t, book), Options{})
		must(t, err)
		unit, _ := Unit(got[1])
		if values, err := Numbers(got[1], DecimalPoint); err != nil || values[0] != -123.456 || unit != want || got[0][0] != "fee" {
			t.Errorf("%s: %q gives %v in %q (%v), want %q", code, got, values, unit, err, want)
		}
	}
}
