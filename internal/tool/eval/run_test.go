package eval

import (
	"context"
	"encoding/xml"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
	"grounder/ontology"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func load(t *testing.T, folder fs.FS) *grounding.Grounder {
	o, err := ontology.Load(folder)
	must(t, err)
	graph, err := memory.Load(folder, o)
	must(t, err)
	grounder, err := grounding.New(t.Context(), o, graph, grounding.Options{})
	must(t, err)
	return grounder
}

func guild(t *testing.T) *grounding.Grounder { return load(t, os.DirFS("testdata/guild")) }

func openGuild(t *testing.T, config dialog.Config) local {
	var lab lab
	service, err := lab.open(t.Context(), guild(t), config)
	must(t, err)
	t.Cleanup(func() { must(t, lab.close()) })
	return service
}

func guildSuites(t *testing.T) []Suite {
	suites, err := ReadFiles([]string{"testdata/names.jsonl", "testdata/users.jsonl", "testdata/talks.talk.yaml"})
	must(t, err)
	return suites
}

func sharesOf(report *Report) []map[Figure]float64 {
	return lists.Map(report.Suites, func(s SuiteScore) map[Figure]float64 { return s.Figures })
}

// Of the three names with an entity, one resolves, one is labelled as another, and one is asked about.
var guildShares = []map[Figure]float64{
	{Resolved: 1.0 / 3, First: 1.0 / 3, Reached: 2.0 / 3, Wrong: 0.25},
	{OneAnswer: 1, TwoAnswers: 1, Wrong: 0},
	{Passed: 0.5, Wrong: 0},
}

func TestTheThreeFormatsAreScored(t *testing.T) {
	report, err := Trial{Grounder: guild(t), Options: Options{Worst: 5}}.Run(t.Context(), guildSuites(t))
	must(t, err)
	equal(t, guildShares, sharesOf(report))
	equal(t, []string{"testdata/names.jsonl:2 true", "testdata/names.jsonl:3 false"},
		lists.Map(report.Suites[0].Worst, func(s Shortfall) string { return fmt.Sprint(s.Place, " ", s.Wrong) }))
	equal(t, 0.5, report.Suites[0].Kinds[0].Figures[Wrong])
	equal(t, dialog.Share{Count: 3, Of: 3, Share: 1}, report.Questions.All.OneAnswer)
	for _, line := range []string{"wrong 0.250 0.046-0.699 1/4", "wants {status: \"clarify\"}, got resolved", "entity 3 1.00 (3/3)"} {
		if printed := report.String(); !strings.Contains(strings.Join(strings.Fields(printed), " "), line) {
			t.Errorf("%q is not in:\n%s", line, printed)
		}
	}
}

func TestAServerScoresAsTheProcessDoes(t *testing.T) {
	keys, err := httpapi.ParseKeys("bot:agent:agent-secret-0123456789,boss:admin:admin-secret-0123456789")
	must(t, err)
	// The batch limit is below the four look-ups, and the first turn is turned away.
	service := openGuild(t, dialog.Config{Limits: dialog.Limits{Batch: 3}}).service
	api := httpapi.New(service, httpapi.Config{Keys: keys, Metrics: httpapi.NewMetrics(), Log: slog.New(slog.DiscardHandler)})
	var throttled atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/ground" && !throttled.Swap(true) {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		api.ServeHTTP(w, r)
	}))
	defer server.Close()
	run := func(key string, suites []Suite) (*Report, error) {
		target, err := Remote(t.Context(), server.URL, key)
		must(t, err)
		return RunRemote(t.Context(), target, suites, Options{})
	}

	for _, role := range []string{"agent", "admin"} {
		report, err := run(role+"-secret-0123456789", guildSuites(t))
		must(t, err)
		equal(t, guildShares, sharesOf(report))
		equal(t, map[string]int{"agent": 0, "admin": 4}[role], orZero(report.Questions).Conversations)
	}
	if _, err := run("", guildSuites(t)); err == nil || !strings.Contains(err.Error(), "GROUNDER_KEY") {
		t.Errorf("with no key: %v", err)
	}
	if _, err := run("", []Suite{{File: "a.jsonl", Cases: []Case{{Line: 7, Withheld: "smith:1"}}}}); err == nil || !strings.HasPrefix(err.Error(), "a.jsonl:7:") {
		t.Errorf("with a withheld name: %v", err)
	}
}

func TestARefusalFailsOnlyItsOwnCase(t *testing.T) {
	tooLong := strings.Repeat("a", 5000)
	suite := Suite{Cases: []Case{
		{Text: "Quenby Foundry", Type: "smith", Want: "smith:4"},
		{Text: tooLong, Type: "smith", Want: "smith:4"},
		{Text: tooLong, Type: "smith", Want: "smith:4", Knows: map[string]string{}},
	}}
	report, err := Trial{Grounder: guild(t)}.Run(t.Context(), []Suite{suite})
	must(t, err)
	equal(t, map[Figure]float64{Resolved: 0.5, First: 0.5, Reached: 0.5, OneAnswer: 0, TwoAnswers: 0, Wrong: 2.0 / 3}, report.Suites[0].Figures)
}

