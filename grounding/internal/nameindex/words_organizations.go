package nameindex

import "strings"

// legalForms maps a legal form to its family. Forms of one family stand for each
// other; "company" is the family of those that people use for any firm.
var legalForms = pairs(`
	ltd=company limited=company inc=company incorporated=company corp=company corporation=company coltd=company
	co=company company=company plc=company pte=company pty=company pvt=company kk=company 주식회사=company
	llc=llc 유한회사=llc 유한책임회사=llc llp=partnership lp=partnership 합자회사=partnership 합명회사=partnership
	gmbh=gmbh ag=ag kg=kg sa=sa sas=sas sarl=sarl srl=srl bv=bv nv=nv ab=ab oy=oy ltda=ltda sdn=bhd bhd=bhd
	aktiebolaget=ab oyj=oy aktieselskab=as aksjeselskap=as anpartsselskab=aps societaseuropaea=se
	kgaa=kg jsc=jsc pjsc=jsc ojsc=jsc spzoo=spzoo
	사단법인=association 재단법인=foundation 의료법인=medical 학교법인=school 사회복지법인=welfare
	농업회사법인=company 영농조합법인=farming`)

// legalPhrases maps each legal form that is spelt out to its abbreviation, and closesLegalPhrase holds their last words.
var legalPhrases, closesLegalPhrase = func() (map[string]string, map[string]bool) {
	phrases, closing := map[string]string{}, map[string]bool{}
	for phrase, short := range pairs(`
		aktiengesellschaft=ag aktiebolag=ab osakeyhtio=oy kommanditgesellschaft=kg berhad=bhd limitada=ltda incorporation=inc
		societas-europaea=societaseuropaea joint-stock-company=jsc
		public-joint-stock-company=jsc open-joint-stock-company=jsc sp-z-o-o=spzoo sa-de-c-v=sa sa-de-cv=sa
		gesellschaft-mit-beschrankter-haftung=gmbh gesellschaft-mit-beschraenkter-haftung=gmbh
		proprietary-limited=ltd proprietary-ltd=ltd private-limited=ltd private-ltd=ltd public-limited-company=plc
		limited-liability-company=llc limited-liability-co=llc limited-liability-partnership=llp limited-partnership=lp
		sendirian-berhad=bhd kabushiki-kaisha=kk kabushiki-gaisha=kk naamloze-vennootschap=nv besloten-vennootschap=bv
		societe-anonyme=sa sociedad-anonima=sa sociedade-anonima=sa societa-per-azioni=sa societe-par-actions-simplifiee=sas
		societe-a-responsabilite-limitee=sarl societa-a-responsabilita-limitata=srl sociedad-de-responsabilidad-limitada=srl`) {
		words := strings.Split(phrase, "-")
		phrases[strings.Join(words, "")], closing[words[len(words)-1]] = short, true
	}
	return phrases, closing
}()

// clippings maps a clipped word to the beginnings of the words that it stands for.
var clippings = pairs(`acad=academ admin=administrat agcy=agenc amer=america assn=association assoc=associat assocs=associat auth=authorit
	bldg=building bk=bank bros=brother cap=capital chem=chemical cntr=cent comm=comm commn=communication comms=communication
	cons=consolidated const=construction constr=construction coop=cooperative ctr=cent dept=department dev=development
	dist=distri distr=distribut div=division elec=electr eng=engineer engg=engineering engr=engineer ent=enter entmt=entertainment
	equip=equipment fdn=foundation fed=federa fin=financ finl=financial gen=general govt=government grp=group hldg=holding
	hldgs=holding hlth=health hosp=hospital ind=industr inds=industr info=information ins=insurance inst=institut
	int=international intl=international inv=invest invt=investment lab=laborator labs=laborator mach=machin med=medical
	mfg=manufactur mfr=manufacturer mfrs=manufacturer mgmt=management mgt=management mkt=market mktg=marketing mtg=mortgage
	mtr=motor mtrs=motor nat=national natl=national pharm=pharmaceutical pharma=pharmaceutical prod=product prods=product
	prop=propert props=propert ptnrs=partner res=res sci=scien sec=securit secs=securit sol=solution soln=solution solns=solution
	svc=service svcs=service srvc=service sys=system tech=technolog techs=technolog tel=tele telecom=telecommunication
	trdg=trading trans=transport univ=universit util=utilit wks=works`)

