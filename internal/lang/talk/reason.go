package talk

import (
	"slices"
	"strings"

	"grounder/internal/lang"
)

// A statement is a stretch of a request that may say something besides it.
type statement struct {
	start, end int
	// causal is set when its wording makes it a reason: "because X", "X해서".
	causal bool
}

// StatedReason returns what a request calls its reason, or "". The marks' terms are no part of one.
func (l Line) StatedReason() string {
	return l.stretch(func(_ tokens, st statement) bool { return st.causal })
}

// Reason is StatedReason, or else what the request says has gone wrong, or says of the thing.
// A reason is shown and stored as the user's, so other loose words are not taken for one.
func (l Line) Reason() string {
	if stated := l.StatedReason(); stated != "" {
		return stated
	}
	return l.stretch(func(ts tokens, st statement) bool {
		said := ts[st.start:st.end]
		return said.isRemark() && said.at(len(said)-1).Text != "?" && !said.anywhere(condition) && !said.conditional() && !said.anywhere(Spares) &&
			(said.complains() || said.describes() && !said.anywhere(Urges) && !said.anywhere(particular))
	})
}

// Remark returns what a request says besides itself and pleasantries, or "".
func (l Line) Remark() string {
	return l.stretch(func(ts tokens, st statement) bool { return st.causal || ts[st.start:st.end].isRemark() })
}

// stretch returns the first run of statements that pass a test.
func (l Line) stretch(passes func(tokens, statement) bool) string {
	ts := l.ts
	all := ts.statements()
	first := slices.IndexFunc(all, func(st statement) bool { return passes(ts, st) })
	if first < 0 {
		return ""
	}
	last := first
	for last+1 < len(all) && passes(ts, all[last+1]) {
		last++
	}
	start, end := all[first].start, all[last].end
	for start < end-1 && statementOpener.starts(ts, start) {
		start = min(statementOpener.skip(ts, start), end-1)
	}
	// A Korean reason comes before the request's verb, and so after the name that the request opens with.
	if ts[start].Kind == nameToken && ts[end-1].Kind != lang.Letters && slices.ContainsFunc(ts[start:end], func(t token) bool { return t.Kind == lang.Syllable }) {
		for start++; start < end-1 && ts[start].Glued; {
			start++
		}
	}
	return strings.Trim(l.text(start, end), " .,:;!")
}

// statements cuts a request at pauses, conjunctions and Korean endings.
func (ts tokens) statements() []statement {
	var all []statement
	for start := 0; start < len(ts); {
		opened := reasonOpener.skip(ts, start)
		end := opened + 1
		for end < len(ts) && !ts[opened:].endsStatement(end-opened, opened > start) {
			end++
		}
		if end > len(ts) {
			break
		}
		said := ts[opened:end]
		for len(said) > 1 && said[len(said)-1].Kind == lang.Mark {
			said = said[:len(said)-1]
		}
		closed := said.endsIn(reasonCloser, len(said)) && !said.endsIn(notReason, len(said)) && said.isRemark()
		all = append(all, statement{opened, end, opened > start || closed})
		start = end
	}
	return all
}

// endsStatement reports whether the first statement ends before token i. It runs on over "and", unless that leads to or from the request.
func (ts tokens) endsStatement(i int, opened bool) bool {
	switch last := ts[i-1]; {
	case ts[i].Glued:
		return false
	case last.pauses(), last.Kind == lang.Mark && last.IsOneOf(":-–—"), reasonOpener.starts(ts, i), ts[i].Kind == lang.Letters && plea.starts(ts, i):
		return true
	case statementOpener.starts(ts, i):
		next := slices.IndexFunc(ts[i:], func(t token) bool { return t.pauses() || t.isTerm() })
		return next >= 0 && ts[i+next].isTerm() || !opened && slices.ContainsFunc(ts[:i], token.isTerm)
	default:
		return !opened && last.Kind == lang.Syllable && (ts.endsIn(reasonCloser, i) || ts.endsIn(statementCloser, i))
	}
}

// isRemark reports whether a statement holds neither the request nor a pleasantry, and says something.
func (ts tokens) isRemark() bool {
	courteous := ts.anywhere(Pleasantry) || ts.anywhere(civility) || ts.consistsOf(filler, Not, Waits)
	return !courteous && !ts.plain(0, len(ts)) && !slices.ContainsFunc(ts, token.isTerm)
}

func (ts tokens) complains() bool {
	for i := range ts {
		if ts.denies(i) || !ts.joined(i) && trouble.starts(ts, i) {
			return !ts.anywhere(Reaffirms) && !contrastOpener.starts(ts, statementOpener.skip(ts, 0)) && !ts.holds(exclusionCloser)
		}
	}
	return false
}

// describes reports whether a statement has a thing for its subject: "it leaks", "소리가 나요".
func (ts tokens) describes() bool {
	if start := statementOpener.skip(ts, 0); thingSubject.starts(ts, start) {
		return len(ts) > start+1 && !ts.anywhere(addressee)
	}
	for i := 1; i < len(ts)-1; i++ {
		if ts[i].Glued && ts[i].IsOneOf("이가") && !ts[i+1].Glued && !Mine.ends(ts, i+1) {
			return !ts.holds(intentionAfter)
		}
	}
	return false
}

// Conditional reports whether the line makes what it asks for depend on something: "if it is late", "안 오면".
func (l Line) Conditional() bool {
	ts := l.ts
	return ts.conditional() || ts.anywhere(condition) && !ts.anywhere(politeCondition)
}

func (ts tokens) conditional() bool {
	for end := 1; end <= len(ts); end++ {
		if !ts.joined(end) && ts.endsIn(conditionEnding, end) && !ts.endsIn(politeCondition, end) {
			return true
		}
	}
	return false
}
