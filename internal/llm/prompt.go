package llm

import (
	"embed"
	"encoding/json"
	"strings"

	"github.com/sashabaranov/go-openai"

	"grounder/dialog"
)

//go:embed prompts/*.txt
var promptFiles embed.FS

// prompt is a job's fixed instructions. A file that changes gets a new version,
// since stored answers name the version that they came from.
type prompt struct{ version, text string }

var prompts = map[dialog.ModelJob]prompt{
	dialog.ReadRequest:    mustReadPrompt("read.v2"),
	dialog.ReadReply:      mustReadPrompt("reply.v1"),
	dialog.CheckAmbiguity: mustReadPrompt("check.v1"),
	dialog.Reword:         mustReadPrompt("word.v1"),
	dialog.Summarise:      mustReadPrompt("summarise.v1"),
}

func mustReadPrompt(version string) prompt {
	text, err := promptFiles.ReadFile("prompts/" + version + ".txt")
	if err != nil {
		panic(err)
	}
	return prompt{version, string(text)}
}

// order is what to ask of a model, in no server's dialect yet.
type order struct {
	messages   []openai.ChatCompletionMessage
	answer     answerSchema
	samples    int
	mostTokens int
}

// input is all that is sent beside a prompt. What never changes comes first, for servers that cache a prefix.
type input struct {
	Language   string      `json:"language"`
	Intents    []intent    `json:"intents,omitempty"`
	Vocabulary *vocabulary `json:"vocabulary,omitempty"`
	Question   string      `json:"question,omitempty"`
	Options    []option    `json:"options,omitempty"`
	Text       string      `json:"text"`
}

// option goes by its position: a model is shown no id, and can give none.
type option struct {
	Number int    `json:"number"`
	Label  string `json:"label"`
}

// framingTokens is room for an answer's JSON, a fence and a few words round it.
const framingTokens = 100

// formTokens is room for a question of a dozen conditions and columns.
const formTokens = 500

// newOrder keeps instructions and data apart: the system message is the prompt's
// file as it is, and all text of the user's or the graph's is JSON in the other.
func newOrder(c dialog.Consultation, samples int) order {
	o := order{answer: answerKeys[c.Job], samples: 1, mostTokens: framingTokens}
	in := input{Language: c.Language, Text: c.Text}
	switch c.Job {
	case dialog.ReadRequest:
		in.Intents, in.Vocabulary = intentsOf(c.Ontology, c.Language), vocabularyOf(c.Ontology, c.Language)
		o.mostTokens += formTokens
	case dialog.CheckAmbiguity:
		in.Intents, o.samples = intentsOf(c.Ontology, c.Language), samples
	case dialog.ReadReply:
		in.Question = c.Question.Text
		for i, offered := range c.Question.Options {
			in.Options = append(in.Options, option{i + 1, offered.Label})
		}
	case dialog.Reword, dialog.Summarise:
		o.mostTokens += 2 * estimate(c.Text)
	}
	o.messages = []openai.ChatCompletionMessage{
		{Role: openai.ChatMessageRoleSystem, Content: prompts[c.Job].text},
		{Role: openai.ChatMessageRoleUser, Content: in.String()},
	}
	return o
}

// String is the input as JSON. Its "<" and ">" are escaped, so that no text can spell a chat
// template's control token, but its "&" is not, since names are to be copied as they are.
func (in input) String() string {
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(in) // strings and integers always encode
	return strings.NewReplacer("<", `\u003c`, ">", `\u003e`).Replace(strings.TrimSpace(data.String()))
}
