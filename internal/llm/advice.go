package llm

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"grounder/dialog"
)

// readAdvice reads a model's answers, and reports whether any had the form that the prompt asked for.
func readAdvice(c dialog.Consultation, answers []string) (advice dialog.Advice, understood bool) {
	for _, answer := range answers {
		found := findObject(answer, answerKeys[c.Job])
		if found == nil {
			continue
		}
		understood = true
		switch c.Job {
		case dialog.ReadRequest:
			advice.Readings = append(advice.Readings, dialog.Reading{Intent: found.text("intent"), Request: found.text("request")})
		case dialog.CheckAmbiguity:
			advice.Readings = append(advice.Readings, dialog.Reading{Intent: found.text("intent")})
		case dialog.ReadReply:
			if number, err := strconv.Atoi(found.text("option")); err == nil && number >= 1 && number <= len(c.Question.Options) {
				advice.Option = c.Question.Options[number-1].ID
			}
		case dialog.Reword, dialog.Summarise:
			advice.Text = found.text("text")
		}
	}
	return advice, understood
}

// answerKeys are the keys of which a job's answer has at least one.
var answerKeys = map[dialog.ModelJob]answerSchema{
	dialog.ReadRequest:    {"intent", "request"},
	dialog.CheckAmbiguity: {"intent"},
	dialog.ReadReply:      {"option"},
	dialog.Reword:         {"text"},
	dialog.Summarise:      {"text"},
}

// answerSchema is an answer's keys. A server that is sent it holds even a small model to that form.
type answerSchema []string

// MarshalJSON writes the JSON Schema of an object with just those keys, each of which may be null.
func (keys answerSchema) MarshalJSON() ([]byte, error) {
	type property struct {
		Type [2]string `json:"type"`
	}
	properties := map[string]property{}
	for _, key := range keys {
		properties[key] = property{[2]string{"string", "null"}}
		if key == "option" {
			properties[key] = property{[2]string{"integer", "null"}}
		}
	}
	return json.Marshal(struct {
		Type       string              `json:"type"`
		Properties map[string]property `json:"properties"`
		Required   []string            `json:"required"`
		Additional bool                `json:"additionalProperties"`
	}{"object", properties, keys, false})
}

type object map[string]json.RawMessage

// mostObjects bounds the search through an answer that is nothing but braces.
const mostObjects = 32

// findObject gives the first JSON object with one of the keys, whatever fence or prose is round it, or nil.
func findObject(answer string, keys []string) object {
	for range mostObjects {
		start := strings.IndexByte(answer, '{')
		if start < 0 {
			break
		}
		var found object
		if json.NewDecoder(strings.NewReader(answer[start:])).Decode(&found) == nil && slices.ContainsFunc(keys, found.has) {
			return found
		}
		answer = answer[start+1:]
	}
	return nil
}

// has reports whether a key holds a string, a number or null.
func (o object) has(key string) bool {
	return len(o[key]) > 0 && !strings.ContainsRune("{[tf", rune(o[key][0]))
}

// text gives a string or a number as text, and anything else as "".
func (o object) text(key string) string {
	var text string
	if json.Unmarshal(o[key], &text) == nil {
		return printable(text)
	}
	var number json.Number
	if json.Unmarshal(o[key], &number) == nil {
		return number.String()
	}
	return ""
}
