package lang

import (
	"slices"
	"strings"
)

// A statement is a stretch of a request that may say something besides it.
type statement struct {
	start, end int
	// causal is set when its wording makes it a reason: "because X", "X해서".
	causal bool
}

// StatedReason returns what a request calls its reason, or "". The marks' terms are no part of one.
func StatedReason(s string, m Marks) string {
	return m.stretch(s, func(_ tokens, st statement) bool { return st.causal })
}

// Reason is StatedReason, or else what the request says has gone wrong, or says of the thing.
// A reason is shown and stored as the user's, so other loose words are not taken for one.
func Reason(s string, m Marks) string {
	if stated := StatedReason(s, m); stated != "" {
		return stated
	}
	return m.stretch(s, func(ts tokens, st statement) bool {
		said := ts[st.start:st.end]
		return said.isRemark() && said.at(len(said)-1).text != "?" && !said.anywhere(conditions) && !said.conditional() && !said.anywhere(sparings) &&
			(said.complains() || said.describes() && !said.anywhere(urgencies) && !said.anywhere(particulars))
	})
}

// Remark returns what a request says besides itself and pleasantries, or "".
func Remark(s string, m Marks) string {
	return m.stretch(s, func(ts tokens, st statement) bool { return st.causal || ts[st.start:st.end].isRemark() })
}

// stretch returns the first run of statements that pass a test.
func (m Marks) stretch(s string, passes func(tokens, statement) bool) string {
	ts := m.tokens(s)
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
	for start < end-1 && statementOpeners.starts(ts, start) {
		start = min(statementOpeners.skip(ts, start), end-1)
	}
	// A Korean reason comes before the request's verb, and so after the name that the request opens with.
	if ts[start].kind == nameToken && ts[end-1].kind != letters && slices.ContainsFunc(ts[start:end], func(t token) bool { return t.kind == syllable }) {
		for start++; start < end-1 && ts[start].glued; {
			start++
		}
	}
	span := ts.span(start, end)
	return strings.Trim(s[span.Start:span.End], " .,:;!")
}

// statements cuts a request at pauses, conjunctions and Korean endings.
func (ts tokens) statements() []statement {
	var all []statement
	for start := 0; start < len(ts); {
		opened := reasonOpeners.skip(ts, start)
		end := opened + 1
		for end < len(ts) && !ts[opened:].endsStatement(end-opened, opened > start) {
			end++
		}
		if end > len(ts) {
			break
		}
		said := ts[opened:end]
		for len(said) > 1 && said[len(said)-1].kind == mark {
			said = said[:len(said)-1]
		}
		closed := said.endsIn(reasonClosers, len(said)) && !said.endsIn(notReasons, len(said)) && said.isRemark()
		all = append(all, statement{opened, end, opened > start || closed})
		start = end
	}
	return all
}

// endsStatement reports whether the first statement ends before token i. It runs on over "and", unless that leads to or from the request.
func (ts tokens) endsStatement(i int, opened bool) bool {
	switch last := ts[i-1]; {
	case ts[i].glued:
		return false
	case last.pauses(), last.kind == mark && last.isOneOf(":-–—"), reasonOpeners.starts(ts, i), ts[i].kind == letters && pleas.starts(ts, i):
		return true
	case statementOpeners.starts(ts, i):
		next := slices.IndexFunc(ts[i:], func(t token) bool { return t.pauses() || t.isTerm() })
		return next >= 0 && ts[i+next].isTerm() || !opened && slices.ContainsFunc(ts[:i], token.isTerm)
	default:
		return !opened && last.kind == syllable && (ts.endsIn(reasonClosers, i) || ts.endsIn(statementClosers, i))
	}
}

func (t token) isTerm() bool { return t.kind == termToken }

// isRemark reports whether a statement holds neither the request nor a pleasantry, and says something.
func (ts tokens) isRemark() bool {
	courteous := ts.anywhere(pleasantries) || ts.anywhere(civilities) || ts.consistsOf(amendFillers, retractionFillers, holdUps)
	return !courteous && !ts.plain(0, len(ts)) && !slices.ContainsFunc(ts, token.isTerm)
}

