package grammar

import (
	"slices"

	"grounder/internal/request"
	"grounder/query"
)

// Recall makes the questions of an earlier turn what a follow-up builds on. Each name's ID must index [Scope.Names].
func (s *Scope) Recall(questions []query.Question) {
	s.previous, s.sameTurn = nil, false
	for _, q := range questions {
		if a := s.reopened(q); a != nil {
			s.previous = append(s.previous, a)
		}
	}
}

// Follow makes a reading of this utterance what its next sentence builds on.
func (s *Scope) Follow(r Reading) {
	if r.ask == nil {
		return
	}
	s.Recall(r.Questions)
	s.sameTurn, s.sameSentence = true, r.leads
	var named []*Ask
	for _, q := range r.Questions {
		eachSet(q.Of, nil, func(set query.Set, _ []query.Step) {
			if at := slices.IndexFunc(set.Where, names); at >= 0 {
				named = append(named, setOf(set.Type, set.Where[at]))
			}
		})
	}
	if len(named) > 0 || r.Everything {
		s.subjects = named
	}
}

// Mark is what a sentence can build on.
type Mark struct {
	previous, subjects     []*Ask
	sameTurn, sameSentence bool
}

// Mark returns what [Scope.Rewind] goes back to.
func (s *Scope) Mark() Mark { return Mark{s.previous, s.subjects, s.sameTurn, s.sameSentence} }

// Rewind forgets what has been followed since a mark.
func (s *Scope) Rewind(m Mark) {
	s.previous, s.subjects, s.sameTurn, s.sameSentence = m.previous, m.subjects, m.sameTurn, m.sameSentence
}

// Discuss adds an entity under discussion, after those that are more recent.
func (s *Scope) Discuss(name request.Name, typ string) {
	if s.Type(typ) != nil {
		s.Names = append(s.Names, name)
		s.subjects = append(s.subjects, setOf(typ, s.isCalled(len(s.Names)-1, typ)))
	}
}

// Give adds a name that every question of the utterance is about, though the text does not hold it.
func (s *Scope) Give(name request.Name) {
	s.Names = append(s.Names, name)
	var senses []*Ask
	for _, typ := range name.Types {
		senses = append(senses, setOf(typ, s.isCalled(len(s.Names)-1, typ)))
	}
	if senses != nil {
		s.given = append(s.given, senses)
	}
}

// reopened returns a finished question as one that can be built on, or nil if the ontology lacks a part of it.
func (s *Scope) reopened(q query.Question) *Ask {
	if !s.survey([]query.Question{q}).isKnown() {
		return nil
	}
	q = q.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			s.nameTimes(c.Has.Set)
		}
		return c
	})
	s.nameTimes(q.Of)
	a := &Ask{Question: q, continues: true}
	if len(q.GroupBy) == 0 && q.Top > 0 && len(q.Order) > 0 {
		a.Of.Rank, a.Ranking = &q.Ranking, query.Ranking{}
	}
	a.implied = q.Distinct && s.showsValues(a)
	return a
}

// nameTimes gives, in place, each period of a set the date that a form may leave unsaid.
func (s *Scope) nameTimes(set query.Set) {
	for _, c := range set.Where {
		if f := s.timeOf(set); c.During != nil && c.During.Field == "" && f != nil {
			c.During.Field = f.Property
		}
	}
}

// eachPrevious changes every earlier question that a change fits.
func (s *Scope) eachPrevious(change func(*Ask) []Priced[*Ask]) []Priced[*Ask] {
	if len(s.previous) == 1 {
		return few(change(s.previous[0]))
	}
	var all Priced[*Ask]
	var seen []uint64
	for _, last := range s.previous {
		made := cheapest(change(last), 1, 0)
		if len(made) == 0 || slices.Contains(seen, made[0].it.key()) {
			continue
		}
		if seen = append(seen, made[0].it.key()); all.it == nil {
			all = made[0]
		} else {
			all.it = all.it.then(made[0].it)
		}
	}
	if all.it == nil {
		return nil
	}
	return []Priced[*Ask]{all}
}
