package reader_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
)

// example is a line of testdata/questions: turns joined by ">>", then "=>" and
// what each part of the last turn comes to, joined by ";". That is a figure, a
// tested figure, [keys], {groups}, key=attributes, or a word for why there is
// no answer. The answers are model-labelled, from the files and not from the parser.
type example struct {
	turns, want []string
}

func examples(t testing.TB, name string) []example {
	t.Helper()
	var all []example
	for line := range strings.Lines(string(must(os.ReadFile("testdata/questions/" + name + ".txt"))(t))) {
		if asked, want, ok := strings.Cut(strings.TrimSpace(line), " => "); ok {
			all = append(all, example{strings.Split(asked, " >> "), strings.Split(want, "; ")})
		}
	}
	return all
}

var domains = []string{"crm", "trade", "films", "parcels", "nursery", "mill", "choir", "atlas", "guild"}

func TestRefusalsNameTheWordAtFault(t *testing.T) {
	d := open(t, "nursery")
	for question, want := range map[string]string{
		"Which couriers work for Ola Brekke?": "work for",
		"How many crates were lost?":          "lost",
		"How many freight crates are there?":  "freight",
	} {
		if got := d.read(t, request.Input{Text: question}).Parts[0].Unused; !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", question, got, want)
		}
	}
}

func TestQuestions(t *testing.T) {
	for _, name := range domains {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := open(t, name)
			for _, e := range examples(t, name) {
				in := request.Input{Text: e.turns[0]}
				asked := d.ground(t, in)
				for _, text := range e.turns[1:] {
					in = follow(in, asked, text)
					asked = d.ground(t, in)
				}
				var got [][]string
				for part := range asked.Parts {
					got = append(got, d.outcome(t, asked, part))
				}
				if !slices.EqualFunc(got, e.want, slices.Contains) {
					t.Errorf("%s\n\twant %q, got %q\n\t%s", strings.Join(e.turns, " >> "), e.want, got, must(json.Marshal(asked.Parts))(t))
				}
			}
		})
	}
}

// outcome returns each way of writing what a part comes to.
func (d domain) outcome(t testing.TB, asked *request.Request, index int) []string {
	t.Helper()
	part := asked.Parts[index]
	anyName := func(test func(request.Name) bool) bool {
		return slices.ContainsFunc(part.Names, func(i int) bool { return test(asked.Names[i]) })
	}
	switch {
	case anyName(func(name request.Name) bool { return name.Unknown }):
		return []string{"unknown"}
	case len(part.Readings) == 0:
		return []string{"-"}
	case len(part.Unused) > 0:
		return []string{"unused"}
	case anyName(func(name request.Name) bool { return len(name.Entities) == 0 }):
		return []string{"which"}
	}
	plan := must(d.bind(asked, index, resolve.Agreed{}))(t)[0]
	for _, rival := range part.Readings[1:] {
		plans, err := d.Bind(rival, asked.Names, resolve.Agreed{}, d.now())
		if err != nil || rival.Cost()-part.Readings[0].Cost() < d.grounder.Limits().Margin && d.differ(t, plans[0], plan) {
			return []string{"choice"}
		}
	}
	if policy.Certain-part.Readings[0].Cost() < d.grounder.Limits().Floor {
		return []string{"choice"}
	}
	return d.answer(t, plan)
}

func (d domain) answer(t testing.TB, plan resolve.Plan) []string {
	switch {
	case len(plan.Faults) > 0:
		return []string{"unused", plan.Faults.Error()}
	case len(plan.Choices) > 0:
		return []string{"choice"}
	case slices.ContainsFunc(plan.Vague, func(v resolve.Vague) bool { return v.Bound == nil }):
		return []string{"vague"}
	}
	found, err := d.run(t, plan)
	if err != nil {
		return []string{err.Error()}
	}
	// A table that was made from a graphdb.Result must be the one that its own Cypher stands for.
	direct := must(d.grounder.Graph().(graphdb.Tabulator).Tabulate(t.Context(), found.Question, graphdb.Page{Limit: 100}))(t)
	if got, want := cells(found.Table), cells(direct); got != want {
		return []string{"the table is " + got + ", and the graph's own is " + want}
	}
	return append(written(plan, found.Summary), tabled(found.Table))
}

