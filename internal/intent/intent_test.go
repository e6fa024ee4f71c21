package intent

import (
	"slices"
	"testing"

	"grounder/ontology"
)

func library() *Classifier {
	return New(&ontology.Ontology{Intents: []*ontology.Intent{
		{Name: "renew", Terms: ontology.Terms{"ko": {"대출 연장"}, "en": {"renew"}}, Examples: []string{"keep the book for longer", "책 더 오래 빌리고 싶어요"}},
		{Name: "reserve", Terms: ontology.Terms{"ko": {"예약"}, "en": {"reserve"}}, Examples: []string{"put a copy aside for me"}},
		{Name: "hours", Examples: []string{"when do you open", "what time do you close", "몇 시에 문 열어요", "운영 시간 알려줘"}},
	}})
}

func TestRead(t *testing.T) {
	c := library()
	for text, want := range map[string]Reading{
		"please renew BK-12":            {Best: "renew", ByTerm: true},
		"대출을 연장해 주세요":                   {Best: "renew", ByTerm: true},
		"대출도 좀 연장할게요":                   {Best: "renew", ByTerm: true},
		"can I renew it?":               {Best: "renew", ByTerm: true, Inquiry: true},
		"예약하지 마세요":                      {Best: "reserve", ByTerm: true, Negated: true},
		"don't renew it, reserve it":    {Best: "reserve", ByTerm: true},
		"renew or reserve it":           {Best: "renew", ByTerm: true, Rivals: []string{"renew", "reserve"}},
		"운영 시간이요":                       {Best: "hours"},
		"I'd keep this book longer":     {Best: "renew"},
		"preserve the renewable forest": {},
		"저녁 메뉴 추천":                      {},
		"":                              {},
	} {
		got := c.Read(text)
		if got.Best != want.Best || got.ByTerm != want.ByTerm || got.Negated != want.Negated || got.Inquiry != want.Inquiry || !slices.Equal(got.Rivals, want.Rivals) {
			t.Errorf("Read(%q) = %+v, want %+v", text, got, want)
		}
	}
}

func TestTrainingIsDeterministic(t *testing.T) {
	const text = "what time do you open"
	if a, b := library().Read(text), library().Read(text); a.Confidence != b.Confidence || a.Confidence == 0 {
		t.Errorf("confidences %v and %v", a.Confidence, b.Confidence)
	}
}

func TestNoIntents(t *testing.T) {
	if got := New(&ontology.Ontology{}).Read("renew it"); got.Best != "" {
		t.Errorf("got %+v", got)
	}
}

func garage() *ontology.Ontology {
	return &ontology.Ontology{Intents: []*ontology.Intent{
		{Name: "tow", Examples: []string{"my car is broken", "the car will not move", "자동차가 고장났어요"}},
		{Name: "quote", Examples: []string{"what is the price of a repair", "what do you charge", "수리 가격 알려줘"}},
		{Name: "hours", Examples: []string{"when do you open", "are you open on monday"}},
	}}
}

func TestNearSynonymsCarryOverButSentenceFramesDoNot(t *testing.T) {
	c := New(garage())
	for text, want := range map[string]string{
		"my truck is damaged":          "tow",
		"what is the cost of a fix":    "quote",
		"정비 비용이 궁금해요":                  "quote",
		"what is the capital of a fox": "",
		"when do swallows migrate":     "",
		"my soup is cold":              "",
	} {
		if got := c.Read(text); got.Best != want || got.Rivals != nil {
			t.Errorf("Read(%q) = %+v, want %q", text, got, want)
		}
	}
}

func TestAnIntentThatWithdrawsIsNotNegatedByItself(t *testing.T) {
	o := garage()
	o.Intents = append(o.Intents, &ontology.Intent{Name: "withdraw", Examples: []string{"cancel my appointment", "I no longer need the appointment"}})
	c := New(o)
	for text, negated := range map[string]bool{
		"please cancel the appointment": false,
		"I do not need my appointment":  false,
		"do not cancel my appointment":  true,
	} {
		if got := c.Read(text); got.Best != "withdraw" || got.Negated != negated {
			t.Errorf("Read(%q) = %+v, want negated %v", text, got, negated)
		}
	}
}

// The dialog takes 0.75 for nearly an example.
func TestAnExampleIsReadWithHighConfidence(t *testing.T) {
	c := New(garage())
	for _, in := range garage().Intents {
		for _, example := range in.Examples {
			if got := c.Read(example); got.Best != in.Name || got.Confidence < 0.75 {
				t.Errorf("Read(%q) = %+v, want %q", example, got, in.Name)
			}
		}
	}
}

func TestInflectionsShareAStem(t *testing.T) {
	for _, forms := range [][]string{
		{"charge", "charges", "charged", "charging"}, {"stop", "stopped"}, {"deny", "denied", "denies"},
		{"freeze", "frozen", "freezing"}, {"call", "called"}, {"add", "added"}, {"use", "used", "using"},
	} {
		for _, form := range forms[1:] {
			if got, want := stemOf(form), stemOf(forms[0]); got != want {
				t.Errorf("stemOf(%q) = %q, want %q", form, got, want)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	c := New(garage())
	for b.Loop() {
		c.Read("how much would it cost to have my truck repaired")
	}
}
