package eval

import (
	"fmt"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/internal/transport/wire"
)

func TestALabelShowsAFigureOnlyWhole(t *testing.T) {
	for _, c := range []struct {
		label, value string
		want         bool
	}{
		{"Forge, 1,200.50 USD", "1200.5", true}, {"Forge, 1,200 USD", "200", false}, {"Forge, size 15", "5", false},
		{"Forge, size -5", "5", false}, {"Forge, size -5", "-5", true}, {"Forge, B-5", "5", true}, {"Forge, size 0.3333", "0.333333", true},
		{"Forge, opened 9 March 2019", "2019-03-09", true}, {"Forge, opened 19 March 2019", "2019-03-09", false},
		{"대장간, 2019년 3월 9일", "2019-03-09t10:00:00+09:00", true},
	} {
		if got := shows(c.label, c.value); got != c.want {
			t.Errorf("%q in %q: %v", c.value, c.label, got)
		}
	}
}

func TestAUserAnswersWithANumberOrADate(t *testing.T) {
	for _, attribute := range []struct{ declared, stored string }{
		{"{kind: number, unit: USD}", "12%d0.5"}, {"{kind: number}", "%d5000"}, {"{kind: date}", "2019-03-1%d"},
	} {
		for _, name := range []string{"Harrowgate Forge", "한울대장간"} {
			// Few namesakes are listed. Many are asked for the figure, and some of its values are not among the options.
			for _, namesakes := range []int{3, 14} {
				rows := "id,name,mark\n"
				for i := range namesakes {
					rows += fmt.Sprintf("%d,%s,"+attribute.stored+"\n", i, name, 1+i%7)
				}
				userFinds(t, name, min(namesakes, 7)-1, namesakes > 7, fmt.Sprintf(attribute.stored, min(namesakes, 7)), fstest.MapFS{
					"ontology.yaml": {Data: []byte("name: guild\ntypes:\n  smith: {file: smiths.csv, key: id, name: name, attributes: {mark: " + attribute.declared + "}}\n")},
					"smiths.csv":    {Data: []byte(rows)},
				})
			}
		}
	}
}

// userFinds fails unless the first answer leaves the wanted smith alone or, if it has one, with its twin.
func userFinds(t *testing.T, name string, key int, twinned bool, mark string, folder fstest.MapFS) {
	t.Helper()
	var lab lab
	service, err := lab.open(t.Context(), load(t, folder), dialog.Config{})
	must(t, err)
	defer func() { must(t, lab.close()) }()
	c := Case{Text: name, Type: "smith", Want: fmt.Sprint("smith:", key), Knows: map[string]string{"mark": mark}}
	talk := conversation{target: service}
	must(t, talk.take(t.Context(), c.opening()))
	answer := c.replyTo(talk.last.question())
	must(t, talk.take(t.Context(), wire.GroundRequest{Text: answer}))
	got, want := talk.last.resolved(), []string{c.Want}
	if twinned {
		got, want = entitiesOf(talk.last.question().Options), []string{fmt.Sprint("smith:", key+7), c.Want}
	}
	if !within(got, want) || !within(want, got) {
		t.Errorf("%s, knowing %s, said %q and got %s", name, mark, answer, talk.last)
	}
}
