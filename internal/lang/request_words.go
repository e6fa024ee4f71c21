package lang

var (
	negationsBefore = newPhrases(`dont, do not, not, never, no, no longer, no need, neednt, shouldnt, mustnt, wont be, i (wont|didnt|did not), no (reason|plan|plans|intention of), under no circumstances, without, instead of, rather than,
		stop, cancel, forget (about|), never mind, hold off (on|), refrain from, avoid, skip, withdraw, nor`)
	// urgings look like negations and ask for the thing, or complain of its lack.
	urgings = newPhrases("why (dont|not|do not|no), (can|could|will|would|did|have) you not, if (not|you dont|you do not), still no, (is|are) (it|they|this|that) not")
	// withdrawals are negations that can be negated in turn: "don't cancel the X".
	withdrawals      = newPhrases("stop, cancel, forget (about|), skip, withdraw, hold off (on|), 취소, 철회, 보류")
	dismissiveStates = newPhrases("됐, 괜찮, 아니")
	passives         = newPhrases("됐(어|나|는지|습|죠)")
	// An absence is a refusal, unless it is asked about or stands by one of the needs.
	absencesBefore = newPhrases("no, without (a|an|the|my|any|)")
	absencesAfter  = newPhrases("(|이|가|은|는) 없이")
	needs          = newPhrases(`cant, cannot, can not, unable, impossible, hard, difficult, wont, couldnt, there (is|are|'s), (is|are) there, (have|has|got) no, (can|could) (i|we),
		못, 안 (돼|되|됩), 힘(들|듭), 어(려|렵), 불가, 곤란, 수(가|는|) (없|있), 없이는`)
	// lightBefore may stand between a negation and its verb.
	lightBefore = newPhrases(`to, a, an, the, any, my, that, this, it, you, me, us, i, for, be, please, ever, even, really, actually, just, yet, want(ing|), wanna, need(ing|), wish, like,
		think, get(ting|), have (to|), ask(ing|ed|) (for|), try(ing|), intend(ing|), plan(ning|), mean(t|), looking for, interested in, going to, bother, go ahead (and|with), proceed with, issue, process, give, send, make, do, start, request(ing|), more, full`)

	negationsAfter = newPhrases(`(하|받|해 주|시키|바꾸|하시)지(는|도|) (마|말|않), 지(는|) (마|말), 안 (해도|할|하겠|하려|하고|하셔도|해요|합니다|받을|받아도|받겠|해 줘도|해 주셔도|원해), 안 해 (줘|주셔)도, 필요(는|가|도|) 없, 필요(하지|치) 않, 불필요,
		말(고|아), 말구, 보다(는|), 원(하지|치)(는|) 않, (하|받)고 싶지(는|) 않, (하|받)기 싫, 싫, (하|해 주|하시)면 안 (돼|됩|되니), 됐(어|습|고), 괜찮(아|습), 아니(고|라|에요|야|요), 아닙니다, 대신, 취소, 철회, 보류, 금지, 그만, 빼고, 없이,
		안 (하기로|받기로), (해 달라고 |)(한|했던) 적(이|은|) 없, 사양, ㄴㄴ, (할|받을) (생각|마음)(은|이|) 없, (하려는|해 달라는|하자는|원하는) (게|건|거|것은|것이) 아니,
		(is|) (not|no longer) (needed|necessary|required|wanted|what i want), (isnt|wont be) (needed|necessary|required|what i want), (is|) unnecessary`)
	// prohibitions end a Korean verb that is turned down, and dispensations one that follows 안.
	prohibitions  = newPhrases("(주|두|놓|)지(는|도|) (마|말|않아도|않으셔도), 필요(는|가|) 없, 면 안 (돼|됩)")
	dispensations = newPhrases("(주셔|줘|)도 (돼|되|됩|괜찮)")
	// omissions are verbs whose prohibition asks for the thing: "잊지 마세요".
	omissions   = newPhrases("잊, 까먹, 미루, 빼, 늦, 놓치, 빠뜨리, 빠트리, 누락, 거절, 거부, 끌, 막, 지연, 지체, 되")
	comparisons = newPhrases("than, over")
	preferences = newPhrases("rather, prefer, sooner, better")
	lightAfter  = newPhrases("은, 는, 을, 를, 이, 가, 도, 만, 까지, 좀, 요청, 신청, 처리, 진행, 접수, 절대(로|), 이제, 아직, 일단, 지금, 굳이, 제발, 그냥, 더 이상, 할, 해 줄, 해 주실")

	politeRequests = newPhrases(`(can|could|would|will) you (please|just|) , please, (id|i would) like (a|an|my|to get|to have), 해 (줘|주세요|줄래|주실래|주시겠|주십시오|주실 수|줄 수), 부탁`)
	wonderings     = newPhrases(`what (if|happens|is|are|would), whats, what 's, how, when (will|do|does|would|is|can), why, whether, (can|could|may|should) (i|we), is (it|there|this|that), are there, am i,
		do (i|you), policy, eligible, wondering, if i, suppose,
		가능(한가|해|할까|합니까|한지|하나), (되|하|있|받)(나요|는지|을까), 될까, 됩니까, 할 수 있, 받을 수 있, 하면, 하려면, 어떻게, 언제, 얼마나, 규정, 정책, 방법, 절차, 궁금`)

	codeFrames = newPhrases("it, its, that, thats, this, is, was, the, my, number, one, oh, sure, ok, yes, please, thanks, 아, 네, 번, 번호, 입니다, (이에|예|이|)요")

	clauseOpeners     = newPhrases("and, but, also, then, 그리고, 그런데, 근데, 또한")
	connectiveEndings = expand("주고, 주시고, 말고, 는데, 은데, 인데, 지만, 으며, 니까, 있고, 없고")

	grammaticalWords = newSet(`a, an, the, i, im, id, ive, ill, me, my, mine, we, us, our, you, your, it, its, this, that, these, those, there, they, them, their, s,
		is, am, are, was, were, be, been, being, do, does, did, have, has, had, can, could, would, will, should, may, might, to, of, in, on, at, for, from, with, by, about, as, and, or, if, so,
		what, whats, which, who, how, when, where, why, please, want, need, like, know, tell, let, get, give, show, help, just, now, some, any, hey, hi, hello, thanks, thank,
		좀, 내, 제, 나, 저, 우리, 저희, 이, 그, 이거, 그거, 것, 거, 건, 수, 중, 몇, 뭐, 지금, 혹시, 그냥, 빨리, 해, 해줘, 해요, 줘, 주세요, 해주세요, 알려, 알려줘, 보여, 보여줘, 알려주세요, 보여주세요,
		궁금해, 궁금해요, 궁금합니다, 싶어, 싶어요, 싶습니다, 싶은데, 싶은데요, 있어, 있어요, 있나요, 합니다, 부탁해, 부탁해요, 부탁드립니다`)
)
