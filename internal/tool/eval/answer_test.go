package eval

import (
	"context"
	"strings"
	"testing"
	"time"

	"grounder/internal/lists"
	"grounder/internal/transport/wire"
)

// scripted answers by the last text of a conversation, or by the option that was picked.
type scripted struct {
	Target
	responses map[string]wire.GroundResponse
}

func (s scripted) Ground(_ context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	key := request.ConversationID + request.Text + string(request.Query.RawMessage)
	for _, answer := range request.Answers {
		key += answer.OptionID
	}
	response := s.responses[key]
	response.ConversationID = key + ">"
	return response, nil
}

func stating(tables ...[][]any) wire.GroundResponse {
	return wire.GroundResponse{Status: "resolved", Results: lists.Map(tables, func(rows [][]any) wire.Result { return wire.Result{Table: &wire.Table{Rows: rows}} })}
}

func TestAnAnswerIsRightReachedOrWrong(t *testing.T) {
	day := time.Date(2026, 3, 9, 0, 0, 0, 0, time.FixedZone("", 9*3600))
	target := scripted{responses: map[string]wire.GroundResponse{
		"list":        stating([][]any{{"Ann", "a", int64(3), day}, {"Bo", "b", 1.23456, nil}}),
		"groups":      stating([][]any{{"east", int64(2)}, {"west", int64(0)}}),
		"both":        stating([][]any{{4.0}}, [][]any{{5.0}}),
		"none":        stating([][]any{}),
		"list>count":  stating([][]any{{int64(2)}}),
		`{"of": {}}`:  stating([][]any{{int64(7)}}),
		"doubt":       {Status: "clarify", Questions: []wire.Question{{Options: []wire.Option{{ID: "x"}, {ID: "y"}}}}},
		"doubt>x":     stating([][]any{{int64(1)}}),
		"doubt>y":     stating([][]any{{int64(9)}}),
		"unreachable": {Status: "fallback"},
	}}
	for source, want := range map[string]string{
		`{"text": "list", "answer": [[1.235, "bo"], ["3", "ANN"]], "sql": "a note", "links": []}`: "right reached",
		`{"text": "list", "answer": [["2026-03-09"], [null]]}`:                                    "right reached",
		`{"text": "list", "answer": [["Ann", 1.235], ["Bo", 3]]}`:                                 "wrong",
		`{"text": "list", "answer": [["Ann"], ["Bo"], ["Cy"]]}`:                                   "wrong",
		`{"text": "list", "answer": []}`:                                                          "wrong",
		`{"text": "groups", "answer": [["east", 2]]}`:                                             "right reached",
		`{"text": "both", "answer": [[5, 4]]}`:                                                    "right reached",
		`{"text": "none", "answer": []}`:                                                          "right reached",
		`{"text": "count", "before": ["list"], "answer": [[2]]}`:                                  "right reached",
		`{"text": "in words", "query": {"of": {}}, "answer": [[7]]}`:                              "right reached",
		`{"text": "doubt", "answer": [[9]]}`:                                                      "reached",
		`{"text": "doubt", "answer": [[8]]}`:                                                      "",
		`{"text": "unreachable", "answer": [[8]]}`:                                                "",
	} {
		suite, err := parseFile("cases.jsonl", []byte(source))
		must(t, err)
		got, err := playQuestion(t.Context(), target, suite.Cases[0])
		must(t, err)
		if marked := strings.Join(asText(lists.Keep(figures, func(f Figure) bool { return got.marks[f] })...), " "); marked != want || len(got.marks) != 3 {
			t.Errorf("%s: got %v, want %q", source, got.marks, want)
		}
	}
}

func TestAFaultyQuestionCaseIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		`{"text": "a", "answer": 6}`:                       "list of rows",
		`{"text": "a", "answer": null}`:                    "list of rows",
		`{"text": "a", "answer": [[1], [1, 2]]}`:           "list of rows",
		`{"answer": [[1]]}`:                                "text is missing",
		`{"text": "a", "before": "b", "answer": [[1]]}`:    "before must be",
		`{"query": {"of": {"typ": "a"}}, "answer": [[1]]}`: "/of/typ",
	} {
		if _, err := parseFile("cases.jsonl", []byte(source)); err == nil || !strings.Contains(err.Error(), "cases.jsonl:1") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
