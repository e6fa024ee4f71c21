package dialog_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
)

func TestNamePartsAndCodesHaveSamples(t *testing.T) {
	service := demotest.Open(t, dialog.Config{Load: demotest.Loader(fstest.MapFS{
		"ontology.yaml": {Data: []byte("name: club\ntypes:\n  member: {file: members.csv, key: id, name: [first, last], codes: [card, badge]}\n")},
		"members.csv":   {Data: []byte("id,first,last,card,badge\n1,Ann,Lee,,B-1\n2,Bo,Lee,C-2,B-2\n")},
	})})
	description, err := service.Describe(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	samples := map[string][]string{}
	for _, field := range description.Types[0].OtherFields {
		samples[field.Name] = field.Samples
	}
	if got, want := fmt.Sprint(samples), "map[badge:[B-1 B-2] card:[C-2] first:[Ann Bo] id:[1 2] last:[Lee]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
