package eval

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grounder/internal/lists"
	"grounder/internal/text"
)

func generate(t *testing.T, seed uint64, size int) ([]Suite, *Audit) {
	suites, audit, err := Generate(t.Context(), guild(t), seed, size)
	must(t, err)
	return suites, audit
}

func TestASeedFixesTheCases(t *testing.T) {
	written := func(seed uint64) string {
		suites, _ := generate(t, seed, 50)
		return string(encode(casesOf(suites)))
	}
	if first := written(1); first != written(1) || first == written(2) {
		t.Error("the cases do not follow the seed")
	}
}

func TestGeneratedCasesHaveOneRightAnswer(t *testing.T) {
	shared := []string{"harrowgateforge", "twinanvils", "ossoryworks"}
	for seed := range uint64(10) {
		suites, _ := generate(t, seed, 50)
		equal(t, []string{"variants", "typos", "withheld", "namesakes"}, lists.Map(suites, func(s Suite) string { return s.Name }))
		for _, c := range casesOf(suites) {
			if slices.Contains(shared, text.Fold(c.Text)) != c.isUser() {
				t.Errorf("seed %d: %+v", seed, c)
			}
		}
		equal(t, 6, len(suites[3].Cases))
	}
}

func TestEveryGroupOfNamesakesHasAUserBeforeAnyHasTwo(t *testing.T) {
	suites, _ := generate(t, 1, 3)
	equal(t, []string{"Harrowgate Forge", "Ossory Works", "Twin Anvils"},
		slices.Sorted(slices.Values(lists.Map(suites[3].Cases, func(c Case) string { return c.Text }))))
	suites, _ = generate(t, 1, 50)
	user := lists.Keep(suites[3].Cases, func(c Case) bool { return c.Want == "smith:4" })[0]
	equal(t, map[string]string{"craft": "bronze", "town": "Sudbrook", "smith": "Quenby Foundry"}, user.Knows)
}

func TestTheAuditNamesWhatToMend(t *testing.T) {
	_, audit := generate(t, 1, 1)
	equal(t, &Audit{
		Collisions: []Finding{{"Twin Anvils", []string{"smith:3", "smith:4"}}},
		Indistinct: []Finding{{"Ossory Works", []string{"smith:5", "smith:6"}}},
	}, audit)
}

func TestWrittenCasesScoreAsGeneratedOnes(t *testing.T) {
	suites, _ := generate(t, 1, 50)
	folder, trial := t.TempDir(), Trial{Grounder: guild(t)}
	must(t, WriteFiles(folder, suites))
	must(t, WriteFiles(folder, suites))
	read, err := ReadFiles(lists.Map(suites, func(s Suite) string { return s.File }))
	must(t, err)
	want, err := trial.Run(t.Context(), suites)
	must(t, err)
	got, err := trial.Run(t.Context(), read)
	must(t, err)
	equal(t, want.Suites, got.Suites)
	equal(t, estimate(0, 2), got.Suites[2].Intervals[Wrong]) // Unless they are hidden, both resolve.

	must(t, os.WriteFile(suites[1].File, []byte("edited"), 0o600))
	if err := WriteFiles(folder, suites); err == nil || !strings.Contains(err.Error(), "already holds other cases") {
		t.Errorf("over an edited file: %v", err)
	}
}
