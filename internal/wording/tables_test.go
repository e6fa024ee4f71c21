package wording

import (
	"os"
	"slices"
	"testing"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

// league speaks of a domain whose words are the names of tables and columns.
func league(t *testing.T) (english, korean Speaker) {
	t.Helper()
	data, err := os.ReadFile("testdata/tables.yaml")
	if err != nil {
		t.Fatal(err)
	}
	o, err := ontology.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]string{"clubs:a": "Alder", "sponsors:s": "Acme Ltd.", "people:p": "Ann", "kits:7": "7"}
	return New(o).In(English, names), New(o).In(Korean, names)
}

func fields(names ...string) []query.Column {
	return lists.Map(names, func(name string) query.Column { return query.Column{Field: name} })
}

func top(n int, c query.Column) query.Ranking {
	return query.Ranking{Order: []query.Sort{{Column: c, Descending: true}}, Top: n}
}

func counting(op query.Op, n float64, count query.Column) query.Cond {
	count.Figure = query.Count
	return query.Cond{Compare: &query.Compare{Column: count, Op: op, Value: query.Number(n)}}
}

func via(steps ...query.Step) query.Column { return query.Column{Via: steps} }

// linkedThrough links to a set by way of a type that lies between.
func linkedThrough(in, between, out string, to query.Set, own ...query.Cond) query.Cond {
	return has(against(in, of(between, append(own, has(along(out, to)))...)))
}

type captioned struct {
	kind     string
	question query.Question
	en, ko   string
}

