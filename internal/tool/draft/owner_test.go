package draft_test

import (
	"slices"
	"strings"
	"testing"

	"grounder/graphdb"
)

var pipeline = map[string]string{
	"agents.csv":   "sales_agent,office\nIda Orr,East\nSam Poe,West\n",
	"products.csv": "product,tags\nLoom Pro,new|heavy\nLoom Lite,new\nSpindle,heavy|new\n",
	"deals.csv": "deal_id,sales_agent,product,stage,engage_date,close_date,close_value\n" +
		"D-1,Ida Orr,Loom Pro,Won,2026-01-02,2026-02-03,100\nD-2,Ida Orr,LoomPro,Won,2026-01-05,2026-02-04,20\n" +
		"D-3,Sam Poe,Spindle,Lost,2026-01-06,2026-02-05,3\nD-4,Sam Poe,Spindel X,Open,2026-01-07,,\n",
}

func holds(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%s is not in\n%s", want, text)
		}
	}
}

func TestAPipelineIsDraftedAsItsOwnerWould(t *testing.T) {
	d, o, graph := serve(t, pipeline)
	outlined(t, d,
		"agent key=sales_agent name=sales_agent kind=person with=office",
		"deal key=deal_id codes=deal_id time=close_date with=stage+engage_date@+close_date@+close_value#",
		"product key=product name=product with=tags",
		"deal>agent by=sales_agent", "deal>product by=product")
	if !o.Type("product").Attribute("tags").List {
		t.Error("tags is no list")
	}
	m := o.Measures[0]
	result, err := graph.Run(t.Context(), graphdb.Query{
		Set: graphdb.Set{Type: m.Type, Concepts: []graphdb.ConceptUse{{Name: m.Concept}}}, Figure: graphdb.Figure{Aggregate: graphdb.Sum, Property: m.Sum},
	})
	if err != nil || m.Name != "revenue" || result.Value.String() != "120" {
		t.Errorf("%s is %s (%v), want the 120 that was won", m.Name, result.Value, err)
	}
	warnings := strings.Join(d.Warnings, "\n")
	holds(t, warnings, `deals.csv:3: product "LoomPro" (in 1 of its rows) is likely "Loom Pro"`, `"Spindel X" (in 1 of its rows) matches no single product`)
}

func TestRevenueLeavesOutWhatWasUndone(t *testing.T) {
	d, _, _ := serve(t, map[string]string{"orders.csv": "id,status,amount,tax_amount\n1,Paid,5,1\n2,Cancelled,6,1\n3,Sent,7,1\n"})
	holds(t, d.YAML, "sum: amount", "status: [Paid, Sent]")
	if _, o, _ := serve(t, map[string]string{"loans.csv": "id,amount\n1,5\n2,6\n"}); len(o.Measures) > 0 {
		t.Errorf("loans have the measure %s", o.Measures[0].Name)
	}
}

func TestOnlyRegularLevelsAreSnapshots(t *testing.T) {
	const regular = "2026-03-02,F,5,9\n2026-03-02,IBM,7,9\n2026-03-03,F,6,9\n2026-03-03,IBM,8,9\n"
	for rows, want := range map[string]bool{
		"date,ticker,close,volume\n" + regular:                        true,
		"date,ticker,fee,volume\n" + regular:                          false,
		"date,ticker,close,volume\n" + regular + "2026-03-03,F,6,1\n": false,
	} {
		_, o, _ := serve(t, map[string]string{"firms.csv": "ticker,name\nF,Ford\nIBM,Big Blue\n", "days.csv": rows})
		day := o.Type("day")
		if (day.SnapshotOf != "") != want || day.Attribute("volume").Additive != want || day.Attributes[1].Additive {
			t.Errorf("%q: snapshot of %q, want one: %t", rows, day.SnapshotOf, want)
		}
		if !slices.Equal(o.Type("firm").Codes, []string{"ticker"}) {
			t.Errorf("the codes are %q", o.Type("firm").Codes)
		}
	}
}

