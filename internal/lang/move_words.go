package lang

// moveWords must cover an utterance wholly. None holds the words that may surround a move.
var moveWords = newLexicon(map[MoveKind]string{
	Greeting: `hi, hello, hey, hiya, howdy, yo, greetings, good (morning|afternoon|evening|day), how are you (doing|today|), nice to meet you,
		안녕(하세요|하십니까|), 하이, 헬로, ㅎㅇ, 반가워, 반갑습니다, 여보세요, 좋은 아침(입니다|이에요|)`,
	Thanks: `thanks, thank (you|u), thx, ty, cheers, (much|) appreciated, appreciate (it|that|your help), (thanks|thank you) (so much|) for (your help|the help|helping|the answer|your time),
		many thanks, thanks a (bunch|million|ton), that (helps|helped), (that was|thats|that is) (very|really|) helpful, 도움이 (됐어|되었어|됐습니다|되었습니다), (덕분에|) 해결(됐어|됐습니다|했어), 감사감사, bye, goodbye, see you,
		(that 's|thats|that is|that will be|thatll be) (all|everything) (i need|i needed|) (for today|for now|for the day|), (that 's|thats|that is) it for (today|now|the day),
		(im|i am|we are|) (all|) done for (today|the day), see you (tomorrow|later|next week), have a (good|great|nice) (day|evening|weekend), 오늘은 (여기까지|이만|이걸로 끝|이 정도로), 좋은 (하루|주말) (되세요|보내세요), 고마워, 고맙(습니다|다), 감사(합니다|해|드립니다|드려|), 땡큐, ㄱㅅ, 수고(하세요|했어|하셨습니다|하셨어|해|), 안녕히 (계세요|가세요), 잘 가`,
	Help: `help, what (else|) can (you|i) (do|ask) (you|), what can you (help with|help me with|answer|tell me), what do you (do|know), who are you, what are you,
		how (does|do) (this|it|you) work, how do i use (this|it|you), usage, 도움말, 도와 (줘|주세요), 사용(법|방법), 헬프, (뭐|뭘|무엇을|어떤 걸|어떤 것을|무슨 일을) (할|물어볼|물어 볼|도와줄) 수 있(어|나요|니|지|습니까|는데),
		어떻게 (써|쓰는 거야|사용해|사용하나요), (너|넌) (누구야|뭐야), 누구세요`,
	Both: `both, all, each, every one, everything, all (two|three|four|five), the two (of them|),
		(둘|셋|넷|다섯) (다|모두), (두|세|네) (개|곳|군데|명|분|가지|쪽) (다|모두|전부), 양쪽(|다), 전체 다, 모두, 전부, 각각, 다 (보여|알려), 다요`,
	Neither: `neither, none, (not|isnt) (any|either|one) of (them|these|those), not (these|those|listed|there|here|in the list|on the list), (something|someone|somebody|somewhere) else,
		not either, (neither|none) (of them|of these|of those|) (match|matches|fit|fits), (theyre|they are|those are) (both|all) wrong,
		(찾는|맞는|원하는) (게|것이|건|거) 없(어|는데|습니다|네), (a|) different one, another one, (둘 다|셋 다|넷 다|다|모두|전부|어느 것도|어느 쪽도|아무것도|다 아니고) (아니|아냐|아닌데|아닙니다|아님|아닌 것 같아|아닌 거 같아|틀렸어|틀려),
		없(어|는데|습니다|음|네|다), 해당 (사항|) 없(어|음|습니다), 다른 (거|것|곳|데|사람)`,
	DontKnow: `(dont|do not|didnt) (really|even|) (know|remember|recall), (cant|cannot|couldnt) (remember|recall|tell|say), no (idea|clue), not a clue, havent a clue,
		(dont|do not) have (a clue|any idea), not (really|quite|too|) (sure|certain), unsure, dunno, idk, beats me, who knows, forgot, i forget, how (would|should) i know,
		(dont|do not) have (that|the|this) (information|info), 생각(이|) (잘|) 안 (나|납니다|나네|나는데), 헷갈(려|리네|립니다), 확실(하지|치) 않(아|습니다), (not sure|dont know|do not know|no idea) which,
		몰라(서|), 모름, 몰루, 모릅니다, 모르(겠어|겠다|겠네|겠는데|겠습니다|겠음|는데|죠|지|겠어서), 글쎄, 기억(이|) (잘|) (안 나|안 납니다|안 나는데|안 나네|나지 않아|나지 않습니다), 까먹었어, 알 수 없(어|습니다)`,
	Cancel: `cancel, stop, quit, abort, exit, halt, terminate, never mind, nevermind, nvm, forget (about|) (it|that|this), forget, (skip|drop|leave|scrap|scratch|ignore|disregard) (it|that|this),
		forget i (asked|said anything), no longer (needed|necessary), not anymore, stop (here|asking), (im|i am|we are) done, 놔둬, 무시(해|하세요), 그만 물어(봐|보세요), 다음에 할게, 패스,
		(dont|do not) (bother|worry about it), no need, changed my mind, (doesnt|does not) matter, give up, enough, (dont|do not) need (it|that|this) (anymore|),
		취소, 그만(둘게|둘래|두자|둬|), 됐(어|습니다|다|네|고|으니까|음), 관(둬|둘게|둘래|두자), 중(단|지), 멈춰, 스톱, 종료, 필요 없(어|습니다|다|음|겠어), 안 (할래|할게|볼래|볼게|해도 돼|해도 됩니다|봐도 돼|궁금해),
		없던 (걸|일)로, 신경 (쓰지 마|쓰지 마세요|꺼), 넘어가(자|죠|), 나중에 (할게|물어볼게)`,
	Restart: `(다|전부|모두|싹) 지우고 (새로|다시|처음부터), (clear|wipe|erase) (it all|everything) and start (over|again|fresh),
		(start|begin) (all|) (over|again|afresh|fresh|anew) (again|), restart, reset, (begin|) from (scratch|the top|the beginning|the start), (new|fresh) (conversation|chat|start|session),
		(forget|clear|erase|wipe) (everything|it all|all that|all of that|the conversation|the chat|history), back to the (start|beginning),
		처음(부터|으로), 첨부터, 다시 시작, 새로 시작, 새 대화, 초기화, 리셋, 재시작, (다|전부|모두) (잊어|잊고|지워|지우고|잊어버려)`,
	Human: `human (being|), (real|live|actual) (person|people|human|human being), (someone|somebody) real, live chat, customer (service|support), (a|) person, (live|human|real|support|) agent, representative, rep, operator,
		(talk|speak|talking|chat) (to|with) (someone|somebody|a manager|your manager|the manager|a supervisor|your supervisor|support|staff|a staff member), (get|connect) me (to|with|) (someone|somebody|support|a manager|your manager|the manager|a supervisor|your supervisor), escalate,
		상담(사|원|직원)(님|분|), 상담 (연결|하고 싶어|받고 싶어|할래), (사람|직원|고객센터|담당자|매니저|관리자|책임자)(분|님|)(을|를|이랑|랑|과|와|하고|한테|에게|으로|로|) (좀|직접|) (연결|바꿔|불러|통화|얘기|이야기|대화|상담|말하고|넘겨), 진짜 사람, 연결(해 줘|해 주세요| 부탁해| 부탁드려| 부탁드립니다)`,
	None: `i, im, id, ill, ive, me, my, we, us, you, it, its, that, thats, this, these, those, them, em, they, wait, 's, a, an, the, of, to, with, for, is, are, am, be, have, one, ones, do,
		please, pls, just, ok, okay, oh, ah, um, uh, hmm, well, no, nope, yes, yeah, actually, really, honestly, sorry, now, then, and, so, very, much, a lot, there, again, great, good, right, perfect, cool, instead,
		can, could, would, will, may, let, lets, want, wanna, need, like, rather, get, give, show, go, start, talk, speak, chat, connect, transfer, put, through, hand, over, above, mean, meant, together, combined, 합쳐(서|), 합해서, 같이, 함께,
		(last|previous|current|) (request|question), about (it|that),
		아, 어, 음, 에이, 아니, 아뇨, 아냐, 잠깐(만|), 네, 응, 예, 그냥, 그럼, 일단, 이제, 지금, 좀, 제발, 빨리, 정말, 진짜, 너무, 잘, 나도, 저도, 난, 전, 저는, 나는, 그건, 그거, 그게, 이거, 그것도, 거기, 여기(엔|에|는|에는|), 그 중(엔|에|에는), 목록에(는|), 다시, 직접, 우리, 다,
		(어느|어떤) (쪽|거|건|곳)(인지|지), 어딘지, 뭔지, 누군지, 질문, 요청, 대화, 방금(| 건| 거), 요, 야, 이요, 이야, 에요, 이에요, 예요, 입니다, 인데, 을, 를, 이랑, 랑, 과, 와, 하고, 한테, 에게, 으로, 로,
		해, 할게, 할래, 하자, 하죠, 합시다, 합니다, 하겠습니다, 하세요, 줘, 주세요, 줄래, 주실래, 주십시오, 주시겠어, 주실 수 있(나요|어|을까), 싶(어|습니다|은데), 부탁(해|합니다|드려|드립니다|), 가능(해|한가요|할까),
		연결, 바꿔, 불러, 통화, 얘기, 이야기, 시켜, 넘겨, 시작, 돌아가(자|), 가자, 보여, 알려, 보고, 볼래, 볼게, 궁금해, 원해, 맞아, 알겠(어|습니다), ㅠ, ㅜ, ㅎ, ㅋ`,
})

