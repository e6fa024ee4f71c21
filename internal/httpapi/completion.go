package httpapi

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"grounder/dialog"
	"grounder/grounding"
)

const (
	mostCompletions = 8
	// mostBegunWords is how many of a text's last words may be the beginning of one name.
	mostBegunWords = 4
	// mostWeighed is how many of the names most like a beginning are tested for beginning with it.
	mostWeighed = 500
)

type completionRequest struct {
	Text string `json:"text" maxLength:"200" doc:"What has been typed, up to the caret."`
}

type completionInput struct{ Body completionRequest }

type completion struct {
	Text     string `json:"text" doc:"A name or an alias." example:"Acme Ltd."`
	Type     string `json:"type" doc:"That of an entity which bears it."`
	Replaces string `json:"replaces" doc:"The end of the typed text that it takes the place of." example:"Acm"`
}

type completionList struct {
	Completions []completion `json:"completions" doc:"At most eight, those that go on from the most words first."`
}

func (a *api) addCompletion() {
	serve(a, route{
		pattern: "POST /complete", id: "complete-name", role: dialog.Agent,
		summary: "Complete the name that is being typed",
		details: "Offers names that begin as the text's last words do, from about three letters or two syllables on. " +
			"They are sought by likeness, so a large graph needs most of a name. Nothing is stored or counted.",
		request: `{"text": "Tell me about Acm"}`,
	}, a.complete)
}

// complete asks the grounder and not the service, whose metrics would count every keystroke as a name that was not found.
func (a *api) complete(ctx context.Context, _ dialog.Caller, in *completionInput) (completionList, error) {
	mentions, err := a.service.Grounder().Match(ctx, beginnings(in.Body.Text))
	if err != nil {
		return completionList{}, errors.Join(dialog.ErrUnavailable, err)
	}
	offered := []completion{}
	for _, mention := range mentions {
		begun := letters(mention.Text)
		for _, candidate := range mention.Candidates {
			rest, begins := strings.CutPrefix(letters(candidate.Matched), begun)
			repeated := slices.ContainsFunc(offered, func(c completion) bool { return c.Text == candidate.Matched })
			if begins && rest != "" && !repeated && len(offered) < mostCompletions {
				offered = append(offered, completion{candidate.Matched, candidate.Type, mention.Text})
			}
		}
	}
	return completionList{offered}, nil
}

var typedWord = regexp.MustCompile(`[\pL\pN]\S*`)

// beginnings returns the ends of a text that may begin a name, the longest first.
func beginnings(text string) []grounding.Query {
	words := typedWord.FindAllStringIndex(text, -1)
	var queries []grounding.Query
	for _, word := range words[max(0, len(words)-mostBegunWords):] {
		queries = append(queries, grounding.Query{Text: text[word[0]:], Limit: mostWeighed})
	}
	return queries
}

// letters drops case, accents and spacing, and takes syllables apart, so that one half typed begins the whole.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}