func TestHeadingsThatRunTogetherStillLink(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"people.csv":   "pid,name\n1,Ida Orr\n2,Sam Poe\n3,Bo Ng\n",
		"jockeys.csv":  "jockey_id,stable,hoursperweek\n1,Elm Yard,30\n3,Oak Yard,12\n",
		"trainers.csv": "trnid,trn_fname,trn_lname,trn_dob\n7,Al,Roy,1970-01-02\n8,Jo,Lind,1980-03-04\n",
		"horses.csv":   "horseid,name,trnid\n1,Comet,7\n2,Dash,7\n",
		"duels.csv":    "id,date,horse_id_1,horse_id_2\n1,2026-01-02,1,2\n",
	})
	outlined(t, d,
		"duel key=id time=date with=date@", "horse key=horseid name=name", "jockey key=jockey_id with=stable+hoursperweek#",
		"person key=pid name=name kind=person", "trainer key=trnid name=trn_fname+trn_lname kind=person with=trn_fname+trn_lname+trn_dob@",
		"duel>horse by=horse_id_1", "duel>horse by=horse_id_2", "horse>trainer by=trnid", "jockey>person by=jockey_id")
	holds(t, d.YAML, "[hours per week, hoursperweek]", "trainer date of birth, trn dob, date of birth]")
}

func TestNumbersThatAreAllSerialsOfATableLinkToIt(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"members.csv": "id,name\n1001,Ida Orr\n1002,Sam Poe\n1003,Bo Ng\n",
		"ballots.csv": "id,first_choice,amount,turnout\n1,1001,1001,1001\n2,1003,1002,1002\n3,1002,1003,990\n",
	})
	outlined(t, d, "ballot key=id with=amount#+turnout#", "member key=id name=name kind=person", "ballot>member by=first_choice")
}

func TestColumnsLinkByWhatTheirHeadingsAndNeighboursSuggest(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"nurses.csv":      "id,name\n101,Ida Orr\n102,Sam Poe\n103,Bo Ng\n",
		"rooms.csv":       "id,name\n101,North\n102,South\n103,East\n",
		"power_pumps.csv": "id,name\n1,Gush\n2,Drip\n",
		"shift_modes.csv": "setting,hours\n0,8\n1,12\n",
		"wards.csv":       "w_name,beds\nElm,4\nOak,9\n",
		"visits.csv":      "id,day_nurse,night_nurse,pump_id,shift_mode,home_ward\n1,101,103,1,0,Elm\n2,102,103,1,0,Elm\n",
	})
	holds(t, strings.Join(outline(d.Ontology), "\n"), "visit>nurse by=day_nurse", "visit>nurse by=night_nurse",
		"visit>power_pump by=pump_id", "visit>shift_mode by=shift_mode", "visit>ward by=home_ward")
}

func TestATableUnderSomeOfAnothersKeysExtendsIt(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"sights.csv":  "sight_id,name\n2113,Old Mill\n5076,Tide Hall\n9561,Elm Park\n",
		"museums.csv": "museum_id,floors\n2113,2\n5076,3\n",
	})
	outlined(t, d, "museum key=museum_id with=floors#", "sight key=sight_id name=name", "museum>sight by=museum_id")
}

func TestWordsThatPeopleUseAreDrafted(t *testing.T) {
	d, _, _ := serve(t, map[string]string{
		"user_profiles.csv":      "id,name\n1,Ida Orr\n",
		"authors_and_tutors.csv": "id,name\n1,Sam Poe\n",
		"states.csv":             "state_code,state_description\ndone,sent by post\nopen,being written\n",
		"letters.csv":            "id,date_letter_sent\n1,2026-01-02\n",
	})
	holds(t, d.YAML, "[user profile, user]", "author, tutor]", "codes: state_code", "[date letter sent, date]")
}

func TestATypeIsAlsoCalledAsItsNameAndKeyAreHeaded(t *testing.T) {
	d, _, _ := serve(t, map[string]string{"universities.csv": "school_id,school\n1,Elm College\n2,Oak College\n"})
	holds(t, d.YAML, "en: [university, school]")
}

func TestTermsComeInBothLanguagesUnlessTheyClash(t *testing.T) {
	d, _, _ := serve(t, office)
	holds(t, d.YAML, "{ko: [직원], en: [employee]}", "{ko: [주문금액, 금액], en: [order amount, amount]}")
	d, _, _ = serve(t, map[string]string{"firms.csv": "id,name,sector,industry\n1,Fig,a,b\n"})
	holds(t, d.YAML, "sector: {terms: {en: [sector]}}", "{ko: [산업], en: [industry]}")
}
