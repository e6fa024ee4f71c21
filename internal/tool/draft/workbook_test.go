package draft_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"grounder/graphdb/memory"
	"grounder/ontology"
)

// ledger is a workbook as an office keeps one, after a change to it.
func ledger(t *testing.T, change func(*excelize.File)) map[string]string {
	t.Helper()
	book := excelize.NewFile()
	for _, sheet := range [][2]string{
		{"Customers", "Customer,City\nFox & Hound,York\nO'Neil Deli,Hull\nStation Inn,Hull"},
		{"Products", "Code,Product\n0101,Oolong\n0102,Sencha"},
		{"Sales", "Invoice No,Customer,Product Code,Total\nI-1,station inn,0101,10\nI-2,O’Neil Deli,0102,25\n" +
			"I-3,Fox and Hound,0101,31\nI-4,Station Inn,0101,40\nI-5,Fox & Hound,0102,7\nYTD,,,113"},
		{"Stock", "Date,Product,On Hand\n2026-01-31,Oolong,5\n2026-01-31,Sencha,6\n2026-02-28,oolong,7\n2026-02-28,Sencha,9"},
		{"Summary", "City,Revenue\nYork,38\nHull,75\nTotal,113"},
		{"Jottings", "Remember to ring the bank\nPrices rise in March"},
		{"Workings", "a,b\n1,2\n3,4\n5,6,7"},
		{"Wages", "Name,Wage\nAda,5"},
	} {
		_, err := book.NewSheet(sheet[0])
		check(t, err)
		for i, line := range strings.Split(sheet[1], "\n") {
			cell, _ := excelize.CoordinatesToCellName(1, i+1)
			check(t, book.SetSheetRow(sheet[0], cell, new(strings.Split(line, ","))))
		}
	}
	check(t, book.SetSheetVisible("Wages", false))
	change(book)
	content, err := book.WriteToBuffer()
	check(t, err)
	return map[string]string{"l.xlsx": content.String(), "empty.xlsx": ""}
}

func TestAnOfficeWorkbookIsDrafted(t *testing.T) {
	d, o, graph := serve(t, ledger(t, func(*excelize.File) {}))
	outlined(t, d,
		"customer key=Customer name=Customer kind=organization with=City",
		"product key=Code name=Product codes=Code",
		"sale key=Invoice No codes=Invoice No with=Total#",
		"stock key=row_number time=Date with=Date@+On Hand#",
		"sale>customer by=Customer", "sale>product by=Product Code", "stock>product by=Product")
	holds(t, strings.Join(d.Warnings, "\n"), "empty.xlsx: passed over, as it is empty",
		"l.xlsx#Wages: passed over, as it is hidden", "l.xlsx#Sales:7: this row looks like a total", "l.xlsx#Summary: passed over",
		"l.xlsx#Jottings: passed over", "l.xlsx#Workings:4: ", `l.xlsx#Sales:4: Customer "Fox and Hound" (in 1 of its rows) is likely "Fox & Hound"`)
	if o.Type("stock").SnapshotOf != "stock_product" || !slices.Contains(o.Type("sale").Terms["en"], "invoice") {
		t.Errorf("want a snapshot and the word invoice in\n%s", d.YAML)
	}
	if loaded := graph.(*memory.Graph); loaded.Size("sale") != 5 || loaded.Unplaced("sale_customer") != 1 || loaded.Unplaced("stock_product") != 0 {
		t.Errorf("got %d sales, and the warnings %v", loaded.Size("sale"), loaded.Warnings())
	}
}

func TestAMergedAmountIsNeverSummed(t *testing.T) {
	files := ledger(t, func(book *excelize.File) { check(t, book.MergeCell("Sales", "D2", "D4")) })
	d, o, _ := serve(t, files)
	holds(t, strings.Join(d.Warnings, "\n"), "l.xlsx#Sales:3: Total is kept as text, since a number is merged")
	o.Type("sale").Attribute("Total").Kind = ontology.Number
	folder := t.TempDir()
	check(t, os.CopyFS(folder, folderOf(files)))
	if _, err := memory.Load(os.DirFS(folder), o); err == nil || !strings.Contains(err.Error(), "l.xlsx#Sales:3: Total: a number is merged") {
		t.Errorf("got %v", err)
	}
}

func TestWhatCouldNotBeDraftedIsNamed(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"stock.csv": "date,item,on hand\n2026-01-31,A,5\n2026-01-31,B,6\n2026-02-28,A,7\n2026-02-28,B,9\n",
		"pubs.csv":  "pub,city\nOak,York\nElm,York\n,York\nAsh,Hull\nYew,Hull\n",
	})
	holds(t, strings.Join(d.Warnings, "\n"), "stock.csv: it seems to give levels at 2 times", "pubs.csv:4: pub is blank or repeats")
}

func TestKoreanTradeWords(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"거래처.csv": "거래처코드,거래처명\nC1,한빛\nC2,대성\n",
		"주문.csv":  "주문번호,거래처코드,공급가액,세액,합계\nA1,C1,100,10,110\nA2,C1,200,20,220\n",
	})
	holds(t, d.YAML, "sum: 공급가액", "ko: [거래처, 고객]")
}
