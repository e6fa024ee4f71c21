package dialog

import (
	"slices"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
)

// dropOutdated lets go of what a reloaded ontology no longer has the words for, and says so.
func (t *turn) dropOutdated() {
	s := &t.state
	if s.Revision == t.ontology.Revision {
		return
	}
	s.Revision, t.redefined = t.ontology.Revision, true
	s.Grounded = lists.Keep(s.Grounded, t.knowsTypeOf)
	var forgotten []string
	for _, f := range lists.Keep(s.Facts, func(f fact) bool { return !t.factFits(f) }) {
		s.drop(func(other fact) bool { return other.ID == f.ID })
		s.Answered = lists.Keep(s.Answered, func(key string) bool { return key != f.questionKey() })
		if f.Kind == subjectFact {
			f.Key = f.Label
		}
		forgotten = lists.AppendNew(forgotten, f.Key)
	}
	if len(forgotten) > 0 {
		t.say(wording.ForgotOutdated, t.speaker().Quote(forgotten...))
	}
	if k := s.Earlier; k != nil && !t.stillFits(k) {
		s.Earlier = nil
	}
	open := lists.Keep(s.Questions, func(q question) bool { return q.Kind != ConfirmQuestion })
	if k := s.Task; k != nil && (!t.stillFits(k) || slices.ContainsFunc(open, func(q question) bool { return !t.questionFits(q) })) {
		s.Task, s.Questions = nil, lists.Keep(s.Questions, func(q question) bool { return q.Kind == ConfirmQuestion })
		t.say(wording.RequestOutdated)
		// An answer to one of its questions is no fault of the caller's.
		t.outdated = lists.Map(open, func(q question) string { return q.ID })
	}
}

func (t *turn) answersOutdated() bool {
	return slices.ContainsFunc(t.request.Answers, func(a Answer) bool { return slices.Contains(t.outdated, a.QuestionID) })
}

func (d *domain) knowsTypeOf(id string) bool { return d.ontology.Type(typeOf(id)) != nil }

func (d *domain) knowsTypesOf(ids ...[]string) bool {
	return !slices.ContainsFunc(slices.Concat(ids...), func(id string) bool { return !d.knowsTypeOf(id) })
}

func (d *domain) factFits(f fact) bool {
	return d.knowsTypesOf(f.Entities) && (f.Meaning == nil || d.resolver.Means(*f.Meaning))
}

func (d *domain) questionFits(q question) bool {
	return d.knowsTypesOf(q.Open) && !slices.ContainsFunc(q.Meanings, func(m request.Meaning) bool { return !d.resolver.Means(m) })
}

func (t *turn) stillFits(k *task) bool {
	for _, j := range k.Jobs {
		for _, name := range append([]string{j.Intent}, j.Rivals...) {
			if name != "" && t.ontology.Intent(name) == nil {
				return false
			}
		}
	}
	// A type's old name may live on as one of its terms, by which a follow-up cannot take the request up.
	for _, part := range k.Request.Parts {
		if slices.ContainsFunc(part.Readings, func(r request.Reading) bool {
			return r.Question.Of.Type != "" && t.ontology.Type(r.Question.Of.Type) == nil
		}) {
			return false
		}
	}
	unknown := slices.ContainsFunc(k.Namings, func(n naming) bool { return !t.knowsTypesOf(n.Chosen, n.Among, slices.Concat(n.Offered...)) })
	return !unknown && t.resolver.Fits(k.Request, t.calendar())
}
