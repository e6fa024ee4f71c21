package nameindex

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/policy"
)

var kinds = []ontology.Kind{"", ontology.Organization, ontology.Person, ontology.Place}

// inventor makes names from few syllables, so that many lie close together.
type inventor struct{ *rand.Rand }

func newInventor(seed uint64) inventor { return inventor{rand.New(rand.NewPCG(seed, 7))} }

func (in inventor) pick(choices string) string {
	fields := strings.Fields(choices)
	return fields[in.IntN(len(fields))]
}

func (in inventor) word(syllables string) string {
	word := ""
	for range 2 + in.IntN(3) {
		word += in.pick(syllables)
	}
	return word
}

func (in inventor) name() string {
	const latin, korean = "ba ren to shi mar kel vo dun li sa phi qua ster nor wick el", "한 빛 대 성 우 진 솔 미 래 광 동 화 원 에 스 왕"
	switch in.IntN(4) {
	case 0:
		return in.word(korean) + in.pick("전자 건설 시 리 제일차 제이차 (주)")
	case 1:
		return in.word(latin)
	case 2:
		return in.word(latin) + " " + in.pick("Steel County Ltd 2 9 A")
	}
	return in.word(latin) + " " + in.word(latin)
}

func (in inventor) catalogue(size int) []graphdb.Names {
	entities := named(make([]string, size)...)
	for i := range entities {
		entities[i].Name = in.name()
		for range in.IntN(3) {
			entities[i].Aliases = append(entities[i].Aliases, in.name())
		}
	}
	return entities
}

// query returns a name of the catalogue with up to two mistakes, or with a word dropped or moved.
func (in inventor) query(entities []graphdb.Names) string {
	letters := []rune(entities[in.IntN(len(entities))].Name)
	for range in.IntN(3) {
		at := in.IntN(len(letters) - 1)
		switch in.IntN(6) {
		case 0:
			letters[at], letters[at+1] = letters[at+1], letters[at]
		case 1:
			letters[at]++
		case 2:
			letters = slices.Insert(letters, at, letters[at])
		case 3:
			letters = slices.Delete(letters, at, at+1)
		case 4:
			first, _, _ := strings.Cut(string(letters), " ")
			return first
		default:
			first, rest, _ := strings.Cut(string(letters), " ")
			return rest + " " + first
		}
	}
	return string(letters)
}

func aboveFloor(hits []Hit) []Hit {
	return slices.DeleteFunc(hits, func(h Hit) bool { return h.Score < limits.Floor })
}

func TestIndexFindsWhatAScanFindsAboveTheFloor(t *testing.T) {
	for seed, kind := range kinds {
		for _, size := range []int{150, 1100} {
			in := newInventor(uint64(seed))
			entities := in.catalogue(size)
			x := indexOf(t, kind, entities)
			valid := 0
			for range 40 {
				typed := in.query(entities)
				lookups := x.lookups(typed, nil)
				lookups[0].scan = true
				scanned, found := aboveFloor(run(lookups, everything, Cut{})), aboveFloor(x.Search(typed, nil))
				if !slices.Equal(scanned, found) {
					t.Errorf("%d %ss, %q:\nscan  %v\nindex %v", size, kind, typed, scanned, found)
				}
				valid += len(found)
			}
			if valid < 15 {
				t.Errorf("%d %ss: only %d hits reach the floor, too few to show anything", size, kind, valid)
			}
		}
	}
}

