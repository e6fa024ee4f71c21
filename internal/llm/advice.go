package llm

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grounder/dialog"
	"grounder/query"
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
			advice.Readings = append(advice.Readings, dialog.Reading{Intent: found.text("intent"), Query: found.question()})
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

// formKey holds a question as data.
const formKey = "query"

// answerKeys are the keys of which a job's answer has at least one.
var answerKeys = map[dialog.ModelJob]answerSchema{
	dialog.ReadRequest:    {"intent", formKey},
	dialog.CheckAmbiguity: {"intent"},
	dialog.ReadReply:      {"option"},
	dialog.Reword:         {"text"},
	dialog.Summarise:      {"text"},
}

// answerSchema is an answer's keys. A server that is sent it holds even a small model to that form.
type answerSchema []string

// MarshalJSON writes the JSON Schema of an object with just those keys, each of which may be null.
func (keys answerSchema) MarshalJSON() ([]byte, error) {
	var form struct {
		Ref  string          `json:"$ref"`
		Defs json.RawMessage `json:"$defs"`
	}
	properties := map[string]json.RawMessage{}
	for _, key := range keys {
		switch key {
		case "option":
			properties[key] = []byte(`{"type": ["integer", "null"]}`)
		case formKey:
			if err := json.Unmarshal(query.Schema(), &form); err != nil {
				return nil, err
			}
			properties[key] = fmt.Appendf(nil, `{"anyOf": [{"$ref": %q}, {"type": "null"}]}`, form.Ref)
		default:
			properties[key] = []byte(`{"type": ["string", "null"]}`)
		}
	}
	return json.Marshal(struct {
		Type       string                     `json:"type"`
		Properties map[string]json.RawMessage `json:"properties"`
		Required   []string                   `json:"required"`
		Additional bool                       `json:"additionalProperties"`
		Defs       json.RawMessage            `json:"$defs,omitempty"`
	}{"object", properties, keys, false, form.Defs})
}

// strict reports whether every key at every depth is required, as OpenAI's strict mode needs. The form's are not.
func (keys answerSchema) strict() bool { return !slices.Contains(keys, formKey) }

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

// has reports whether a key holds a string, a number, null or the form.
func (o object) has(key string) bool {
	return len(o[key]) > 0 && (!strings.ContainsRune("{[tf", rune(o[key][0])) || key == formKey && o[key][0] == '{')
}

// question gives the form, or nil if there is none or it is faulty.
func (o object) question() *query.Question {
	q, err := query.Parse(o[formKey])
	if err != nil {
		return nil
	}
	return &q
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
