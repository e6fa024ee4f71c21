package lang

// Closes reports whether s only ends a conversation, content with how it went: "no, that's all, thanks".
func Closes(s string) bool {
	ts := tokenize(s)
	settled := ts.anywhere(closings) || ts.anywhere(contentedEnoughs) && ts.anywhere(gratitudes)
	return settled && !Wonders(s) && ts.consistsOf(closings, contentedEnoughs, gratitudes, closingFillers)
}

// Demurs reports whether s thanks with words that may as well close a conversation as refuse: "됐어요, 감사합니다".
func Demurs(s string) bool {
	ts := tokenize(s)
	return !Closes(s) && ts.anywhere(enoughs) && ts.anywhere(gratitudes) && ts.consistsOf(enoughs, closings, gratitudes, closingFillers)
}

// AsksSameFor reports whether s only asks for the same again for some names: "and X too", "X도요".
func AsksSameFor(s string, names []string) bool {
	ts := tokenize(s)
	adds := ts.anywhere(additions)
	for i := range ts {
		adds = adds || ts[i].text == alsoParticle && ts[i].glued
	}
	return adds && ts.consistsOf(phrasesOf(names), additions, additionFillers)
}

// AsksOnlyFor reports whether s asks for one of some terms, or how much, and holds besides only the given words.
func AsksOnlyFor(s string, terms, words []string) bool {
	ts, sought := tokenize(s), phrasesOf(terms)
	return Wonders(s) && (ts.anywhere(sought) || ts.anywhere(howMuch)) && ts.consistsOf(sought, howMuch, valueFillers, phrasesOf(words))
}

const alsoParticle = "도"

var (
	closings = newPhrases(`(that 's|thats|that is|that will be|thatll be) (all|everything) (i need|i needed|), (that 's|thats|that is) it, nothing (else|more|further), no (more|other|further) questions,
		(dont|do not) need anything (else|more), (im|i am|we are|) (all|) done for (today|the day), (that|you) (solved|fixed|sorted) it,
		해결(됐|되었|했)(어|네|습니다), (더|더 이상|다른|따로) (필요한|궁금한|물어볼|문의할|) (건|거|게|것은|점은|거는) 없(어|습니다|네), 그게 (다|전부)(야|예요|에요|입니다), 이상입니다`)
	contentedEnoughs = newPhrases("(네|예|넵|응|이제|그럼|다|잘|그거면|이거면) 됐(어|습니다|네|다)")
	enoughs          = newPhrases("됐(어|습니다|네|다), 괜찮(아|습니다), (im|i am|we are) (all|) done")
	gratitudes       = newPhrases(`thanks, thank you, thx, cheers, bye, goodbye, 감사(합니다|해|드립니다|드려), 고마워, 고맙습니다, 수고(하세요|하셨습니다|하셨어), 안녕히 계세요`)
	closingFillers   = newPhrases(`no, nope, yes, ok, okay, great, perfect, oh, and, i, think, so much, very much, a lot, for (today|now|your help), 아니(요|오|), 아뇨, 아, 네, 예, 넵, 응, 이제, 덕분에, 잘, 다, 정말, 너무, 요`)

	additions       = newPhrases("too, also, as well, (the|) same (thing|) (for|with), likewise, 마찬가지(로|), 똑같이")
	additionFillers = newPhrases("ok, okay, yes, oh, great, thanks, and, now, then, please, do, for, the, my, 네, 아, 그리고, 그럼, 도, 요, 이랑, 랑, 같이, 해, 줘, 주세요, 부탁(해|합니다|드려|드립니다)")

	howMuch      = newPhrases("how much, 얼마(야|예요|에요|죠|지|인가요|인데|였죠|였지|입니까|)")
	valueFillers = newPhrases("what, whats, 's, is, was, the, it, its, that, this, of, for, again, and, so, wait, sorry, 은, 는, 이, 가, 요, 그, 그거, 근데, 뭐(야|예요|죠|였죠|)")
)