func (ts tokens) complains() bool {
	for i := range ts {
		if ts.denies(i) || !ts.joined(i) && troubles.starts(ts, i) {
			return !ts.anywhere(reaffirmations) && !contrastOpeners.starts(ts, statementOpeners.skip(ts, 0)) && !ts.holds(exclusionClosers)
		}
	}
	return false
}

// describes reports whether a statement has a thing for its subject: "it leaks", "소리가 나요".
func (ts tokens) describes() bool {
	if start := statementOpeners.skip(ts, 0); thingSubjects.starts(ts, start) {
		return len(ts) > start+1 && !ts.anywhere(addressees)
	}
	for i := 1; i < len(ts)-1; i++ {
		if ts[i].glued && ts[i].isOneOf("이가") && !ts[i+1].glued && !ownWords.ends(ts, i+1) {
			return !ts.holds(intentionsAfter)
		}
	}
	return false
}

// Conditional reports whether s makes what it asks for depend on something: "if it is late", "안 오면".
func Conditional(s string) bool {
	ts := tokenize(s)
	return ts.conditional() || ts.anywhere(conditions) && !ts.anywhere(politeConditions)
}

func (ts tokens) conditional() bool {
	for end := 1; end <= len(ts); end++ {
		if !ts.joined(end) && ts.endsIn(conditionEndings, end) && !ts.endsIn(politeConditions, end) {
			return true
		}
	}
	return false
}

var (
	reasonOpeners = newPhrases(`because (of|), due to, (the|) reason (is|:), (사유|이유)(는|:)`)
	reasonClosers = newPhrases(`(아|어|해|여|라|와|워|져|돼|나|서|러|려|겨|춰|커|싸|가|파|빠)서, 때문에, (으니|니)까, 이라, (으|)로 인해, (파손|불량|고장|하자|변심|지연|문제|사정)(으|)로`)
	notReasons    = newPhrases(`(확인|조회|알아|찾아|그래|알아보|관련|대|통|위)(해서|서)`)

	statementOpeners = newPhrases("and, but, so, since, 그리고, 그래서, 근데, 그런데")
	statementClosers = newPhrases("(는|은|인|한)데, (아|어|해|네|고|에|예|돼|와|데|라|워|커|져|나)요, 니다")
	civilities       = newPhrases(`hi, hello, hey, good (morning|afternoon|evening), sorry (to|for), apologies, excuse me, if possible, 안녕, 죄송, 미안, 실례, 번거로우, 바쁘시`)
	troubles         = newPhrases(`no longer, too, wrong, broke(n|), damaged, defective, faulty, cracked, torn, late, delayed, missing, lost, stolen, twice, duplicate, mistake, accident(ally|), expired, different,
		poor, bad, stopped, cheaper, changed my mind, sick, ill with, unhappy, disappointed, overcharged,
		잘못, 너무, 불량, 파손, 고장, 하자, 깨(져|졌|진), 찢어, 망가, 변심, 중복, 두 번, 실수, 늦(어|었|게), 지연, 누락, 분실, 오배송, 달라, 다르, 다릅, 다른 (게|것이), 작아, 커요, 별로, 아파`)
	thingSubjects = newPhrases("it, its, they, theyre, the")
	addressees    = newPhrases("you, your, me, the one, possible, fine, ok, okay")
	// particulars introduce the speaker or a record, and explain nothing.
	particulars = newPhrases("name, number, phone, email, address, 이름, 번호, 연락처, 주소")

	conditions       = newPhrases("if, unless, provided, as long as, in case, 만약, 만일")
	conditionEndings = newPhrases("(으|하|되|오|가|이|다|나|지|리|니|시|기)면, 거든, 경우(에|에는|엔|)")
	politeConditions = newPhrases("if (possible|you (can|could|would|dont mind)), wondering if, (주시|주셨으|가능하|가능하다|가능하시|괜찮으|괜찮으시|괜찮다|했으|받았으|왜냐하|어떻게 하)면")
)
