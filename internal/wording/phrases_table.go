package wording

import (
	"golang.org/x/text/feature/plural"

	"grounder/query"
)

// Columns. A figure's phrase takes the field, and is its label once "the" is cut.
var (
	figurePhrases = map[query.Figure]Phrase{
		query.Count:         {"{0} 값 수", "the number of {0} values"},
		query.CountDistinct: {"서로 다른 {0} 수", "the number of different {0}"},
		query.Sum:           {"{0} 합계", "the total {0}"},
		query.Average:       {"{0} 평균", "the average {0}"},
		query.Min:           {"{0} 최솟값", "the lowest {0}"},
		query.Max:           {"{0} 최댓값", "the highest {0}"},
		query.Median:        {"{0} 중앙값", "the median {0}"},
	}
	dateFigurePhrases = map[query.Figure]Phrase{
		query.Min: {"가장 이른 {0}", "the earliest {0}"},
		query.Max: {"가장 늦은 {0}", "the latest {0}"},
	}
	// summedTotal is for an attribute that is itself called a total.
	summedTotal = Phrase{"{0} 합계", "the summed {0}"}

	figureOf    = Phrase{"{1} {0}", "{0} of {1}"}
	fieldOf     = Phrase{"{1}의 {0}", "{0} of {1}"}
	figuresFor  = Phrase{"{1}의 {0}", "{0} for {1}"}
	theThing    = Phrase{"{0}", "the {0}"}
	bucketOf    = Phrase{"{1} {0}", "{0} of {1}"}
	matching    = Phrase{"해당 {0}", "matching {0}"}
	bareCount   = Phrase{"수", "number"}
	shareAmong  = Phrase{"{1} 중 {0}의 비율", "the share of {0} among {1}"}
	shareIn     = Phrase{"{1}에서 {0:이/가} 차지하는 비율", "the share of {0} in {1}"}
	shareOfAll  = Phrase{"{0} 비중", "the share of {0}"}
	growthOf    = Phrase{"{1} 대비 {0} 증감률", "the growth in {0} against {1}"}
	those       = Phrase{"{0} 것", "those {0}"}
	difference  = Phrase{"{0}에서 {1:을/를} 뺀 값", "{0} minus {1}"}
	quotient    = Phrase{"{0:을/를} {1:으로/로} 나눈 값", "{0} divided by {1}"}
	keyOf       = Phrase{"{0} ID", "{0} ID"}
	allFields   = Phrase{"기본 정보", "details"}
	percentSign = "%"
)

// Questions as a whole.
var (
	groupedBy    = Phrase{"{1}별 {0}", "{0} by {1}"}
	amongAll     = Phrase{"{1} 중 {0}", "{0} among {1}"}
	takenOver    = Phrase{"{1} 기준 {0}", "{0}, among {1}"}
	thoseWith    = Phrase{en: "those {0}"}
	onlyThose    = Phrase{en: "only {0}"}
	theDifferent = Phrase{en: "the different {0}"}
	common       = Phrase{"{0}", "{0} common"}
	oldest       = Phrase{en: "oldest"}
	youngest     = Phrase{en: "youngest"}
	leastCommon  = Phrase{"적은", "least"}
	extreme      = Phrase{"{1:이/가} {2} {0}", "the {0} with the {2} {1}"}
	utmost       = Phrase{"가장 {0}", "{0}"}
	nthUtmost    = Phrase{"{1}로 {0}", "{1} {0}"}
	soMany       = Phrase{"{0} {1}", "{1} {0}"}
	comingFirst  = Phrase{"{0} 순", "{0} first"}
	byKey        = Phrase{"{0:이/가} {1}", "by {0}, {1}"}
	byText       = Phrase{"{0} {1}", "by {0}, {1}"}
	sorted       = Phrase{"{1:으로/로} 정렬한 {0}", "{0} {1}"}
	sortedAside  = Phrase{"{0}({1})", "{0} {1}"}
	groupsSorted = Phrase{"{0}({1})", "{0}, sorted {1}"}
	inOrderOf    = Phrase{"{0}({1})", "{0}, {1}"}
	outerFigures = map[query.Figure]Phrase{query.Min: {"{0} 최솟값", "minimum {0}"}, query.Max: {"{0} 최댓값", "maximum {0}"}}
	different    = Phrase{"{0}(중복 제외)", "{0}, without repeats"}
	whetherAny   = Phrase{"{0:이/가} 있는지", "whether there are {0}"}
	whetherIs    = Phrase{"{0:이/가} {1}인지", "whether {0} is one of the {1}"}
	whetherMeet  = Phrase{"{0:이/가} {1}인지", "whether {0} is {1}"}
	thenBy       = Phrase{", 같으면 ", ", then "}
	nthOf        = Phrase{"{0} 중 {1}", "the {1} of the {0}"}
	placesOf     = Phrase{"{0} 중 {1}부터 {2}까지", "the {1} to {2} of the {0}"}
	ordinals     = map[plural.Form]Phrase{
		plural.One: {"{0}번째", "{0}st"}, plural.Two: {"{0}번째", "{0}nd"}, plural.Few: {"{0}번째", "{0}rd"}, plural.Other: {"{0}번째", "{0}th"},
	}
	afterFirst = Phrase{"{0} 중 처음 {1}개를 뺀 나머지", "all but the first {1} {0}"}
	inEach     = Phrase{"{1}별로 {0}", "{0}, for each {1}"}
	withTies   = Phrase{"{0}(동률 포함)", "{0}, with ties"}
)

// Sentences about a table.
var (
	labelIs      = Phrase{"{0:은/는} {1}", "the {0} is {1}"}
	labelsAre    = Phrase{en: "the {0} are {1}"}
	statement    = Phrase{"{0}입니다.", "{0}."}
	figuresAre   = Phrase{"{0}의 {1}입니다.", "For {0}, {1}."}
	nothingFound = Phrase{"{0}에 해당하는 것이 없습니다.", "I found nothing for {0}."}
	thereAreSome = Phrase{"{0:이/가} 있습니다.", "there are {0}."}
	soManyTied   = Phrase{"{0} 동률", "{0} tied"}
	tieLeftOut   = Phrase{"마지막 순위와 동률인 {0:은/는} 목록에서 빠졌습니다.", "The list leaves out {0} more tied for its last place."}
	asOfDay      = Phrase{"{0} 기준입니다.", "This is as of {0}."}
	doesNotHold  = Phrase{"조건({0})을 충족하지 않습니다.", "That does not meet the condition ({0})."}
	doesHold     = Phrase{"조건({0})을 충족합니다.", "That meets the condition ({0})."}
)

// Doubts about a sentence.
var (
	WhichReading = Phrase{"어느 뜻으로 물으셨나요?", "Which of these do you mean?"}
	WhichMeaning = Phrase{"{0:은/는} 무엇을 뜻하나요?", "What do you mean by {0}?"}
	IsThisIt     = Phrase{"{0:을/를} 물으신 건가요?", "Do you mean {0}?"}
	assuming     = Phrase{"{0} 보았습니다.", "Taking {0}."}
	takenAs      = Phrase{"{0:은/는} {1:으로/로}", "{0} as {1}"}
	valueOf      = Phrase{"{0} {1}", "{0} {1}"}
)
