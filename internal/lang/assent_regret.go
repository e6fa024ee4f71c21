package lang

import "slices"

// Retracts reports whether s only takes back, or holds up, what was just agreed to: "wait, no", "잘못 눌렀어요".
// It may also hold the given words, such as those for the action and its arguments.
func Retracts(s string, words ...string) bool {
	ts := tokenize(chatSpellings.Replace(s))
	taken := ts.anywhere(retractions) || ts.anywhere(holdUps)
	return taken && !Reaffirms(s) && ts.consistsOf(retractions, holdUps, retractionFillers, phrasesOf(words))
}

// Declines reports whether s only turns an offer down politely: "I'm good, thanks". After a yes the same words are content.
func Declines(s string) bool {
	ts := tokenize(s)
	return ts.anywhere(politeRefusals) && ts.consistsOf(politeRefusals, demurrals)
}

// Reaffirms reports whether s holds words that sound negative and take nothing back: "don't cancel", "that's all".
func Reaffirms(s string) bool { return tokenize(s).anywhere(reaffirmations) }

// HoldsUp reports whether s asks for a moment and refuses nothing: "wait", "잠깐만요".
func HoldsUp(s string) bool { return Retracts(s) && !tokenize(s).anywhere(retractions) }

// Balks reports whether anything in s sounds like a no or a doubt. Unlike Retracts it
// passes over unknown words, so it is a ground for asking again and for nothing more.
func Balks(s string) bool {
	ts := tokenize(chatSpellings.Replace(s))
	for i := 0; i < len(ts); i++ {
		if end := reaffirmations.skip(ts, i); end > i {
			i = end - 1
		} else if !ts.joined(i) && (retractions.starts(ts, i) || holdUps.starts(ts, i) || misgivings.starts(ts, i)) || ts.denies(i) {
			return true
		}
	}
	return false
}

// Denial reports whether a word is only a "not".
func Denial(word string) bool {
	ts := tokenize(word)
	return len(ts) == 1 && denialWords.starts(ts, 0)
}

// denies reports whether a word of negation starts at token i. 안 is one, and 안녕 is not.
func (ts tokens) denies(i int) bool {
	end := denialWords.skip(ts, i)
	return end > i && !ts.joined(i) && !ts.joined(end) || denialStems.heads(ts, i)
}

// Supplants reports whether s puts what it asks for in the place of what was asked before: "X instead", "wrong one. X".
func Supplants(s string, words ...string) bool {
	ts := tokenize(s)
	return ts.anywhere(supplantings) && !ts.anywhere(replacementOpeners) || slices.ContainsFunc(Clauses(s), func(clause Span) bool {
		return Retracts(s[clause.Start:clause.End], words...) && !HoldsUp(s[clause.Start:clause.End])
	})
}

// Content reports whether s thanks, takes leave or presses on, with no "but".
func Content(s string) bool {
	ts := tokenize(s)
	return !ts.anywhere(reservations) && (ts.anywhere(pleasantries) || ts.anywhere(urgencies) || ts.anywhere(reaffirmations))
}

// OnApproval reports whether s speaks of an approval.
func OnApproval(s string) bool { return tokenize(s).anywhere(approvals) }

// Puzzled reports whether s only asks for the last words again: "what?", "뭐라고요?".
func Puzzled(s string) bool { return tokenize(s).consistsOf(puzzlements, amendFillers) }

func phrasesOf(list []string) *phrases {
	all := &phrases{}
	for _, phrase := range list {
		all.grow(phrase).final = true
	}
	return all
}