func TestAnUnknownTypeIsABadCase(t *testing.T) {
	suite := Suite{File: "a.jsonl", Cases: []Case{{Line: 3, Text: "a", Type: "Smith"}}}
	_, err := Trial{Grounder: guild(t)}.Run(t.Context(), []Suite{suite})
	equal(t, `a.jsonl:3: the domain "guild" has no type "Smith"`, fmt.Sprint(err))
}

// flaky misreads one reply, the nth time that it is said.
type flaky struct {
	Target
	reply string
	left  atomic.Int64
}

func (f *flaky) Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	if strings.Contains(request.Text, f.reply) && f.left.Add(-1) == 0 {
		request.Text = "Norwick"
	}
	return f.Target.Ground(ctx, request)
}

func TestPassKNeedsEveryRun(t *testing.T) {
	service := openGuild(t, dialog.Config{})
	for runs, want := range map[int]float64{7: 1, 8: 0.5} {
		unsteady := &flaky{Target: service, reply: "Sudbrook"}
		unsteady.left.Store(8)
		report, err := Options{Runs: runs}.measure(t.Context(), guildSuites(t)[1:2], bench{whole: unsteady}, &bench{whole: service})
		must(t, err)
		equal(t, map[Figure]float64{OneAnswer: 1, TwoAnswers: 1, Wrong: 0, PassK: want, PassKRules: 1}, report.Suites[0].Figures)
	}
}

func TestBoundsNameWhatMissedThem(t *testing.T) {
	suites := []SuiteScore{
		{Score: Score{Name: "a", Figures: map[Figure]float64{Passed: 0.9, Wrong: 0}}},
		{Score: Score{Name: "b", Figures: map[Figure]float64{Wrong: 0.1}}},
	}
	for text, want := range map[string]string{
		"passed=0.9": "", "passed=0.91": "a: passed is 0.9, below 0.91", "a:wrong=0": "", "wrong=0": "b: wrong is 0.1, above 0",
		"b:passed=0": "b: passed was not measured", "first=1": "first was not measured",
	} {
		bound, err := ParseBound(text, strings.Contains(text, "wrong"))
		must(t, err)
		equal(t, want, strings.Join(bound.misses(suites), "; "))
	}
	for _, text := range []string{"passed", "passed=95", "passed=NaN", "pased=1"} {
		if _, err := ParseBound(text, false); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

// The values are those of Newcombe (1998), Statistics in Medicine 17, table II.
func TestWilsonIntervals(t *testing.T) {
	for counts, want := range map[[2]int]string{{81, 263}: "0.2553 0.3662", {15, 148}: "0.0624 0.1605", {0, 20}: "0.0000 0.1611", {1, 29}: "0.0061 0.1718"} {
		e := estimate(counts[0], counts[1])
		equal(t, want, fmt.Sprintf("%.4f %.4f", e.Low, e.High))
	}
}

// Of two simulated users and a dialogue, two mean the second namesake. The dialogue proposes no action.
func TestTakingTheFirstSavesTurnsAndGoesWrong(t *testing.T) {
	suites := guildSuites(t)[1:]
	suites[1].Cases = suites[1].Cases[:1]
	report, err := Trial{Grounder: guild(t), Compare: true}.Run(t.Context(), suites)
	must(t, err)
	equal(t, &Comparison{
		Policy:    Cost{WrongEntities: estimate(0, 3), WrongActions: estimate(0, 3), Turns: 2},
		TakeFirst: Cost{WrongEntities: estimate(2, 3), WrongActions: estimate(1, 3), Turns: 1},
	}, report.Comparison)
}

func TestASweepHoldsTheDomainsOwnFigures(t *testing.T) {
	report, err := Trial{Grounder: guild(t), Sweep: true}.Run(t.Context(), guildSuites(t)[:1])
	must(t, err)
	equal(t, []SweepPoint{{Floor: 0.7, Margin: 0.15, Current: true, Asked: estimate(1, 3), Wrong: estimate(1, 4)}},
		lists.Keep(report.Sweep, func(p SweepPoint) bool { return p.Current }))
	var drawn struct {
		Lines []struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
	}
	must(t, xml.Unmarshal(Chart(report.Sweep), &drawn))
	equal(t, len(sweptFloors), len(drawn.Lines))
	equal(t, len(sweptMargins), strings.Count(drawn.Lines[0].Points, ",70.0"))
}