// bareRefusals cancel only as a whole utterance, since beside a move they would negate it.
var bareRefusals = newPhrases("(actually|wait|oh|please|) (dont|do not) (do it|do that|), (아|잠깐|그냥|) 하지 (마|마요|마세요|말아 주세요)")

// guesses are hedges that lean one way, and so are not "I don't know".
var guesses = newPhrases("maybe, perhaps, probably, possibly, think, guess, believe, suppose, pretty, fairly, almost, kind of, sort of, kinda, hmm, 아마, 그럴, 음, 흠, 생각")

var (
	correctionLeads = newPhrases(`no, nope, nah, oh, oops, wait, sorry, my (bad|mistake), actually, correction, not (that|this) (one|), wrong one, (thats|that 's|that is) (wrong|not it),
		i (actually|really|) (meant|mean) (to say|), i said, i was (talking|asking) about, (im|i am) (talking|asking) about, i was referring to, it should be, make (that|it), (change|switch) (that|it) to, (i|) (picked|chose) (the|) wrong (one|),
		아니(요|야|오|아니|라|다|), 아뇨, 아냐, 아, 앗, 잠깐(만|만요|), 미안(해|), 죄송(해요|합니다|), (그게|그거|거기|이게|그쪽) (아니라|아니고|말고), (내|제) 말은, (내가|제가) 말한 (건|것은|거는), 정정(할게|할게요|합니다|), 잘못 (말했|골랐|선택했|눌렀)(어|어요|네|네요|다|습니다)`)
	// apologies open a correction without making one.
	apologies       = newPhrases("oh, wait, sorry, actually, 아, 앗, 잠깐, 미안, 죄송")
	afterNo         = newPhrases("no, the, i, im, it, its, not, wait, sorry, last, this, that, thats, make")
	correctionTails = newPhrases(`(을|를|) (말한|말하는|얘기한|얘기하는|물어본|말씀드린|뜻한) (거야|거예요|거에요|겁니다|건데|거였어|거지|거라고|것입니다|거), 말이(야|에요|었어), 말입니다, 말야, 얘기(야|였어|예요),
		(을|를|) 말했어, (으|)로 바꿔 (줘|주세요|), (이|)라니까, 거였(어|다|네|습니다), i (meant|mean), is (what|the one|who) i meant`)
)

