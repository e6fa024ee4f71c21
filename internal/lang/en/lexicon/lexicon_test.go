package lexicon

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLikeliestForm(t *testing.T) {
	for word, want := range map[string]Form{
		"cities": {"city", Noun, Plural, 0}, "children": {"child", Noun, Plural, 0}, "people": {"person", Noun, Plural, 0},
		"bought": {"buy", Verb, Past, 0}, "written": {"write", Verb, Past, 0}, "was": {"be", Verb, Past, 0},
		"has": {"have", Verb, Plural, 0}, "are": {"be", Verb, Base, 0}, "teaches": {"teach", Verb, Plural, 0},
		"stopping": {"stop", Verb, Gerund, 0}, "canceled": {"cancel", Verb, Past, 0}, "signed up": {"sign up", Verb, Past, 0},
		"heavier": {"heavy", Adjective, Comparative, 0}, "largest": {"large", Adjective, Superlative, 0},
		"worst": {"bad", Adjective, Superlative, 0}, "credit cards": {"credit card", Noun, Plural, 0}, "quickly": {"quickly", Adverb, Base, 0},
	} {
		forms := Forms(word)
		total := 0.0
		for _, form := range forms {
			total += form.Share
		}
		if math.Abs(total-1) > 1e-9 {
			t.Errorf("the shares of %q add up to %v", word, total)
			continue
		}
		if want.Share = forms[0].Share; forms[0] != want {
			t.Errorf("Forms(%q) = %v, want %v first", word, forms, want)
		}
	}
}

func TestVerbsThatAreTheirOwnPast(t *testing.T) {
	for word, want := range map[string]bool{"put": true, "set": true, "cost": true, "read": true, "set up": true, "get": false} {
		if got := slices.ContainsFunc(Forms(word), func(f Form) bool { return f.Inflection == Past }); got != want {
			t.Errorf("%q is a past: %v, want %v", word, got, want)
		}
	}
}

func TestFormsThatSpellingRulesOut(t *testing.T) {
	for word, lemma := range map[string]string{"rates": "rat", "rated": "rat", "hoping": "hop", "number": "numb", "boss": "bos", "as": "a"} {
		if slices.ContainsFunc(Forms(word), func(f Form) bool { return f.Lemma == lemma }) {
			t.Errorf("%q is taken for a form of %q", word, lemma)
		}
	}
}

func TestUnknownWords(t *testing.T) {
	for _, word := range []string{"", " ", "\t", "zzxq", "고객", "\xff"} {
		if Forms(word) != nil || Relatives(word) != nil || Antonyms(word) != nil || Negative(word) || Outcome(word) ||
			IsA(word, "entity") || IsA("city", word) || Similarity(word, "city") != 0 || Singular(word) != word {
			t.Errorf("something is known of %q", word)
		}
	}
}

func TestSingularAndPlural(t *testing.T) {
	for singular, plural := range map[string]string{
		"order": "orders", "city": "cities", "movie": "movies", "day": "days", "year": "years", "sale": "sales", "person": "people",
		"child": "children", "status": "statuses", "address": "addresses", "course": "courses", "case": "cases", "analysis": "analyses",
		"taxi": "taxis", "box": "boxes", "shelf": "shelves", "sku": "skus", "id": "ids", "upload": "uploads", "subentity": "subentities", "quiz": "quizzes",
		"sales person": "sales people", "series": "series", "data": "data", "news": "news", "bus": "buses", "class": "classes",
	} {
		if got := Singular(plural); got != singular {
			t.Errorf("Singular(%q) = %q, want %q", plural, got, singular)
		}
		if got := PluralOf(singular); got != plural {
			t.Errorf("PluralOf(%q) = %q, want %q", singular, got, plural)
		}
	}
	for word := range strings.FieldsSeq("status address bus gas physics previous has was does its is this us order bought") {
		if got := Singular(word); got != word {
			t.Errorf("Singular(%q) = %q", word, got)
		}
	}
}

