package draft

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// The words that people head tables and columns with, in English and Korean.
var (
	tablePrefixes = words("tbl, tb, ref, lkp, lookup, dim, fact, dbo, public, stg, raw, export")
	tableSuffixes = words("list, table, data, dataset, export, master, final, 목록, 리스트, 명단, 내역, 정보, 현황, 마스터, 대장, 데이터, 테이블")
	// recordWords end the name of a table whose rows people call by the rest of it.
	recordWords = words("profile, detail, info, information")

	identifierWords = words("id, uuid, guid, key, pk, code, cd, no, nr, num, number, ref, 일련번호, 번호, 코드, 아이디, 사번, 학번, 품번, 순번, 연번")
	codeWords       = words("code, cd, no, number, ref, reference, sku, isbn, ean, upc, barcode, ticker, symbol, serial, 번호, 코드, 사번, 학번, 품번")
	// labelWords head digits that are no quantity, and no one's key either.
	labelWords = words("phone, telephone, tel, mobile, fax, extension, zip, zipcode, postal, postcode, email, e mail, " +
		"전화, 연락처, 휴대폰, 핸드폰, 팩스, 우편, 이메일")
	// handleWords head what is given out once, and so can be a node's key.
	handleWords     = words("email, e mail, username, user name, login, handle, slug, url, uri, 이메일, 계정")
	wordsEndingInID = words("paid, unpaid, prepaid, bid, valid, invalid, void, grid, aid")

	nameWords         = words("name, nm, title, 이름, 명칭, 제목, 명")
	descriptionWords  = words("description, desc, label")
	bareNames         = words("name, full name, display name, 이름, 성명, 성함, 명칭")
	lesserNames       = words("title, subject, label, headline, 제목")
	givenNames        = words("first name, given name, personal name, forename, f name, first")
	familyNames       = words("last name, family name, surname, l name, last")
	personNames       = words("full name, 성명, 성함")
	organizationNames = words("company name, company, business name, organization name, organisation name, legal name, " +
		"상호, 상호명, 회사명, 업체명, 법인명, 기업명, 기관명")
	aliasWords = words("alias, aliases, aka, nickname, nicknames, synonyms, abbreviation, short name, other names, " +
		"alternate names, alternative names, english, english name, name en, name ko, 별칭, 별명, 약칭, 닉네임, 영문명, 한글명, 영문상호")
	askedAliases = words("nickname, abbreviation, 별명, 닉네임")

	dateWords   = words("date, day, dt, ymd, time, at, on, 일, 일자, 일시, 날짜")
	periodWords = words("year, quarter, month, week, season, 연도, 년도, 분기, 학기")
	// asideTimes are not when the thing happened.
	asideTimes  = words("update, updated, modified, changed, edited, deleted, synced, birth, birthdate, birthday, born, dob, 수정, 변경, 갱신, 삭제, 생년, 생일")
	originTimes = words("date, created, create, opened, timestamp, 일자, 일시, 날짜, 등록, 접수")

	// workerTables list the people whom a role such as "rep" points at.
	workerTables = words("employee, staff, worker, agent, user, 직원, 사원, 임직원, 담당자, 사용자")
	workerRoles  = words("rep, representative, manager, mgr, supervisor, boss, owner, agent, assignee, salesperson, " +
		"reports to, assigned to, by, 담당, 상사, 관리자, 책임자, 작성자, 사번")
	parentRoles = words("parent, reports to, manager, mgr, supervisor, 상위, 부모, 상사")
	// partRoles say which part a thing plays, before the word for it: home team.
	partRoles = words("home, away, from, to, origin, destination, primary, lead, head, managing, 담당, 지도, 담임, 책임, 소속, 출발, 도착")
	// pointerWords end a heading that points at something, as in ShipVia.
	pointerWords = words("via, to, by, from")

	// shortWords are the words under four letters that headings run into others, and gluedEndings end any stem.
	shortWords   = words("id, no, is, in, on, of, to, by, at, per, out, has, max, min, avg, num, old, new, end, day, age, job, pay, tax, fee, net, key, pet, bed, car, box, tag, zip, url, qty")
	gluedEndings = words("id, no, number, num, name, code, date, type")

	flagPrefixes = words("is, has")
	flagSuffixes = words("flag, yn, 여부, 유무")
	stateWords   = words("active, enabled, disabled, deleted, archived, verified, published")
	amountWords  = words("quantity, qty, count, amount, total, price, score, level, units, 수량, 개수, 건수, 횟수, 금액, 점수")

	negativePrefixes = words("un, in, im, il, ir, non, dis")
	// statesNegatedByBi take 비 for "not", where what is yet to be done takes 미.
	statesNegatedByBi = words("활성, 활성화, 공개, 정규, 정규직, 회원, 과세, 정상")

	// emptyVerbs join any two things, so they name no relation in particular.
	emptyVerbs = words("has, have, is, of, to")

	personTables       = words("person, author, contact, member, teacher, instructor, professor, doctor, student, patient, 사람, 회원")
	organizationTables = words("company, organization, organisation, firm, 회사, 기업, 업체, 기관")
	placeTables        = words("place, city, town, village, district, county, province, state, region, territory, country, 도시, 지역, 국가, 시도, 시군구")
	doerEndings        = words("er, or")
	personalWords      = words("birth, birthdate, birthday, dob, gender, sex, age")
	whereabouts        = words("address, city, country")
	legalForms         = words("inc, ltd, llc, corp, co, gmbh, plc, 주식회사, 유한회사")

	secretWords = words("password, passwd, pwd, pw, passphrase, passcode, secret, token, api key, access key, private key, " +
		"credential, credentials, hash, salt, otp, pin, ssn, social security, national id, passport, tax id, " +
		"card number, card no, credit card, cc number, cvv, cvc, iban, bank account, routing number, " +
		"비밀번호, 비번, 암호, 패스워드, 토큰, 인증키, 주민등록, 주민번호, 여권, 면허번호, 카드번호, 계좌")
	binaryWords = words("picture, photo, image, thumbnail, blob")
)

// yesAndNo are the pairs of values that a flag is written with.
var yesAndNo = [][2]string{
	{"1", "0"}, {"1.0", "0.0"}, {"true", "false"}, {"t", "f"}, {"y", "n"}, {"yes", "no"},
	{"o", "x"}, {"예", "아니오"}, {"예", "아니요"}, {"유", "무"},
}

// surnames are the syllables that about nine in ten Korean names start with.
const surnames = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진나"

// wholeWords are those that the lists here know as one word, though the lexicon may not.
var wholeWords = sync.OnceValue(func() []string {
	return slices.Concat(identifierWords, labelWords, handleWords, secretWords, asideTimes, originTimes, tableSuffixes, slices.Collect(maps.Keys(longForms)))
})

func words(list string) []string { return strings.Split(list, ", ") }
