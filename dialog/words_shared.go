package dialog

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// Suggestion is a word that an admin may want to give the whole domain.
type Suggestion struct {
	ID string `json:"id"`
	// Kind is that of a [Word], or "unknown" for words that were not understood. Those have no Value.
	Kind  string `json:"kind"`
	Key   string `json:"key"`
	Value string `json:"value"`
	Op    string `json:"op,omitempty"`
	About string `json:"about,omitempty"`
	Label string `json:"label"`
	// Count is the users who settled it so, or the conversations in which it was not understood.
	Count int `json:"count"`
	// Others is the users who settled it another way.
	Others int `json:"others"`
}

const (
	// mostSuggestions is for what was settled, and again for what was not understood.
	mostSuggestions = 100
	// missesCount is how far back words that were not understood are counted.
	missesCount = 30 * 24 * time.Hour
)

// Suggestions lists what several users have settled the same way, and then the words that were most often not understood.
func (s *Service) Suggestions(ctx context.Context, caller Caller) ([]Suggestion, error) {
	if err := caller.require(Admin); err != nil {
		return nil, err
	}
	e, err := s.editor(ctx, caller)
	if err != nil {
		return nil, outward(err)
	}
	agreed, err := e.agreements(ctx)
	if err != nil {
		return nil, outward(err)
	}
	missed, err := e.misses(ctx)
	return append(lists.Map(agreed, func(a learnt.Agreement) Suggestion {
		w := viewOfWord(a.Word)
		return Suggestion{ID: w.ID, Kind: w.Kind, Key: w.Key, Value: w.Value, Op: w.Op, About: w.About, Label: w.Label, Count: a.Users, Others: a.Others}
	}), missed...), outward(err)
}

// NewWord is a word for the whole domain: a Suggestion's id, or a Key and a Value.
type NewWord struct {
	// Suggestion needs a Value too if it is of words that were not understood.
	Suggestion string `json:"suggestion,omitempty"`
	// Kind, Key, Value, Op and About are as in [Word]. Kind may be left out.
	Kind  string `json:"kind,omitempty"`
	Key   string `json:"key,omitempty"`
	Value string `json:"value,omitempty"`
	Op    string `json:"op,omitempty"`
	About string `json:"about,omitempty"`
	// Confirm takes a Key that is another entity's exact name, which is otherwise ErrConflict.
	Confirm bool `json:"confirm,omitempty"`
}

// AddWord gives the whole domain a word, in place of any other meaning that it had. It serves on every replica once the call returns.
func (s *Service) AddWord(ctx context.Context, caller Caller, word NewWord) (*Word, error) {
	return s.Once("").AddWord(ctx, caller, word)
}

// AddWord is [Service.AddWord] under the key.
func (o Once) AddWord(ctx context.Context, caller Caller, word NewWord) (*Word, error) {
	if err := caller.require(Admin); err != nil {
		return nil, err
	}
	e, err := o.service.editor(ctx, caller)
	if err != nil {
		return nil, outward(err)
	}
	return once(ctx, e.call, "word", o.key, word, func() (*Word, error) { return e.add(ctx, word) })
}

// editor is an admin's call on the words of the whole domain.
type editor struct {
	*call
	shared []learnt.Word
}

func (s *Service) editor(ctx context.Context, caller Caller) (editor, error) {
	shared, err := s.shelf.Of(ctx, "", "")
	return editor{s.call(caller), shared.Words}, err
}

func (e editor) agreements(ctx context.Context) (standing []learnt.Agreement, err error) {
	all, err := e.service.shelf.Agreements(ctx, slices.Concat(e.written.Words, e.shared))
	for i := 0; i < len(all) && len(standing) < mostSuggestions && err == nil; i++ {
		var stands bool
		if all[i].Word, stands, err = e.told(ctx, e.voice.In(wording.English, nil), all[i].Word); stands {
			standing = append(standing, all[i])
		}
	}
	return standing, err
}

func (e editor) misses(ctx context.Context) ([]Suggestion, error) {
	missed, lastIn := map[string]Suggestion{}, map[string]string{}
	err := e.service.store.EachTrace(ctx, e.now.Add(-missesCount), time.Time{}, func(conversation string, stored []byte) error {
		var turn trace
		err := decode(stored, &turn)
		for _, word := range turn.Missed {
			if key := text.Fold(word); lastIn[key] != conversation {
				lastIn[key] = conversation
				missed[key] = Suggestion{ID: learnt.SuggestionID(key), Kind: unknownFact, Key: cmp.Or(missed[key].Key, word), Count: missed[key].Count + 1}
			}
		}
		return err
	})
	for _, w := range slices.Concat(e.written.Words, e.shared) {
		delete(missed, text.Fold(w.Key))
	}
	commonest := slices.SortedFunc(maps.Values(missed), func(a, b Suggestion) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Key, b.Key))
	})
	return commonest[:min(len(commonest), mostSuggestions)], err
}

