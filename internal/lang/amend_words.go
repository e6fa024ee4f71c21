package lang

// amendFillers surround a change of mind without adding to it.
var amendFillers = newPhrases(`
	no, nope, not, yes, yeah, ok, okay, oh, hmm, um, well, wait, sorry, oops, pls, actually, then, so, but, and, just, maybe, please, thanks,
	i, we, me, you, it, its, that, this, one, the, a, 's, is, be, would, should, id, lets, let, us, can, could, what, how, if,
	make, use, try, set, change, say, take, call, go, do, tell, show, give, mean, meant, means, want, think, count, counts, already,
	to, as, at, of, for, with, about, around, instead, rather, enough, fine, good, sounds, works, right, reasonable, threshold, cutoff, bar, limit, bound, many, lot,
	아니, 아니요, 아뇨, 아니야, 아니다, 아냐, 앗, 미안, 잠깐, 꺼, 아니고, 아니라, 말고, 응, 네, 예, 그래, 아, 음, 어, 그럼, 그러면, 그냥, 좀, 한, 대략, 정도, 쯤, 다시,
	그거, 그것, 그게, 그쪽, 거기, 이거, 이쪽, 그, 이, 모르겠어, 모르겠어요, 모르겠는데, 거, 것, 걸로, 곳, 데, 쪽, 기준, 기준값, 임계값, 숫자, 많은, 많다, 많다고, 많음, 면, 이면, 라면, 이라면, 부터, 으로, 로,
	(해|봐|바꿔|잡아|쳐|올려|낮춰|내려|알려|보여|말해|변경해|설정해|진행해)(|요|줘|줘요|주세요|봐|줄래|달라고),
	(하|보|가|치|잡|바꾸)(자|죠|면|지), (할|볼|갈)(게|게요|까), (충분|적당)(해|해요|합니다|하지), 괜찮(아|아요|습니다|네), 맞(아|아요|습니다), 합시다, 변경, 어때, 어때요, 돼, 돼요, 좋아, 좋아요, 좋겠어, 좋겠어요, 말한, 거야, 거예요`)

var amendDenials = newPhrases(`no, nope, not, 아니, 아뇨, 말고`)

var otherOnes = newPhrases(`other, another, wrong one, 다른, 딴, 나머지, 반대`)

// wrongPicks turn down what was chosen without saying what was meant.
var wrongPicks = newPhrases(`
	not (that|this) one, (picked|chose) (the|) wrong (one|), (그거|그쪽|거기|이거|그게|그곳) (말고|아니야|아니에요|아닌데),
	잘못 (골랐|선택했|눌렀)(어|어요|다|네|네요|습니다)`)

var ourselves = newPhrases(`our, (did|do|have|has) we (get|got|have|had|receive|received|make|made|sell|sold|take|ship|bring|earn|do), we (got|received|made|sold|had),
	(우리|저희) (회사|전체), 당사, 자사`)

var (
	allLeads   = newPhrases(`(both|all) (of them|) (are|), (theyre|they are) (both|all), (둘|셋) 다, 두 (곳|군데|개) (다|모두), 모두, 전부, 다`)
	allClosers = newPhrases(`다, 모두, 전부, (둘|셋) 다, 나머지, both, all, all the rest`)
)

var (
	objectionsBefore = newPhrases(`why, how come, (dont|do not) (like|want|use|think), 왜, 어째서`)
	objectionsAfter  = newPhrases(`too (low|high|many|much|few|little|small|big|large|strict|loose), (is|'s) not, isnt, wont, doesnt, not enough, no way, why,
		(is|seems|sounds|feels) (a bit|a little|rather|pretty|very|) (low|high|wrong|off|odd|excessive|arbitrary), (but|or) (higher|lower),
		아니, 아닌, 아냐, 아님, 아닙, 말고, 너무 (많|적|높|낮|커|크|작|과|빡)(아|어|고|은데|으니|으니까|다|네|해|), (은|는) (좀|조금|약간|) (적|많|높|낮|과|부족)(아|어|고|은데|다|네|해|한데),
		좀 그(런데|래|렇), 별로, 싫, 안 (돼|되|맞), 보다, 왜, 이유, 근거, 글쎄, 무리`)
	rateWords = newLexicon(map[string]string{
		"day":   "(a|per|each|every) day, daily, 하루, 하루 (평균|당), 매일, 일 (평균|당)",
		"week":  "(a|per|each|every) week, weekly, (일|한) 주(일|), 주, 주(당|간), 매주",
		"month": "(a|per|each|every) month, monthly, 한 달, 월, 월간, 매(월|달)",
		"year":  "(a|per|each|every) year, yearly, 일 년, 연, 연간, 매년",
	})
)

var defaultTakers = newPhrases(`
	default, suggestion, suggested, your (suggestion|default|call), up to you, whatever, standard, (go with|use|take) that,
	기본, 기본값, 디폴트, 그걸로, 그대로, (그|이) 기준, (그|이) 정도, 알아서, 제안한, 제안대로, 추천대로`)

var insistences = newPhrases(`
	just (tell|show|give|do|answer), hurry, hurry up, quick, quickly, come on, now, anyway,
	그냥, 빨리, 얼른, 어서, 당장, 아무거나`)

var progressQuestions = newPhrases(`
	any (update|updates|news|progress), update, status, what happened, how (is it going|did it go), yet, approved, go through, gone through,
	(is|was) it done, still waiting, decision, why not,
	어떻게 (됐|되었|돼|되고|되나|됬), 승인 (됐|되었|났|됨|여부|됬), 진행 (상황|상태), 결과, 처리 (됐|되었|됬), (됐|되었)(어|나|는지|습니까), 왜 안`)

var retries = newPhrases(`again, retry, once more, 다시, 재시도, 다시 시도, (한번|한 번) 더`)

var qualifiers = newPhrases(`half, partial, partially, partly, part of, only, if, unless, when, 절반, 반만, 일부, 부분, 만약, 만일, 경우에`)

const onlyParticle = "만"

var thingCounters = newSet(`건, 개, 회, 번, 명, 곳, 장, 곡, 편, 권, 대, 차례`)

var (
	contrastOpeners    = newPhrases(`not, no; not, i didnt mean`)
	replacementOpeners = newPhrases(`; not, instead of, rather than`)
	subtractions       = newPhrases(`(|은|는|이|가|을|를)(빼고|제외|아닌)`)
	exclusionOpeners   = newPhrases(`(not|except|excluding|instead of|rather than|other than)(| the| a| by| in| to)`)
	exclusionClosers   = newPhrases(`(|은|는|이|가|을|를|로|으로)(말고|아니고|아니라|아닌|빼고|제외|대신)`)
)

var (
	pieceBreaks  = newPhrases(`;, and, also, 그리고, 또`)
	pieceEndings = newPhrases(`이랑, 랑, 하고, 이고, 이구`)
)

var danglingJoiners = newPhrases(`;, but, and, just, the, though, 근데, 그런데, 그리고, 대신, 단, 그 중, 그 중에서`)

var (
	againLeads = newPhrases(`and, (and|) (what|how) about, now, 그럼, 그러면`)
	againTails = newPhrases(`(쪽|꺼|거|것|)(은|는|도)(요|), (은|는) 어때(요|)`)
)

var allTime = newPhrases(`all time, all-time, any (time|date), (the|) (whole|entire) (period|history), (전체|전|모든) 기간, 역대`)
