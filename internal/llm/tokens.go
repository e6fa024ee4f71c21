package llm

import (
	"unicode/utf8"

	"github.com/sashabaranov/go-openai"
)

// mostTokens is more than any one request uses. A larger count is not believed.
const mostTokens = 10_000_000

type tokens struct{ prompt, completion int }

func (t *tokens) add(more tokens) {
	t.prompt += more.prompt
	t.completion += more.completion
}

// tokensOf takes the endpoint's counts, and estimates those that it leaves out, so that budgets still bind.
func tokensOf(request openai.ChatCompletionRequest, response openai.ChatCompletionResponse) tokens {
	var guess tokens
	for _, message := range request.Messages {
		guess.prompt += estimate(message.Content)
	}
	for _, choice := range response.Choices {
		guess.completion += estimate(choice.Message.Content)
	}
	used := tokens{believed(response.Usage.PromptTokens, guess.prompt), believed(response.Usage.CompletionTokens, guess.completion)}
	// Some endpoints show a model's thinking only in the total.
	used.completion = max(used.completion, believed(response.Usage.TotalTokens, 0)-used.prompt)
	return used
}

func believed(reported, guess int) int {
	if reported <= 0 || reported > mostTokens {
		return guess
	}
	return reported
}

// estimate counts a token for every three ASCII characters, and one for every other character.
func estimate(text string) int {
	ascii, other := 0, 0
	for _, r := range text {
		if r < utf8.RuneSelf {
			ascii++
		} else {
			other++
		}
	}
	return (ascii+2)/3 + other
}
