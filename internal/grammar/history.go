package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/query"
)

// history is what an utterance may build on: the questions and the entities that came before it.
type history struct {
	tables
	*nameList
	// previous holds the questions that a follow-up may build on, and subjects the entities under discussion, latest first.
	previous, subjects []*Ask
	// given holds the names that the caller gave and the text does not hold, each in the types that it may have.
	given [][]*Ask
	// sameTurn says that previous is of this utterance, and sameSentence of this sentence.
	sameTurn, sameSentence bool
	// keepsTime says that the question before named the date of its period.
	keepsTime bool
	// Unanswered is as in [request.Input].
	Unanswered bool
}

// Recall makes the questions of an earlier turn what a follow-up builds on. Each name's ID must index [Scope.Names].
func (h *history) Recall(questions []query.Question) {
	h.previous, h.sameTurn, h.keepsTime = nil, false, false
	for _, q := range questions {
		if a := h.reopened(q); a != nil {
			h.previous = append(h.previous, a)
		}
	}
}

// Follow makes a reading of this utterance what its next sentence builds on.
func (h *history) Follow(r Reading) {
	if r.ask == nil {
		return
	}
	h.Recall(r.Questions)
	h.sameTurn, h.sameSentence = true, r.leads
	var named []*Ask
	for _, q := range r.Questions {
		eachSet(q.Of, nil, func(set query.Set, _ []query.Step) {
			if at := slices.IndexFunc(set.Where, names); at >= 0 {
				named = append(named, setOf(set.Type, set.Where[at]))
			}
		})
	}
	if len(named) > 0 || r.Everything {
		h.subjects = named
	}
}

// Mark is what a sentence can build on.
type Mark struct {
	previous, subjects     []*Ask
	sameTurn, sameSentence bool
}

// Mark returns what [Scope.Rewind] goes back to.
func (h *history) Mark() Mark { return Mark{h.previous, h.subjects, h.sameTurn, h.sameSentence} }

// Rewind forgets what has been followed since a mark.
func (h *history) Rewind(m Mark) {
	h.previous, h.subjects, h.sameTurn, h.sameSentence = m.previous, m.subjects, m.sameTurn, m.sameSentence
}

// Discuss adds an entity under discussion, after those that are more recent.
func (h *history) Discuss(name request.Name, typ string) {
	if h.Type(typ) != nil {
		h.Names = append(h.Names, name)
		h.subjects = append(h.subjects, setOf(typ, h.isCalled(len(h.Names)-1, typ)))
	}
}

// Give adds a name that every question of the utterance is about, though the text does not hold it.
func (h *history) Give(name request.Name) {
	h.Names = append(h.Names, name)
	var senses []*Ask
	for _, typ := range name.Types {
		senses = append(senses, setOf(typ, h.isCalled(len(h.Names)-1, typ)))
	}
	if senses != nil {
		h.given = append(h.given, senses)
	}
}

// reopened returns a finished question as one that can be built on, or nil if the ontology lacks a part of it.
func (h *history) reopened(q query.Question) *Ask {
	if !h.survey([]query.Question{q}).isKnown() {
		return nil
	}
	q = q.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			h.nameTimes(c.Has.Set)
		}
		return c
	})
	h.nameTimes(q.Of)
	q = h.byUsualTime(q)
	if len(q.GroupBy) > 0 && len(q.Show) == 0 {
		q.Show = []query.Column{{Figure: query.Count}} // Groups with no figure were counted.
	}
	a := &Ask{Question: q, continues: true}
	if len(q.GroupBy) == 0 && q.Top > 0 && len(q.Order) > 0 {
		a.Of.Rank, a.Ranking = &q.Ranking, query.Ranking{}
	}
	a.implied = q.Distinct && h.showsValues(a)
	return a
}

// nameTimes gives, in place, each period of a set the date that a form may leave unsaid.
func (h *history) nameTimes(set query.Set) {
	for _, c := range set.Where {
		if f := h.timeOf(set); c.During != nil && c.During.Field == "" && f != nil {
			c.During.Field = f.Property
		}
	}
}

// lastNumber returns the one numeric field that the question before showed of a follow-up's members, or nil.
func (h *history) lastNumber(host *Ask) *query.Column {
	if !host.continues || len(h.previous) != 1 || h.previous[0].Of.Type != host.Of.Type {
		return nil
	}
	numbers := h.quantitiesOf(h.previous[0])
	if len(numbers) == 0 || slices.ContainsFunc(numbers, func(c query.Column) bool { return c.Field != numbers[0].Field }) {
		return nil
	}
	return &numbers[0]
}

// rowsOfLast reports whether a phrase stands for the rows of the question before it, each of which had a figure.
func (h *history) rowsOfLast(host *Ask) bool {
	if len(h.previous) != 1 || !h.previous[0].hasFigure() || h.previous[0].Top > 0 || h.previous[0].Of.Rank != nil {
		return false
	}
	last := h.previous[0]
	keys := slices.Concat(last.GroupBy, last.plainColumns())
	if len(keys) == 0 || !host.continues && len(host.Of.Where) > 0 {
		return false
	}
	if key := keys[0]; host.continues || len(host.Show) == 0 {
		return host.continues && host.Of.Type == last.Of.Type || endOf(last.Of.Type, key.Via) == host.Of.Type
	}
	return h.fieldAt(host.Of.Type, host.Show[0]) == h.fieldAt(last.Of.Type, keys[0])
}

// eachPrevious changes every earlier question that a change fits.
func (h *history) eachPrevious(change func(*Ask) []Priced[*Ask]) []Priced[*Ask] {
	if len(h.previous) == 1 {
		return few(change(h.previous[0]))
	}
	var all Priced[*Ask]
	var seen []uint64
	for _, last := range h.previous {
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
func (h *history) dangles(a *Ask) bool {
	if h.sameSentence && a.continues && !a.supersedes && len(h.previous) == 1 && len(h.previous[0].plainColumns()) > 0 && !h.previous[0].isOne() {
		return true // It was more likely a column of the list before it.
	}
	if a.continues || a.every || a.everything || len(a.GroupBy) > 0 || !h.isUnfiltered(a) {
		return false
	}
	follows := h.sameTurn && len(h.previous) > 0
	return a.possessed && (h.Unanswered || len(h.previous) > 0) || len(a.plainColumns()) > 0 && follows ||
		h.Unanswered && a.implied && (len(a.plainColumns()) > 0 || h.lastWasOfSome())
}

// spokeOf reports whether the question before ranked by a field, or tested it.
func (h *history) spokeOf(f *field) bool {
	return len(h.previous) == 1 && h.survey([]query.Question{h.previous[0].Question}).anyColumn(func(c surveyedColumn) bool { return c.field == f && !c.shown && f.isQuantity() })
}

// doubtOfSubject is the price of pointing at an entity under discussion past a question that was declined, whose answer was more likely meant.
func (h *history) doubtOfSubject() price {
	if h.Unanswered && len(h.previous) == 0 {
		return guessing(span{}, guess.Unanswered)
	}
	return price{}
}

// insteadOfChange has a question of its own confirmed, where its words set out to change one before it.
func (h *history) insteadOfChange(made []Priced[*Ask]) []Priced[*Ask] {
	if len(h.previous) == 0 && !h.Unanswered || len(h.previous) > 0 && h.previous[0].isSet() && isNamed(h.previous[0].Of) {
		return made
	}
	return bind(made, func(a *Ask) []Priced[*Ask] {
		if a.continues {
			return free(a)
		}
		return at(a, guessing(span{}, guess.Dangling).plus(strain(guess.Loose)))
	})
}
