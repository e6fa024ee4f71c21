package dialog

import (
	"slices"
	"time"

	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
)

// dropOutdated lets go of what a reloaded ontology no longer has the words for, and says so.
func (d *domain) dropOutdated(s *state, in *input, r *report) {
	if s.Revision == d.ontology.Revision {
		return
	}
	s.Revision, in.redefined = d.ontology.Revision, true
	s.Grounded = lists.Keep(s.Grounded, d.knowsTypeOf)
	var forgotten []string
	for _, f := range lists.Keep(s.Facts, func(f fact) bool { return !d.factFits(f) }) {
		s.drop(func(other fact) bool { return other.ID == f.ID })
		s.Answered = lists.Keep(s.Answered, func(key string) bool { return key != f.questionKey() })
		if f.Kind == subjectFact {
			f.Key = f.Label
		}
		forgotten = lists.AppendNew(forgotten, f.Key)
	}
	if len(forgotten) > 0 {
		r.say(wording.ForgotOutdated, r.speaker().Quote(forgotten...))
	}
	if k := s.Earlier; k != nil && !d.stillFits(k, in.today) {
		s.Earlier = nil
	}
	open := lists.Keep(s.Questions, func(q question) bool { return q.Kind != ConfirmQuestion })
	if k := s.Task; k != nil && (!d.stillFits(k, in.today) || slices.ContainsFunc(open, func(q question) bool { return !d.questionFits(q) })) {
		s.Task, s.Questions = nil, lists.Keep(s.Questions, func(q question) bool { return q.Kind == ConfirmQuestion })
		r.say(wording.RequestOutdated)
		// An answer to one of its questions is no fault of the caller's.
		in.outdated = lists.Map(open, func(q question) string { return q.ID })
	}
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

func (d *domain) stillFits(k *task, today time.Time) bool {
	for _, j := range k.Jobs {
		for _, name := range append([]string{j.Intent}, j.Rivals...) {
			if name != "" && d.ontology.Intent(name) == nil {
				return false
			}
		}
	}
	// A type's old name may live on as one of its terms, by which a follow-up cannot take the request up.
	for _, part := range k.Request.Parts {
		if slices.ContainsFunc(part.Readings, func(r request.Reading) bool {
			return r.Question.Of.Type != "" && d.ontology.Type(r.Question.Of.Type) == nil
		}) {
			return false
		}
	}
	unknown := slices.ContainsFunc(k.Namings, func(n naming) bool { return !d.knowsTypesOf(n.Chosen, n.Among, slices.Concat(n.Offered...)) })
	return !unknown && d.resolver.Fits(k.Request, today)
}