func TestACutKeepsEveryHitThatItAsksFor(t *testing.T) {
	spared := 0
	for seed, kind := range kinds {
		in := newInventor(uint64(seed))
		entities := in.catalogue(1100)
		x := indexOf(t, kind, entities)
		for range 100 {
			typed, cut := in.query(entities), Cut{Limits: limits, Fill: 1 + in.IntN(6)}
			all, leading := x.Search(typed, nil), x.Leading(typed, nil, cut)
			wanted := min(cut.Fill, len(all))
			for wanted < len(all) && limits.Valid(all[wanted].Score, all[0].Score) {
				wanted++
			}
			if len(leading) < wanted || !slices.Equal(leading[:wanted], all[:wanted]) {
				t.Errorf("%q, filled to %d:\n got %v\nwant %v", typed, cut.Fill, leading, all[:wanted])
			}
			spared += len(all) - len(leading)
		}
	}
	if spared == 0 {
		t.Error("no hit was left out")
	}
}

func TestOrderOfTheInputChangesNothing(t *testing.T) {
	for seed, kind := range kinds {
		in := newInventor(uint64(seed))
		entities := in.catalogue(2100)
		x := indexOf(t, kind, entities)
		in.Shuffle(len(entities), func(i, j int) { entities[i], entities[j] = entities[j], entities[i] })
		for _, entity := range entities {
			slices.Reverse(entity.Aliases)
		}
		shuffled := indexOf(t, kind, entities)
		if x.Revision() != shuffled.Revision() {
			t.Errorf("revisions %s and %s", x.Revision(), shuffled.Revision())
		}
		for range 40 {
			if typed := in.query(entities); !slices.Equal(x.Search(typed, nil), shuffled.Search(typed, nil)) {
				t.Errorf("%q depends on the order", typed)
			}
		}
		entities[0].Name += "x"
		if indexOf(t, kind, entities).Revision() == x.Revision() {
			t.Error("a changed name keeps the revision")
		}
	}
}

func TestPartsAddUpToTheScore(t *testing.T) {
	in := newInventor(1)
	entities := in.catalogue(1500)
	x := indexOf(t, ontology.Organization, entities)
	for range 100 {
		for _, hit := range x.Search(in.query(entities), nil) {
			var sum policy.Score
			for _, value := range hit.Parts {
				sum += value
			}
			if sum != hit.Score || sum < 0 || sum > policy.Certain {
				t.Fatalf("parts add up to %d in %+v", sum, hit)
			}
		}
	}
}

func FuzzSearch(f *testing.F) {
	for _, typed := range []string{"", "(주)", "a\xff&", "the the", "제차호", "ㄱ", "'s", "St. ", "님 님", "北京 ａ１", strings.Repeat("가 b", 99)} {
		f.Add(typed, typed+" x")
	}
	f.Fuzz(func(t *testing.T, typed, known string) {
		for _, kind := range kinds {
			if score := Similarity(typed, known, kind); score < 0 || score > policy.Certain {
				t.Errorf("Similarity(%q, %q, %q) = %d", typed, known, kind, score)
			}
		}
	})
}

// Pieces of every habit, put together at random, must neither fail nor score out of range.
func TestOddNamesAreScored(t *testing.T) {
	in := newInventor(3)
	odd := func() (name string) {
		for range in.IntN(7) {
			name += in.pick(`가람 전자 ㄱ ㅏ 시 구 Garam of Korea Bob Director Jr. , " ( ) + - for X200 1 0 J. LCSCST Ltd Limited the & 北 é ? gu`) + " "[:in.IntN(2)]
		}
		return name
	}
	for range 4000 {
		typed, known, kind := odd(), odd(), kinds[in.IntN(len(kinds))]
		if score := Similarity(typed, known, kind); score < 0 || score > policy.Certain {
			t.Errorf("Similarity(%q, %q, %q) = %d", typed, known, kind, score)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	in := newInventor(1)
	entities := in.catalogue(100_000)
	x := indexOf(b, ontology.Organization, entities)
	for name, query := range map[string]func() string{
		"mistaken":    func() string { return in.query(entities) },
		"absent":      in.name,
		"one letter":  func() string { return "b" },
		"common word": func() string { return "Steel" },
		"very long":   func() string { return strings.Repeat("baren Steel ", 17) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				x.Search(query(), nil)
			}
		})
	}
}
