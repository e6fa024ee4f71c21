package ontology

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// intents reads the intents, and then holds every reply to every never_say:
// a phrase is banned from all of the service's wording.
func (r *reader) intents(n node) []*Intent {
	var replies []node
	intents := each(r, n, "intent", func(s *section) *Intent {
		intent := r.intent(s)
		replies = append(append(replies, s.get("reply")), s.get("reply").children...)
		return intent
	})
	var banned []string
	for _, intent := range intents {
		banned = append(banned, intent.NeverSay...)
	}
	for _, reply := range replies {
		said := loosely(reply.text)
		for _, phrase := range banned {
			if strings.Contains(said, loosely(phrase)) {
				r.fault(reply.line, "this reply holds %q, which never_say bans", phrase)
			}
		}
	}
	return intents
}

func loosely(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }

func (r *reader) intent(s *section) *Intent {
	intent := &Intent{
		Name:     s.key,
		Handling: choice(r, s.need("handling"), HandleAnswer, HandleAction, HandleNotice, HandleHandoff),
		Examples: r.texts(s.get("examples")),
		Terms:    r.terms(s.get("terms")),
		Needs:    namesOf(r.typesNamed(s.get("needs"))),
		Reply:    r.reply(s.get("reply")),
		Action:   s.get("action").text,
		NeverSay: r.texts(s.get("never_say")),
	}
	refer(r, s.get("action"), "action", r.ontology.Actions, func(a *Action) string { return a.Name })
	switch {
	case intent.Handling == HandleAction:
		s.need("action")
	case intent.Handling != "" && intent.Action != "":
		s.fault("names an action, so it needs `handling: action`")
	case intent.Handling == HandleNotice && len(intent.Reply) == 0:
		s.fault(`is a notice, so it needs a "reply"`)
	}
	return intent
}

func (r *reader) reply(n node) map[string]string {
	if n.shape == nothing {
		return nil
	}
	if n.shape != mapping {
		return map[string]string{languageOf(n.text): r.text(n)}
	}
	reply := map[string]string{}
	r.section(n, n.subject(), func(s *section) {
		for _, language := range languages {
			if text := r.text(s.get(language)); text != "" {
				reply[language] = text
			}
		}
	})
	return reply
}

func (r *reader) action(s *section) *Action {
	taken := r.typesNamed(s.get("takes"))
	return &Action{
		Name:         s.key,
		Takes:        namesOf(taken),
		Fields:       r.fields(s.get("fields")),
		Tier:         cmp.Or(choice(r, s.get("tier"), "allow", "confirm", "approve", "deny"), "confirm"),
		Irreversible: r.flag(s.get("irreversible")),
		ApproveWhen:  r.condition(s.get("approve_when"), taken),
		DenyWhen:     r.condition(s.get("deny_when"), taken),
		Terms:        r.terms(s.get("terms")),
		Formerly:     r.formerly(s.get("formerly"), r.ontology.actionNamesEver),
	}
}

func (r *reader) typesNamed(n node) (types []*Type) {
	for _, item := range r.items(n) {
		switch t := r.typeNamed(item); {
		case slices.Contains(types, t):
			r.fault(item.line, "%s names %q twice", n.subject(), t.Name)
		case t != nil:
			types = append(types, t)
		}
	}
	return types
}

func namesOf(types []*Type) (names []string) {
	for _, t := range types {
		names = append(names, t.Name)
	}
	return names
}

func (r *reader) fields(n node) (fields []Field) {
	for i, item := range r.items(n) {
		field := Field{Name: item.text}
		if item.text == "" {
			r.section(item, fmt.Sprintf("field %d", i+1), func(s *section) {
				field = Field{
					Name:     r.text(s.need("name")),
					Required: r.flag(s.get("required")),
					Choices:  r.valueTerms(s.get("choices")),
					Terms:    r.terms(s.get("terms")),
				}
			})
		}
		if slices.ContainsFunc(fields, func(f Field) bool { return f.Name == field.Name }) {
			r.fault(item.line, "field %q is repeated", field.Name)
		}
		fields = append(fields, field)
	}
	return fields
}

func (r *reader) condition(n node, taken []*Type) *Condition {
	if n.shape == nothing && n.size > 0 { // A guard that was left blank must not pass for none.
		r.fault(n.line, "%s is empty", n.subject())
	}
	source := r.text(n)
	if source == "" {
		return nil
	}
	condition, err := compile(source, taken, r.ontology.Zone)
	if err != nil {
		r.fault(n.line, "%s: %v", n.subject(), err)
		return nil
	}
	for i := range condition.comparisons {
		condition.comparisons[i].line = n.line
	}
	return condition
}
