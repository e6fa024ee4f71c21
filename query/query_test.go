package query_test

import (
	"encoding/json"
	"strings"
	"testing"

	"grounder/query"
)

// everywhere has a name in each place that can hold one, numbered in the order of Edit.
const everywhere = `{"of":{"type":"a","where":[{"is":{"text":"n0","evidence":["x"]}},{"not":{"has":{"where":[{"is":{"text":"n1"}}]}}},` +
	`{"any":[{"only":{"where":[{"is":{"text":"n2"}}]}},{"all":[{"is":{"text":"n3"}}]}]},` +
	`{"compare":{"via":[{"where":[{"is":{"text":"n4"}}]}],"other":{"where":[{"is":{"text":"n5"}}]},"to":{"of":{"where":[{"is":{"text":"n6"}}]}}}}],` +
	`"rank":{"order":[{"via":[{"where":[{"is":{"text":"n7"}}]}]}]}},` +
	`"show":[{"growth_from":[{"is":{"text":"n8"}}],"minus":{"where":[{"is":{"text":"n9"}}]},"over":{"where":[{"is":{"text":"na"}}]}}],` +
	`"group_by":[{"where":[{"is":{"text":"nb"}}]}],"having":[{"is":{"text":"nc"}}],` +
	`"order":[{"where":[{"is":{"text":"nd"}}],"descending":true}],"top":2,"per":[{"where":[{"is":{"text":"ne"}}]}]}`

func decoded[T any](t *testing.T, written string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(written), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func encoded[T any](t *testing.T, value T) string {
	t.Helper()
	written, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(written)
}

func TestNamesComeInTheOrderOfTheFields(t *testing.T) {
	var got string
	for _, name := range decoded[query.Question](t, everywhere).Names() {
		got += name.Text[1:]
	}
	if got != "0123456789abcde" {
		t.Errorf("got the names %s", got)
	}
}

func TestAWalkMeetsWhatAnEditDoes(t *testing.T) {
	q := decoded[query.Question](t, everywhere)
	var walked, edited query.Question
	q.Walk(func(c query.Cond) { walked.Having = append(walked.Having, c) })
	q.Edit(func(c query.Cond) query.Cond {
		edited.Having = append(edited.Having, c)
		return c
	})
	if got, want := encoded(t, walked), encoded(t, edited); len(walked.Having) == 0 || got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEditReachesEveryConditionAndLeavesTheOriginal(t *testing.T) {
	q := decoded[query.Question](t, everywhere)
	edited := q.Edit(func(c query.Cond) query.Cond {
		if c.Is != nil {
			c.Is.Text = "m" + c.Is.Text[1:]
			clear(c.Is.Evidence)
		}
		return c
	})
	want := strings.NewReplacer(`"text":"n`, `"text":"m`, `["x"]`, `[""]`).Replace(everywhere)
	if got := encoded(t, edited); got != want {
		t.Errorf("got %s", got)
	}
	if got := encoded(t, q); got != everywhere {
		t.Errorf("the original became %s", got)
	}
}

func TestAValueKeepsItsKindThroughJSON(t *testing.T) {
	for _, written := range []string{`"7"`, `7`, `-0.25`, `9007199254740993`, `true`, `"true"`, `""`, `null`} {
		if got := encoded(t, decoded[query.Value](t, written)); got != written {
			t.Errorf("got %s, want %s", got, written)
		}
	}
	if err := json.Unmarshal([]byte(`[1]`), new(query.Value)); err == nil {
		t.Error("a list was taken for a value")
	}
}
