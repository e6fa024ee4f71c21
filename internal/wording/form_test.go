package wording

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

var update = flag.Bool("update", false, "rewrite testdata/forms.txt")

func stage(t *testing.T, language string) Speaker {
	t.Helper()
	o, err := ontology.Load(os.DirFS("testdata"))
	if err != nil {
		t.Fatal(err)
	}
	return New(o).In(language, map[string]string{"singer:a": "Ann", "hall:d": "Dome"})
}

// answered is a bound question and its table. A cell is a value, or an entity's names.
type answered struct {
	Question query.Question
	Rows     [][]json.RawMessage
	Holds    bool
}

func readForms(t *testing.T) []answered {
	t.Helper()
	data, err := os.ReadFile("testdata/forms.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var forms []answered
	for line := range strings.Lines(string(data)) {
		var form answered
		if err := json.Unmarshal([]byte(line), &form); err != nil {
			t.Fatal(err)
		}
		forms = append(forms, form)
	}
	return forms
}

func (a answered) table(t *testing.T) graphdb.Table {
	t.Helper()
	table := graphdb.Table{Total: len(a.Rows), Holds: a.Holds}
	for _, row := range a.Rows {
		cells := make([]graphdb.Cell, len(row))
		for i, raw := range row {
			if json.Unmarshal(raw, &cells[i].Value) == nil {
				continue
			}
			cells[i].Entity = &graphdb.Entity{Type: a.Question.Of.Type}
			if err := json.Unmarshal(raw, &cells[i].Entity.Names); err != nil {
				t.Fatal(err)
			}
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func TestFormsAreWordedAsRecorded(t *testing.T) {
	var got strings.Builder
	for _, form := range readForms(t) {
		for _, speaker := range []Speaker{stage(t, English), stage(t, Korean)} {
			sentence, _ := speaker.Results().Answer(form.Question, form.table(t), 0)
			headings := lists.Map(speaker.Results().Headings(form.Question), func(h Heading) string { return words(h.Name, "“"+h.Label+"”", h.Kind, h.Unit) })
			fmt.Fprintf(&got, "%s\n  %s\n  %s\n", speaker.Questions().Caption(form.Question), sentence, strings.Join(headings, " | "))
		}
		got.WriteString("\n")
	}
	const path = "testdata/forms.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	recorded, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, lines := strings.Split(string(recorded), "\n"), strings.Split(got.String(), "\n")
	if len(want) != len(lines) {
		t.Fatalf("got %d lines, want %d", len(lines), len(want))
	}
	for i, line := range lines {
		if line != want[i] {
			t.Errorf("got  %s\nwant %s", line, want[i])
		}
	}
}

// variants returns the question with one condition negated, dropped or reversed, and with its other parts changed.
func variants(q query.Question) []query.Question {
	changed := []query.Question{q}
	count := 0
	q.Edit(func(c query.Cond) query.Cond { count++; return c })
	for at := range count {
		for _, change := range []func(query.Cond) query.Cond{
			func(c query.Cond) query.Cond { return query.Cond{Not: &c} },
			func(c query.Cond) query.Cond {
				if c.Has != nil && narrowed(c.Has.Set) {
					c.Has, c.Only = nil, c.Has
				}
				return c
			},
			func(c query.Cond) query.Cond {
				if c.Has != nil && c.Has.Relation == "mentor" {
					c.Has.Reverse = !c.Has.Reverse
				}
				if c.Any != nil {
					c.Any, c.All = nil, c.Any
				}
				return c
			},
		} {
			seen := 0
			changed = append(changed, q.Edit(func(c query.Cond) query.Cond {
				if seen++; seen == at+1 {
					return change(c)
				}
				return c
			}))
		}
	}
	tied, skipped := q.Clone(), q.Clone()
	tied.Ties, skipped.Skip = q.Top > 0, pickBy(len(q.Order) > 0, q.Skip+1, 0)
	return append(changed, tied, skipped)
}

func TestReadingsThatDifferAreWordedApart(t *testing.T) {
	var questions []query.Question
	for _, form := range readForms(t) {
		for _, q := range variants(form.Question) {
			if !slices.ContainsFunc(questions, func(other query.Question) bool { return reflect.DeepEqual(q, other) }) {
				questions = append(questions, q)
			}
		}
	}
	for _, language := range []string{English, Korean} {
		seen := map[string]bool{}
		for _, worded := range stage(t, language).Questions().Readings(questions) {
			if seen[worded] || strings.Contains(worded, "{") {
				t.Errorf("%q is said twice, or only as data", worded)
			}
			seen[worded] = true
		}
	}
}

func TestASnapshotIsDatedAndALongListCanBeCut(t *testing.T) {
	q := query.Question{Of: query.Set{Type: "hall"}, Show: []query.Column{{Field: "seats"}}}
	table := graphdb.Table{Total: 30, AsOf: time.Date(2026, 3, 9, 0, 0, 0, 0, time.UTC)}
	for n := range 4 {
		table.Rows = append(table.Rows, []graphdb.Cell{{Value: graphdb.IntegerValue(int64(1000 + n))}})
	}
	sentence, listing := stage(t, English).Results().Answer(q, table, 20)
	if want := ": 1,000, 1,001, 1,002, 1,003 and 6 more"; listing != want || sentence != "The seats of halls"+want+". This is as of 9 March 2026." {
		t.Errorf("got %q with the listing %q", sentence, listing)
	}
}

func TestANameIsGivenInTheSpeakersLanguageAndInFull(t *testing.T) {
	names := graphdb.Names{Name: "한울 합창단", Aliases: []string{"한울", "HC", "Hanul Choir"}}
	if english, korean := stage(t, English).Entities().Called(names), stage(t, Korean).Entities().Called(names); english != "Hanul Choir" || korean != names.Name {
		t.Errorf("got %q and %q", english, korean)
	}
}

func TestMeanings(t *testing.T) {
	english, korean := stage(t, English), stage(t, Korean)
	meanings := []request.Meaning{
		{Type: "singer", Field: "country"}, {Type: "hall", Field: "country"}, {Type: "singer", Field: "country", Value: "France"},
		{Type: "hall"}, {Relation: "mentor"}, {Relation: "venue"}, {Concept: "sold_out"}, {Measure: "gross"},
	}
	costs := []request.Cost{{Name: "path"}, {Word: "nation", Meaning: meanings[0]}, {Word: "hall", Meaning: meanings[3]}, {Word: "packed", Meaning: meanings[6]}}
	for got, want := range map[string]string{
		strings.Join(english.Terms().Meanings(meanings), "; "):                     "country (singer); country (hall); country France; hall; “taught by”; hall of concert; sold-out concerts; gross",
		strings.Join(korean.Terms().Meanings(meanings), "; "):                      "국적; 국가; 국적 프랑스; 공연장; 스승; 공연의 공연장; 매진 공연; 매출",
		english.Terms().Assumed(costs):                                             "Taking “nation” as country and “packed” as sold-out concerts.",
		korean.Terms().Assumed([]request.Cost{{Word: "나라", Meaning: meanings[0]}}): "‘나라’는 국적으로 보았습니다.",
		english.Terms().Assumed(costs[:1]):                                         "",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
