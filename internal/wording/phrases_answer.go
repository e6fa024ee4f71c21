package wording

import (
	"slices"

	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/query"
)

// Small words and marks.
var (
	quotation   = Phrase{"‘{0}’", "“{0}”"}
	aside       = Phrase{"{0}({1})", "{0} ({1})"}
	alternative = Phrase{" 또는 ", " or "}
	conjunction = Phrase{", ", " and "}
	thatOne     = Phrase{"해당 {0}", "that {0}"}
	thisOne     = Phrase{"해당 {0}", "this {0}"}
	dateWord    = Phrase{"날짜", "date"}
	nameWord    = Phrase{"이름", "name"}
	keyWord     = Phrase{"ID", "ID"}
	theYear     = Phrase{"{0}년", "{0}"}
	recordOf    = Phrase{"{0}", "{0} record"}
	recordsOf   = Phrase{"{0}", "{0} records"}
	dayUnit     = Phrase{"일", "days"}
	noValue     = Phrase{"값 없음", "no value"}
	andMore     = Phrase{"{0} 외 {1}", "{0} and {1} more"}

	koreanUnits = map[string]string{
		"KRW": "원", "원": "원", "USD": "달러", "EUR": "유로", "JPY": "엔", "%": "%", "일": "일",
		"second": "초", "sec": "초", "minute": "분", "min": "분", "hour": "시간", "h": "시간", "day": "일", "week": "주", "month": "개월", "year": "년",
	}
	yearsOfAge      = "세"
	yearWords       = append([]string{"date"}, lang.YearWords...)
	yearUnits       = []string{"", "년"}
	quantityWords   = slices.Concat(lang.MoneyWords, lang.AmountWords, lang.CrowdWords, lang.LengthWords, lang.HoldingWords, []string{"count"})
	identifierWords = []string{"id", "code", "number", "num", "no", "key", "zip", "phone", "번호", "코드"}
	eventCounter    = "건"
	koreanCounters  = map[ontology.Kind]string{"": "개", ontology.Organization: "곳", ontology.Place: "곳", ontology.Person: "명"}
)

// Periods. The layouts are those of package time.
var (
	dayLayout        = Phrase{"2006년 1월 2일", "2 January 2006"}
	shortDayLayout   = Phrase{"1월 2일", "2 January"}
	monthLayout      = Phrase{"2006년 1월", "January 2006"}
	yearLayout       = Phrase{"2006년", "2006"}
	dayRange         = Phrase{"{0}~{1}", "{0} to {1}"}
	inUnit           = Phrase{"{0}", "in {0}"}
	onDay            = Phrase{"{0}", "on {0}"}
	fromDay          = Phrase{"{0}", "from {0}"}
	sinceDay         = Phrase{"{0}부터의", "since {0}"}
	untilDay         = Phrase{"{0}까지의", "up to {0}"}
	plainTimeWords   = Phrase{"날짜 일자 일시 시각", "date day time timestamp"}
	relativeOpenings = Phrase{"지난 저번 이번 최근 올해 작년 오늘 어제", "last this today yesterday"}
)

