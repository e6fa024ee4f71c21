package wording

import (
	"regexp"
	"strings"
	"sync"

	"grounder/internal/schema"
	"grounder/ontology"
)

// Voice words one domain.
type Voice struct {
	ontology *ontology.Ontology
	schema   *schema.Schema
	// counters holds each type's, since finding one may take the dictionary.
	counters map[string]string
	// banned matches the domain's never_say phrases; nil if it has none.
	banned *regexp.Regexp
	// templates holds each template that has been used, censored.
	templates sync.Map
}

// New returns the voice of a domain.
func New(o *ontology.Ontology) *Voice {
	var phrases []string
	for _, intent := range o.Intents {
		for _, phrase := range intent.NeverSay {
			if words := strings.Fields(regexp.QuoteMeta(phrase)); len(words) > 0 {
				phrases = append(phrases, strings.Join(words, `\s*`))
			}
		}
	}
	voice := &Voice{ontology: o, schema: schema.New(o), counters: map[string]string{}}
	for _, t := range o.Types {
		voice.counters[t.Name] = counterOf(t)
	}
	if len(phrases) > 0 {
		voice.banned = regexp.MustCompile("(?i)" + strings.Join(phrases, "|"))
	}
	return voice
}

// Banned reports whether a text holds one of the domain's never_say phrases.
func (v *Voice) Banned(text string) bool { return v.banned != nil && v.banned.MatchString(text) }

func (v *Voice) censor(text string) string {
	if v.banned == nil {
		return text
	}
	return v.banned.ReplaceAllLiteralString(text, "…")
}

// censored is censor for a template, of which there are few.
func (v *Voice) censored(template string) string {
	known, _ := v.templates.Load(template)
	clean, found := known.(string)
	if !found {
		clean = v.censor(template)
		v.templates.Store(template, clean)
	}
	return clean
}

// In returns a speaker of the language, who calls entities by the given names.
func (v *Voice) In(language string, names map[string]string) Speaker {
	return Speaker{Voice: v, language: language, names: names}
}
