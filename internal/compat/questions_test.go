package compat

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/internal/testrig/e2e/rig"
)

// questions1 holds stores that a release of format 1 left with each kind of question in hand. The ids beside each name them.
const questions1 = "testdata/questions-1"

// The figures are counted from the domain's files.
func TestTheQuestionsOfFormat1CarryOn(t *testing.T) {
	for file, restore := range map[string]func(*testing.T, string) string{sqliteFile: restoreSQLite, postgresFile: restorePostgres} {
		t.Run(file, func(t *testing.T) {
			var left map[string]string
			must(t, json.Unmarshal(read(t, filepath.Join(questions1, file+idsSuffix)), &left))
			c := client{t, open(t, os.DirFS(filepath.Join(questions1, "domain")), restore(t, questions1), upgrade1At.Add(time.Hour))}
			c.carryOnAnswers(left)
			c.carryOnPages(left)
			for name, reply := range map[string]rig.Step{
				"relation":  {Say: "2", Values: []float64{5}},
				"attribute": {Say: "1", Values: []float64{4}},
				"number":    {Say: "1", Values: []float64{2}},
				"offer":     {Say: "yes", Values: []float64{4}},
				"threshold": {Say: "customers with many orders in 2024", Values: []float64{0}},
				"grouping":  {Say: "and in 2024?", Values: []float64{1}},
			} {
				reply.Status = "resolved"
				c.say(left[name], reply)
			}
		})
	}
}

// carryOnAnswers has each stored question answered again, by asking for a page of it.
func (c client) carryOnAnswers(left map[string]string) {
	for name, want := range map[string]string{
		"ranking":       `[["Mercado Qosqo","cusco",200],["Bryggekafe","brygge",65]]`,
		"grouping":      `[["Aarhus",2],["Gdansk",3],["Hamburg",1]]`,
		"inner ranking": `[["Bryggekafe","brygge"]]`,
		"ranked groups": `[["Aarhus",3],["Gdansk",3]]`,
		"chosen":        `[[5]]`,
	} {
		again, err := c.Ground(c.t.Context(), agent, dialog.Request{ConversationID: left[name], Page: dialog.Page{Limit: 10}})
		if err != nil || len(again.Results) != 1 {
			c.t.Fatalf("%s: got %+v, %v; want one result", name, again, err)
		}
		if got, _ := json.Marshal(again.Results[0].Table.Rows); string(got) != want {
			c.t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func (c client) carryOnPages(left map[string]string) {
	for name, want := range map[string]struct {
		turn int
		ids  []string
	}{"paged": {1, []string{"order:SO-504", "order:SO-505"}}, "paged by a choice": {2, []string{"order:SO-506", "order:SO-507"}}} {
		results, err := c.Results(c.t.Context(), agent, left[name], want.turn, dialog.Page{Limit: 2, Offset: 3})
		if err != nil || !slices.EqualFunc(results[0].Rows, want.ids, func(row dialog.Row, id string) bool { return row.ID == id }) {
			c.t.Errorf("%s: got %+v, %v; want %v", name, results, err, want.ids)
		}
	}
}
