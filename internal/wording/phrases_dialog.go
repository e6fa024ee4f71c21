package wording

// Questions about names.
var (
	WhichOne        = Phrase{"{0:은/는} 어느 {1:을/를} 말씀하시나요?", "Which {1} do you mean by {0}?"}
	WhichValue      = Phrase{"{0}에 해당하는 {1:이/가} {2}개입니다. 어느 {3}인가요? 목록에 없어도 입력하시면 됩니다.", "{0} could be any of {2} {1}. Which {3}? You can type one that is not listed."}
	Indistinct      = Phrase{"{0}에 해당하는 {1:이/가} {2}개인데, 데이터에는 더 구별할 정보가 없습니다. 번호로 고르시거나 ‘모두’라고 말씀해 주세요.", "{0} could be any of {2} {1}, and nothing else in the graph tells them apart. Pick one by its number, or say “all”."}
	IsItThis        = Phrase{"{0:은/는} {1:을/를} 말씀하시나요? 데이터로는 확인되지 않습니다.", "By {0}, do you mean {1}? The graph does not confirm it."}
	Conflict        = Phrase{"{0:은/는} 데이터와 맞지 않습니다. 데이터에는 다음과 같이 되어 있습니다. 이 {1:이/가} 맞나요?", "{0} does not fit what the graph holds, which is below. Is this the {1} you mean?"}
	DidYouMean      = Phrase{"혹시 {0:을/를} 말씀하셨나요?", "Did you mean {0}?"}
	OneOfThese      = Phrase{"혹시 다음 중 하나인가요?", "Did you mean one of these?"}
	Match           = Phrase{"항목", "match"}
	Matches         = Phrase{"항목", "matches"}
	Kind            = Phrase{"종류", "kind"}
	Settled         = Phrase{"{0:으로/로} 확인했습니다.", "Got it: {0}."}
	FitsNobody      = Phrase{"{0}에 맞는 후보는 없습니다.", "None of them fits {0}."}
	FitsAll         = Phrase{"{0}에는 후보가 모두 해당합니다.", "{0} fits all of them."}
	NoneOfThem      = Phrase{"그 밖에 {0}에 해당하는 것은 찾지 못했습니다. 다른 이름으로 말씀해 주세요.", "I have no other match for {0}. Is there another name for it?"}
	TooMany         = Phrase{"한 번에 {0}개까지만 함께 답할 수 있습니다.", "I can answer for at most {0} at once."}
	NotRead         = Phrase{"답을 알아듣지 못했습니다.", "I did not catch an answer in that."}
	ForgotOutdated  = Phrase{"데이터의 정의가 바뀌어 {0}에 대해 정한 내용을 기억에서 지웠습니다.", "The data's definitions have changed, so I have forgotten what we settled about {0}."}
	RequestOutdated = Phrase{"데이터의 정의가 바뀌어 이전 질문을 이어 갈 수 없습니다. 필요하시면 다시 물어봐 주세요.", "The data's definitions have changed, so I cannot go on with your last request. Please ask it again if you still need it."}
	Gone            = Phrase{"{0:은/는} 더 이상 데이터에 없어 기억에서 지웠습니다.", "{0} is no longer in the graph, so I have forgotten it."}
	Namesake        = Phrase{"이번 {0:은/는} 앞서 말씀하신 것과 다른 것으로 봅니다.", "I take this {0} to be another than the last one."}
	Contradicts     = Phrase{"앞서 {0:을/를} {1:으로/로} 기억했지만 이번 말씀과 맞지 않아 지웠습니다.", "I had {0} down as {1}, which does not fit what you say now, so I have forgotten that."}
)

// Questions about thresholds, relations, intents and slots.
var (
	AskThreshold = Phrase{"{0}의 기준을 {1} {2:으로/로} 볼까요? 다른 숫자를 말씀하셔도 됩니다.", "Shall I take {0} to mean that {1} is {2}? You can give another number."}
	NotABound    = Phrase{"{0:은/는} 이 기준으로 쓸 수 없습니다.", "{0} cannot serve as this threshold."}
	GiveNumber   = Phrase{"원하시는 기준을 숫자로 알려 주세요.", "Tell me the number that you want."}
	dataLooks    = Phrase{"보통은 {0}이고, 이 기준이면 {1} {2} 중 {3:이/가} 해당합니다.", "The typical value is {0}, and {3} of {2} {1} would pass."}
	WhichRoute   = Phrase{"어느 관계를 기준으로 할까요?", "Which relation do you mean?"}
	WhichSense   = Phrase{"{0:은/는} 어느 쪽을 말씀하시나요?", "Which do you mean by {0}?"}
	Sense        = Phrase{"{0} {1}", "{0} {1}"}
	WhichIntent  = Phrase{"어느 쪽을 도와드릴까요?", "Which of these do you need?"}
	WhichSlot    = Phrase{"어느 {0}인가요?", "Which {0} is it?"}
	NameSlot     = Phrase{"어느 {0}인가요? 이름을 알려 주세요.", "Which {0} is it? Please give its name."}
	CodeSlot     = Phrase{"어느 {0}인가요? {0} 번호를 알려 주세요.", "Which {0} is it? Please give its number."}
	FieldSlot    = Phrase{"{0:을/를} 알려 주세요.", "Please tell me the {0}."}
	Yes          = Phrase{"네", "Yes"}
	No           = Phrase{"아니요", "No"}
)

