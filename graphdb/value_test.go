package graphdb_test

import (
	"encoding/json"
	"testing"
	"time"

	"grounder/graphdb"
)

func TestValueSurvivesJSON(t *testing.T) {
	for want, value := range map[string]graphdb.Value{
		`null`:                          {},
		`""`:                            graphdb.TextValue(""),
		`"007"`:                         graphdb.TextValue("007"),
		`"2026-03-09"`:                  graphdb.TextValue("2026-03-09"),
		`"2026-03-09T00:00:00.000Z"`:    graphdb.TextValue("2026-03-09T00:00:00.000Z"),
		`9007199254740993`:              graphdb.IntegerValue(9007199254740993),
		`-0.25`:                         graphdb.NumberValue(-0.25),
		`true`:                          graphdb.BooleanValue(true),
		`500000`:                        graphdb.NumberValue(500000),
		`"2026-03-09T14:00:00.5+09:00"`: graphdb.TimeValue(time.Date(2026, 3, 9, 14, 0, 0, 5e8, time.FixedZone("", 9*3600))),
	} {
		encoded, err := json.Marshal(value)
		if err != nil || string(encoded) != want {
			t.Errorf("wrote %s (%v), want %s", encoded, err, want)
		}
		decoded := graphdb.TextValue("earlier")
		if err := json.Unmarshal(encoded, &decoded); err != nil || !decoded.Equal(value) || decoded.String() != value.String() {
			t.Errorf("%s came back as %#v (%v)", want, decoded, err)
		}
	}
}

func TestValueRefusesOtherJSON(t *testing.T) {
	for _, text := range []string{`[1]`, `{}`} {
		if err := json.Unmarshal([]byte(text), new(graphdb.Value)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestValuesOfDifferentKindsDiffer(t *testing.T) {
	values := []graphdb.Value{{}, graphdb.TextValue(""), graphdb.TextValue("0"), graphdb.IntegerValue(0), graphdb.TimeValue(time.Time{})}
	for i, a := range values {
		for j, b := range values {
			if a.Equal(b) != (i == j) {
				t.Errorf("%#v equals %#v: %v", a, b, a.Equal(b))
			}
		}
	}
}
