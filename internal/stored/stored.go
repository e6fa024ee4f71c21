// Package stored keeps the promise that what a release stored still opens. It
// upgrades a conversation's state, and a turn's trace, to the present format as they are read.
//
// Format 1 has no number, and holds the first parser's own trees. Format 2 holds questions as forms.
package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"grounder/internal/resolve"
	"grounder/internal/text"
	"grounder/ontology"
)

// Format is the number that a state, and a turn's stored answer, are written with under the key "format".
const Format = 2

// object is a JSON object of which an upgrade reads and rewrites some keys, and keeps the rest as it is.
type object map[string]json.RawMessage

// edit passes the value of a key, if there is one, to change.
func edit[T any](o object, key string, change func(*T) error) error {
	if o[key] == nil || string(o[key]) == "null" {
		return nil
	}
	var value T
	err := json.Unmarshal(o[key], &value)
	if err == nil {
		err = change(&value)
	}
	if err == nil {
		o[key], err = json.Marshal(value)
	}
	return err
}

// upgrade is the work on one document of format 1.
type upgrade struct {
	ontology *ontology.Ontology
	// values gives the stored value that some words were compared with, by their folded spelling.
	values map[string]string
}

func rewrite(o *ontology.Ontology, format int, document []byte, change func(upgrade, object) error) ([]byte, error) {
	if format > Format {
		return nil, fmt.Errorf("it is of format %d, and this release reads up to %d", format, Format)
	}
	var top object
	if err := json.Unmarshal(document, &top); err != nil {
		return nil, err
	}
	if err := change(upgrade{o, map[string]string{}}, top); err != nil {
		return nil, err
	}
	top["format"] = fmt.Append(nil, Format)
	return json.Marshal(top)
}

// State upgrades a conversation's state from an earlier format.
func State(o *ontology.Ontology, format int, state []byte) ([]byte, error) {
	return rewrite(o, format, state, func(u upgrade, state object) error {
		task := func(task *object) error { return u.request(*task) }
		return errors.Join(
			edit(state, "task", task),
			edit(state, "earlier", task),
			u.rekey(state, "questions", "key", "choice"),
			u.rekey(state, "facts", "key"),
			edit(state, "answered", func(keys *[]string) error {
				for i, key := range *keys {
					(*keys)[i] = u.choiceKey(key)
				}
				return nil
			}),
		)
	})
}

// Answer upgrades what a turn kept for paging its answer from an earlier format.
func Answer(o *ontology.Ontology, format int, answer []byte) ([]byte, error) {
	return rewrite(o, format, answer, func(u upgrade, answer object) error {
		return errors.Join(u.request(answer), edit(answer, "agreed", func(agreed *resolve.Agreed) error {
			choices := map[string]string{}
			for key, option := range agreed.Choices {
				choices[u.choiceKey(key)] = option
			}
			agreed.Choices = choices
			return nil
		}))
	})
}

// request upgrades an object's request, and notes the values that its fields were compared with.
func (u upgrade) request(holder object) error {
	var old struct {
		Parts []struct{ Question question1 }
	}
	if err := json.Unmarshal(holder["request"], &old); err != nil {
		return err
	}
	for _, part := range old.Parts {
		for _, node := range part.Question.Nodes {
			for _, c := range node.Conditions {
				if options := c.Field.Options; len(options) > 0 && len(options[0].Values) > 0 {
					u.values[text.Fold(c.Field.Text)] = options[0].Values[0]
				}
			}
		}
	}
	upgraded, err := Request(u.ontology, holder["request"])
	if err == nil {
		holder["request"], err = json.Marshal(upgraded)
	}
	return err
}

// rekey respells the keys of choices among the given keys of each object of a list.
func (u upgrade) rekey(state object, list string, keys ...string) error {
	return edit(state, list, func(items *[]object) (err error) {
		for _, item := range *items {
			for _, key := range keys {
				if string(item["kind"]) == `"relation"` {
					err = errors.Join(err, edit(item, key, func(key *string) error { *key = u.choiceKey(*key); return nil }))
				}
			}
		}
		return err
	})
}

// choiceKey respells the key of a choice, and leaves any other as it is. Format 1 told
// choices apart by the words typed, and a form has only the name or value that they stood for.
func (u upgrade) choiceKey(key string) string {
	const ofQuestion, parts = "relation:", 3
	rest, prefixed := strings.CutPrefix(key, ofQuestion)
	pieces := strings.Split(rest, "|")
	if len(pieces) != parts {
		return key
	}
	from, said := pieces[0], pieces[1]
	if from == "" {
		said = u.values[text.Fold(said)]
	}
	if rest = resolve.ChoiceKey(from, said, pieces[2:]); prefixed {
		return ofQuestion + rest
	}
	return rest
}
