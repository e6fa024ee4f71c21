package wire

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/grounding"
)

// nilLists returns the paths of the slices and maps in a value that would be encoded as null.
func nilLists(path string, v reflect.Value) (found []string) {
	switch v.Kind() {
	case reflect.Pointer:
		return nilLists(path, v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Type != reflect.TypeFor[Form]() {
				found = append(found, nilLists(path+"."+field.Name, value)...)
			}
		}
	case reflect.Slice, reflect.Map:
		if v.IsNil() {
			return []string{path}
		}
		for _, item := range v.Seq2() {
			found = append(found, nilLists(path+"[]", item)...)
		}
	default:
	}
	return found
}

func TestNoListIsNull(t *testing.T) {
	action := dialog.Action{Question: &dialog.Question{}, Handoff: &dialog.Handoff{}}
	sparse := dialog.Response{
		Mentions:  []dialog.Mention{{}, {Mention: grounding.Mention{Candidates: []grounding.Candidate{{}}}}},
		Terms:     []dialog.Term{{}},
		Questions: []dialog.Question{{Options: []dialog.Option{{}}}},
		Results:   []dialog.Result{{}, {Table: &dialog.Table{Rows: [][]graphdb.Value{nil}}, Rows: []dialog.Row{{}}, Groups: []dialog.Group{{}}}},
		Action:    &action,
	}
	for _, value := range []any{NewGroundResponse(&dialog.Response{}), NewGroundResponse(&sparse),
		NewMatchResponse(nil, grounding.IndexInfo{}), NewConversation(&dialog.Conversation{}), NewActions(nil)} {
		if found := nilLists("", reflect.ValueOf(value)); found != nil {
			t.Errorf("%T has null for %v", value, found)
		}
	}
}

func TestARowIsFlatAndLosesNothing(t *testing.T) {
	row := newRow(dialog.Row{ID: "part:7", Name: "Bolt", Metric: graphdb.IntegerValue(3), Properties: map[string]graphdb.Value{
		"id":   graphdb.IntegerValue(1<<53 + 1),
		"name": graphdb.TextValue("Bolt"),
		"made": graphdb.TimeValue(time.Date(2026, time.March, 9, 0, 0, 0, 0, time.FixedZone("", 9*3600))),
	}})
	got, err := json.Marshal(row)
	if want := `{"id":"part:7","id_":9007199254740993,"made":"2026-03-09T00:00:00+09:00","metric":3,"name":"Bolt"}`; string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestARequestSurvivesTheTripToTheService(t *testing.T) {
	request := GroundRequest{ConversationID: "c", Text: "t", Mentions: []Name{{"n", "y"}}, Answers: []Answer{{"q", "o", ""}},
		Execute: new(false), Limit: 2, Offset: 3, Now: time.Unix(4, 0), Language: "ko"}
	request.Query = Form{json.RawMessage(`{"of":{"type":"part"},"top":2}`)}
	turn, err := request.Dialog()
	if diff := cmp.Diff(request, newGroundRequest(turn)); diff != "" || err != nil {
		t.Error(diff, err)
	}
	if bare, _ := (GroundRequest{}).Dialog(); bare.PlanOnly || !turn.PlanOnly {
		t.Error("execute must be true unless it is given as false")
	}
}
