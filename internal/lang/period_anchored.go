package lang

import "time"

// The pieces that count from the period under discussion, and not from today.

// Anchor is the period that a conversation has in hand.
type Anchor struct {
	// Text is what it was called.
	Text     string
	From, To time.Time
	// Continued says that the new text only changes one thing in the question that
	// had this period. "April" is then of its year, and "the previous month" the one before it.
	Continued bool
}

// PeriodsAfter is Periods for a text that may point back: "the week before", 같은 기간.
// Without an anchor, or with an open-ended one, such words are Invalid.
func PeriodsAfter(s string, now time.Time, anchor Anchor) []Period {
	r := periodReader{tokens: tokenize(s), now: now, today: dateOf(now)}
	from, to := anchor.From.In(now.Location()), anchor.To.In(now.Location())
	if !from.IsZero() && !to.IsZero() && from.Equal(startOfDay(dateOf(from), now.Location())) {
		r.anchor, r.continued = between(dateOf(from), dateOf(to)), anchor.Continued
		r.anchorSetsYear = r.continued && setsYear(anchor, now)
	}
	return r.all()
}

// setsYear reports whether a period's year was chosen, and is not just the latest that has it.
func setsYear(anchor Anchor, now time.Time) bool {
	r := periodReader{tokens: tokenize(anchor.Text), now: now, today: dateOf(now)}
	alone := r.all()
	return len(alone) == 0 || !alone[0].From.Equal(anchor.From) || r.previous.point.frameUnit == year ||
		anchor.From.Before(now.AddDate(-1, 0, 0))
}

func (r *periodReader) hasAnchor() bool { return !r.anchor.from.IsZero() }

// anchored reads "that month", 그 전주 and "the same period last year".
func (r *periodReader) anchored(i int) (point, bool) {
	if u, end, ok := sameEarlierWords.match(r.tokens, i); ok {
		moved := between(shift(r.anchor.from, u, -1), shift(r.anchor.to, u, -1))
		return r.framePiece(moved, hour, end, !r.hasAnchor() || !moved.from.Before(moved.to)), true
	}
	o, end, ok := anchoredWords.match(r.tokens, i)
	// "The week before" may go on to say before what.
	goesOn := boundsBefore.ends(r.tokens, end) && (r.at(end).Kind == letters || r.at(end).Kind == digits) && !afterthoughts.starts(r.tokens, end)
	if !ok || goesOn || relativeWords.skip(r.tokens, i) > end || r.at(end).Text == "the" || r.at(end).Text == "as" || !r.closes(end) {
		return point{}, false
	}
	if o.unit == noUnit && o.n == 0 {
		return r.framePiece(r.anchor, hour, end, !r.hasAnchor()), true
	}
	if o.unit == noUnit {
		return r.framePiece(r.beforeAnchor(), hour, end, !r.hasAnchor()), true
	}
	w, ok := r.stepped(o)
	return r.framePiece(w, o.unit, end, !ok), true
}

// beforeAnchor is the period of the anchor's length that ends where it starts.
func (r *periodReader) beforeAnchor() window {
	for _, u := range []unit{month, quarter, half, year} {
		if r.anchorIsOne(u) {
			return run(r.anchor.from, u, -1)
		}
	}
	return run(r.anchor.from, day, -r.anchor.days())
}

// stepped is the unit so many units from the anchor. It fails if the anchor is longer than one.
func (r *periodReader) stepped(o offset) (window, bool) {
	if r.anchorIsOne(o.unit) {
		return run(shift(r.anchor.from, o.unit, o.n), o.unit, 1), true
	}
	return around(r.anchor.from, o.unit, o.n), r.hasAnchor() && around(r.anchor.from, o.unit, 0).holds(r.anchor)
}

func (r *periodReader) anchorIsOne(u unit) bool {
	return r.hasAnchor() && run(r.anchor.from, u, 1).to.Equal(r.anchor.to)
}

// inAnchor places a month in the anchor's year, and a weekday in its week, unless that is yet to come.
func (r *periodReader) inAnchor(p point) point {
	if !r.continued || p.framed() || p.tense != begun || len(p.selectors) == 0 {
		return p
	}
	placed := p
	placed.frameUnit = p.selectors[0].parent()
	placed.frame = around(r.anchor.from, placed.frameUnit, 0)
	w, ok := placed.resolve(r.today)
	if !ok || w.from.After(r.today) || !placed.frame.holds(r.anchor) || placed.frameUnit == year && !r.anchorSetsYear {
		return p
	}
	return placed
}