var (
	retractions = newPhrases(`no, nope, nah, hold off, on hold, pause, stop, cancel, undo, revert, reverse, withdraw, retract, dont, do not, not (yet|now|that), rather not, no longer, forget it, call it off,
		take (it|that) back, (changed|change) (my|of) (mind|heart), second (thought|thoughts), (didnt|did not) mean (to|), mistake, accident, wrong, never mind, scratch that,
		(keep|keeping|leave) (it|them|that|this|the|my), (ill|i will) pass,
		아니(야|에요|예요|다|요|오|네|), 아뇨, 아냐, 아닙니다, 아닌데, 멈춰, 스톱, 취소, 철회, 보류, 중단, 중지, 되돌려, 물러, 무를(게|래), 실수, 관(둘게|둘래), 그만(둘게|둘래|),
		안 (돼|되는데|할래|할게|하겠습니다|하려고|할 거|받을래|받을게|해도 돼|해도 됩니다|해도 될 것 같아), 하지 (마|마세요|말아|않을게|않겠습니다), 필요 없(어|습니다|겠어|을 것 같아), 없던 (걸|일)로,
		(그냥|계속) (쓸|둘|가질|사용할|놔둘)(게|래), (그냥|계속) (쓰|두|사용하)겠습니다, (그냥|그대로) (둬|두세요|놔둬),
		잘못 (눌렀|말했|말씀드렸|보냈|했|골랐|입력했|봤|적었|알려드렸)(어|네|다|습니다), (마음|생각)(이|) (바뀌었|변했)(어|네|습니다)`)
	holdUps           = newPhrases("wait, hold (on|it|up), hang on, (one|a) (moment|second|sec|minute), oops, whoops, 잠깐(만|), 잠시(만|), 잠만, 기다려")
	retractionFillers = newPhrases(`oh, ah, uh, um, hmm, ok, okay, sorry, actually, please, just, i, im, ive, id, ill, we, it, its, that, thats, this, 's, is, was, a, an, the, my, on, by, made, do, want, to, one, yes, said, can, you,
		will, would, think, like, rather, prefer, need, decided, have, had, after all, anymore, any more, for now, as it is, thanks, thank you, but, and, so, well, know what, lets, put, gave, number, go (ahead|through) (with|),
		아, 앗, 어, 헉, 아차, 음, 죄송(해|합니다|한데|하지만), 미안(해|한데|하지만|합니다), 그거, 그건, 그게, 방금, 거, 건, 제가, 내가, 그냥, 좀, 요, 였(어|습니다), 예요, 입니다, 했어, 해, 할게, 할래, 줘, 주세요, 봐, ㅠ, ㅜ,
		역시, 아무래도, (다시|) 생각해 (보니|보니까|봤는데), 이제, 일단, 우선, 이번(엔|에는), 근데, 번호, 요청, 하겠습니다, 부탁(해|합니다|드려|드립니다), 감사합니다`)
	politeRefusals = newPhrases("(im|i am|we are) (all|) (good|set), (thanks|thank you) anyway, (감사하지만|고맙지만) (괜찮|됐)(아|어|습니다)")
	demurrals      = newPhrases("no, nah, oh, actually, thanks, thank you, for now, 아니, 아뇨, 요")
	// reaffirmations are made of negative words and take nothing back.
	reaffirmations = newPhrases(`no (problem|problems|worries|rush|hurry|more questions), (cant|cannot) (wait|thank), (dont|do not) (cancel|stop|withdraw|forget|worry|delay|wait), (ill|i will|i can) wait, nothing else, (that 's|thats|that is) all,
		(취소|철회|보류|중단)(는|) 하지 (마|마세요|말아|말고), 문제 없(어|습니다), 기다릴게, 기다리겠, 잊지 (마|마세요|말아|말고)`)
	misgivings = newPhrases(`instead, rather, against, regret, reconsider, unsure, maybe, later, meant, postpone, think (about it|it over), other one, sleep on, check with, too late, call(ed|) (it|that|this|) off, back(ing|) out, (get|pull) out, reversed, reversible, undone, cancel(led|ed|lation), stopped, withdrawn, (change|changing) (it|that|my|the), take back, 되돌, 무를, 무르, 물릴, 번복, 바꿀, 늦었, let me (check|ask|think|see),
		잘못, 차라리, 대신, 고민, 나중에, 글쎄, 후회, 미뤄, 반대, 다른 (거|걸), (다시|좀 더) 생각, 생각해 (보니|볼게)`)
	denialWords  = newPhrases("not, never, nothing, neither, cannot, (do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should)nt, 안, 못")
	denialStems  = newPhrases("않, 없, 싫, 말고, 지 (마|말), (안|못)(할|해|하|돼|되|됩|받|맞|와|왔|가|갈)")
	supplantings = newPhrases("instead, i meant, (그거|그건|그것|이거) (말고|대신), 그 대신")
	reservations = newPhrases("but, however, though, although, actually, anyway, without, 근데, 그런데, 하지만, 그래도")
	approvals    = newPhrases("approv(e|ed|al|er|ers), 승인, 결재")
	puzzlements  = newPhrases(`huh, eh, pardon, really, why, sure, are, again, come, 뭐, 뭐라고, 뭐요, 왜, 정말, 진짜, 엥, 잉, 뭐지, 맞나, 맞나요, 그런가, 할까, 말까`)

	pleasantries = newPhrases(`thanks, thank, thx, cheers, appreciate(d|), grateful, regards, bye, goodbye, have a (good|great|nice|lovely), take care, got it, good to know, perfect, awesome, wonderful, (been|are|youre) (a|very|so|) (big|great|) (help|helpful),
		감사, 고마, 고맙, 수고, 좋은 (하루|주말), 안녕히, 잘 부탁, 친절`)
	urgencies = newPhrases("asap, urgent(ly|), hurry, quick(ly|), soon, immediately, let me know, (keep me|) posted, 빨리, 빠른, 빠르게, 급(해|합|하), 최대한, 서둘러, 신속")
)