type relativePlace uint8

const (
	top relativePlace = iota
	bottom
	latter
	middle
	nextToLast
)

var (
	placeWords = newLexicon(map[relativePlace]string{
		top:        "former, top, upper, 전자, 처음, (맨|제일|) (위|앞)",
		bottom:     "last, final, bottom, lower, (맨|제일|) (마지막|아래|밑|뒤|끝)",
		latter:     "latter, 후자",
		middle:     "middle, 가운데, 중간",
		nextToLast: "(second|next) (to|from|) last, penultimate, (끝|뒤|아래|밑)에서 두 번째",
	})
	numberLeads   = newPhrases("number, no, option, choice")
	positionLeads = newPhrases(`the, number, no, option, choice, item, very, (give|show) me, (one|) (in|at|on) the, it was, i think, its, it 's, it is, thats, that 's, i, ill, id, mean, meant, want, like, take, pick, choose, go with, lets, let 's,
		ok, okay, yes, yeah, oh, um, uh, just, please, 아, 음, 어, 네, 응, 그, 그냥, 그럼, 저는, 난, 위에서, 앞에서, 보기, 옵션`)
	positionTails = newPhrases(`one, option, choice, item, please, pls, plz, thanks, thank you, (on|in) the list, i (mean|meant),
		번, 만, 거, 것, 꺼, 걸, 게, 쪽, 곳, 데, 분, 항목, 옵션, 에, 의, 있는, 로, 으로, 요, 이요, 야, 이야, 예요, 이에요, 입니다, 임, 이, 을, 를, 맞아, 맞습니다, 말이야,
		해, 할게, 할래, 하자, 줘, 주세요, 보여, 알려, 선택, 고를게, 인 (것|거) 같(아|습니다), 부탁(해|합니다|드려|드립니다)`)
)
