package ontology

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/korean"
)

func library(t testing.TB) (*Ontology, []byte) {
	t.Helper()
	o, err := Load(os.DirFS("testdata"))
	if err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile("testdata/" + FileName)
	return o, data
}

func TestEveryKeyIsRead(t *testing.T) {
	o, _ := library(t)
	for _, pair := range [][2]any{
		{o.AsOf.UTC(), time.Date(2026, 3, 18, 1, 0, 0, 0, time.UTC)},
		{o.Types[0], &Type{
			Name: "library_member", Labels: []string{"LibraryMember"}, File: "members.csv", Key: "id",
			NameParts: []string{"first", "last"}, Aliases: []string{"aka"}, Kind: Person,
			Where:      Where{{"active", []string{"true"}}, {"branch", []string{"007", "1.10"}}},
			Attributes: []*Attribute{{Property: "town", Kind: Text, Line: 16}},
			Terms:      Terms{"ko": {"회원"}, "en": {"member"}}, Format: Format{"dmy", "comma"}, Line: 8,
		}},
		{o.Type("loan").Format, Format{"mdy", "point"}},
		{o.Type("loan").Attribute("fine"), &Attribute{Property: "fine", Kind: Number, Unit: "USD", Line: 27}},
		{o.Type("loan").Attribute("state").Values, []ValueTerms{{"late", Terms{"ko": {"연체"}, "en": {"overdue"}}}}},
		{o.Relation("lent_to"), &Relation{
			Name: "lent_to", EdgeType: "LENT_TO", From: "loan", To: "library_member", Column: "member",
			Terms: Terms{"en": {"on", "no"}}, Format: Format{"dmy", "comma"}, Dangling: SkipDangling, Line: 30,
		}},
		{o.Relation("knows").Attribute("since").Kind, Date},
		{o.Concept("late").Time, "due_at"},
		{o.Measure("usual_fee"), &Measure{Name: "usual_fee", Type: "loan", Average: "fee"}},
		{o.Thresholds, []*Threshold{
			{Name: "many", Type: "loan", Concept: "late", Bound: 3, Per: "week"},
			{Name: "steep", Type: "loan", Attribute: "fee", Bound: 5000, Standard: true, Terms: Terms{"en": {"steep"}}},
		}},
		{o.Intent("hours").Reply, map[string]string{"en": "Nine to five."}},
		{o.Intent("waive").Needs, []string{"loan"}},
		{o.Action("waive").Fields, []Field{
			{Name: "note"},
			{Name: "reason", Required: true, Choices: []ValueTerms{{Value: "ill"}, {Value: "away"}}, Terms: Terms{"en": {"why"}}},
		}},
		{o.Policy, Policy{Margin: 0.2, Floor: 0.6, ValueLimit: 50, FailureBudget: 2, ActionTTL: 30 * time.Minute}},
	} {
		if diff := cmp.Diff(pair[1], pair[0]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestOnlyTheNameIsRequired(t *testing.T) {
	o, err := Parse([]byte("---\nname:\u00a0x\n"))
	if err != nil || o.Zone != time.UTC || !o.AsOf.IsZero() || o.Policy.Margin != DefaultMargin || o.Policy.Floor != DefaultFloor {
		t.Errorf("got %+v, %v", o, err)
	}
	if _, err := Load(fstest.MapFS{}); err == nil || !strings.HasPrefix(err.Error(), "ontology.yaml: not found") {
		t.Errorf("got %v", err)
	}
}

func TestRevisionFollowsTheTextNotItsEncoding(t *testing.T) {
	o, data := library(t)
	windows, _ := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(string(data), "\n", "\r\n"))
	if same, err := Parse([]byte(windows)); err != nil || same.Revision != o.Revision {
		t.Errorf("got %+v, %v", same, err)
	}
	if other, err := Parse([]byte(strings.Replace(string(data), "> 10", "> 11", 1))); err != nil || other.Revision == o.Revision {
		t.Errorf("the revision has not moved: %v", err)
	}
}

func TestFaults(t *testing.T) {
	_, data := library(t)
	for _, test := range [][3]string{
		{"name: library\n", "\n", `3: the ontology needs "name"`},
		{"timezone:", "timzone:", `3: unknown key "timzone" in the ontology; did you mean "timezone"?`},
		{"Asia/Seoul", "Seoul", `3: "Seoul" is not a time zone`},
		{"2026-03-18 10:00", "soon", `4: "as_of": "soon" is not a date`},
		{"decimal: comma", "name: again", `6: "name" is repeated; it is first on line 2`},
		{"./members.csv", "../members.csv", `9: "../members.csv" is outside the domain's folder`},
		{"kind: person", "kind: company", `13: "kind" cannot be "company"; use one of organization, person, place`},
		{"active: true", "active: []", `14: "active" allows no value`},
		{"[회원, member]", "{kr: [회원]}", `15: unknown key "kr" in "terms"; did you mean "ko"?`},
		{"aliases: aka", "aliases: {a: b}", `12: "aliases" must be a plain value`},
		{"time: lent_at", "time: lent_at\n\tx: y", `23: not valid YAML`},
		{"{since: {kind: date}}", "{since: {unit: km}}", `33: attribute "since" has a unit`},
		{"to: library_member, column", "to: library_members, column", `30: "to" names "library_members", which is not a declared type; did you mean "library_member"?`},
		{", to_column: b", "", `31: relation "knows" needs "to_column"`},
		{"type: MET", "column: c", `31: relation "knows" has both`},
		{"time: due_at", "time: state", `35: "state" is a time, so its attribute on line 28 needs`},
		{"sum: fine", "sum: state", `37: "sum" needs a number, and attribute "state" is text`},
		{"average: fee", "average: fee, sum: fee", `38: measure "usual_fee" needs exactly one of "sum", "average", "min", "max", "median", "count" and "ratio"`},
		{"average: fee", "median: state", `38: "median" needs a number`},
		{"average: fee", "count: no", `38: measure "usual_fee" needs ` + "`count: true`"},
		{"average: fee", "ratio: usual_fee", `38: "ratio" needs two measures`},
		{"average: fee", "ratio: [usual_fee, usual_fee]", `38: measure "usual_fee" is itself a ratio`},
		{"loan, average: fee", "library_member, ratio: [fines, fines]", `38: measure "fines" is about "loan", not "library_member"`},
		{"{since: {kind: date}}", "{since: {kind: date, list: true}}", `33: attribute "since" is a list, which only text can be`},
		{"{since: {kind: date}}", "{since: {kind: number, additive: true}}", `33: attribute "since" is additive, which only a type with`},
		{"to: library_member, column", "to: library_member, symmetric: true, column", `30: relation "lent_to" is symmetric, so it must lead from a type to itself`},
		{"time: lent_at", "time: lent_at\n    snapshot_of: knows", `23: "snapshot_of" needs a relation from "loan" to another type`},
		{"name: library", "name: library\nfiscal_year_starts: 13", `3: "fiscal_year_starts" must be a whole number from 1 to 12`},
		{"many: {type: loan", "many: {type: library_member", `40: concept "late" is about "loan", not "library_member"`},
		{"suggest: 3, ", "", `40: threshold "many" needs exactly one of "standard" and "suggest"`},
		{"standard: 5000", "standard: lots", `41: "standard" must be a plain number`},
		{"action: waive", "action: pardon", `43: "action" names "pardon", which is not a declared action`},
		{"handling: action", "handling: answer", `43: intent "waive" names an action`},
		{"    reply:\n      en: >", "    terms:\n      en: >", `44: intent "hours" is a notice, so it needs a "reply"`},
		{"to five.", "ALL  done.", `47: this reply holds "all done", which never_say bans`},
		{"[note, ", "[reason, ", `53: field "reason" is repeated`},
		{"loan.fine > 10", "loan.fin > 10", `56: "approve_when": "loan" has no attribute "fin"; did you mean "fine"?`},
		{"loan.fine > 10", "library_member.town == 'x'", `56: "approve_when": the action does not take "library_member"`},
		{"loan.fine > 10", "loan.state > 10", `56: "approve_when": invalid operation`},
		{"loan.fine > 10", "get(loan, 'fine') == 1", `56: "approve_when": an entity may be read only as type.attribute`},
		{`loan.lent_at < date("2020-01-01")`, "loan.fee + 1", `57: "deny_when": the expression must be true or false`},
		{`loan.lent_at < date("2020-01-01")`, "loan.fee >", `57: "deny_when": unexpected token`},
		{`loan.lent_at < date("2020-01-01")`, "", `57: "deny_when" is empty`},
		{`loan.lent_at < date("2020-01-01")`, "! (loan.fee > 1)", `57: "!" is a YAML tag`},
		{"margin: 0.2", "margin: 0", `59: "margin" must be from 0.001 to 1`},
		{"value_limit: 50", "value_limit: 1.5", `59: "value_limit" must be a whole number`},
		{"30m", "30", `59: "action_ttl" must be a length of time`},
	} {
		_, err := Parse([]byte(strings.Replace(string(data), test[0], test[1], 1)))
		if faults, _ := errors.AsType[Faults](err); len(faults) != 1 || !strings.HasPrefix(err.Error(), "ontology.yaml:"+test[2]) {
			t.Errorf("%q to %q: got %v, want only %s", test[0], test[1], err, test[2])
		}
	}
}

func TestAllFaultsComeInTheFilesOrder(t *testing.T) {
	_, err := Parse([]byte("name: x\npolicy: {floor: 2}\ntypes:\n  a: {}\n  a: {}\nsize: 3\n"))
	faults, _ := errors.AsType[Faults](err)
	var lines []int
	for _, fault := range faults {
		lines = append(lines, fault.Line)
	}
	if !cmp.Equal(lines, []int{2, 4, 5, 6}) {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x, x]\n"
	for i := 1; i < 80; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	var stairs string
	for i := range 100 {
		stairs += strings.Repeat(" ", i) + "a:\n"
	}
	for _, test := range [][2]string{
		{laughs, "alias limit"},
		{"name: " + strings.Repeat("[", 10_000), "nesting limit"},
		{strings.Repeat("- ", 10_000), "nesting limit"},
		{strings.Repeat("a: {b: c}\n", maxKeys+1), "mapping length limit"},
		{"a:\n" + strings.Repeat("- b\n", maxItems+1), "list length limit"},
		{stairs, "nesting limit"},
		{strings.Repeat("#", maxFileBytes+1), "ontology size limit"},
	} {
		if _, err := Parse([]byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.20q: got %v, want the %s", test[0], err, test[1])
		}
	}
}

func FuzzParse(f *testing.F) {
	_, data := library(f)
	f.Add(data)
	f.Add([]byte("? &a a\n: !!str *a\n<<: [*a, {b: |\n c}]\n---\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		o, err := Parse(data)
		if faults, _ := errors.AsType[Faults](err); (len(faults) == 0) == (o == nil) || o != nil && o.Name == "" {
			t.Fatalf("got %+v and %v", o, err)
		}
	})
}
