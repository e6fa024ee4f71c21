package lang

import "strings"

// replyWords is the whole vocabulary of a yes or a no. Add a harmless word only
// if no reply made of harmless words and a yes could then mean anything else.
var replyWords = newLexicon(map[stance]string{
	affirms: `yes(sir|siree|), yeah, yea, yeh, yeap, ya(h|s|), yep(pers|), yup(pers|), yip, aye, uh huh, uhhuh, mhm, mm hmm, mmhmm, okeydokey, okay, ok, okey (dokey|), okie (dokie|),
		kk, affirmative, affirmitive, roger, yessum, si, oui,
		네, 넵, 넹, 넴, 녜, 네(에|에에|엡|엥|엣|넵), 예, 옙, 옛, 예스, 응, 웅, 엉, 어어, ㅇㅇ(ㅇ|ㅇㅇ|), ㅇㅋ, 오케이, 오키(도키|), 오케(바리|), 옹, 그래, 그럼(요|그럼)`,
	agrees: `correct, right, true (enough|), (let 's|lets) (proceed|continue), good to go, truth, truthful, accurate, valid, factual, (a|) fact, facts, exact(ly|), precisely, indeed, positive(ly|),
		absolute(ly|), definite(ly|), certainly, surely, totally, obviously, undoubtedly, naturally, of course, by all means, for sure, sure thing,
		(without a|no) doubt, (sure|of course) why not, (it 's|its|it is) fine (with|by) me, (not|isnt) (false|wrong|incorrect|untrue|a lie), alright(y|), all right, fine, good, great, perfect, awesome,
		excellent, wonderful, fantastic, lovely, cool, gladly, agree(d|), concur, accept(ed|), approve(d|), confirm(ed|), affirm(ed|), acknowledged, granted,
		authorize(d|), consent, proceed, continue, go (ahead|on|for it|through with it), carry on, do (it|that|so|this), please do, let 's (go|do it|do that),
		lets (go|do it|do that), make it (so|happen), you (got|have) it, you got that, you bet(cha|), copy that, ten four, checks out, works (for me|), will (do|work),
		(that 's|thats|that is) (it|the one|the case|so), spot on, bingo, deal, (id|i would) (really|) (like|love) (that|to), sounds like a plan,
		(that 's|thats|that is) what i (want|wanted|meant|need|said), makes sense, thumbs up,
		verified, legit, legitimate, assuredly, unquestionably, indubitably, undeniably, without question, (beyond|without) (a|any|) doubt, (dead|bang) on, on (point|the money|target),
		(couldnt|could not|cant) agree more, in (full|complete|total|) agreement, (i|we) (can|do) (confirm|verify), hit the nail on the head, nailed it, got it right, you said it,
		(is|'s) (certainly|definitely|indeed|absolutely|exactly) (it|the case|so), it is so, thatll (do|work), works for us, go right ahead, get it done, feel free, be my guest,
		(let 's|lets) (do this|go ahead|go for it|go with that), (have|got|give|give you) my (approval|permission|consent|blessing), green light, (im|i am|we are) (all for it|on board), count me in, (are|youre|is) right about that, (yes|yeah|yep) all good, in favo(r|ur), you may (proceed|continue|go ahead), permission granted,
		(im|i am|we are) (totally|perfectly|) (happy|fine|ok|okay|good) with (that|this|it), no (problem|objection|objections), would be (nice|ideal), thatd be (nice|ideal),
		(that 's|thats|that is) (exactly|just|) what i (want|wanted|mean|meant|need|asked for|was looking for|am looking for), (that 's|thats|that is|it 's|its|it is) the (right|correct) one,
		좋(아|습니다|네요|죠|지|다|고|겠어|겠습니다), 맞(아|습니다|네요|죠|지|다|음|어), 그렇(습니다|죠|지|다), 그럽시다, 그러(세요|죠|자|지|시죠), 물론(이죠|이지|입니다|이에요|이야|),
		당연(하죠|하지|합니다|히|해), 알(겠어|겠습니다|았어|았습니다), 알써, 조아, 굿, 당근이(지|죠), 찬성(합니다|해|), 수락(합니다|할게|), 맞(네|구요|고요), 콜, 고고, ㄱㄱ(ㄱ|), 동의(합니다|해|함|할게|), 승인(합니다|할게|해|), 확정(합니다|할게|해|), 확인(했어|했습니다),
		진행(|해|하세요|하십시오|하자|할게|합시다|하죠|합니다|하겠습니다|시켜), (진행|처리|)(해도|하셔도|해 주셔도|해 주시면|하시면) (돼|됩니다|좋아|좋습니다), (그렇게|) 해 주시면 (좋겠어|좋겠습니다|감사하겠습니다|고맙겠습니다),
		실행(해|하세요), 이상 없(어|습니다), (다|전부|모두|내용|내용이) 맞(아|습니다|네요), 그(겁니다|거예요|거야), 계속(해|하세요|하자|진행|진행해|진행하세요), 그럴게, 괜찮(아요|으니|으니까) 진행, 부탁 (좀|)(해|합니다|드려|드립니다|드릴게|할게|드리겠습니다),
		해 (줘|주세요|주십시오|줘라|주라|주시죠|주시면 됩니다|주시면 돼), 그렇게 (해|하자|하죠|합시다|할게|하세요|하겠습니다), 그대로 (해|하자|하죠|할게|하세요),
		(그걸|그거|이걸)로 (해|하자|하죠|할게), 문제 없(어|습니다), 틀림없(어|습니다), 정확(해|합니다)`,
	certain: "sure, certain",
	knows:   "know, idea, clue, tell, decide, aware, remember, recall, 기억(이|), 확실(하지|치)",
	negates: `not, never, dont, doesnt, didnt, isnt, arent, wasnt, cant, cannot, couldnt, wont, wouldnt, shouldnt, havent, aint, not at all, not think (so|), dont think (so|),
		(dont|not) (want|need|like) (to|), 안, 못, 안 (해|해도 돼|해도 됩니다|하고 싶어|할래|할게|합니다|하겠습니다|돼|됩니다|되|나)`,
	refuses: `no(pe|t now|t this time|t interested|t happening|t yet|t right now|t today|t anymore|), nah, naw, nay, nada, negative, negatory, no way, no need, uh uh, false, wrong, incorrect, untrue, inaccurate,
		invalid, disagree, decline(d|), deny, denied, reject(ed|), refuse, cancel, stop, abort, never mind, nevermind, forget it, rather not,
		(ill|i will|i) pass, hold off, dont bother, changed my mind, (leave|keep) it (as it is|as is|alone|),
		아니(오|야|에요|예요|다|지|죠|네요|라고|), 아뇨, 아뇽, 아냐, 아닙니다, 아닌데, 아님, 노, ㄴㄴ(ㄴ|), 싫(어|습니다|다|은데), 됐(어|습니다|다|네요), 틀(려|렸어|렸습니다|립니다), 취소(할게|할래|합니다|해|), 그만(|해|할게|할래),
		(진행|)하지 (마|마세요|말아|말아 줘|말아 주세요|마라|말자|않을게|않겠습니다), 필요 없(어|습니다), 거절(합니다|할게|),
		보류(해|할게|), 아직(이요|은), (그냥|그대로) (둬|두세요|둘게|놔둬), (아니|아니요|아뇨) 괜찮(아|습니다), 나중에 할게`,
	hedges: `maybe, perhaps, possibly, possible, probably, might, may, could, either, unsure, uncertain, undecided, unaware, dunno, idk, (it|) depends, guess, think, believe, suppose,
		kind of, sort of, kinda, no (earthly|) (idea|clue), (cant|cannot|couldnt|hard to) say, who knows, beats me, torn, hmm(m|), (pretty|fairly|almost) (sure|certain),
		글쎄, 몰라, 모름, 모릅니다, 모르겠(어|다|네|는데|습니다), 모르는데, 아마(도|), 어쩌면, 그럴(지도|걸|수도), 애매(해|하네|한데), 고민(돼|되네|중), 음, 흠, 생각해 (볼게|보고)`,
	misleads: `(im|i am|were|we are) (all|) (good|fine|ok|okay|alright|all right|cool), (it 's|its|it is) (ok|okay|alright|all right), (that 's|thats) (ok|okay|alright|all right),
		yeah right, be (sure|certain), (to|please|you) (confirm|approve), correct (it|that|this|me|my) (please|now), please correct, correct (it|me), sure you (will|do|are),
		(ill|i will|i would|id|i can|we can|we will|you) do (it|that|this|so), (want|need|like) the (right|correct|truth|facts|fact|exact), the (right|correct) one, as if,
		(you|youd) (say|would say), a good one, (a|the) (fine|deal),
		(i|we) (need to|want to|will|must) (confirm|approve), ill (confirm|approve), i (want|need) (the|a) (truth|facts|fact), correct (the|that|this) (answer|statement|information|info|details|response|reply),
		(you are|youre|you did) (so|very|really|just|) (great|awesome|cool|good|wonderful|fantastic|excellent|lovely|perfect), oh (great|wonderful|perfect), you sure,
		as (it|) is, too much, (is|'s|thats|its) a lot, i (meant|was going) to, i was (sure|certain), (just|you) say, good (to know|for you), too good, so so, as well, right about that, (its|it 's|) all good,
		(i|we) (will|can) (submit|process|send|complete) (it|that|this), ill (submit|process|send|complete) (it|that|this), (my|a) (friend|buddy|man|mate|boss), correct your, i (want|need) the (right|correct),
		(그건|그게|그거) 좀, 일단 알(겠어|겠습니다|았어), (좀|그냥) (그래|그렇죠|그렇지|그렇습니다|그렇다)`,
	follows: `why not, (it 's|its|it is) fine, (fine|good) (thanks|thank you), (submit|process|send|complete|finalize|execute) (it|that|this), helpful, nice, clearly, once again, got it, final answer, i (choose|pick), (im going|ill go|i will go) with,
		mark it as, put me down as, in the, cheers, appreciate(d|), many thanks, friend, buddy, man, dude, mate, bro, boss, captain, madam, lets, let 's, for real, i mean it,
		(im|i am) saying, you guessed it, the idea, what i was saying, what you have, (to|for) (your|the|that) question,
		접수, 신청, 확실(해|합니다), 원(해|합니다), 하고 싶(어|습니다), 맞는데, 상관없(어|습니다), 수고(하세요|하십시오), 가자, ㅠ, ㅜ`,
	harmless: `i, im, id, ill, ive, we, you, youre, it, its, that, thats, thatd, thatll, this, 's, is, am, are, was, be, would, will, do, does, did, have, has, a, an, the, my, me,
		to, as, on, of, for, with, about, and, so, very, much, most, really, quite, truly, completely, entirely, perfectly, actually, just, all, at all, too, a lot, alot, honestly,
		please, pls, plz, thanks, thank you, thx, oh, ah, well, hey, hell, heck, sir, maam, ai, then, now, right (now|away), sounds, sound, looks, seems,
		say, vote, answer, response, reply, statement, assessment, information, (that|this) one, like (that|it|this), i (want|need) (to|), i know (that|this|it|its|thats), (im|i am) telling you,
		what you (just|) said, how it is, to be honest, sorry, gotta, going to, must, can, got, big, hard, resounding, in fact, one hundred percent, 100 (percent|), meant, said,
		youve, youd, your (statement|answer|assessment|assumption|information) is, everything (is|looks), (details|info) (is|are|look|looks), (this|the) request, understood, assumption, observation, appears, appear, seem, (by|from|for|to) (me|us), also, damn, darn,
		kindly, immediately, asap, as soon as possible, speak the, what (youre|you are) saying, like i said, a (hundred|thousand) (percent|times), gonna say, thank u, ty,
		어, 그리, 이렇게, 주십쇼, 감사드(려|립니다),
		요, 아, 오, 좀, 그럼, 그냥, 그렇게, 그대로, 이대로, 그거, 그게, 그건, 그걸로, 바로, 지금, 빨리, 어서, 얼른, 꼭, 제발, 정말, 진짜, 아주, 너무, 일단, 잘, 처리, 줘, 주세요, 주십시오, 할게, 합니다, 하겠습니다, 하세요, 해,
		받을게, 감사(합니다|해), 고마워, 고맙습니다, 죄송(합니다|해), ㅎ, ㅋ`,
})

