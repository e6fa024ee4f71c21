package dialog

import (
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/wording"
)

// reworder lets a model put a finished response more naturally.
type reworder struct {
	names    map[string]string
	voice    *wording.Voice
	in       *input
	state    *state
	path     *path
	response *Response
	adviser  *adviser
}

// mayReword is false wherever a turn of phrase could change what the user relies
// on and no check could tell: an action, a refusal, or whether a threshold was met.
func (w *reworder) mayReword() bool {
	r := w.response
	if w.path.passed("handoff") {
		return w.adviser.may(Summarise)
	}
	plain := r.Status == Clarify || r.Status == Resolved && len(r.Results) > 0
	judged := slices.ContainsFunc(r.Results, func(result Result) bool { return result.Threshold != nil })
	return plain && !judged && r.Action == nil && len(r.Replies) == 0 && w.adviser.may(Reword)
}

// reword lets the model's wording stand in for the template's, if it has kept all that matters.
func (w *reworder) reword(ctx context.Context) error {
	r := w.response
	if w.path.passed("handoff") {
		summary := strings.TrimSpace(w.adviser.advice(ctx, Summarise, r.Handoff.Summary, nil).Text)
		if w.faithful(r.Handoff.Summary, summary) {
			r.Message = strings.Replace(r.Message, r.Handoff.Summary, summary, 1)
			r.Preface, r.Handoff.Summary = r.Message, summary
		}
		return nil
	}
	if message := strings.TrimSpace(w.adviser.advice(ctx, Reword, r.Message, nil).Text); w.faithful(r.Message, message) {
		if r.Message = message; len(r.Questions) == 0 {
			r.Preface = message
		}
	}
	return nil
}

func (w *reworder) faithful(template, reworded string) bool {
	var values, options []string
	for _, name := range w.names {
		values = append(values, name)
	}
	for _, q := range slices.Concat(w.state.Questions, w.in.wasOpen) {
		options = append(options, lists.Map(q.Options, func(o Option) string { return o.Label })...)
	}
	for _, result := range w.response.Results {
		values = append(values, lists.Map(result.Groups, func(g Group) string { return g.Key })...)
		if result.Table != nil {
			values = append(values, lists.Map(slices.Concat(result.Table.Rows...), graphdb.Value.String)...)
		}
		for _, row := range result.Rows {
			values = append(values, row.Name)
			for _, value := range row.Properties {
				values = append(values, value.String())
			}
		}
	}
	return !w.voice.Banned(reworded) && wording.Faithful(template, reworded, values, options)
}
