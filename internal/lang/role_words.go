package lang

// roleWords are the words of a reply that name nothing. An underscore joins a phrase of two.
var roleWords = map[Role]string{
	RoleFiller: `
		the, a, an, one, it, its, that, this, those, these, they, they're, them, their, there, here, he, she, his, her, him,
		i, i'm, i'd, i'll, i've, im, me, my, we, we're, our, us, you, your, let, am, be, been, being, had, having,
		mean, meant, meaning, want, wanted, need, needed, like, said, say, talking, asking, asked, referring, thinking,
		looking, look, after, about, go, going, take, pick, choose, select, use, try, give, show, tell, get, make, see, check,
		prefer, opt, pull, bring, fetch, display, view, search, query, consider, run, proceed, continue, stick, focus, interested, looks,
		please, pls, plz, thanks, thank, thx, cheers, sorry, oh, ah, um, uh, hmm, well, so, ok, okay, yes, yeah, yep, sure,
		right, correct, fine, just, actually, really, definitely, certainly, obviously, course, exactly, then, instead, again,
		think, believe, guess, suppose, reckon, probably, pretty, should, must, will, who, whose, which, whichever, whoever, do_the, where, whom, as,
		called, named, name, known, located, based, situated, found, over, up, down, out, belong, work, working, live_in, lives_in,
		company, firm, vendor, business, person, guy, lady, thing, version, entry, option, branch, office, area, part, side,
		mr, mrs, ms, dr,
		거, 것, 걸, 건, 게, 곳, 데, 쪽, 분, 그, 저, 그거, 그것, 그건, 그게, 그곳, 그쪽, 거기, 저기, 여기, 이거, 저거, 꺼, 놈, 애,
		제, 내, 나, 난, 전, 우리, 저희, 네, 넵, 예, 응, 어, 아, 음, 오, 그래, 그럼, 그냥, 바로, 당연히, 물론, 좀, 중, 중에, 빨리,
		아마, 아마도, 듯, 할게, 할래, 할, 일, 하지, 맞는, 절대, 하는, 한, 하신, 하시는, 하고, 하던, 했던, 해, 해줘, 해주세요, 합니다, 되는, 된, 줘, 주세요,
		말, 얘기, 이야기, 이름, 위치, 소속, 회사, 사, 업, 업체, 기업, 사람, 지점, 지역, 동네, 버전, 짜리, 방면,
		님, 씨, 사원, 주임, 대리, 과장, 차장, 부장, 팀장, 매니저`,
	RolePointer: `
		in, on, at, by, from, of, with, under, within, inside, for, to, off,
		있는, 있어, 있음, 있습니다, 있고, 있던, 있다, 있잖아, 있을, 위치한, 소재, 소재한, 소재의, 속한, 사는, 안에, 안의, 내에`,
	RoleVague: `
		big, bigger, biggest, large, larger, largest, small, smaller, smallest, little, new, newer, newest, old, older, oldest,
		first, second, third, last, latest, next, previous, other, another, same, main, usual, real, best, good, famous, original,
		more, most, less, least, all, any, some, many, only, both, (more|less|fewer|greater)_than, or_(more|less|fewer|above|over),
		큰, 작은, 새, 새로운, 옛날, 예전, 다른, 같은, 유명한, 원래, 첫, 마지막, 모두, 전부`,
	RoleNo: `no, nope, nah, 아뇨, 아니오`,
	RoleDeniesNext: `
		not, non, drop, remove, ignore, minus, neither, nor, except, excluding, exclude, without, besides, outside, isnt, dont, doesnt, wasnt, didnt,
		other_than, rather_than, instead_of, apart_from, aside_from, opposed_to, leave_out, rule_out, skip, forget,
		avoid, avoiding, omit, omitting, discard, disregard, dismiss, eliminate, reject, ditch, scrap,
		anything_but, anywhere_but, anyone_but, any_but, all_but, everything_but`,
	RoleDeniesLast: `외, 이외, 대신, 빼, 뺀, 피해서, 피하고, 거르고, 제치고`,
	RoleBut:        `but, rather, though, however, 근데, 그런데, 하지만`,
	RoleAnd:        `and, plus, also, 그리고, 및`,
	RoleOr:         `or, either, 또는, 혹은, 아니면`,
	RoleDoubt: `
		maybe, perhaps, possibly, might, unsure, uncertain, not_sure, know, idea, clue, dunno, remember, recall, doubt, wonder,
		never, no_longer, anymore, is_out, if, unless, whether, what, why, how, when, than, wrong, incorrect, can't, cannot, cant,
		near, nearby, close_to, next_to, far, away, north_of, south_of, east_of, west_of, formerly, used_to, moved, left, similar, unlike,
		안, 못, 혹시, 글쎄, 왜, 뭐, 뭔, 무슨, 어느, 누구, 누가, 언제, 만약, 근처, 옆, 밖, 먼, 맞나, 맞는지, 맞을까, 있나, 있는지, 있을까,
		수도, 같기도`,
	RoleRequests: `(can|could|would|will)_you, can_i, can_we, 해줄래, 해주실래, 해줄, 해주실, 줄래, 주실래, 보여줄래, 알려줄래`,
	RoleAsks:     `is, are, was, were, do, does, did, has, have, can, could, would`,
}