// chatSpellings rewrites what is typed for effect, so that the tables need only the plain form.
var chatSpellings = strings.NewReplacer("10-4", "ten four", "100%", "totally", ":)", " ", ":-)", " ",
	"아용", "아요", "어용", "어요", "세용", "세요", "해용", "해요", "게용", "게요", "니용", "니요", "려용", "려요",
	"아여", "아요", "어여", "어요", "세여", "세요", "해여", "해요", "게여", "게요", "니당", "니다", "주세욤", "주세요")

var (
	// shortYeses affirm only when they are the whole reply.
	shortYeses = newPhrases("it is, i do, i am, please, 해")
	initials   = map[string]Answer{"y": Yes, "n": No}
	yesMarks   = newPhrases("👍, 👌, ✅, ⭕")

	inversions = newPhrases("(is|was|would|will|does|did|has|can|must) (it|that|this|i|you|we|the|my), (are|do|have|am) (you|i|we), is everything")
	// biddings ask for a yes when they open a reply.
	biddings = newPhrases("(please|) (say|answer|reply|tell)")
	// namingEndings may follow a name that a yes repeats.
	namingEndings = newPhrases("이, 가, 을, 를, (이|)요, 입니다, (이에|예)요, (으|)로, 건")
	// trailings leave a reply unfinished when they end it.
	trailings     = newPhrases("그게, 그건, 일단, and")
	subjects      = newPhrases("that, this, it, answer, response, reply, yes, no, true, false")
	continuations = newPhrases("but, and, also, 그리고, 근데, 그런데, 그럼, 대신, 다만")
)

// plainMarks cannot change what a reply means.
const plainMarks = ".,!~-–—'’\"…^;%。😊🙂🙏\ufe0f"
