package ontology

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnEarlierNameHasOneMeaning(t *testing.T) {
	load := func(body string) (*Ontology, error) {
		return Load(fstest.MapFS{FileName: {Data: []byte("name: x\n" + body)}})
	}
	o, err := load("types: {loan: {key: id, formerly: [lending, hire]}}\nactions: {waive: {formerly: loan}}")
	if err != nil || !slices.Equal(o.Type("loan").Formerly, []string{"lending", "hire"}) || !slices.Equal(o.Action("waive").Formerly, []string{"loan"}) {
		t.Fatalf("got %+v, %v", o, err)
	}
	for _, body := range []string{
		"types: {a: {key: id, formerly: b}, b: {key: id}}",
		"types: {a: {key: id, formerly: b}, c: {key: id, formerly: b}}",
		"actions: {b: {formerly: b}}",
	} {
		if _, err := load(body); err == nil || !strings.Contains(err.Error(), `:2: `) || !strings.Contains(err.Error(), `"b", which is still in use`) {
			t.Errorf("%s: got %v", body, err)
		}
	}
}
