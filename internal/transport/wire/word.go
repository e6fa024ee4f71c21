package wire

import (
	"time"

	"grounder/dialog"
)

// WordList is the words of a user, or of the domain.
type WordList struct {
	Words    []Word `json:"words" doc:"Those that are applied, oldest first."`
	Defaults []Word `json:"defaults" doc:"The user's earlier answers, which are only offered first."`
}

// Word is a word that was learnt.
type Word struct {
	ID       string     `json:"id" example:"w_izs7qx7vxowcu67wailj7aiibs"`
	Kind     string     `json:"kind" doc:"alias, term or threshold." example:"alias"`
	Key      string     `json:"key" doc:"The word." example:"AC"`
	Value    string     `json:"value" doc:"An entity's id, a meaning in the ontology's names, or a number." example:"type:key"`
	Op       *string    `json:"op" doc:"A threshold's comparison; null where the word decides it."`
	About    *string    `json:"about" doc:"The type, or type.attribute, that a threshold is for; null for any."`
	Label    string     `json:"label" doc:"The value as a person would read it." example:"Acme Ltd."`
	Scope    string     `json:"scope" enum:"user,domain" example:"user"`
	Evidence string     `json:"evidence" doc:"What was said that taught it."`
	LearntAt *time.Time `json:"learnt_at"`
	Owner    *string    `json:"owner" doc:"The key whose user taught it; null for the domain's, and with no keys."`
}

// NewWordList converts some words.
func NewWordList(words []dialog.Word) WordList {
	listed := WordList{Words: []Word{}, Defaults: []Word{}}
	for _, w := range words {
		if w.Default {
			listed.Defaults = append(listed.Defaults, NewWord(w))
		} else {
			listed.Words = append(listed.Words, NewWord(w))
		}
	}
	return listed
}

// NewWord converts a word.
func NewWord(w dialog.Word) Word {
	return Word{
		ID: w.ID, Kind: w.Kind, Key: w.Key, Value: w.Value, Op: orNull(w.Op), About: orNull(w.About), Label: w.Label,
		Scope: string(w.Scope), Evidence: w.Evidence, LearntAt: timeOrNull(w.LearntAt), Owner: orNull(w.Owner),
	}
}

// WordRequest adds a word to the domain.
type WordRequest struct {
	Suggestion string `json:"suggestion,omitempty" doc:"The id of a suggestion to accept. One of kind unknown needs a value too."`
	Kind       string `json:"kind,omitempty" doc:"alias, term or threshold; that of the value if left out."`
	Key        string `json:"key,omitempty" doc:"The word, of at most 80 characters."`
	Value      string `json:"value,omitempty" doc:"An entity's id or name; a meaning (type, type.attribute, type.attribute=value, concept:name, measure:name) or its word; or a number."`
	Op         string `json:"op,omitempty" doc:"A threshold's comparison: >, >=, < or <=."`
	About      string `json:"about,omitempty" doc:"The type, or type.attribute, that a threshold is for."`
	Confirm    bool   `json:"confirm,omitempty" doc:"Takes a key that is another entity's exact name, which is otherwise 409."`
}

// SuggestionList is what the domain might learn.
type SuggestionList struct {
	Suggestions []Suggestion `json:"suggestions" doc:"What several users settled the same way, then what was not understood; each the commonest first."`
}

// Suggestion is a word that the domain might learn.
type Suggestion struct {
	ID     string  `json:"id" example:"s_5d41402abc4b2a76b971"`
	Kind   string  `json:"kind" doc:"alias, term or threshold; or unknown for words that were not understood." example:"alias"`
	Key    string  `json:"key" example:"AC"`
	Value  *string `json:"value" doc:"Null for kind unknown." example:"type:key"`
	Op     *string `json:"op"`
	About  *string `json:"about"`
	Label  *string `json:"label" doc:"The value as a person would read it."`
	Count  int     `json:"count" doc:"The users who settled it so or, for kind unknown, the conversations of the last 30 days that had it." example:"3"`
	Others int     `json:"others" doc:"The users who settled it another way."`
}

// NewSuggestionList converts some suggestions.
func NewSuggestionList(suggestions []dialog.Suggestion) SuggestionList {
	return SuggestionList{list(suggestions, func(s dialog.Suggestion) Suggestion {
		return Suggestion{
			ID: s.ID, Kind: s.Kind, Key: s.Key, Value: orNull(s.Value), Op: orNull(s.Op), About: orNull(s.About),
			Label: orNull(s.Label), Count: s.Count, Others: s.Others,
		}
	})}
}
