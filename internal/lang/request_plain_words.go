package lang

// The whole vocabulary of a plain request. Add a word only if no sentence made
// of these words, a term and names could then be anything but a request.
var (
	requestFrames = newPhrases(`please, pls, plz, kindly, go ahead and, (lets|let 's), (i|we) (want|need|would like|wish) (to|you to|), (id|wed) like (to|you to|), i wanna, (i|we) request,
		(want|need) to, (to|) (get|have) a, give me, help me, (do|make|process|issue|start) (a|the),
		해(|요|라), (해|하여|시켜|남겨|) (줘|줘요|줘라|주라|주세요|주십시오|주고|주시고|주시고요|주시기 바랍니다), (해|) 주(시면|셨으면) (좋겠어요|좋겠습니다|감사하겠습니다), 하(자|고|세요|십시오|겠습니다), 합(니다|시다),
		(할|받을)(게|래)(요|), (하|받)고 싶(어|어요|습니다|은데|은데요), 하려고(요| 합니다| 해요), 부탁(|해|해요|합니다|할게요), (부탁|요청|신청) 드(려요|립니다|릴게요), 바랍니다, 요망, 원(해요|합니다|함), (이|)요`)
	// politeFrames make a request of a question.
	politeFrames   = newPhrases(`(can|could|would|will) (you|u), (해|) (줄래|줄래요|주실래요|주시겠어요|주시겠습니까), (해|) (줄|주실) 수 (있어|있어요|있나요|있을까요|있으세요)`)
	requestFillers = newPhrases(`a, an, the, my, our, this, that, these, those, it, them, of, for, on, to, in, by, with, via, number, and, also, too, as well, both, plus, then, just, now, right (now|away), asap, for (me|us),
		hi, hello, hey, ok, okay, yes,
		지금, 바로, 빨리, 얼른, 당장, 그럼, 그리고, 및, 또, 둘 다, 모두, 같이, 함께, 제, 내, 저희, 우리, 이, 그, 네, 응, 안녕하세요`)
	sighs            = newPhrases("ㅠ, ㅜ")
	requestNouns     = newPhrases(`좀, 요청, 신청, 추가, 등록, 처리, 진행, 접수, 번호, 이거, 그거, 이것, 그것, 님, 씨`)
	requestParticles = newPhrases(`을, 를, 도, 만, 의, 에, 에게, 한테, 께, 과, 와, (이|)랑, (으|)로, 에 대해, 에 대한`)
	// nameParticles would make a topic of a term, and not a request.
	nameParticles = newPhrases(`은, 는, 건(|은|을|도|만)`)
	// courtesies are plain only at the end of a request, since elsewhere they thank for it.
	courtesies = newPhrases(`thanks, thank you, thx, 감사합니다, 고마워(요|)`)
)

const requestMarks = ".,;:!?~&#\"“”‘’'🙏😊🙂"

var (
	// adjuncts go on with a clause after its last object.
	adjuncts = newPhrases("but, except, as, since, if, unless, when, until, before, after, next, tomorrow, today, later, again, they, which, from, at")
	sparings = newPhrases(`leave, keep, keeping, alone, (is|are) (fine|ok|okay|good), stays, the (other|others|rest),
		그대로, 그냥 (둬|두|두세요|둘게|놔둬), 놔(둬|두|둘), 냅(둬|두), 내버려, 두고, 괜찮, 나머지, 다른 (거|것|건|걸)`)

	postponements = newPhrases("later, tomorrow, next, after, once, until, not yet, might, maybe, 고 나서, 면, 나중, 내일, 다음, 이따")

	// A stretch is the reach of a denial or a reason.
	stretchOpeners = newPhrases("and, but, not, instead of, rather than, since, so, 그리고")
	stretchClosers = newPhrases("말고, 아니고, 아니라, 대신, 는데, 인데, 하고, 주고, 이고, 으니, 니까")
	choosers       = newPhrases(`no, nope, but, so, actually, wait, sorry, rather, instead, make (it|that), change it, use, (i|id|i would) prefer, (ill|i will) take, i (meant|said), send, back, put, pay, as, into, onto,
		is (fine|good|better), would be (fine|good|better), (it|that) should be,
		아니(요|), 아뇨, 아, 잠깐(만|만요|), 그냥, 말고, 바꿔, 변경, 돌려, 넣어, 보내, (이|가|) (좋아요|좋겠어요|좋겠네요|좋겠습니다|좋아|낫겠어요|편해요), 입니다`)
)

