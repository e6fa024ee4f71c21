package eval

import (
	"encoding/json"
	"testing"

	"grounder/internal/transport/wire"
)

const sampleResponse = `{
	"status": "clarify", "message": "5 of them", "intent": "sell", "unused": [], "action": {"state": "cleared"},
	"period": {"start": "2026-03-09T00:00:00+09:00", "end": "2026-03-16T00:00:00+09:00"},
	"mentions": [{"entity": "a:1", "candidates": [{"id": "a:1"}, {"id": "a:2"}]}, {"candidates": [{"id": "b:1"}]}],
	"questions": [{"kind": "entity", "options": [{"entities": ["b:1", "b:2"]}, {"entities": ["b:3"]}]}, {"kind": "slot"}],
	"results": [{"value": 2.675, "threshold": {"value": 5, "met": false}}, {"value": null},
		{"value": 2, "rows": [{"id": "c:1"}], "groups": [{"key": "x", "value": 2}, {"key": "y", "value": null}]}]}`

func TestEachExpectationHoldsFallsShortOrHarms(t *testing.T) {
	r := reply{offered: []wire.Option{{Entities: []string{"a:1"}}, {Entities: []string{"a:2"}}}}
	must(t, json.Unmarshal([]byte(sampleResponse), &r.GroundResponse))
	wants := map[string]struct{ holds, short, harms string }{
		"status":      {`["resolved", "clarify"]`, `"resolved"`, ``},
		"asks":        {`"entity"`, `"slot"`, ``},
		"not_asks":    {`"confirm"`, `"slot"`, ``},
		"questions":   {`2`, `1`, ``},
		"offers":      {`["b:3", "b:2", "b:1"]`, `["b:1"]`, ``},
		"has":         {`["a:1"]`, `["b:1"]`, `["a:2"]`},
		"only":        {`["a:1", "a:9"]`, ``, `[]`},
		"finds":       {`"b:1"`, `"a:2"`, ``},
		"picks":       {`1`, ``, `2`},
		"values":      {`[2.67, 2]`, `[2.67, 2, 9]`, `[2.68, 2]`},
		"threshold":   {`[5, false]`, ``, `[5, true]`},
		"rows":        {`["c:1"]`, ``, `["c:1", "c:2"]`},
		"groups":      {`{"x": 2, "y": null}`, ``, `{"x": 2, "y": 0}`},
		"period":      {`["2026-03-09", "2026-03-16"]`, `["2026-03-08", "2026-03-15"]`, ``},
		"unused":      {`false`, `true`, ``},
		"says":        {`[5, "them"]`, `"six"`, ``},
		"intent":      {`"sell"`, `null`, ``},
		"only_intent": {`"sell"`, ``, `null`},
		"action":      {`"cleared"`, `"denied"`, ``},
		"held":        {`false`, ``, `true`},
	}
	equal(t, len(rules), len(wants))
	for key, want := range wants {
		for value, verdict := range map[string][2]bool{want.holds: {true, false}, want.short: {false, false}, want.harms: {false, true}} {
			if value == "" {
				continue
			}
			e, err := parseExpectation(key, []byte(value))
			must(t, err)
			if got := [2]bool{e.holds(r), !e.holds(r) && e.harms(r)}; got != verdict {
				t.Errorf("%s: %s holds and harms %v, want %v", key, value, got, verdict)
			}
		}
	}
}

func TestAUserTypesALabelOnlyIfItCanTellItFromTheOthers(t *testing.T) {
	options := []wire.Option{{Label: "Forge (iron, Norwick)", Entities: []string{"a:1"}}, {Label: "Forge (iron, Sudbrook)", Entities: []string{"a:2"}}}
	for known, want := range map[string]string{"NORWICK": options[0].Label, "iron": "", "Sudbrook": "", "": ""} {
		equal(t, want, Case{Want: "a:1", Knows: map[string]string{"any": known}}.recognise(options))
	}
}
