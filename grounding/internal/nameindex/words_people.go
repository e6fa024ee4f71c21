package nameindex

import "strings"

// titles go with a person's name and are no part of it.
var titles = wordSet(`mr mrs ms miss mx dr prof professor doctor sir madam dame phd esq ` + strings.Join(koreanTitles, " "))

// jobTitles may stand before a name. So may rankTitles, which are also names or only say of what, and so count only before a whole one.
var (
	jobTitles = wordSet(`accountant acting adm admiral administrator adviser advisor agent ambassador analyst assistant associate attorney
		capt captain ceo cfo chair chairman chairperson chairwoman cio cmo coach col colonel commander commissioner congressman
		congresswoman consultant coo coordinator councillor cto deputy detective director engineer exec executive founder gov
		governor hon honorable honourable inspector lecturer lieutenant lt manager managing mgr minister nurse officer pres president
		prime principal rep representative rev reverend sec secretary sen senator senior sergeant sgt specialist supervisor
		treasurer vice vp`)
	rankTitles = wordSet(`account bishop chef chief dean father financial gen general head judge justice lady lead lord major marketing
		mayor operating pastor product project sales speaker team technical
		branch business customer data design development engineering finance hr human information it legal logistics office
		operations program purchasing quality regional research resources service software store support technology`)
)

// generations are the suffixes that tell a father from his son. Those spelt out are also
// family names and words, and so count only after a whole name.
var (
	generations      = pairs(`jr=jr junior=jr jnr=jr sr=sr snr=sr ii=ii iii=iii iv=iv`)
	speltGenerations = pairs(`senior=sr 2nd=ii second=ii 3rd=iii third=iii 4th=iv fourth=iv`)
)

// degrees may follow a whole name, and tell nobody apart.
var degrees = wordSet(`md mba cpa cfa dds dvm jd llm msc bsc rn obe mbe cbe qc kc mp`)

// particles are the start of a family name, which one writer joins to it and another does not.
var particles = wordSet(`al da de del della den der di dos du el la le mac mc st ten ter van von`)

// koreanTitles may be joined to the name. A longer title comes before any that ends it.
var koreanTitles = strings.Fields(`님 씨 쌤 선배 대표이사 본부장 부사장 부회장 센터장 매니저 디자이너 변호사 연구원 사원 주임 대리 과장 차장 부장 팀장 실장
	이사 상무 전무 사장 대표 회장 원장 소장 선임 책임 수석 프로 선생 교수 박사 기사`)

var departmentHeads = strings.Fields(`팀장 과장 부장 실장 본부장`)

// longFamilyNames are the Korean family names of two syllables.
var longFamilyNames = wordSet(`남궁 황보 제갈 선우 독고 사공 서문`)