func leagueCaptions() []captioned {
	all := func(set query.Set) query.Question { return query.Question{Of: set} }
	clubs := func(where ...query.Cond) query.Question { return all(of("clubs", where...)) }
	equal := func(field, value string) query.Cond { return test(field, query.Equal, query.Text(value)) }
	count, players := query.Column{Figure: query.Count}, against("club", of("people"))
	young, red, wool := test("age", query.Below, query.Number(20)), equal("club_colour", "red"), equal("fabric", "wool")
	acme, alder := of("sponsors", is("sponsors:s")), of("clubs", is("clubs:a"))
	byTown := func(set query.Set, r query.Ranking, having ...query.Cond) query.Question {
		return query.Question{Of: set, GroupBy: fields("town"), Ranking: r, Having: having}
	}
	averageAge, oldestAge := query.Column{Field: "age", Figure: query.Average}, query.Column{Via: []query.Step{players}, Field: "age", Figure: query.Max}
	youth := against("club", of("people", young))
	return []captioned{
		{"a year named for its event", clubs(test("founded", query.Above, query.Number(1850))), "clubs founded after 1850", "창단 연도가 1850년보다 늦은 구단"},
		{"a season", all(of("people", test("season", query.Equal, query.Number(1996)))), "people with season 1996", ""},
		{"a key", clubs(test("clubid", query.Equal, query.Number(10007))), "clubs with clubid 10007", ""},
		{"a foreign key", all(of("people", test("club", query.Equal, query.Number(10007)))), "people with club 10007", ""},
		{"four digits of anything", clubs(test("ground", query.Equal, query.Number(2192))), "clubs with ground 2192", ""},
		{"a quantity", clubs(test("members", query.Above, query.Number(2000))), "clubs with members over 2,000", ""},
		{"a participle", clubs(equal("owned_by", "Bo")), "clubs owned by Bo", ""},
		{"a clause for a field", clubs(equal("is_active", "T")), "clubs with “is active” T", ""},
		{"the type's word in a field's", clubs(red), "clubs with colour red", "색상이 red인 구단"},
		{"a denied text test", clubs(not(test("division", query.Contains, query.Text("A")))), "clubs with division not containing “A”", "리그에 ‘A’가 들어 있지 않은 구단"},
		{"either filter", clubs(query.Cond{Any: []query.Cond{red, equal("division", "A")}}), "clubs with either colour red or division A", ""},
		{"a count of one", clubs(counting(query.AtLeast, 1, via(players))), "clubs with at least 1 person", ""},
		{"a link that a count implies", clubs(counting(query.Above, 2, via(players)), has(players)), "clubs with more than 2 people", "선수가 2명 초과인 구단"},
		{"a link that a count does not imply", clubs(counting(query.Below, 2, via(players)), has(players)), "clubs with under 2 people and with people", ""},
		{"a neighbour's field", clubs(has(along("kit", of("kits", wool)))), "clubs whose kit has fabric wool", "유니폼의 소재가 wool인 구단"},
		{"own tests before a link", clubs(has(players), red), "clubs with colour red and with people", ""},
		{"a bare key", clubs(has(along("kit", of("kits", is("kits:7"))))), "clubs of kit 7", "유니폼 7의 구단"},
		{"a relation named for its end", all(of("people", has(along("club", alder)))), "people of Alder", "Alder 소속 선수"},
		{"a relation named for a part", all(of("people", has(against("chair", acme)))), "people listed as the chairman of Acme Ltd.", ""},
		{"a verb before the end's word", all(of("kits", has(along("opened", acme)))), "kits designed by Acme Ltd.", ""},
		{"the usual pairing", clubs(linkedThrough("sponsored", "clubs_sponsors", "sponsoring", of("sponsors"))), "clubs with sponsors", ""},
		{"another way", clubs(linkedThrough("lent", "loans", "lender", of("sponsors"))), "clubs with sponsors (through loans)", ""},
		{"a pairing's own field", clubs(linkedThrough("sponsored", "clubs_sponsors", "sponsoring", acme, equal("tier", "gold"))), "clubs of Acme Ltd. (with tier gold)", ""},
		{"a pairing of peers", clubs(linkedThrough("one", "rivalries", "other", alder)), "clubs whose rival is Alder", ""},
		{"peers the other way", clubs(linkedThrough("other", "rivalries", "one", alder)), "clubs listed as the rival of Alder", ""},
		{"no peers", clubs(not(linkedThrough("one", "rivalries", "other", of("clubs", red)))), "clubs with no rivals with colour red", ""},
		{
			"a field of the neighbours that were tested",
			query.Question{Of: of("clubs", has(youth)), Show: []query.Column{{Field: "name"}, {Via: []query.Step{youth}, Field: "season"}}},
			"the names and matching person seasons of clubs with people with age under 20", "",
		},
		{
			"a set to be in, by way of others", clubs(query.Cond{Compare: &query.Compare{Op: query.In, To: &query.Question{Of: of("people", young), Show: []query.Column{via(along("club", of("clubs")))}}}}),
			"clubs with people with age under 20", "",
		},
		{"a pairing itself", all(of("clubs_sponsors")), "club sponsor records", ""},
		{"a verb for a type", all(of("banned_from")), "“banned from” records", ""},
		{"what is had", all(of("has_kit")), "kit records", ""},
		{
			"a set to be in", clubs(query.Cond{Compare: &query.Compare{Op: query.In, To: new(clubs(red))}}, has(against("lent", of("loans")))),
			"clubs with colour red and with loans", "",
		},
		{"a neighbour's name", query.Question{Of: of("people"), Show: []query.Column{{Via: []query.Step{along("club", of("clubs"))}, Field: "name"}}}, "the club names of people", ""},
		{"a figure beside a field", query.Question{Of: of("clubs"), Show: append(fields("name"), query.Column{Via: []query.Step{players}, Figure: query.Count})}, "the names of clubs (number of people)", ""},
		{"a figure in a field's word", query.Question{Of: of("clubs"), Show: []query.Column{{Field: "average", Figure: query.Average}}}, "the average “average” of clubs", ""},
		{"a superlative in a field's word", query.Question{Of: of("clubs"), Ranking: top(1, fields("highest_gate")[0])}, "the club with the highest “highest gate”", ""},
		{"the highest of the highest", query.Question{Of: of("clubs"), Ranking: top(1, oldestAge)}, "the club with the highest age of people", ""},
		{"the best few", query.Question{Of: of("clubs"), Ranking: top(3, fields("founded")[0])}, "the 3 clubs with the latest “founded”", "창단 연도가 가장 늦은 구단 3개"},
		{
			"the best of some", query.Question{Of: of("people", equal("town", "Ely")), Ranking: top(1, fields("age")[0])},
			"the oldest person among those with town Ely", "고향이 Ely인 선수 중 나이가 가장 많은 선수",
		},
		{"sorted by itself", query.Question{Of: of("clubs"), Show: fields("division"), Ranking: top(0, fields("division")[0])}, "the divisions of clubs, in descending order", ""},
		{"the commonest", byTown(of("people", young), top(1, count)), "the most common town among people with age under 20", "나이가 20 미만인 선수 중 가장 많은 고향"},
		{
			"a key that both types have", query.Question{Of: of("clubs"), GroupBy: fields("town"), Show: []query.Column{{Via: []query.Step{players}, Figure: query.Count}}},
			"the number of people by club town", "",
		},
		{
			"one of several values", clubs(query.Cond{Compare: &query.Compare{Column: fields("town")[0], Op: query.In, To: &query.Question{Of: of("people"), Show: fields("town")}}}),
			"clubs with town among the towns of people", "",
		},
		{
			"a key that names its type", query.Question{Of: of("clubs"), GroupBy: fields("club_id"), Show: []query.Column{{Via: []query.Step{along("kit", of("kits"))}, Figure: query.Count}}},
			"the number of kits by club ID", "",
		},
		{"groups in order", byTown(of("people"), top(0, count)), "the number of people by town, highest first", "고향별 선수 수(많은 순)"},
		{"groups of some size", byTown(of("people", young), query.Ranking{}, counting(query.AtLeast, 2, count)), "towns with at least 2 people with age under 20", ""},
		{
			"groups with none", byTown(of("people"), query.Ranking{}, not(counting(query.Above, 0, query.Column{Where: []query.Cond{young}}))),
			"towns with no people with age under 20 (number of people)", "나이가 20 미만인 선수가 없는 고향(선수 수)",
		},
		{
			"the best group of some", query.Question{Of: of("people", young), GroupBy: fields("town"), Show: []query.Column{averageAge}, Ranking: top(1, averageAge)},
			"the town with the highest average age, among people with age under 20", "",
		},
	}
}