// vagueStems give the dictionary form of a Korean vague word, to quote in place of its inflection.
var vagueStems = [][2]string{{"많", "많다"}, {"적", "적다"}}

// denials turn a sentence round.
var denials = []string{"no", "not", "none", "never", "cannot", "없", "않", "아니", "아닌", "못"}

// Example questions.
var (
	exampleCount = Phrase{"{0}의 {1} 수는?", "How many {1} does {0} have?"}
	exampleList  = Phrase{"{0}의 {1} 보여줘", "Show the {1} of {0}"}
	exampleTop   = Phrase{"{1:이/가} 가장 많은 {0:은/는}?", "Which {0} has the most {1}?"}
	exampleAll   = Phrase{"전체 {0} 수는?", "How many {0} are there in all?"}
)

// Repair and small talk.
var (
	SetAside    = Phrase{"앞의 질문은 접어 두겠습니다.", "I have set the earlier question aside."}
	Stopped     = Phrase{"알겠습니다. 여기서 멈추겠습니다.", "All right, I have stopped."}
	StartedOver = Phrase{"처음부터 다시 시작합니다. 기억하던 내용은 모두 지웠습니다.", "Starting over. I have forgotten what we had settled."}
	Hello       = Phrase{"안녕하세요.", "Hello."}
	Welcome     = Phrase{"도움이 되었다면 다행입니다.", "You are welcome."}
	Forgot      = Phrase{"{0}의 뜻은 잊었습니다.", "I have forgotten what {0} meant."}
	NothingOpen = Phrase{"지금은 답을 기다리는 질문이 없습니다.", "No question is waiting for an answer."}
	TryAgain    = Phrase{"그럼 다른 말로 다시 말씀해 주세요.", "Then please put it another way."}
	Unchanged   = Phrase{"무엇을 바꿀지 알아듣지 못했습니다. 바꿀 이름, 기간, 조건을 말씀하시거나 질문을 다시 해 주세요.", "I could not tell what to change. Give the name, period or filter that you meant, or ask the question again."}
	OutOfScope  = Phrase{"그건 도와드릴 수 없습니다.", "That is not something I can help with."}
	canAnswer   = Phrase{"{0}에 관한 질문에 답할 수 있습니다.", "I can answer questions about {0}."}
	canHelp     = Phrase{"다음 요청도 받습니다: {0}.", "You can ask about: {0}."}
)

// The wall and the hand-off.
var (
	MentionPerson = Phrase{"어려우시면 상담원에게 연결해 드릴 수도 있습니다.", "If this is hard to answer, a person can take over."}
	OfferPerson   = Phrase{"제가 계속 같은 곳에서 막히고 있습니다. 상담원 연결을 원하시면 ‘상담원’이라고 말씀해 주세요.", "I keep getting stuck at the same point. Say “agent” and I will hand you to a person."}
	HandingOff    = Phrase{"상담원에게 넘기겠습니다. 다음 내용을 함께 전달합니다.", "I am handing this to a person, with this note."}
	WithPerson    = Phrase{"이 대화는 상담원에게 넘어갔습니다. 새로 시작하려면 ‘처음부터 다시’라고 말씀해 주세요.", "This conversation is with a person now. Say “start over” to begin again."}

	BlockedRequest = Phrase{"요청 {0:을/를} 끝내지 못했습니다.", "The request {0} could not be finished."}
	BlockedPerson  = Phrase{"사용자가 상담원을 요청했습니다.", "The user asked for a person."}
	BlockedIntent  = Phrase{"요청 {0:은/는} 상담원만 처리할 수 있습니다.", "Only a person may handle the request {0}."}
	BlockedAction  = Phrase{"{0:이/가} {1}번 실패했습니다.", "The {0} has failed {1} times."}
	TriedAsking    = Phrase{"아래 질문을 {0}번 했습니다", "the question below, asked {0} time(s)"}
	TriedReply     = Phrase{"사용자의 말: {0}", "the user said {0}"}
	TriedRun       = Phrase{"{0}번째 시도: {1}", "Attempt {0}: {1}"}
	UnknownCause   = Phrase{"보고된 원인 없음", "none was reported"}
	KnownFact      = Phrase{"{0} = {1}", "{0} = {1}"}
	KnownBound     = Phrase{"기준 {0}", "threshold {0}"}
	AskNeed        = Phrase{"무엇을 도와드리면 될까요?", "What does the user need?"}
	AskProceed     = Phrase{"이 요청을 진행할까요?", "Should this request go ahead?"}
	AskRetry       = Phrase{"원인을 해결한 뒤 직접 처리할까요?", "Should a person mend the cause and do it by hand?"}
	ChangeNothing  = Phrase{"아무것도 바꾸지 않고 사용자에게 확인합니다.", "Change nothing, and check with the user."}
	SummaryBlocked = Phrase{"막힌 점: {0}", "Blocked: {0}"}
	SummaryTried   = Phrase{"시도한 것: {0}", "Tried: {0}"}
	SummaryKnown   = Phrase{"확인된 것: {0}", "Known: {0}"}
	SummaryCause   = Phrase{"추정 원인: {0}", "Believed cause: {0}"}
	SummaryAsk     = Phrase{"질문: {0}", "Question: {0}"}
	SummaryDefault = Phrase{"기본값: {0}", "Default: {0}"}
)