// roleHeads give their role to every Korean word that begins with them. The first that fits counts.
var roleHeads = []struct {
	head string
	role Role
}{
	{"아닌가", RoleDoubt}, {"아닌지", RoleDoubt}, {"아니었나", RoleDoubt}, {"아니지", RoleDoubt}, {"않나", RoleDoubt}, {"않을까", RoleDoubt},
	{"말고", RoleDeniesLast}, {"말구", RoleDeniesLast}, {"빼고", RoleDeniesLast}, {"빼구", RoleDeniesLast}, {"빼줘", RoleDeniesLast},
	{"됐고", RoleDeniesLast}, {"제외", RoleDeniesLast}, {"아니", RoleDeniesLast}, {"아닌", RoleDeniesLast}, {"아님", RoleDeniesLast},
	{"아닙", RoleDeniesLast}, {"아냐", RoleDeniesLast}, {"아녜", RoleDeniesLast}, {"않", RoleDeniesLast},
	{"아닐", RoleDoubt}, {"모르", RoleDoubt}, {"몰라", RoleDoubt}, {"모름", RoleDoubt}, {"헷갈", RoleDoubt}, {"없", RoleDoubt},
	{"됐", RoleDoubt}, {"틀렸", RoleDoubt}, {"틀린", RoleDoubt}, {"싫", RoleDoubt}, {"어디", RoleDoubt}, {"어떤", RoleDoubt}, {"어때", RoleDoubt}, {"비슷", RoleDoubt},
	{"말하", RoleFiller}, {"말한", RoleFiller}, {"말했", RoleFiller}, {"말씀", RoleFiller}, {"알려", RoleFiller}, {"보여", RoleFiller},
	{"부탁", RoleFiller}, {"찾는", RoleFiller}, {"찾아", RoleFiller}, {"원해", RoleFiller}, {"원하", RoleFiller}, {"궁금", RoleFiller},
	{"맞아", RoleFiller}, {"맞습", RoleFiller}, {"맞음", RoleFiller}, {"같아", RoleFiller}, {"같습", RoleFiller}, {"같은데", RoleFiller},
	{"봐", RoleFiller}, {"조회", RoleFiller}, {"확인", RoleFiller}, {"검색", RoleFiller}, {"뽑아", RoleFiller}, {"진행", RoleFiller}, {"기준으로", RoleFiller},
	{"감사", RoleFiller}, {"고마", RoleFiller}, {"선택", RoleFiller}, {"있지", RoleFiller}, {"맡", RoleFiller}, {"관리하", RoleFiller},
}

// roleEndings are the particles that do more than mark a noun's case.
var roleEndings = map[Role]string{
	RolePointer: `에, 에서, 의, 엔, 에선`,
	RoleTopic:   `은, 는, 을, 를`,
	RoleAnd:     `과, 와, (이|)랑, 하고, 도`,
	RoleOr:      `(이|)나, (이|)든, (이|)든지`,
	RoleDoubt:   `보다, 보다는, 처럼, 인가, 인지, 일까, 일지, 일지도, 입니까, (이|)냐, (이|)니, (이|)면, (이|)라면, (이었|였)(나|는지|을까)`,
}

// clauseClosers are the last syllables of Korean words that end a clause.
var clauseClosers = []string{"요", "야", "다", "고", "데", "임", "죠"}

// progressive ends like a clause, but goes on: 담당하고 있는, 서울하고 부산.
const progressive = "하고"

// verbRootEndings come off an English verb, the longest first.
var verbRootEndings = []string{"ing", "ed", "es", "er", "e", "s"}

// dateTails end the name of a date, the longest first.
var dateTails = []string{" date", "_date", "_at", "_on", " 날짜", " 일자", "날짜", "일자", "일시", "일"}

var placeKinds = newSet(`city, town, country, region, province, office, branch, location, site, 도시, 국가, 나라, 지역, 사무소, 지점, 지사, 근무지`)

// flagValues are the ways in which a yes or a no is stored.
var flagValues = map[string]bool{"true": true, "false": false, "yes": true, "no": false, "y": true, "n": false, "t": true, "f": false}

var possessing = newSet(`with, without, has, having, 있는, 있는거, 있는곳, 가진`)
