package ontology

import (
	"math"
	"testing"
	"time"
)

func TestConditions(t *testing.T) {
	o, _ := library(t)
	waive := o.Action("waive")
	newYear := time.Date(2020, 1, 1, 0, 0, 0, 0, o.Zone)
	for name, test := range map[string]struct {
		condition *Condition
		loan      map[string]any
		want      bool
	}{
		"at the bound":                {waive.ApproveWhen, map[string]any{"fine": int64(10), "state": "late"}, false},
		"over the bound":              {waive.ApproveWhen, map[string]any{"fine": 10.5, "state": "late"}, true},
		"a missing text":              {waive.ApproveWhen, map[string]any{"fine": 1.0}, true},
		"a null":                      {waive.ApproveWhen, map[string]any{"fine": nil, "state": "late"}, true},
		"not a number":                {waive.ApproveWhen, map[string]any{"fine": math.NaN(), "state": "late"}, true},
		"a value of another kind":     {waive.ApproveWhen, map[string]any{"fine": "1", "state": "late"}, true},
		"no entity":                   {waive.ApproveWhen, nil, true},
		"a date in the domain's zone": {waive.DenyWhen, map[string]any{"lent_at": newYear}, false},
		"just before it":              {waive.DenyWhen, map[string]any{"lent_at": newYear.Add(-time.Second)}, true},
		"no condition":                {nil, nil, false},
	} {
		if got := test.condition.Holds(map[string]map[string]any{"loan": test.loan}); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAFailedEvaluationHolds(t *testing.T) {
	o, _ := library(t)
	condition, err := compile("int(loan.state) > 1", o.Types, o.Zone)
	if err != nil || !condition.Holds(map[string]map[string]any{"loan": {"state": "late"}}) {
		t.Errorf("it does not hold: %v", err)
	}
}
