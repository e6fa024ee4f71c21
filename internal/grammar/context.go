package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/query"
)

// Recall makes the questions of an earlier turn what a follow-up builds on. Each name's ID must index [Scope.Names].
func (s *Scope) Recall(questions []query.Question) {
	s.previous, s.sameTurn, s.keepsTime = nil, false, false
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
	q = s.byUsualTime(q)
	if len(q.GroupBy) > 0 && len(q.Show) == 0 {
		q.Show = []query.Column{{Figure: query.Count}} // Groups with no figure were counted.
	}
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

// lastNumber returns the one numeric field that the question before showed of a follow-up's members, or nil.
func (s *Scope) lastNumber(host *Ask) *query.Column {
	if !host.continues || len(s.previous) != 1 || s.previous[0].Of.Type != host.Of.Type {
		return nil
	}
	numbers := s.quantitiesOf(s.previous[0])
	if len(numbers) == 0 || slices.ContainsFunc(numbers, func(c query.Column) bool { return c.Field != numbers[0].Field }) {
		return nil
	}
	return &numbers[0]
}

// rowsOfLast reports whether a phrase stands for the rows of the question before it, each of which had a figure.
func (s *Scope) rowsOfLast(host *Ask) bool {
	if len(s.previous) != 1 || !s.previous[0].hasFigure() || s.previous[0].Top > 0 || s.previous[0].Of.Rank != nil {
		return false
	}
	last := s.previous[0]
	keys := slices.Concat(last.GroupBy, last.plainColumns())
	if len(keys) == 0 || !host.continues && len(host.Of.Where) > 0 {
		return false
	}
	if key := keys[0]; host.continues || len(host.Show) == 0 {
		return host.continues && host.Of.Type == last.Of.Type || endOf(last.Of.Type, key.Via) == host.Of.Type
	}
	return s.fieldAt(host.Of.Type, host.Show[0]) == s.fieldAt(last.Of.Type, keys[0])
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

// dangles reports whether a question was read as one about a whole type, though its words lean on something before them:
// "her teacher", or only columns in a second sentence or after a question that was not answered.
func (s *Scope) dangles(a *Ask) bool {
	if s.sameSentence && a.continues && !a.supersedes && len(s.previous) == 1 && len(s.previous[0].plainColumns()) > 0 && !s.previous[0].isOne() {
		return true // It was more likely a column of the list before it.
	}
	if a.continues || a.every || a.everything || len(a.GroupBy) > 0 || !s.isUnfiltered(a) {
		return false
	}
	follows := s.sameTurn && len(s.previous) > 0
	return a.possessed && (s.Unanswered || len(s.previous) > 0) || len(a.plainColumns()) > 0 && (follows || s.Unanswered && a.implied)
}

// spokeOf reports whether the question before ranked by a field, or tested it.
func (s *Scope) spokeOf(f *field) bool {
	return len(s.previous) == 1 && s.survey([]query.Question{s.previous[0].Question}).anyColumn(func(c surveyedColumn) bool { return c.field == f && !c.shown && f.isQuantity() })
}

// doubtOfSubject is the price of pointing at an entity under discussion past a question that was declined, whose answer was more likely meant.
func (s *Scope) doubtOfSubject() price {
	if s.Unanswered && len(s.previous) == 0 {
		return guessing(span{}, guess.Unanswered)
	}
	return price{}
}
