package grounding_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/ontology"
	"grounder/policy"
)

func ticketFiles(topics ...string) fstest.MapFS {
	var rows strings.Builder
	rows.WriteString("id,topic,tags,hours,blank\n")
	for i, topic := range topics {
		fmt.Fprintf(&rows, "t%d,%s,night shift|urgent,1,\n", i, topic)
	}
	return fstest.MapFS{
		"ontology.yaml": {Data: []byte(`name: desk
policy: {value_limit: 3}
types:
  ticket:
    {label: Ticket, file: tickets.csv, key: id,
     attributes: {topic: {values: {Paid: {ko: [완납]}}}, tags: {list: true}, hours: {kind: number}, blank: {}}}
`)},
		"tickets.csv": {Data: []byte(rows.String())},
	}
}

func ofTicket(attribute, typed string) grounding.Query {
	return grounding.Query{Text: typed, Types: []string{"ticket"}, Attribute: attribute}
}

// settled returns the spellings that a value resolves to as JSON, or else the decision.
func settled(t *testing.T, g *grounding.Grounder, query grounding.Query) string {
	t.Helper()
	mentions, err := g.Match(t.Context(), []grounding.Query{query})
	if err != nil {
		t.Fatal(err)
	}
	mention := mentions[0]
	for _, candidate := range mention.Candidates {
		rest := candidate.Score
		for _, part := range candidate.Parts {
			rest -= part.Value
		}
		if rest != 0 {
			t.Errorf("%q: the parts do not add up: %+v", query.Text, candidate)
		}
	}
	if mention.Decision != policy.Resolve {
		return string(mention.Decision)
	}
	if want := (grounding.Binding{Label: g.Ontology().Types[0].Labels[0], Property: query.Attribute, Value: mention.Spellings[0]}); *mention.Binding != want {
		t.Errorf("%q is bound to %+v", query.Text, mention.Binding)
	}
	encoded, err := json.Marshal(mention.Spellings)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func grounderOn(t testing.TB, o *ontology.Ontology, graph graphdb.Graph, options grounding.Options) *grounding.Grounder {
	t.Helper()
	g, err := grounding.New(t.Context(), o, graph, options)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestValuesAreMatchedAsNamesAre(t *testing.T) {
	prose := strings.Repeat("a long story ", 20) + "ends"
	files := ticketFiles("Repair: Hardware", "Repair: Software", "PENDING", "Pending", "pending.", "Battery", "Accessories", "Paid", "Inactive",
		"A+", "B+", "B-", "C++", "C#", "1.5", "Sea to air", "Glass", "Glasses", "Not started", "Nonstop", "승인", "Typical", prose)
	check := func(t *testing.T, g *grounding.Grounder) {
		for typed, want := range map[string]string{
			"hardware repair": `["Repair: Hardware"]`, "Hardware repairs": `["Repair: Hardware"]`, "hardwre repair": `["Repair: Hardware"]`,
			"repair": "clarify", "plumbing": "fallback", "?": "fallback",
			"Pending": `["Pending","PENDING","pending."]`, "'ｐｅｎｄｉｎｇ'": `["PENDING","Pending","pending."]`, "pendng": `["PENDING","Pending","pending."]`,
			"batteries": `["Battery"]`, "accessory": `["Accessories"]`, "glass": `["Glass"]`, "glasses": `["Glasses"]`, "완납": `["Paid"]`,
			"b+": `["B+"]`, "b-": `["B-"]`, "c#": `["C#"]`, "A-": "fallback", "15": "fallback",
			"unpaid": "fallback", "not paid": "fallback", "active": "fallback", "started": "fallback", "미승인": "fallback", "atypical": "fallback",
			"non stop": `["Nonstop"]`, "in active": `["Inactive"]`, "not startd": `["Not started"]`,
			"air to sea": "fallback", strings.ToUpper(prose): `["` + prose + `"]`,
		} {
			if got := settled(t, g, ofTicket("topic", typed)); got != want {
				t.Errorf("%q: got %s, want %s", typed, got, want)
			}
		}
		if got := settled(t, g, ofTicket("tags", "Night shifts")) + settled(t, g, ofTicket("blank", "any")); got != `["night shift"]fallback` {
			t.Errorf("a list and an empty attribute gave %s", got)
		}
	}
	t.Run("embedded", func(t *testing.T) { check(t, worldOf(t, files).Grounder) })
	t.Run("neo4j", func(t *testing.T) {
		domain := graphtest.Import(t, files)
		check(t, grounderOn(t, domain.Ontology, domain.Neo4j, grounding.Options{}))
	})
}

func TestAValueKeepsItsStoredType(t *testing.T) {
	domain := graphtest.Import(t, ticketFiles("a", "b", "c"))
	graphtest.Execute(t, "MATCH (n:"+domain.Ontology.Types[0].Labels[0]+`)
		SET n.topic = CASE n.id WHEN 't0' THEN 'true' ELSE true END, n.tags = [7, 12], n.blank = 2.5`, nil)
	graph, err := graphtest.Connect(t).Graph(t.Context(), domain.Ontology)
	if err != nil {
		t.Fatal(err)
	}
	g := grounderOn(t, domain.Ontology, graph, grounding.Options{})
	if got := settled(t, g, ofTicket("topic", "True")) + settled(t, g, ofTicket("tags", "12")) + settled(t, g, ofTicket("blank", "2.5")); got != `[true,"true"][12][2.5]` {
		t.Errorf("got %s", got)
	}
}

func TestValuesKeepToTheMemoryLimit(t *testing.T) {
	w := worldOf(t, ticketFiles("alder", "birch", "cedar", "dogwood"))
	within := func(bytes int) *grounding.Grounder {
		defer w.graph.scans.Store(0)
		return grounderOn(t, w.Ontology(), w.graph, grounding.Options{ValueMemory: bytes})
	}
	topic, tags := ofTicket("topic", "dogwod"), ofTicket("tags", "urgent")
	for bytes, scans := range map[int]int32{1 << 20: 1, 4000: 2} {
		g := within(bytes)
		for _, query := range []grounding.Query{topic, topic, tags, topic} {
			if got := settled(t, g, query); got[0] != '[' {
				t.Errorf("%q within %d bytes: %s", query.Text, bytes, got)
			}
		}
		if got := w.graph.scans.Load(); got != scans {
			t.Errorf("within %d bytes the values were read %d times, want %d", bytes, got, scans)
		}
	}
	for _, bytes := range []int{1500, 3000} { // too many, and too long
		if _, err := within(bytes).Match(t.Context(), []grounding.Query{topic}); !errors.Is(err, grounding.ErrAttribute) {
			t.Errorf("within %d bytes: %v", bytes, err)
		}
	}
}

func TestSentencesPassOverValuesThatDoNotFit(t *testing.T) {
	prose := strings.Repeat("a long story ", 20)
	for _, c := range []struct {
		topics       []string
		bytes, found int
	}{
		{[]string{"alder", "birch", "cedar", "dogwood"}, 4000, 2},
		{[]string{"alder", "birch", "cedar", "dogwood"}, 1000, 1},
		{[]string{prose + "a", prose + "b", prose + "c", prose + "d", "dogwood"}, 1 << 20, 1},
	} {
		w := worldOf(t, ticketFiles(c.topics...))
		g := grounderOn(t, w.Ontology(), w.graph, grounding.Options{ValueMemory: c.bytes})
		for round := range 2 {
			w.graph.scans.Store(0)
			found, err := g.FindValues(t.Context(), []string{"dogwod", "urgent"})
			if err != nil || len(found[0])+len(found[1]) != c.found || round == 1 && w.graph.scans.Load() > 0 {
				t.Errorf("within %d bytes: found %v in %d reads, %v", c.bytes, found, w.graph.scans.Load(), err)
			}
		}
	}
}

// BenchmarkValueIndex reports the memory that a value takes, which the limit reckons with.
func BenchmarkValueIndex(b *testing.B) {
	for _, words := range []int{1, 3, 12} {
		for _, count := range []int{20_000, 60_000} {
			b.Run(fmt.Sprint(count, "x", words), func(b *testing.B) {
				random, topics := rand.New(rand.NewPCG(1, 1)), make([]string, count)
				for i := range topics {
					letters := []byte(strings.Repeat("bababa ", words))
					for at, letter := range letters {
						from := map[byte]string{'b': "bcdfghklmnprtv", 'a': "aeiou", ' ': " "}[letter]
						letters[at] = from[random.IntN(len(from))]
					}
					topics[i] = strings.TrimSpace(string(letters))
				}
				w := worldOf(b, ticketFiles(topics...))
				heap := func() float64 {
					var memory runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&memory)
					return float64(memory.HeapAlloc)
				}
				before := heap()
				if _, err := w.FindValues(b.Context(), topics[:1]); err != nil {
					b.Fatal(err)
				}
				byWords := heap()
				for b.Loop() {
					if _, err := w.Match(b.Context(), []grounding.Query{ofTicket("topic", topics[0][1:])}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric((byWords-before)/float64(count), "B/value-by-words")
				b.ReportMetric((heap()-byWords)/float64(count), "B/value-as-name")
				runtime.KeepAlive(w)
			})
		}
	}
}
