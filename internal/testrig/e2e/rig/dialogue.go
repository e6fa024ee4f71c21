package rig

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"

	"github.com/goccy/go-yaml"

	"grounder/fixtures"
)

// Request is the body of POST /ground.
type Request struct {
	ConversationID string `json:"conversation_id,omitempty"`
	Text           string `json:"text"`
}

// Turn is as much of the answer to POST /ground as a [Step] is held to.
type Turn struct {
	ConversationID string `json:"conversation_id"`
	Number         int    `json:"turn"`
	Status         string
	Message        string
	Questions      []struct{ Kind string }
	Results        []struct{ Value float64 }
}

// Values returns the figure of each result.
func (t Turn) Values() []float64 {
	values := make([]float64, len(t.Results))
	for i, result := range t.Results {
		values[i] = result.Value
	}
	return values
}

// Asks returns the kind of the first question, if there is one.
func (t Turn) Asks() string {
	if len(t.Questions) == 0 {
		return ""
	}
	return t.Questions[0].Kind
}

// Step is what a user says, and what must come of it. A zero field is not checked.
type Step struct {
	Say    string    `yaml:"say"`
	Status string    `yaml:"status"`
	Asks   string    `yaml:"asks"`
	Values []float64 `yaml:"values"`
}

// Read decodes the reply to a step, and returns an error unless it is the right one.
func (s Step) Read(reply Reply) (Turn, error) {
	if reply.Status != http.StatusOK {
		return Turn{}, fmt.Errorf("%q got %d: %s", s.Say, reply.Status, reply.Body)
	}
	return s.Decode(reply.Body)
}

// Decode is Read for the body alone.
func (s Step) Decode(body []byte) (turn Turn, err error) {
	if err := json.Unmarshal(body, &turn); err != nil {
		return turn, err
	}
	if turn.Status != cmp.Or(s.Status, turn.Status) || turn.Asks() != cmp.Or(s.Asks, turn.Asks()) ||
		s.Values != nil && !slices.Equal(turn.Values(), s.Values) {
		return turn, fmt.Errorf("got %+v, want %+v", turn, s)
	}
	return turn, nil
}

// Dialogue returns the demo dialogue: the first case of the built-in domain.
func Dialogue() ([]Step, error) {
	file, err := fs.ReadFile(fixtures.Domain(fixtures.Demo), "core.talk.yaml")
	if err != nil {
		return nil, err
	}
	var cases []struct {
		Turns []Step `yaml:"turns"`
	}
	if err := yaml.Unmarshal(file, &cases); err != nil || len(cases) == 0 {
		return nil, errors.Join(errors.New("the demo dialogue cannot be read"), err)
	}
	return cases[0].Turns, nil
}
