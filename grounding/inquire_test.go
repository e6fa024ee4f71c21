package grounding_test

import (
	"strings"
	"testing"

	"grounder/grounding"
)

func TestInquireListsAFewByWhatTellsThemApart(t *testing.T) {
	demo, atlas := demoWorld(t), atlasWorld(t)
	tests := []struct {
		name          string
		world         world
		open          []string
		skip          string
		about, labels string
		indistinct    bool
	}{
		{"a person is easiest", demo, idsOf("customer", "acme-corp a-solution"), "", "employee", "A 주식회사, 김민지 / A솔루션, 윤재", false},
		{"only what differs", demo, idsOf("customer", "dume-busan dume-daejeon"), "", "city", "두메산업, 부산 / 두메산업, 대전", false},
		{"not what the person does not know", demo, idsOf("customer", "acme-corp a-solution"), "employee", "city", "A 주식회사, 서울 / A솔루션, 부산", false},
		{"nothing left to ask", demo, idsOf("customer", "dume-busan dume-daejeon"), "city", "customer", "두메산업, 부산 / 두메산업, 대전", true},
		{"things without names", demo, idsOf("order", "ORD-1001 ORD-1002"), "customer employee city industry team", "amount", "ORD-1001, 89000, 2026-01-12 / ORD-1002, 720000, 2026-01-20", false},
		{"coarse before fine", atlas, idsOf("town", "fen-wv fen-k"), "", "state", "Fenwick, West Valdora / Fenwick, Kestrel", false},
		{"a fine place with its coarse one", atlas, idsOf("town", "mill000 mill003 mill001"), "", "county", "Milltown, Shire 100, Valdora / Milltown, Shire 103, Valdora / Milltown, Shire 101, Oronia", false},
		{"a figure is shown but not asked", atlas, idsOf("town", "twin1 twin2"), "", "town", "Twinford, 500 / Twinford, 60000", false},
		{"a code is neither", atlas, idsOf("town", "same1 same2"), "", "town", "Sameton / Sameton", true},
		{"those alike share an option", atlas, idsOf("town", "same1 same2 oro-o"), "", "state", "Sameton, Kestrel / Oronia, Oronia", false},
		{"types", atlas, []string{"state:o", "town:oro-k", "town:gone"}, "", grounding.AboutType, "Oronia, state / Oronia, town", false},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := test.world.inquire(t, test.open, strings.Fields(test.skip)...)
			if !got.Listed || got.About != test.about || labelsOf(got.Options) != test.labels || got.Indistinct != test.indistinct {
				t.Errorf("about %s: %s (listed %t, indistinct %t)", got.About, labelsOf(got.Options), got.Listed, got.Indistinct)
			}
		})
	}
}

func TestInquireAsksManyForAValue(t *testing.T) {
	atlas := atlasWorld(t)
	open := atlas.ground(t, grounding.Reference{Text: "Milltown"}).Open

	first := atlas.inquire(t, open)
	if first.Listed || first.About != "county" || len(first.Options) != 5 {
		t.Errorf("first asked %+v", first)
	}
	second := atlas.inquire(t, open, "county")
	if second.About != "state" || labelsOf(second.Options) != "Valdora / Oronia / Kestrel" || len(second.Options[0].Entities) != 100 {
		t.Errorf("then asked about %s: %s", second.About, labelsOf(second.Options))
	}
	if third := atlas.inquire(t, open, "county", "state"); third.About != "town" || !third.Indistinct {
		t.Errorf("last asked %+v", third)
	}
}

func TestReadsDoNotGrowWithTheContenders(t *testing.T) {
	atlas := atlasWorld(t)
	open := atlas.ground(t, grounding.Reference{Text: "Milltown"}).Open
	reads := func(contenders int) int32 {
		atlas.graph.reads.Store(0)
		atlas.inquire(t, open[:contenders])
		return atlas.graph.reads.Load()
	}
	if few, many := reads(3), reads(300); few != many {
		t.Errorf("%d reads for 3 contenders, %d for 300", few, many)
	}
}

func BenchmarkInquireAndReadReply(b *testing.B) {
	atlas := atlasWorld(b)
	open := atlas.ground(b, grounding.Reference{Text: "Milltown"}).Open
	for b.Loop() {
		if _, err := atlas.ReadReply(b.Context(), "the one in Shire 250, Valdroa", open, atlas.inquire(b, open)); err != nil {
			b.Fatal(err)
		}
	}
}
