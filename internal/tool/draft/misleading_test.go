package draft_test

import (
	"strings"
	"testing"
)

// Each of these drafts once loaded, and answered some question wrongly.
func TestDraftsDoNotMislead(t *testing.T) {
	const people, teams = "person_id,name\n1,Ada Stone\n2,Bo Reed\n", "team_id,name\n1,Larks\n2,Owls\n"
	for name, test := range map[string]struct {
		files          map[string]string
		holds, without string
	}{
		"people in a role are no mere pairs": {map[string]string{
			"people.csv": people, "teams.csv": teams, "coaches.csv": "person_id,team_id,office\n1,1,north\n1,2,north\n2,1,south\n",
		}, "coach key=row_number with=office", "by=coaches.csv"},
		"nor are rows with several traits": {map[string]string{
			"people.csv": people, "teams.csv": teams, "picks.csv": "person_id,team_id,role,class,college\n1,1,a,x,p\n1,2,a,x,p\n2,1,b,y,q\n",
		}, "pick key=row_number with=role+class+college", "by=picks.csv"},
		"nor are pairs with one trait": {map[string]string{
			"people.csv": people, "teams.csv": teams, "nominations.csv": "person_id,team_id,result\n1,1,won\n1,2,lost\n2,1,won\n",
		}, "nomination key=row_number with=result", "by=nominations.csv"},
		"a file named for its groups": {map[string]string{
			"spice_family.csv": "spice,spice_family\nMace,seed\nCumin,seed\nBay,leaf\nSage,leaf\n",
		}, "key=spice name=spice with=spice_family", "en: [spice family]}\n"},
		"another table's number that happens not to repeat": {map[string]string{
			"people.csv": people, "letter_drafts.csv": "person_id,draft_number\n1,1\n1,1\n", "mailings.csv": "person_id,draft_number\n1,1\n1,2\n",
		}, "mailing key=row_number", "letter_draft>mailing"},
		"what is said of a picture": {map[string]string{
			"teams.csv": "team_id,name,photo,photo_date\n1,Larks,a.png,2026-01-02\n2,Owls,b.png,2026-01-03\n",
		}, "with=photo_date@", "photo:"},
		"keys that count from the same number": {map[string]string{
			"teams.csv": "team_id,name\n1001,Larks\n1002,Owls\n1003,Jays\n", "halls.csv": "hall_id,name\n1001,North\n1002,South\n",
		}, "hall key=hall_id", "hall>team"},
		"a bare name that points": {map[string]string{
			"person.csv": "name,age\nAda,30\nBo,40\nCy,50\n", "person_friend.csv": "name,friend\nAda,Bo\nCy,Ada\n",
		}, "person>person by=person_friend.csv", "[person friend]"},
		"somebody else's name": {map[string]string{
			"kiosks.csv": "kiosk_id,opened,manager_name\n1,1998,Ada Stone\n2,2001,Bo Reed\n",
		}, "kiosk key=kiosk_id with=opened#+manager_name", "name=manager_name"},
		"a secret under another heading": {map[string]string{
			"patients.csv": "ssn,name\n100000001,Ada Stone\n100000002,Bo Reed\n", "visits.csv": "visit_id,patient,fee\n1,100000001,5\n2,100000001,7\n",
		}, "visit key=visit_id with=fee#", "patient#"},
		"a column that is empty so far": {map[string]string{"teams.csv": "team_id,name,motto,password\n1,Larks,,\n2,Owls,,\n"}, "name=name with=motto\n", "password:"},
		"a compound noun": {map[string]string{
			"trains.csv": "train_id,name\n1,Comet\n2,Arrow\n", "stations.csv": "station_id,name\n1,Hill\n2,Dale\n", "train_station.csv": "train_id,station_id\n1,1\n1,2\n2,1\n",
		}, "[station, train station]", "train_station key"},
		"a short term that is a type's": {map[string]string{
			"teams.csv": teams, "players.csv": "player_id,name,player_team\n1,Ada Stone,junior\n2,Bo Reed,junior\n",
		}, "en: [player team]", "[player team, team]"},
	} {
		d, o, _ := serve(t, test.files)
		if got := strings.Join(outline(o), "\n") + "\n" + d.YAML; !strings.Contains(got, test.holds) || strings.Contains(got, test.without) {
			t.Errorf("%s: want %q and no %q in:\n%s", name, test.holds, test.without, got)
		}
	}
}
