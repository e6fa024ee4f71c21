package dialog_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
)

var ferries = fstest.MapFS{
	"ontology.yaml": {Data: []byte(`
name: ferries
types:
  captain:
    file: captains.csv
    key: id
    name: name
    aliases: ko
    kind: person
    terms: {ko: [선장]}
    attributes:
      wage: {kind: number, terms: {ko: [일당]}}
      age: {kind: number, unit: years, terms: {ko: [나이]}}
      port: {terms: {ko: [항구]}}
  school: {file: schools.csv, key: id, name: name, aliases: ko, terms: {ko: [학교]}}
  trip:
    file: trips.csv
    key: id
    time: date
    terms: {ko: [운항]}
    attributes:
      date: {kind: date, terms: {ko: [날짜]}}
      cost: {kind: number, terms: {ko: [운항비]}}
      duration: {kind: number, unit: minutes, terms: {ko: [소요시간]}}
relations:
  steered_by: {from: trip, to: captain, column: captain, terms: {en: [steered by]}}
  made_for: {from: trip, to: school, column: school, terms: {en: [made for]}}
  trains: {from: captain, to: captain, column: trains, terms: {en: [supervises]}}
`)},
	"captains.csv": {Data: []byte("id,name,ko,wage,age,port,trains\nc1,Jung Sora,정소라,9,40,Mokpo,c2\nc2,Park Hana,박하나,9,30,Yeosu,\nc3,Kim Yuna,김유나,9,50,Ulsan,\nc4,Kim Yuna,김유나,5,20,Pohang,\n")},
	"schools.csv":  {Data: []byte("id,name,ko\ns1,Maple School,단풍학교\ns2,River School,강변학교\n")},
	"trips.csv":    {Data: []byte("id,captain,school,date,cost,duration\nT101,c1,s1,2026-02-03,1,10\nT102,c1,s2,2026-02-04,2,20\nT103,c2,s1,2025-01-05,4,40\nT104,c3,s1,2025-01-06,8,80\n")},
}

func TestAnAnswerReadsAsAPersonWouldWriteIt(t *testing.T) {
	domain := graphtest.Import(t, ferries)
	for name, graph := range map[string]graphdb.Graph{"embedded": domain.Memory, "Neo4j": domain.Neo4j} {
		t.Run(name, func(t *testing.T) {
			d := deskOn(t, domain.Ontology, graph, dialog.Limits{})
			for _, c := range [][2]string{
				{"how many schools had a trip in February 2026?", "There are 2 schools with trips in February 2026."},
				{"who was the captain of trip T103?", "There is 1 captain of T103: Park Hana."},
				{"운항이 가장 많은 선장 > 그 사람 운항 몇 건?", "정소라의 운항은 2건입니다."},
				{"정소라 운항 몇 건? > 학교별로", "정소라(Jung Sora)의 운항은 2건입니다. 학교별: 단풍학교 1건, 강변학교 1건."},
				{"김유나 운항 몇 건?", "김유나(Kim Yuna), Ulsan"},
				{"김유나 운항 몇 건? > Ulsan", "김유나(Ulsan)"},
				{"정소라 운항비 합계", "정소라(Jung Sora)의 운항비 합계는 3입니다."},
				{"정소라 소요시간 합계", "30분입니다."},
				{"정소라 나이", "40세입니다."},
				{"which captain has the highest wage?", "The captains with the highest wage (3 tied): "},
				{"which captain has the highest age?", "The oldest captain: Kim Yuna (50 years)."},
				{"top 2 captains by number of trips", "). The list leaves out 1 more tied for its last place."},
				{"일당이 높은 선장 상위 2명", "동률인 1명은 목록에서 빠졌습니다."},
				{"who had more trips, Jung Sora or Park Hana?", "among Jung Sora and Park Hana: Jung Sora (2)."},
			} {
				if got := d.chat(strings.Split(c[0], " > ")...).last.Message; !strings.Contains(got, c[1]) {
					t.Errorf("%s: got %q, want it to have %q", c[0], got, c[1])
				}
			}
			c := d.chat("top 3 captains by wage")
			c.check(len(c.last.Results[0].Rows) == 3 && !strings.Contains(c.last.Message, "tied"), "no word of a tie that the top holds whole")
			c = d.chat("정소라 운항 몇 건?", "학교별로")
			c.check(c.last.Results[0].Groups[0].Key == "Maple School" && c.last.Results[0].Table.Rows[0][0].String() == "Maple School", "the stored names as data")

			const sora, hana = `{"is": {"id": "captain:c1"}}`, `{"is": {"id": "captain:c2"}}`
			const best = `"order": [{"field": "wage", "descending": true}], "top": 1`
			d.chat().puts(`{"of": {"type": "captain", "where": [{"any": [` + sora + `, ` + hana + `, ` + hana + `]}, {"compare": {"field": "age", "op": ">", "value": 35}}]}, ` + best + `}`).
				says("among Jung Sora and Park Hana (only those with age over 35 years): ")
			d.chat().puts(`{"of": {"type": "captain", "where": [{"has": {"relation": "trains", "type": "captain", "where": [` + hana + `]}}]}}`).says("1 captain supervising Park Hana")
		})
	}
}
