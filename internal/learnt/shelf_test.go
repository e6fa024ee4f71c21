package learnt

import (
	"sync"
	"testing"
	"time"

	"grounder/internal/store"
)

func TestTheDomainsWordsReachEveryReaderAndOutlastTheStore(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	stored, err := store.Open(t.Context(), store.Memory, "shop")
	must(err)
	shelf, err := Open(t.Context(), stored)
	must(err)
	word := Word{Key: "AC", Entities: []string{"firm:1"}}.Stamped(Domain, time.Now())
	must(stored.Commit(t.Context(), store.Change{Learnt: Rows(word)}))
	for _, when := range []string{"after a change", "with the store closed"} {
		AwaitReplicas()
		var readers sync.WaitGroup
		for range 8 {
			readers.Go(func() {
				if words := shelf.Shared(t.Context()).Words; len(words) != 1 || words[0].ID != word.ID {
					t.Errorf("%s, the words are %v", when, words)
				}
			})
		}
		readers.Wait()
		must(stored.Close())
	}
}
