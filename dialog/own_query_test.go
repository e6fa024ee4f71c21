package dialog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/graphdb/memory"
	"grounder/ontology"
)

// kennel copies each owner's name onto a pet's tag, but for one pet that has changed hands.
func kennel(t *testing.T) *desk {
	folder := fstest.MapFS{
		"ontology.yaml": {Data: []byte(`name: kennel
types:
  owner: {file: owners.csv, key: id, name: name, attributes: {town: {}}}
  pet:
    {file: pets.csv, key: id, name: name, time: seen,
     attributes: {tag_name: {}, status: {}, fee: {kind: number}, rating: {kind: number}, born: {kind: date}, seen: {kind: date}}}
  stay: {file: stays.csv, key: id, attributes: {payer: {}}}
relations:
  pet_owner: {from: pet, to: owner, column: owner}
  stay_pet: {from: stay, to: pet, column: pet}
`)},
		"stays.csv":  {Data: []byte("id,pet,payer\nS1,501,Priya Raman\nS2,502,Grace Park\nS3,504,Tom Whitfield\n")},
		"owners.csv": {Data: []byte("id,name,town\n101,Priya Raman,Bend\n102,Grace Park,Salem\n103,Tom Whitfield,Salem\n104,Bend Paws,Salem\n")},
		"pets.csv": {Data: []byte(`id,name,owner,tag_name,status,fee,rating,born,seen
501,Mochi,101,Priya Raman,Unpaid,300,5,2018-01-05,2026-03-02
502,Waffles,102,Grace Park,Paid,100,4,2020-02-06,2026-03-09
503,Ziggy,103,Grace Park,Paid,250,3,2021-03-07,2026-01-04
504,Gizmo,103,Tom Whitfield,,50,3,2021-04-08,2026-01-05
`)},
	}
	o, err := ontology.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := memory.Load(folder, o)
	if err != nil {
		t.Fatal(err)
	}
	return deskOn(t, o, graph, dialog.Limits{})
}

// grounded lists what a response gives an agent that writes its own query.
func grounded(r dialog.Response) string {
	var all []string
	for _, m := range r.Mentions {
		if m.Entity != "" {
			all = append(all, m.Entity)
		}
	}
	for _, term := range r.Terms {
		all = append(all, fmt.Sprint(term.Property, " ", term.Op, " ", term.Values, map[bool]string{true: "?"}[term.Open]))
	}
	if r.Period != nil {
		all = append(all, r.Period.Text)
	}
	return strings.Join(all, "; ")
}

func TestNoLiteralIsLostToAnAgentThatWritesItsOwnQuery(t *testing.T) {
	d := kennel(t)
	for text, want := range map[string]string{
		"the pet with ID 503":                                    "pet:503",
		"Plot the pets of owner 103":                             "owner:103",
		"pets whose status is missing":                           "status missing []",
		"pets where status = Unpaid":                             "status in [Unpaid]",
		"pets where rating = 5":                                  "rating = [5]",
		"pets where status = Paid and fee >= 120":                "status in [Paid]; fee >= [120]",
		"pets born after '2019-05-14'":                           "after '2019-05-14'",
		"pets born before 2021 that were seen in March 2026":     "seen >= [2026-03-01T00:00:00Z]; seen < [2026-04-01T00:00:00Z]; before 2021",
		"Correlate fee over 200 with rating for Mochi":           "pet:501; fee > [200]",
		"Standard deviation of fees for the moon with Bend Paws": "owner:104",
		"stays for Priya Raman":                                  "owner:101",
		"pets for Grace Park":                                    "owner:102",
		"Triangles for Grace Park's pets":                        "owner:102; tag_name in [Grace Park]?",
		"pets with the tag name Grace Park":                      "tag_name in [Grace Park]",
	} {
		c := d.chat().send(dialog.Request{Text: text, PlanOnly: true})
		c.check(grounded(*c.last) == want && len(c.last.Questions) == 0, "%s for %q, not %s", want, text, grounded(*c.last))
	}
}

func TestAPlanNamesItsUnusedWordsBesideAnUnknownName(t *testing.T) {
	c := kennel(t).chat().send(dialog.Request{Text: "Triangles for Zebulon Quartermaine", PlanOnly: true})
	c.check(slices.Contains(c.last.Unused, "Triangles for"), "the unused words, not %v", c.last.Unused)
}

func TestACopiedNameIsAskedAboutOnlyWhereItGivesAnotherAnswer(t *testing.T) {
	d := kennel(t)
	d.chat("How many pets for Priya Raman?").gives(1).says("of Priya Raman")
	d.chat("How many pets for Grace Park?").asks(dialog.ReadingQuestion).say("1").gives(1)
}

func TestAKeyThatNothingHasGetsNoFigure(t *testing.T) {
	d := kennel(t)
	d.chat("How many pets does the owner with id 103 have?").gives(2).says("Tom Whitfield")
	c := d.chat("How many pets does the owner with id 999 have?").says("could not find")
	c.check(len(c.last.Results) == 0, "no result, not %v", c.last.Results)
}
