package dialog

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/text"
)

// The kinds of fact.
const (
	aliasFact     = "alias"
	subjectFact   = "subject"
	thresholdFact = "threshold"
	relationFact  = "relation"
	unknownFact   = "unknown"
	termFact      = "term"
	readingFact   = "reading"
)

var factScopes = map[string]Scope{
	aliasFact:     ConversationScope,
	subjectFact:   TopicScope,
	thresholdFact: ConversationScope,
	relationFact:  RequestScope,
	unknownFact:   ConversationScope,
	termFact:      ConversationScope,
	readingFact:   ConversationScope,
}

// fact is a Fact with its value in the form that a turn uses.
type fact struct {
	Fact
	Entities []string         `json:"entities,omitempty"`
	Bound    *resolve.Bound   `json:"bound,omitempty"`
	Meaning  *request.Meaning `json:"meaning,omitempty"`
	// Vague is the word that a threshold was agreed for.
	Vague string `json:"vague,omitempty"`
	// Offered holds what each option stood for when an alias was chosen, so that a correction can give a position.
	Offered [][]string `json:"offered,omitempty"`
}

func entityFact(kind, key string, entities []string, label, evidence string) fact {
	return fact{Fact: Fact{Kind: kind, Key: key, Value: strings.Join(entities, ", "), Label: label, Evidence: evidence}, Entities: entities}
}

func boundFact(key string, bound resolve.Bound, evidence string) fact {
	value := strconv.FormatFloat(bound.Value, 'f', -1, 64)
	return fact{Fact: Fact{Kind: thresholdFact, Key: key, Value: value, Label: string(bound.Op) + " " + value, Evidence: evidence}, Bound: &bound}
}

// replaces reports whether two facts answer the same question. Words may mean
// one entity of each type, and a user may not know several things of one name.
func (f fact) replaces(old fact) bool {
	switch {
	case f.Kind != old.Kind || text.Fold(f.Key) != text.Fold(old.Key):
		return false
	case f.Kind == aliasFact:
		return typeOf(f.Value) == typeOf(old.Value)
	case f.Kind == readingFact:
		return true
	case f.Kind == unknownFact:
		return f.Value == old.Value
	}
	return f.Key == old.Key
}

// questionKey returns the key of the question that a fact settles, or "" if it settles none.
func (f fact) questionKey() string {
	switch f.Kind {
	case aliasFact:
		return entityKey(f.Key)
	case thresholdFact:
		return thresholdKey(f.Key)
	case relationFact:
		return relationKey(f.Key)
	case termFact:
		return termKey(f.Key)
	case readingFact:
		return sentenceKey(f.Key)
	}
	return ""
}

func entityKey(name string) string       { return "entity:" + text.Fold(name) }
func thresholdKey(word string) string    { return "threshold:" + word }
func relationKey(choice string) string   { return "relation:" + choice }
func termKey(word string) string         { return "term:" + word }
func sentenceKey(sentence string) string { return "reading:" + text.Fold(sentence) }

// remember adds a fact as the latest, in place of any that it outdates.
func (s *state) remember(f fact) {
	if at := slices.IndexFunc(s.Facts, f.replaces); at >= 0 && s.Facts[at].Value == f.Value {
		f.ID = s.Facts[at].ID
	} else {
		f.ID = s.nextID("f")
	}
	f.Scope = factScopes[f.Kind]
	s.Facts = newest(append(slices.DeleteFunc(s.Facts, f.replaces), f), mostRemembered)
}

func (s *state) drop(unwanted func(fact) bool) { s.Facts = slices.DeleteFunc(s.Facts, unwanted) }

// factsOn returns the facts of a kind about a name, however it is spaced or cased.
func (s *state) factsOn(kind, name string) []fact {
	folded := text.Fold(name)
	return lists.Keep(s.Facts, func(f fact) bool { return f.Kind == kind && text.Fold(f.Key) == folded })
}

// alias returns what the user last meant by a name, among the types that fit.
func (s *state) alias(name request.Name) (fact, bool) {
	for _, f := range slices.Backward(s.factsOn(aliasFact, name.Text)) {
		if len(name.Types) == 0 || slices.Contains(name.Types, typeOf(f.Value)) {
			return f, true
		}
	}
	return fact{}, false
}

func (s *state) subject(typ string) (fact, bool) {
	at := slices.IndexFunc(s.Facts, func(f fact) bool { return f.Kind == subjectFact && f.Key == typ })
	if at < 0 {
		return fact{}, false
	}
	return s.Facts[at], true
}

// subjects lists the entities under discussion, latest first.
func (s *state) subjects() []act.Subject {
	var subjects []act.Subject
	for _, f := range slices.Backward(s.Facts) {
		if f.Kind == subjectFact {
			subjects = append(subjects, act.Subject{Label: f.Label, Entities: f.Entities})
		}
	}
	return subjects
}

func (s *state) agreed() resolve.Agreed {
	agreed := resolve.Agreed{Bounds: map[string]resolve.Bound{}, Choices: map[string]string{}}
	for _, f := range s.Facts {
		switch f.Kind {
		case thresholdFact:
			agreed.Bounds[f.Key] = *f.Bound
		case relationFact:
			agreed.Choices[f.Key] = f.Value
		}
	}
	return agreed
}

// words maps each word that the user has explained to its meaning.
func (s *state) words() map[string]request.Meaning {
	words := map[string]request.Meaning{}
	for _, f := range s.Facts {
		if f.Kind == termFact {
			words[f.Key] = *f.Meaning
		}
	}
	return words
}

// liveFacts lists the facts for a caller. Those of a request are held a little
// longer than they are listed, in case "and last month?" takes it up again.
func (s *state) liveFacts(expiresAt time.Time) []Fact {
	live := lists.Keep(s.Facts, func(f fact) bool { return f.Scope != RequestScope || len(s.Questions) > 0 })
	return lists.Map(live, func(f fact) Fact {
		f.ExpiresAt = expiresAt
		return f.Fact
	})
}

// forget drops a fact, and whatever would bring its entities back unasked.
func (s *state) forget(id string) bool {
	at := slices.IndexFunc(s.Facts, func(f fact) bool { return f.ID == id })
	if at < 0 {
		return false
	}
	entities, settled := s.Facts[at].Entities, s.Facts[at].questionKey()
	s.Answered = lists.Keep(s.Answered, func(key string) bool { return key != settled })
	s.Facts = slices.Delete(s.Facts, at, at+1)
	if len(entities) == 0 {
		return true
	}
	s.drop(func(f fact) bool { return f.Kind == subjectFact && slices.Equal(f.Entities, entities) })
	s.Earlier = nil
	if len(s.Questions) == 0 || s.Task == nil {
		s.Task = nil
		return true
	}
	for i := range s.Task.Namings {
		if slices.Equal(s.Task.Namings[i].Chosen, entities) {
			s.Task.Namings[i] = naming{}
		}
	}
	return true
}
