package wire

import "grounder/dialog"

// ModelCall is one consultation of the optional model.
type ModelCall struct {
	Job              string   `json:"job" enum:"read,reply,check,word,summarise"`
	Model            string   `json:"model"`
	Prompt           string   `json:"prompt" doc:"The version of the prompt." example:"read.v1"`
	Answers          []string `json:"answers" doc:"The model's own words, unchecked: one for each sample."`
	PromptTokens     int      `json:"prompt_tokens"`
	CompletionTokens int      `json:"completion_tokens"`
	Cost             float64  `json:"cost" doc:"At the prices that the service was given."`
	Seconds          float64  `json:"seconds"`
	Failure          *string  `json:"failure" doc:"A fixed word for what went wrong." example:"timeout"`
}

func newModelCall(c dialog.ModelCall) ModelCall {
	return ModelCall{
		Job: string(c.Job), Model: c.Model, Prompt: c.Prompt, Answers: orEmpty(c.Answers),
		PromptTokens: c.PromptTokens, CompletionTokens: c.CompletionTokens,
		Cost: c.Cost, Seconds: c.Seconds, Failure: orNull(c.Failure),
	}
}
