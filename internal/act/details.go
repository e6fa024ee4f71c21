package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
)

// ReasonField is the field of an action that a request's reason goes into.
const ReasonField = "reason"

// Details is what a request says of one action besides its arguments.
type Details struct {
	Fields map[string]string
	// Qualified says that it asks for a part or an amount, or sets a condition, which an action cannot honour.
	Qualified bool
}

// Details reads a goal's own words for one of its actions. It is apart from Read because a goal
// may have several, and their arguments may take further turns. argument is what the user called this one's.
func (r *Reader) Details(read *request.Request, goal Goal, argument string) Details {
	sentence, line := goal.Text+", "+goal.Aside, r.saidOf(read, goal)
	details, fields := Details{Fields: map[string]string{}}, r.fields(goal.Intent)
	free := lists.Keep(fields, func(f ontology.Field) bool { return len(f.Choices) == 0 })
	for _, field := range fields {
		switch {
		case len(field.Choices) > 0:
			// What is said beside an entity's own name comes first: "A by X and B by Y".
			own := lists.Keep(talk.Read(sentence).Pieces(), func(piece string) bool { return lang.Mentions(piece, argument) })
			details.Fields[field.Name] = cmp.Or(r.statedChoice(read, goal, field, strings.Join(own, ", ")), r.statedChoice(read, goal, field, sentence))
		case field.Name == ReasonField:
			details.Fields[field.Name] = line.Reason()
		case len(free) == 1 && !field.Required:
			// Loose words are taken for the only detail there is; an address must be asked for.
			details.Fields[field.Name] = line.Remark()
		}
	}
	clause := talk.Read(goal.Text)
	rest := clause.Without(slices.Concat(placesOf(goal.Text, read.Names...), lang.Find(goal.Text, line.StatedReason())))
	details.Qualified = clause.Qualifies() || talk.Read(rest).NamesAmount() || talk.Read(rest+", "+goal.Aside).Conditional()
	return details
}

// saidOf returns a goal's clause with what was said besides. Names that are not the goal's
// own are marked as terms are, so that what is said of them is not taken for its reason.
func (v vocabulary) saidOf(read *request.Request, goal Goal) talk.Line {
	sentence := goal.Text + ", " + goal.Aside
	marks := v.marks(sentence, nil, goal.Intent)
	for n, name := range read.Names {
		if slices.Contains(goal.Names, n) {
			marks.Names = append(marks.Names, placesOf(sentence, name)...)
		} else {
			marks.Terms = append(marks.Terms, placesOf(sentence, name)...)
		}
	}
	return talk.Read(sentence).With(marks)
}

// statedChoice returns the one choice that a sentence plainly asks for. One that it denies or only mentions is not.
func (v vocabulary) statedChoice(read *request.Request, goal Goal, field ontology.Field, sentence string) string {
	line, marks := talk.Read(sentence), v.marks(sentence, read.Names, goal.Intent)
	marks.Known = append(marks.Known, talk.Places(sentence, wordsOf(field.Terms)...)...)
	stretches := line.With(marks).Choosing()
	named := lists.Keep(field.Choices, func(choice ontology.ValueTerms) bool {
		return slices.ContainsFunc(talk.Places(sentence, wordsOfChoice(choice)...), func(place lang.Span) bool {
			return slices.ContainsFunc(stretches, place.Overlaps) && !line.Negates(place)
		})
	})
	if len(named) != 1 {
		return ""
	}
	return named[0].Value
}

// notRuledOut returns the choices that a line does not turn down.
func notRuledOut(field ontology.Field, line talk.Line) (values []string) {
	for _, choice := range field.Choices {
		if places := talk.Places(line.Text, wordsOfChoice(choice)...); !slices.ContainsFunc(places, line.Negates) && !slices.ContainsFunc(places, line.Excludes) {
			values = append(values, choice.Value)
		}
	}
	return values
}