func TestCaptionsReadAsAPersonWouldWriteThem(t *testing.T) {
	english, korean := league(t)
	for _, c := range leagueCaptions() {
		if got := english.Questions().Caption(c.question); got != c.en {
			t.Errorf("%s: got %q, want %q", c.kind, got, c.en)
		}
		if got := korean.Questions().Caption(c.question); c.ko != "" && got != c.ko {
			t.Errorf("%s: got %q, want %q", c.kind, got, c.ko)
		}
	}
}

// A caption may be short, but no condition can be taken away or denied without its showing.
func TestEveryConditionShowsInTheCaption(t *testing.T) {
	english, korean := league(t)
	for _, c := range leagueCaptions() {
		var others []query.Question
		for at, cond := range c.question.Of.Where {
			without, denied := c.question.Clone(), c.question.Clone()
			without.Of.Where, denied.Of.Where[at] = slices.Delete(without.Of.Where, at, at+1), not(cond)
			if others = append(others, denied); len(informative(c.question.Of.Where)) == len(c.question.Of.Where) {
				others = append(others, without)
			}
		}
		for _, speaker := range []Speaker{english, korean} {
			if caption := speaker.Questions().Caption(c.question); slices.Contains(lists.Map(others, speaker.Questions().Caption), caption) {
				t.Errorf("%s: %q also words another question", c.kind, caption)
			}
		}
	}
}