// Sets.
var (
	isConcept      = Phrase{"{0}인", "that are {0}"}
	isConceptOne   = Phrase{"{0}인", "that is {0}"}
	otherThanThose = Phrase{"{0} 것을 뺀", "other than those {0}"}
	eitherOf       = Phrase{"{0}", "either {0}"}
	withOnly       = Phrase{"{0}만 있는", "with only {0}"}
	equalTo        = Phrase{"{0:이/가} {1:과/와} 같은", "{0} equal to {1}"}
	oneOf          = Phrase{"{0:이/가} {1} 중 하나인", "{0} among {1}"}
	itsOwn         = Phrase{"자신의 {0}", "their {0}"}
	betweenBounds  = Phrase{"{0} 이상 {1} 이하", "{0} to {1}"}
	backwards      = Phrase{"{0} 역방향", "{0}, backwards"}
	notConcept     = Phrase{"{0:이/가} 아닌", "that are not {0}"}
	notConceptOne  = Phrase{"{0:이/가} 아닌", "that is not {0}"}
	among          = Phrase{"{0} 중", "among {0}"}
	otherThan      = Phrase{"{0:을/를} 제외한", "other than {0}"}
	byRelation     = Phrase{"{0} {1}", "{1} {0}"}
	thatOtherIs    = Phrase{"{0} {1}", "that {0} is {1}"}
	thatOtherDoes  = Phrase{"{0} {1}", "that {0} {1}"}
	thatDid        = Phrase{"{0} {1}", "that {1} {0}"}
	whoseRoleIs    = Phrase{"{1:이/가} {0}인", "whose {1} is {0}"}
	beingRoleOf    = Phrase{"{0}의 {1}인", "listed as the {1} of {0}"}
	datedBy        = Phrase{"{0} 기준 {1}", "with {0} {1}"}
	ofOther        = Phrase{"{0}의", "of {0}"}
	withOther      = Phrase{"{0:이/가} 있는", "with {0}"}
	byWayOf        = Phrase{"({0} 기준)", "(by “{0}”)"}
	withNone       = Phrase{"{0:이/가} 없는", "with no {0}"}
	unrelatedTo    = Phrase{"{0:과/와} 무관한", "not linked to {0}"}
	withCount      = Phrase{"{0:이/가} {1}인", "with {1} {0}"}
	withFigure     = Phrase{"{0:이/가} {1}인", "where {0} is {1}"}
	anyValue       = Phrase{"{0:이/가} 있는", "{0} set"}
	withFilters    = Phrase{"{0}", "with {0}"}
	inRange        = Phrase{"{0:이/가} {1} 이상 {2} 이하인", "{0} from {1} to {2}"}
	notByRelation  = Phrase{"{0} {1:이/가} 아닌", "not {1} {0}"}
	whoseIsNot     = Phrase{"{0:이/가} {1:이/가} 아닌", "whose {0} is not {1}"}
	roleOf         = Phrase{"{0}의 {1}", "{1} of {0}"}
	superior       = Phrase{"상사", "manager"}
	subordinates   = Phrase{"직속 부하", "direct reports"}
	whoseRoleHas   = Phrase{"{1}의 {0}", "whose {1} has {0}"}
	whoseRoleAmong = Phrase{"{1:이/가} {0}인", "whose {1} is one of the {0}"}
	withAny        = Phrase{"{0:이/가} 있는", "with any {0}"}
	asPart         = Phrase{"({0} 기준)", "(as {0})"}
	through        = Phrase{"({0} 기준)", "(through {0})"}
	withEither     = Phrase{"{0}", "with either {0}"}
	exactly        = Phrase{"{0}", "exactly {0}"}

	filterPhrases = map[query.Op]Phrase{
		query.Equal:      {"{0:이/가} {1}인", "{0} {1}"},
		query.NotEqual:   {"{0:이/가} {1:이/가} 아닌", "{0} other than {1}"},
		query.Contains:   {"{0}에 {1:이/가} 들어 있는", "{0} containing {1}"},
		query.StartsWith: {"{0:이/가} {1:으로/로} 시작하는", "{0} starting with {1}"},
		query.EndsWith:   {"{0:이/가} {1:으로/로} 끝나는", "{0} ending with {1}"},
		query.Missing:    {"{0:이/가} 없는", "no {0}"},
		query.In:         {"{0:이/가} {1}인", "{0} {1}"},
		query.NotIn:      {"{0:이/가} {1:이/가} 아닌", "{0} other than {1}"},
		query.AtLeast:    {"{0:이/가} {1} 이상인", "{0} at least {1}"},
		query.Above:      {"{0:이/가} {1:을/를} 넘는", "{0} over {1}"},
		query.AtMost:     {"{0:이/가} {1} 이하인", "{0} at most {1}"},
		query.Below:      {"{0:이/가} {1} 미만인", "{0} under {1}"},
	}
	dateFilterPhrases = map[query.Op]Phrase{
		query.AtLeast: {"{0:이/가} {1}부터인", "{0} from {1}"},
		query.Above:   {"{0:이/가} {1}보다 늦은", "{0} after {1}"},
		query.AtMost:  {"{0:이/가} {1}까지인", "{0} up to {1}"},
		query.Below:   {"{0:이/가} {1}보다 이른", "{0} before {1}"},
	}
	// deniedPhrases are for the tests that have no opposite among the comparisons.
	deniedPhrases = map[query.Op]Phrase{
		query.Contains:   {"{0}에 {1:이/가} 들어 있지 않은", "{0} not containing {1}"},
		query.StartsWith: {"{0:이/가} {1:으로/로} 시작하지 않는", "{0} not starting with {1}"},
		query.EndsWith:   {"{0:이/가} {1:으로/로} 끝나지 않는", "{0} not ending with {1}"},
	}
	// eventPhrases are English for a year that is named for its event: "founded before 1850".
	eventPhrases = map[query.Op]Phrase{
		query.Equal: {en: "{0} in {1}"}, query.In: {en: "{0} in {1}"},
		query.Above: {en: "{0} after {1}"}, query.AtLeast: {en: "{0} in or after {1}"},
		query.Below: {en: "{0} before {1}"}, query.AtMost: {en: "{0} in or before {1}"},
	}
	boundPhrases = map[query.Op]Phrase{
		query.NotEqual: {"{0} 이외", "other than {0}"},
		query.NotIn:    {"{0} 이외", "other than {0}"},
		query.Missing:  {"값 없음", "missing"},
		query.AtLeast:  {"{0} 이상", "at least {0}"},
		query.Above:    {"{0} 초과", "more than {0}"},
		query.AtMost:   {"{0} 이하", "at most {0}"},
		query.Below:    {"{0} 미만", "under {0}"},
	}
)

// clauseEnding is how a Korean clause ends before its noun, before "and" and before "or".
type clauseEnding struct{ beforeNoun, and, or string }

// possessiveEnding changes only before "or".
var possessiveEnding = clauseEnding{beforeNoun: "의", or: "의 것이거나"}

