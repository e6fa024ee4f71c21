package nameindex

import (
	"slices"
	"testing"

	"grounder/graphdb"
	"grounder/ontology"
)

func TestARebuildSharesOnlyWhatHasNotChanged(t *testing.T) {
	types := []*ontology.Type{{Name: "tree", NameParts: []string{"name"}}, {Name: "bird", NameParts: []string{"name"}}}
	names := map[string][]graphdb.Names{"tree": {{Key: "1", Name: "Alder"}, {Key: "2", Name: "Birch"}}, "bird": {{Key: "1", Name: "Finch"}}}
	rebuild := func(x *Index) *Index {
		built, err := x.Rebuild(t.Context(), types, func(typ string, yield func(graphdb.Names) error) error {
			for _, n := range names[typ] {
				_ = yield(n)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		return built
	}
	first := rebuild(new(Index))
	slices.Reverse(names["tree"])
	names["bird"][0].Name = "Heron"
	second := rebuild(first)
	if second.shelves[0] != first.shelves[0] || len(second.Exact("Heron", nil)) != 1 || second.Revision() != rebuild(new(Index)).Revision() {
		t.Error("the trees should be shared, and the birds indexed anew")
	}
	types[0].Terms = ontology.Terms{"en": {"tree"}}
	if rebuild(second).shelves[0] == second.shelves[0] {
		t.Error("new terms went unnoticed")
	}
}
