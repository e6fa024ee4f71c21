package reconcile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"grounder/dialog"
)

// Manifest describes the service to a client.
type Manifest struct {
	Versions        []string `json:"versions" example:"0.2"`
	Name            string   `json:"name"`
	IdentifierSpace string   `json:"identifierSpace"`
	SchemaSpace     string   `json:"schemaSpace"`
	DefaultTypes    []Topic  `json:"defaultTypes"`
	BatchSize       int      `json:"batchSize" example:"100"`
	// Suggest has the keys "entity", "type" and "property".
	Suggest map[string]SuggestService `json:"suggest"`
	// Authentication is there if the service needs a key.
	Authentication *Authentication `json:"authentication,omitempty"`
}

// Authentication says where a key goes, as an OpenAPI security scheme does.
type Authentication struct {
	Type string `json:"type" example:"apiKey"`
	In   string `json:"in" example:"query"`
	Name string `json:"name" example:"api_key"`
}

// SuggestService says where one kind of suggestion is served.
type SuggestService struct {
	URL  string `json:"service_url"`
	Path string `json:"service_path" example:"/suggest/entity"`
}

// Topic is a type, a property or a suggested entity.
type Topic struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Description string  `json:"description,omitempty"`
	Notable     []Topic `json:"notable,omitempty" doc:"An entity's type."`
}

// Suggestions complete what a person has begun to type.
type Suggestions struct {
	Result []Topic `json:"result"`
}

// Results maps each query's key to its outcome.
type Results map[string]Ranking

// Ranking is the outcome of one query.
type Ranking struct {
	Result []Choice `json:"result" doc:"A match comes first, then those still in doubt, then the rest by score."`
}

// Choice is an entity that a query may mean.
type Choice struct {
	ID          string  `json:"id" example:"type:key"`
	Name        string  `json:"name" example:"Acme Ltd."`
	Description string  `json:"description,omitempty" doc:"What tells it from the others in doubt."`
	Score       float64 `json:"score" doc:"How sure the name alone makes us, from 0 to 1, but always below that of a match or of those in doubt." example:"0.98"`
	Match       bool    `json:"match" doc:"True only where the policy resolves."`
	Type        []Topic `json:"type"`
}

type query struct {
	Query      string            `json:"query"`
	Type       oneOrMore[string] `json:"type"`
	TypeStrict string            `json:"type_strict"`
	Limit      float64           `json:"limit"`
	Properties []property        `json:"properties"`
}

type property struct {
	PID    string           `json:"pid"`
	Values oneOrMore[value] `json:"v"`
}

// oneOrMore is a list that may be written as its only item.
type oneOrMore[T comparable] []T

// UnmarshalJSON leaves out empty items, which stand for blank cells.
func (l *oneOrMore[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	var items []T
	var empty T
	err := json.Unmarshal(data, &items)
	for _, item := range items {
		if item != empty {
			*l = append(*l, item)
		}
	}
	return err
}

// value is a cell's text, or the entity that the cell was reconciled to.
type value struct {
	ID   string `json:"id"`
	Text string `json:"name"`
}

func (v value) written() string { return strings.TrimSpace(cmp.Or(v.Text, v.ID)) }

// UnmarshalJSON keeps a number as it is written.
func (v *value) UnmarshalJSON(data []byte) error {
	type entity value
	switch data[0] {
	case '{':
		return json.Unmarshal(data, (*entity)(v))
	case '[':
		return errors.New("a list of values holds another list")
	case '"', 'n':
		return json.Unmarshal(data, &v.Text)
	}
	v.Text = string(data)
	return nil
}

// parseBatch refuses a field that it does not know: evidence that is dropped in silence could leave a wrong match.
func parseBatch(text string) (map[string]query, error) {
	if !utf8.ValidString(text) || !json.Valid([]byte(text)) {
		return nil, invalid(`queries must be JSON in UTF-8, such as {"q0": {"query": "Acme"}}`)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	var batch map[string]query
	err := decoder.Decode(&batch)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, invalid("queries: %s does not fit in the field %q", mismatch.Value, mismatch.Field)
	}
	if err != nil {
		return nil, invalid("queries: %v", err)
	}
	return batch, nil
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", dialog.ErrInvalid, fmt.Sprintf(format, args...))
}
