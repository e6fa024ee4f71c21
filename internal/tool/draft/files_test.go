package draft_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/internal/tool/draft"
	"grounder/ontology"
)

func folderOf(files map[string]string) fs.FS {
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return folder
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve drafts a domain, writes it out and loads what was written.
func serve(t *testing.T, files map[string]string) (*draft.Draft, *ontology.Ontology, graphdb.Graph) {
	t.Helper()
	d, err := draft.FromFiles(folderOf(files), "sample")
	check(t, err)
	out := t.TempDir()
	check(t, d.Write(out, folderOf(files)))
	o, err := ontology.Load(os.DirFS(out))
	check(t, err)
	graph, err := memory.Load(os.DirFS(out), o)
	if err != nil {
		t.Fatalf("%v\n%s", err, d.YAML)
	}
	return d, o, graph
}

// outline puts each type and relation on a line. Numbers are marked # and dates @.
func outline(o *ontology.Ontology) (lines []string) {
	part := func(name string, values ...string) string {
		if joined := strings.Join(values, "+"); joined != "" {
			return " " + name + "=" + joined
		}
		return ""
	}
	attributes := func(all []*ontology.Attribute) string {
		var names []string
		for _, a := range all {
			names = append(names, a.Property+map[ontology.AttributeKind]string{ontology.Number: "#", ontology.Date: "@"}[a.Kind]+a.Unit)
		}
		return part("with", names...)
	}
	for _, t := range o.Types {
		lines = append(lines, t.Name+part("key", t.Key)+part("name", t.NameParts...)+part("kind", string(t.Kind))+
			part("aliases", t.Aliases...)+part("codes", t.Codes...)+part("time", t.Time)+attributes(t.Attributes))
	}
	for _, r := range o.Relations {
		lines = append(lines, fmt.Sprintf("%s>%s", r.From, r.To)+part("by", r.Column+r.File)+attributes(r.Attributes))
	}
	return lines
}

func TestDraftsOfWholeDatabases(t *testing.T) {
	for name, test := range map[string]struct {
		files map[string]string
		want  string
	}{
		"music": {music, `
album key=AlbumId name=Title
artist key=ArtistId name=Name
customer key=CustomerId name=FirstName+LastName kind=person with=FirstName+LastName+Company+PostalCode
employee key=EmployeeId name=FirstName+LastName kind=person time=HireDate with=LastName+FirstName+Title+BirthDate@+HireDate@
invoice key=InvoiceId time=InvoiceDate with=InvoiceDate@+Total#
invoice_line key=InvoiceLineId with=UnitPrice#+Quantity#
playlist key=PlaylistId name=Name
track key=TrackId name=Name with=GenreId+Milliseconds#
album>artist by=ArtistId
customer>employee by=SupportRepId
employee>employee by=ReportsTo
invoice>customer by=CustomerId
invoice_line>invoice by=InvoiceId
invoice_line>track by=TrackId
track>album by=AlbumId
playlist>track by=PlaylistTrack.csv`},
		"trade": {trade, `
category key=categoryID name=categoryName
customer key=customerID name=companyName kind=organization codes=customerID with=contactName+contactTitle+region+phone
employee key=employeeID name=firstName+lastName kind=person with=lastName+firstName+title+extension
order_detail key=row_number with=unitPrice#+quantity#
order key=orderID time=orderDate with=orderDate@+shippedDate@+freight#
product key=productID name=productName with=unitPrice#+unitsOnOrder#+reorderLevel#
region key=regionID name=regionDescription kind=place
shipper key=shipperID name=companyName kind=organization
territory key=territoryID name=territoryDescription kind=place
employee>employee by=reportsTo
order_detail>order by=orderID
order_detail>product by=productID
order>customer by=customerID
order>employee by=employeeID
order>shipper by=shipVia
product>category by=categoryID
territory>region by=regionID
employee>territory by=employee_territories.csv`},
		"rentals": {rentals, `
actor key=actor_id name=first_name+last_name kind=person with=first_name+last_name+last_update@
city key=city_id name=city kind=place
country key=country_id name=country kind=place
film key=film_id name=title with=release_year#+length#+last_update@
film_text key=title with=blurb
language key=language_id name=name
staff key=staff_id name=first_name+last_name kind=person with=first_name+last_name
store key=store_id with=last_update@
city>country by=country_id
film>language by=language_id
film>language by=original_language_id
film_text>film by=film_id
staff>store by=store_id
store>staff by=manager_staff_id
store>city by=city_id
film>actor by=film_actor.csv with=last_update@`},
		"office": {office, `
product key=상품코드 name=상품명 codes=상품코드 with=단가(원)#원
거래처 key=고객번호 name=상호 kind=organization aliases=약칭 codes=고객번호 with=업종
주문 key=row_number time=주문일 with=주문일@+주문금액#KRW+주문상태
직원 key=사번 name=성명 kind=person codes=사번
거래처>직원 by=담당자
주문>거래처 by=고객번호
주문>product by=상품코드`},
		"school": {school, `
과목 key=과목코드 name=과목명 codes=과목코드
교수 key=교수번호 name=교수명 kind=person
수강 key=row_number with=점수#
학생 key=학번 name=이름 kind=person codes=학번
과목>교수 by=담당교수
수강>학생 by=학번
수강>과목 by=과목코드
학생>교수 by=지도교수`},
		"sheets that refer by name": {map[string]string{
			"clubs.csv":   "no,name\n1,Oak Rovers\n2,Elm United\n",
			"matches.csv": "date,host,goals\n2026-01-03,Oak Rovers,2\n2026-01-10,Oak Rovers,1\n",
		}, `
club key=name name=name with=no
match key=row_number time=date with=date@+goals#
match>club by=host`},
		"those whom a who asks for": {map[string]string{
			"vendors.csv":  "id,name,country\n1,Fjord Fish,Norway\n",
			"players.csv":  "id,name,age\n1,Ida Orr,31\n",
			"printers.csv": "id,name,speed\n1,Inkwell,20\n",
		}, `
player key=id name=name kind=person with=age#
printer key=id name=name with=speed#
vendor key=id name=name kind=organization with=country`},
		"shared titles are no link": {map[string]string{
			"novels.csv": "id,title\n1,Far Shore\n2,Low Tide\n",
			"plays.csv":  "id,title\n1,Low Tide\n2,Far Shore\n",
		}, `
novel key=id name=title
play key=id name=title`},
		"a database's prefix": {map[string]string{
			"shop_sellers_dataset.csv": "seller_id,seller_name\n0a1b2c3d4e5f60718293a4b5c6d7e8f9,Ada's\n",
			"shop_boxes_dataset.csv":   "boxid,sellerid,weight\n1,0a1b2c3d4e5f60718293a4b5c6d7e8f9,2.5\n",
			"shop_tags_dataset.csv":    "id,label\n1,fragile\n",
		}, `
box key=boxid with=weight#
seller key=seller_id name=seller_name codes=seller_id
tag key=id name=label
box>seller by=sellerid`},
	} {
		t.Run(name, func(t *testing.T) {
			_, o, _ := serve(t, test.files)
			if diff := cmp.Diff(strings.Split(strings.TrimSpace(test.want), "\n"), outline(o)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTermsAreWhatPeopleSay(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"staff.csv":       "id,name,born,hiredAt,active\n1,Kit Lowe,1970,2020-01-02,1\n2,Joy Webb,1981,2021-03-04,1\n",
		"loans.csv":       "id,manager_staff_id,renewed_on\n1,2,2026-01-02\n",
		"loandetails.csv": "id,loan_id\n1,1\n",
	})
	for _, want := range []string{
		"[birth year, born]", "[hire date, hired at]", "[renewed date, renewed on]", "[manager, manager staff]", "[loan detail]", `active: ["1"]`,
	} {
		if !strings.Contains(d.YAML, want) {
			t.Errorf("%s is not in\n%s", want, d.YAML)
		}
	}
}

func TestQuestionsNameWhatIsThere(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"How many orders are there?|How many orders does Bramble Foods have?|Show the orders of Swift Carts": trade,
		"전체 주문 몇 건이야?|누리식품 주문 몇 건이야?|김하늘 거래처 보여줘":                                                            office,
		"How many pets are there?|How many pets are there by sort?|Show all pets":                            {"pets.csv": "name,sort\nRex,dog\nBo,dog\nTom,cat\nKit,cat\n"},
		"How many people are there?|Show all people|Count all people":                                        {"People.csv": "name\nAda\n"},
	} {
		if d, _, _ := serve(t, files); strings.Join(d.Questions, "|") != want {
			t.Errorf("got %q, want %q", d.Questions, want)
		}
	}
}

func TestATableWithNoKeyKeepsEveryRow(t *testing.T) {
	_, _, graph := serve(t, office)
	result, err := graph.Run(t.Context(), graphdb.Query{
		Set: graphdb.Set{Type: "주문"}, Figure: graphdb.Figure{Aggregate: graphdb.Sum, Property: "주문금액"},
	})
	check(t, err)
	if got := result.Value.String(); got != "15000" {
		t.Errorf("the sum is %s, want 15000", got)
	}
}

func TestDoubtsAreStatedAndWarnedOf(t *testing.T) {
	d, o, _ := serve(t, map[string]string{
		"loans.csv":   "id;due;fee\n1;01.02.2026;1.250\n1;03.04.2026;2.500\n",
		"fines.csv":   "id,sum\n1,5\n2,6\n3,7\n4,#REF!\n5,1\n6,1\n7,1\n8,1\n9,1\n,1\n",
		"shelves.csv": "id,name\n001,Top\n002,Low\n",
		"books.csv":   "id,shelf_id,shelved_on,price\n1,1,46090,10\n2,1,46091,#N/A\n3,2,46092,#DIV/0!\n4,2,46092,5\n",
		"empty.csv":   "",
		"bare.csv":    "id,name\n",
		"sheet.xls":   "PK",
	})
	if got, want := o.Type("loan").Format, (ontology.Format{DateOrder: "dmy", Decimal: "comma"}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, want := range []string{
		"`date_order: dmy`", "`decimal: comma`", "loans.csv:2: id repeats", "empty.csv", "bare.csv", "sheet.xls",
		"fines.csv:5: sum is kept as text", "fines.csv:11: rows with no id",
		`shelf_id is not linked, since its values ("1") are not keys of shelf ("001")`,
		"shelved_on seems to hold a spreadsheet's day numbers", "books.csv:4: price is kept as text",
	} {
		if !slices.ContainsFunc(d.Warnings, func(warning string) bool { return strings.Contains(warning, want) }) {
			t.Errorf("no warning holds %q: %q", want, d.Warnings)
		}
	}
}

func TestAWorkbookIsATableASheet(t *testing.T) {
	book := excelize.NewFile()
	for sheet, rows := range map[string][][]any{
		"Sheet1": {{"id", "name"}, {1, "Top"}, {2, "Low"}},
		"Books": {
			{"id", "title", "shelf_id", "bought_on", "weight"},
			{1, "Emma", 1, time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC), 1.125}, {2, "Ulysses", 2, time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC), 2.625},
		},
	} {
		_, err := book.NewSheet(sheet)
		check(t, err)
		for i, row := range rows {
			check(t, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
		}
	}
	content, err := book.WriteToBuffer()
	check(t, err)
	d, o, graph := serve(t, map[string]string{"shelves.xlsx": content.String()})
	if got := outline(o); len(got) != 3 || got[1] != "book key=id name=title time=bought_on with=bought_on@+weight#" || len(d.Warnings) > 0 {
		t.Errorf("got %q and the warnings %q", got, d.Warnings)
	}
	result, err := graph.Run(t.Context(), graphdb.Query{Set: graphdb.Set{Type: "book"}, Figure: graphdb.Figure{Aggregate: graphdb.Sum, Property: "weight"}})
	if err != nil || result.Value.String() != "3.75" {
		t.Errorf("the sum is %s (%v), want 3.75", result.Value, err)
	}
}

func TestOddNamesStayText(t *testing.T) {
	decomposed := norm.NFD.String("회원.csv")
	_, o, _ := serve(t, map[string]string{
		decomposed: "id,name,\"a: b\",#,null,<<,\"x\ny\",\"it's \"\"q\"\"\",[z]\n1,Ada,p,q,r,s,t,u,v\n",
		"!!!.csv":  "on,off\nx,y\n",
	})
	if got := outline(o); !slices.Contains(got, `회원 key=id name=name kind=person with=a: b+#+null+<<+x y+it's "q"+[z]`) {
		t.Errorf("got %q", got)
	}
}

func TestUnreadableFilesAreAllNamed(t *testing.T) {
	_, err := draft.FromFiles(folderOf(map[string]string{"a.csv": "id,name\n1,x\n2,y,z\n3,w\n", "b.csv": "id,name\n1,\"x\n"}), "sample")
	if err == nil || !strings.Contains(err.Error(), "a.csv:3:") || !strings.Contains(err.Error(), "b.csv:2:") {
		t.Errorf("got %v", err)
	}
	if _, err := draft.FromFiles(folderOf(nil), "sample"); err == nil {
		t.Error("an empty folder was drafted")
	}
}

func TestWriteOverwritesNothing(t *testing.T) {
	d, _, _ := serve(t, music)
	for _, name := range []string{"ontology.yaml", "Track.csv"} {
		out := t.TempDir()
		check(t, os.WriteFile(filepath.Join(out, name), []byte("mine"), 0o600))
		if err := d.Write(out, folderOf(music)); err == nil || !strings.Contains(err.Error(), name+" already exists") {
			t.Errorf("got %v", err)
		}
		kept, _ := os.ReadFile(filepath.Join(out, name))
		if left, _ := os.ReadDir(out); string(kept) != "mine" || len(left) != 1 {
			t.Errorf("%s holds %q, among %v", name, kept, left)
		}
	}
}

func TestWriteIntoTheSource(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, folderOf(music)))
	d, err := draft.FromFiles(os.DirFS(folder), "sample")
	check(t, err)
	check(t, d.Write(folder, os.DirFS(folder)))
	if entries, _ := os.ReadDir(folder); len(entries) != len(music)+2 {
		t.Errorf("got %v, want the files, the ontology and its schema", entries)
	}
}

func FuzzAnyDraftServes(f *testing.F) {
	f.Add(music["Album.csv"], music["Artist.csv"])
	f.Add(office["주문내역.csv"], office["거래처 목록.csv"])
	f.Add("row_number,ArtistId\n1,1\n1,2\n", "ArtistId\n1\n")
	f.Fuzz(func(t *testing.T, first, second string) {
		files := map[string]string{"Album.csv": first, "Artist.csv": second}
		if _, err := draft.FromFiles(folderOf(files), "sample"); err == nil {
			serve(t, files)
		} else if strings.Contains(err.Error(), "does not load") {
			t.Fatal(err)
		}
	})
}