func (e editor) add(ctx context.Context, asked NewWord) (*Word, error) {
	w, err := e.wordOf(ctx, asked)
	if err != nil {
		return nil, err
	}
	w, stands, err := e.standing(ctx, w)
	switch {
	case err != nil:
		return nil, err
	case !stands:
		return nil, refuse(ErrInvalid, "%q is not one thing of the domain; give an entity's id, or a meaning such as type, type.attribute, type.attribute=value or concept:name", cmp.Or(asked.About, asked.Value))
	case asked.Kind != "" && asked.Kind != w.Kind():
		return nil, refuse(ErrInvalid, "that value makes a word of kind %s, not %q", w.Kind(), asked.Kind)
	case len(e.shared) >= learnt.MostShared && !slices.ContainsFunc(e.shared, w.Replaces):
		return nil, refuse(ErrLimit, "the domain has reached its limit of %d words", learnt.MostShared)
	}
	w.Label = labelOf(e.voice.In(wording.English, nil), w)
	w.Evidence = "added by " + e.caller.signature()
	w = w.Stamped(learnt.Domain, e.now)
	view := viewOfWord(w)
	defer learnt.AwaitReplicas()
	return &view, commitAnswer(ctx, e.call, nil, store.Change{Learnt: learnt.Rows(w)}, "", &view)
}

// wordOf returns the word that an admin asks for, unchecked against the graph.
func (e editor) wordOf(ctx context.Context, asked NewWord) (learnt.Word, error) {
	if asked.Suggestion != "" {
		agreed, err := e.agreements(ctx)
		if at := slices.IndexFunc(agreed, func(a learnt.Agreement) bool { return a.ID == asked.Suggestion }); at >= 0 && asked.Value == "" {
			if w := agreed[at].Word; err == nil && w.Kind() == learnt.Alias {
				return e.read(ctx, w, NewWord{Value: w.Value(), Confirm: asked.Confirm}) // It may be another's name.
			}
			return agreed[at].Word, err
		} else if at >= 0 {
			asked.Key = agreed[at].Key
		} else if err == nil {
			asked.Key, err = e.missedWord(ctx, asked.Suggestion)
		}
		if err != nil {
			return learnt.Word{}, err
		}
	}
	w := learnt.Word{Key: strings.Join(strings.Fields(asked.Key), " ")}
	switch {
	case text.Fold(w.Key) == "" || strings.TrimSpace(asked.Value) == "":
		return w, refuse(ErrInvalid, "give a key and its value, or a suggestion that has a value")
	case utf8.RuneCountInString(w.Key) > learnt.LongestWord:
		return w, refuse(ErrLimit, "the key is over its limit of %d characters", learnt.LongestWord)
	case !slices.Contains([]string{"", ">", ">=", "<", "<="}, asked.Op):
		return w, refuse(ErrInvalid, "op must be >, >=, < or <=")
	}
	return e.read(ctx, w, asked)
}

// read gives a word its value: in the ontology's names, or else in words that leave no doubt.
func (e editor) read(ctx context.Context, w learnt.Word, asked NewWord) (learnt.Word, error) {
	said, err := e.listener.Lesson(ctx, w.Key, asked.Value)
	number, notNumber := strconv.ParseFloat(asked.Value, 64)
	switch ids, meaning := strings.Split(asked.Value, ", "), learnt.ParseMeaning(asked.Value); {
	case err != nil:
	case said.Flaw == act.Reserved:
		err = refuse(ErrInvalid, "%q cannot be given a meaning: it is a number, a period, an intent's term, or a word of the conversation itself", w.Key)
	case notNumber == nil && !math.IsNaN(number) && !math.IsInf(number, 0):
		w.Bound, w.Meaning = &learnt.Bound{Op: asked.Op, Value: number}, learnt.ParseMeaning(asked.About)
		if asked.About == "" && len(said.Meanings) > 1 {
			err = refuse(ErrInvalid, "say in about which attribute %q bounds, such as %s", w.Key, said.Meanings[0])
		} else if asked.About == "" && len(said.Meanings) == 1 {
			w.Meaning = said.Meanings[0]
		}
	case strings.Contains(asked.Value, ":") && e.knowsTypesOf(ids):
		w.Entities = ids
	case e.resolver.Means(meaning) || !said.Clear():
		w.Meaning = meaning
	default:
		w = lessonOf(&said).as(0, said.Entities)
	}
	if said.Entities = w.Entities; err == nil && said.Shadows() && !asked.Confirm {
		err = refuse(ErrConflict, "%q is the exact name of %s; send confirm to add it all the same", w.Key, said.Namesakes[0])
	}
	return w, err
}

func (e editor) missedWord(ctx context.Context, id string) (string, error) {
	missed, err := e.misses(ctx)
	if at := slices.IndexFunc(missed, func(s Suggestion) bool { return s.ID == id }); at >= 0 {
		return missed[at].Key, err
	}
	return "", cmp.Or(err, refuse(ErrNotFound, "there is no such suggestion; it may have been accepted already"))
}

// WordsAsOntology returns the domain's words as the "words" section of its ontology, with those that the file has already.
func (s *Service) WordsAsOntology(ctx context.Context, caller Caller) (string, error) {
	if err := caller.require(Admin); err != nil {
		return "", err
	}
	e, err := s.editor(ctx, caller)
	var standing []learnt.Word
	for i := 0; i < len(e.shared) && err == nil; i++ {
		var stands bool
		if _, stands, err = e.standing(ctx, e.shared[i]); stands {
			standing = append(standing, e.shared[i])
		}
	}
	return learnt.YAML(slices.Concat(e.written.Words, standing)), outward(err)
}