// genericWords are, like tradeWords, no name when they stand alone. They are too often part of one to count for less there.
var genericWords = wordSet(`advisors advisory asset assets association business commercial communication communications consultants
	corporate distribution equipment financial fund general insurance investments management marketing mining national network
	operations products properties property realty research resources retail sales securities supply trade trust ventures wholesale
	airline broker builder contractor dealer distributor exporter importer laboratories laboratory machinery manufacturer
	pharmaceutical provider supplier telecommunication trader transportation utilities
	관리 운용 자산 자산운용 컨설팅`)

// exactForms maps the spellings of those forms of one family that two firms of one name may differ by.
var exactForms = pairs(`ltd=ltd limited=ltd coltd=ltd inc=inc incorporated=inc corp=corp corporation=corp plc=plc`)

// capitalForms are words or names too, and so are legal forms only in capitals, at the end of a name.
var capitalForms = pairs(`as=aktieselskab asa=aksjeselskap aps=anpartsselskab se=societaseuropaea`)

// closingForms are also ordinary words, and so are legal forms only at the end of a name.
var closingForms = wordSet(`co company limited ag kg sa sas bv nv ab oy lp kk`)

// spaceLegalForms makes a word of each legal form that is abbreviated or joined to its name.
var spaceLegalForms = func() *strings.Replacer {
	replacements := []string{
		"(주)", " 주식회사 ", "㈜", " 주식회사 ", "주)", " 주식회사 ", "(유)", " 유한회사 ", "㈲", " 유한회사 ", "(합)", " 합자회사 ",
		"(사)", " 사단법인 ", "(재)", " 재단법인 ", "(의)", " 의료법인 ", "(학)", " 학교법인 ",
		"Co.", " Co ", "Co,", " Co ", "Inc.", " Inc ", "Ltd", " Ltd",
		" S.A.S", " SAS", " S.A.", " SA ", " B.V.", " BV ", " N.V.", " NV ", " L.P.", " LP ", " L.L.C", " LLC", " S.r.l", " SRL", " S.p.A", " SA",
		" SpA", " SA", " G.m.b.H", " GmbH", " A/S", " AS", " ApS", " APS",
	}
	for form := range legalForms {
		if strings.HasSuffix(form, "회사") || strings.HasSuffix(form, "법인") {
			replacements = append(replacements, form, " "+form+" ")
		}
	}
	return strings.NewReplacer(replacements...)
}()

// tradeWords say what kind of business something is, and never which.
var tradeWords = wordSet(`
	agency associates bank bar bio bistro cafe capital center centre chemical chemicals clinic club construction consulting
	development electric electronics energy engineering enterprise enterprises finance food foods freight global grill group
	guest guesthouse holding holdings hospital hotel house industrial industries industry inn insurance international
	investment kitchen lab labs lodge logistics manufacturing media medical motor motors partners pharma precision
	restaurant school service services shipping shop software solution solutions steel store studio system systems
	tech technologies technology trading transport university works
	개발 건설 공업 그룹 글로벌 금융 기계 기술 기업 무역 물류 물산 바이오 병원 보험 산업 상사 서비스 솔루션 시스템 식당 식품
	에너지 엔지니어링 유통 은행 전기 전자 정밀 제약 중공업 증권 철강 테크 통상 통신 투자 해운 호텔 홀딩스 화학
	엔터 엔터테인먼트 자동차 지주`)

// koreanTrades holds the keys of the Korean tradeWords, and of 차, which is one only at the end of a name.
var koreanTrades = func() map[string]bool {
	keys := map[string]bool{keyOf("차"): true}
	for trade := range tradeWords {
		if key := keyOf(trade); isJamo(key[0]) {
			keys[key] = true
		}
	}
	return keys
}()

// groupWords end the name of a firm that people call by what comes before them.
var groupWords = strings.Fields(`holdings group financialgroup ent entertainment 홀딩스 지주 금융지주 금융그룹 금융 그룹 양행 엔터테인먼트`)

// A register may leave the nation off the name of a public corporation, and people do not.
const nation, publicCorporation = "한국", "공사"

// closingLetters stand for a legal form at the end of an acronym.
const closingLetters = "co"

// linkWords join the words that carry a name.
var linkWords = wordSet(`a an and at by for in of on the to v vs de del della des di do du da el la le les los von van der am im`)