var (
	pastAuxiliaries = newPhrases("was, were, been, did, already, wasnt, hasnt")
	pastQuestions   = newPhrases("did (you|i|we|they|it|someone|anyone) (ever|already|get|), (was|were) there (any|), has there been (any|), (status|history|record|records) of")
	wishes          = newPhrases("want, need, needs, like, please, be, get, (can|could) (i|we) have")
	pastsAfter      = newPhrases(`(안|잘|다|이미|) (됐|됬|되었|된|했|하셨|하신|받았|받은|해 줬|해 주셨), 한 (거|건|적), 완료, 중인, 중이`)
	recordsAfter    = newPhrases("내역, 이력, 기록, 현황, 여부, history, record, records, log, status")
	yesNoOpeners    = newPhrases("was, were, has, have, had, did, is, are, wasnt, hasnt")
	checkingEndings = newPhrases("된, 나요, 는지, 습니까, 거야, 건가, 거죠, 거지, 거예요, 맞(아|나|죠)")
	// renewedBids turn what was done before into the reason for a request.
	renewedBids    = newPhrases("(다시|또|빨리|한 번 더|그냥|지금) (좀|) (해|처리해|진행해) (줘|주세요)")
	rulesAfter     = newPhrases("policy, policies, rules, terms, fee, fees, deadline, 규정, 정책, 약관, 수수료, 기준, 조건")
	figuresAfter   = newPhrases("amount, date, 금액, 날짜")
	exceptingRules = newPhrases("대로, 에 따라, 없이")

	// In English a word asks for data only when it opens the clause, or follows one of dataLeads.
	dataLeads         = newPhrases("tell me, know, see, what (is|was|are|were|'s), whats")
	dataOpeners       = newPhrases("how much, which, who, whose, list, show, count, total, average, sum")
	dataWords         = newPhrases("얼마(야|예요|에요|인|지|나 돼), 누가, 누구, 어느, 어떤, 목록, 보여, 합계, 총액, 평균")
	countQuestions    = newPhrases("how many, 몇 (건|개|명|곳|번|회), 건수, 개수")
	durationQuestions = newPhrases("how long, (얼마나|며칠|며칠이나|몇 일|몇 시간) (더|) (걸려|걸리|걸립|걸릴|기다려|기다리), 몇 시")
	whenQuestions     = newPhrases("when (will|do|does|would|can|should), how soon, 언제")
	whyQuestions      = newPhrases("why, how come, (what|whats) ('s|is|was|) the reason, what went wrong, 왜, 어째서, (이유|사유)(가|는|)")
	setbacks          = newPhrases(`did, has, been, get, not, they, request, denied, rejected, refused, declined, turned down, fail(ed|),
		(거절|거부|반려|실패)(된|한|됐|했|되었|), 안 (된|됐|되는), 거(죠|예요|야), 건가, 나요, 어요, 습니까, 죠, 뭐(죠|예요|야), 뭔가`)
	ownWords = newPhrases("my, our, mine, i, we, 내, 제, 저희, 우리, 내가, 제가")

	intentionsBefore = newPhrases(`(can|could|may|do|should) (i|we) (still|please|), (want|wanted|like|love|need|wish|hoping|trying|possible|how) to, wanna, (lets|let 's), (can|could|would|will) you (please|), (to|i|we|please) (make|place) (a|an)`)
	intentionsAfter  = newPhrases(`하고 싶, 하고싶, 할래, 할게, 하려, 할 수 (있|없), 하겠, 해 (줘|주세|주실|줄), 가능, 되나, 될까, 돼요, 됩니까`)
	pleas            = newPhrases("please, 부탁")
)

var amountUnits = newSet("원, won, krw, ₩, $, dollar, dollars, usd, 달러, €, euro, euros, eur, £, pound, pounds, %, percent, 퍼센트, 프로")