func TestSingularsBySpelling(t *testing.T) {
	for word, want := range map[string][]string{
		"Cities": {"Citie", "City"}, "boxes": {"boxe", "box"}, "People": {"Person"}, "boss": nil, "as": nil, "order": nil,
	} {
		if got := Singulars(word); !slices.Equal(got, want) {
			t.Errorf("Singulars(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestRelatives(t *testing.T) {
	for _, c := range []struct {
		lemma, others string
		link          Link
	}{
		{"country", "nation", Synonym}, {"weight", "weigh heavy light", Derived}, {"height", "tall high short", Derived},
		{"france", "french frenchman", Derived}, {"french", "france", Derived}, {"director", "direct", Derived},
		{"price", "cheap expensive", Derived}, {"singer", "sing", Derived}, {"singer", "vocalist", Synonym}, {"singer", "musician", Broader},
		{"musician", "singer", Narrower}, {"city", "town", Sibling},
	} {
		relatives := Relatives(c.lemma)
		for other := range strings.FieldsSeq(c.others) {
			if !slices.ContainsFunc(relatives, func(r Relative) bool { return r.Lemma == other && r.Link == c.link }) {
				t.Errorf("Relatives(%q) lacks %q by link %d: %v", c.lemma, other, c.link, relatives)
			}
		}
		for i, r := range relatives {
			if r.Lemma == c.lemma || r.Closeness > 1 || i > 0 && r.Closeness > relatives[i-1].Closeness {
				t.Errorf("Relatives(%q) has %v at %d", c.lemma, r, i)
			}
		}
	}
}

func TestSimilarityRanksMeanings(t *testing.T) {
	for _, c := range []struct{ word, near, far string }{
		{"nation", "country", "name"}, {"wage", "salary", "age"}, {"town", "city", "price"}, {"vocalist", "singer", "stadium"},
		{"weigh", "weight", "height"}, {"purchase", "buy", "teach"}, {"automobile", "truck", "driver"}, {"tall", "height", "salary"},
	} {
		near, far := Similarity(c.word, c.near), Similarity(c.word, c.far)
		if near <= far || near > 1 || near != Similarity(c.near, c.word) {
			t.Errorf("%q is %.2f like %q and %.2f like %q", c.word, near, c.near, far, c.far)
		}
	}
}

func TestIsA(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"pilot", "person"}: true, {"city", "location"}: true, {"year", "time period"}: true, {"salary", "possession"}: true,
		{"person", "person"}: true, {"france", "location"}: true,
		{"person", "pilot"}: false, {"city", "person"}: false, {"dog", "person"}: false, {"salary", "location"}: false,
	} {
		if got := IsA(pair[0], pair[1]); got != want {
			t.Errorf("IsA(%q, %q) = %v", pair[0], pair[1], got)
		}
	}
}

func TestAntonyms(t *testing.T) {
	for lemma, want := range map[string]string{"win": "lose", "tall": "short", "male": "female", "buy": "sell"} {
		if got := Antonyms(lemma); len(got) == 0 || got[0] != want {
			t.Errorf("Antonyms(%q) = %v, want %q first", lemma, got, want)
		}
	}
}

func TestVerbsThatAreNoMereLink(t *testing.T) {
	for verb := range strings.FieldsSeq("miss lack fail avoid skip refuse reject exclude omit cancel lose leave quit stop decline ban") {
		if !Negative(verb) {
			t.Errorf("%q is not negative", verb)
		}
	}
	for verb := range strings.FieldsSeq("win lose pass fail complete finish approve close resolve expire remain return retire die") {
		if !Outcome(verb) {
			t.Errorf("%q is no outcome", verb)
		}
	}
	for verb := range strings.FieldsSeq(`attend own buy teach write produce use locate work live hold belong involve visit take
		make play serve place receive have be get give go do include contain manage sell found establish sign reserve`) {
		if Negative(verb) || Outcome(verb) {
			t.Errorf("%q: negative %v, outcome %v", verb, Negative(verb), Outcome(verb))
		}
	}
}

func TestTablesAreWellFormed(t *testing.T) {
	for _, sorted := range []*table{words(), exceptions()} {
		for line := 1; line < len(sorted.starts)-1; line++ {
			if sorted.row(line-1).field(0) >= sorted.row(line).field(0) {
				t.Fatalf("%q is out of order", sorted.row(line))
			}
		}
	}
	digits := regexp.MustCompile(`^[0-9a-z]{2,5}$`)
	for _, c := range []struct {
		from, to *table
		field    int
	}{
		{words(), senses(), wordSenses}, {words(), words(), wordDerived}, {words(), words(), wordAntonyms},
		{senses(), senses(), senseParents}, {senses(), words(), senseWords}, {senses(), senses(), senseChildren},
	} {
		for line := range len(c.from.starts) - 1 {
			for ref := range strings.FieldsSeq(c.from.row(line).field(c.field)) {
				if !digits.MatchString(ref) || number(ref[1:]) >= len(c.to.starts)-1 {
					t.Fatalf("%q has the bad reference %q", c.from.row(line), ref)
				}
			}
		}
	}
}

func BenchmarkLexicon(b *testing.B) {
	for name, call := range map[string]func(){
		"load":       func() { lazyTable("words")(); lazyTable("senses")(); lazyTable("exceptions")() },
		"Forms":      func() { Forms("ordered") },
		"Relatives":  func() { Relatives("country") },
		"Similarity": func() { Similarity("wage", "price") },
		"IsA":        func() { IsA("pilot", "person") },
	} {
		call()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				call()
			}
		})
	}
}