// clauseEndings are tried in order.
var clauseEndings = []clauseEnding{
	{"아닌", "아니고", "아니거나"}, {"인", "이고", "이거나"}, {"같은", "같고", "같거나"}, {"있는", "있고", "있거나"}, {"없는", "없고", "없거나"},
	{"넘는", "넘고", "넘거나"}, {"시작하는", "시작하고", "시작하거나"}, {"끝나는", "끝나고", "끝나거나"}, {"무관한", "무관하고", "무관하거나"},
	{"않은", "않고", "않거나"}, {"않는", "않고", "않거나"}, {"늦은", "늦고", "늦거나"}, {"이른", "이르고", "이르거나"},
}

// rankWords are the adjectives for the first in one direction of a ranking, by what is ranked.
type rankWords struct{ number, date, count, textOrder Phrase }

// Figures and lists.
var (
	countOf          = Phrase{"{0} 수", "the number of {0}"}
	figureIs         = Phrase{"{0:은/는} {1}입니다.", "{0} is {1}."}
	noFigure         = Phrase{"해당하는 값이 없어 {0:은/는} 낼 수 없습니다.", "There are no values from which to take {0}."}
	thereAre         = Phrase{"{0:은/는} {1}입니다.", "There are {1} {0}."}
	thereAreKinds    = Phrase{en: "There are {2} different {1} among {0}."}
	thereIsOne       = Phrase{"{0:은/는} {1}입니다.", "There is {1} {0}."}
	thereAreNone     = Phrase{"{0:은/는} 없습니다.", "There are no {0}."}
	isAmong          = Phrase{"{0:은/는} {1}입니다.", "{0} is one of the {1}."}
	isNotAmong       = Phrase{"{0:은/는} {1:이/가} 아닙니다.", "{0} is not one of the {1}."}
	yes              = Phrase{"네, {0}", "Yes, {0}"}
	no               = Phrase{"아니요, {0}", "No, {0}"}
	insteadIs        = Phrase{"{0:은/는} {1}입니다.", "The {0} is {1}."}
	itExists         = Phrase{"{0:을/를} 찾았습니다.", "I found {0}."}
	found            = Phrase{"{0} {1:을/를} 찾았습니다.", "I found the {0} {1}."}
	attributeIs      = Phrase{"{0}의 {1:은/는} {2}입니다.", "The {1} of {0} is {2}."}
	attributesAre    = Phrase{en: "The {1} of {0} are {2}."}
	attributeIsNot   = Phrase{"{0}의 {1:은/는} {2:이/가} 아닙니다.", "The {1} of {0} is not {2}."}
	attributeMissing = Phrase{"{0}의 {1:은/는} 데이터에 없습니다.", "The graph holds no {1} for {0}."}
	byGroup          = Phrase{"{0}별: {1}.", "By {0}: {1}."}
	groupFigure      = Phrase{"{0} {1}", "{0} ({1})"}
	headed           = Phrase{"{0}: {1}.", "{0}: {1}."}
	firstFew         = Phrase{"{0} {1}", "the first {1} {0}"}

	descending = rankWords{Phrase{"큰", "highest"}, Phrase{"늦은", "latest"}, Phrase{"많은", "most"}, Phrase{"내림차순", "in descending order"}}
	ascending  = rankWords{Phrase{"작은", "lowest"}, Phrase{"이른", "earliest"}, Phrase{"적은", "fewest"}, Phrase{"오름차순", "in ascending order"}}

	bucketWords = map[query.Bucket]Phrase{
		query.Day:     {"일", "day"},
		query.Week:    {"주", "week"},
		query.Month:   {"월", "month"},
		query.Quarter: {"분기", "quarter"},
		query.Year:    {"연도", "year"},
	}
)

// What is said beside an answer, or in place of one.
var (
	Meets       = Phrase{"기준({0})을 충족합니다.", "That meets the threshold of {0}."}
	FallsShort  = Phrase{"기준({0})을 충족하지 않습니다.", "That does not meet the threshold of {0}."}
	ReadAs      = Phrase{"{0}의 기준은 {1}입니다.", "Here {0} means {1}."}
	Unplaced    = Phrase{"{0:과/와} {1:을/를} 잇는 행 가운데 {2}건은 가리키는 대상이 없어 연결하지 못했습니다.", "Of the rows that link {0} to {1}, {2} could not be placed, as what they point at is not in the data."}
	Planned     = Phrase{"실행하지 않고 계획만 세웠습니다: {0}.", "Planned and not run: {0}."}
	NameNeeded  = Phrase{"{0:이/가} 무엇을 가리키는지 알 수 없어 이름이 필요합니다.", "I cannot tell what {0} refers to, so I need a name."}
	CannotApply = Phrase{"{0:은/는} 적용할 수 없어 답하지 않았습니다.", "I cannot apply {0}, so I have given no figure."}
	CanOffer    = Phrase{"대신 {0:을/를} 알려 드릴까요?", "Shall I give you {0} instead?"}
	DetailsOf   = Phrase{"{0}의 기본 정보", "the details of {0}"}
	Found       = itExists
	NotFound    = Phrase{"{0:을/를} 찾지 못했습니다.", "I could not find {0}."}
)