func TestRowsAreLedByTheirNames(t *testing.T) {
	english, korean := league(t)
	row := func(values ...string) []graphdb.Cell {
		return lists.Map(values, func(value string) graphdb.Cell { return graphdb.Cell{Value: graphdb.TextValue(value)} })
	}
	say := func(speaker Speaker, q query.Question, rows ...[]graphdb.Cell) string {
		sentence, _ := speaker.Results().Answer(q, graphdb.Table{Rows: rows, Total: len(rows)}, 0)
		return sentence
	}
	number := func(n float64) graphdb.Cell { return graphdb.Cell{Value: graphdb.NumberValue(n)} }
	kit := graphdb.Cell{Entity: &graphdb.Entity{Type: "kits", Names: graphdb.Names{Key: "7", Name: "7"}, Properties: map[string]graphdb.Value{
		"id": graphdb.IntegerValue(7), "club_id": graphdb.IntegerValue(3), "fabric": graphdb.TextValue("wool"),
	}}}
	clubs, alder, count := of("clubs"), of("clubs", is("clubs:a")), []query.Column{{Figure: query.Count}}
	for _, pair := range [][2]string{
		{say(english, query.Question{Of: clubs, Show: fields("division", "name")}, row("A", "Alder"), row("B", "Birch")), "The divisions and names of clubs: Alder (A), Birch (B)."},
		{say(english, query.Question{Of: of("people"), Show: fields("last", "first")}, row("Lee", "Ann"), row("Kim", "Bo")), "The last names and first names of people: Ann Lee, Bo Kim."},
		{say(english, query.Question{Of: clubs, Show: fields("name")}, row("Alder F.C.")), "The name of the club: Alder F.C."},
		{say(english, query.Question{Of: alder, Show: fields("division", "members")}, row("A", "9")), "For Alder, the division is A and the members are 9."},
		{say(korean, query.Question{Of: alder, Show: fields("division", "club_colour")}, row("A", "red")), "Alder의 리그는 A, 색상은 red입니다."},
		{say(english, query.Question{Of: of("kits")}, []graphdb.Cell{kit}), "There is 1 kit: 7 (wool)."},
		{
			say(english, query.Question{Of: of("kits"), Show: []query.Column{{}, {Field: "price"}}, Ranking: top(1, fields("price")[0])}, []graphdb.Cell{kit, number(1200)}),
			"The kit with the highest price: 7 (wool, 1,200).",
		},
		{say(english, query.Question{Of: clubs, Show: []query.Column{{Field: "ground", Figure: query.Sum}}}, []graphdb.Cell{number(2192)}), "The total ground of clubs is 2,192."},
		{say(english, query.Question{Of: clubs, Show: []query.Column{{Field: "division", Figure: query.CountDistinct}}}, []graphdb.Cell{number(4)}), "There are 4 different divisions among clubs."},
		{say(korean, query.Question{Of: of("referee"), Show: count}, []graphdb.Cell{number(3)}), "심판은 3명입니다."},
		{say(korean, query.Question{Of: of("people"), GroupBy: fields("age")}, []graphdb.Cell{number(6), number(8)}), "나이별 선수 수: 6(8명)."},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestAnAssumptionIsToldOnlyIfItSaysSomething(t *testing.T) {
	english, _ := league(t)
	got := english.Terms().Assumed([]request.Cost{
		{Word: "club", Meaning: request.Meaning{Type: "clubs"}},
		{Word: "member", Meaning: request.Meaning{Type: "clubs", Field: "members"}},
		{Word: "owner", Meaning: request.Meaning{Type: "clubs", Field: "owned_by"}},
	})
	if want := "Taking “owner” as “owned by”."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadingsThatNothingTellsApartStayPlain(t *testing.T) {
	english, _ := league(t)
	q := query.Question{Of: of("clubs", has(against("club", of("people"))))}
	if got := english.Questions().Readings([]query.Question{q, q}); got[0] != "Clubs with people" {
		t.Errorf("got %q", got)
	}
}