func cells(table graphdb.Table) string {
	text := fmt.Sprint(table.Total, table.More, table.Holds)
	for _, cell := range slices.Concat(table.Rows...) {
		if text += " " + cell.Value.String(); cell.Entity != nil {
			text += cell.Entity.ID()
		}
	}
	return text
}

func written(plan resolve.Plan, result graphdb.Result) []string {
	figure := rounded(result.Value)
	if plan.Test != nil {
		return []string{fmt.Sprintf("%s %s %v", figure, plan.Test.Op, plan.Test.Value)}
	}
	var keys, groups, values []string
	for _, group := range result.Groups {
		groups = append(groups, group.Key+":"+rounded(group.Value))
	}
	if len(plan.Question.GroupBy) > 0 {
		winners := "{" + strings.Join(groups, "}{") + "}"
		slices.Sort(groups)
		return []string{"{" + strings.Join(groups, " ") + "}", winners}
	}
	for _, row := range result.Rows {
		keys = append(keys, row.Key)
		for _, property := range request.OutlineOf(plan.Asked).Attributes {
			values = append(values, row.Properties[property].String())
		}
	}
	slices.Sort(keys)
	return []string{figure, "[" + strings.Join(keys, " ") + "]", strings.Join(keys, " ") + "=" + strings.Join(values, ",")}
}

func rounded(value graphdb.Value) string {
	n, _ := value.Number()
	return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64)
}

func TestNotManyIsWhatFallsShortOfMany(t *testing.T) {
	d := open(t, "crm")
	for _, question := range []string{"지난주 장애 많지 않은 고객", "customers that don't have many incidents last week"} {
		asked := d.ground(t, request.Input{Text: question})
		key := must(d.bind(asked, 0, resolve.Agreed{}))(t)[0].Vague[0].Key
		agreed := resolve.Agreed{Bounds: map[string]resolve.Bound{key: {Op: graphdb.AtLeast, Value: 5}}}
		if got := d.answer(t, must(d.bind(asked, 0, agreed))(t)[0])[0]; got != "13" || !strings.HasPrefix(key, ">=") {
			t.Errorf("%s: got %s under %s, want 13 under the bound for many", question, got, key)
		}
	}
}

func TestWhatIsThereAsksForAList(t *testing.T) {
	d := open(t, "crm")
	for question, want := range map[string]request.Shape{
		"미로철강 문의 뭐 있어요?": request.List,
		"미로철강 문의 뭐가 있어":  request.List,
		"미로철강 문의 있어요?":   request.Figure,
	} {
		if got := d.read(t, request.Input{Text: question}).Parts[0].Outline().Shape; got != want {
			t.Errorf("%s: got %s, want %s", question, got, want)
		}
	}
}

// differ reports whether two plans give different answers, so that a conversation would ask which is meant.
func (d domain) differ(t testing.TB, a, b resolve.Plan) bool {
	if len(a.Faults)+len(b.Faults) > 0 || !a.Complete() || !b.Complete() {
		return len(a.Faults)+len(b.Faults) == 0 && !slices.Equal(d.answer(t, a), d.answer(t, b))
	}
	return !must(d.Sketch(t.Context(), a))(t).Agrees(must(d.Sketch(t.Context(), b))(t))
}

// tabled writes a table as <a,b|c,d>, with each entity as its key.
func tabled(table graphdb.Table) string {
	var rows []string
	for _, row := range table.Rows {
		var cells []string
		for _, cell := range row {
			if cell.Entity != nil {
				cells = append(cells, cell.Entity.Key)
			} else {
				cells = append(cells, cell.Value.String())
			}
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	return "<" + strings.Join(rows, "|") + ">"
}
