package wording

// Words that are learnt.
var (
	Learnt         = Phrase{"앞으로 {0:은/는} {1:으로/로} 알아듣겠습니다.", "From now on I take {0} to mean {1}."}
	LearntForUser  = Phrase{"잊으라고 하실 때까지 기억합니다.", "I will remember that until you tell me to forget it."}
	LearntForNow   = Phrase{"이 대화에서만 기억합니다.", "I can remember that for this conversation only."}
	AsYouTaught    = Phrase{"알려 주신 대로 {0:은/는} {1:으로/로} 보았습니다.", "Taking {0} as {1}, as you taught me."}
	AsAllSay       = Phrase{"등록된 용어에 따라 {0:은/는} {1:으로/로} 보았습니다.", "Taking {0} as {1}, as it is used here."}
	WordYields     = Phrase{"{0:은/는} {1:으로/로} 알고 있지만 이번 말씀과는 맞지 않습니다.", "I know {0} as {1}, which does not fit what you say now."}
	WordDied       = Phrase{"{0:이/가} 가리키던 {1:은/는} 더 이상 데이터에 없어 그 뜻을 잊었습니다.", "{0} meant {1}, which is no longer in the graph, so I have forgotten it."}
	ShadowsName    = Phrase{"{0:은/는} 이미 {1}의 이름입니다. 그래도 {2:으로/로} 알아들을까요?", "{0} is already the name of {1}. Shall I take it to mean {2} all the same?"}
	WhichLesson    = Phrase{"{0:은/는} 어느 뜻으로 기억할까요?", "Which shall I take {0} to mean?"}
	IsThisLesson   = Phrase{"{0:을/를} {1:으로/로} 기억할까요?", "Shall I take {0} to mean {1}?"}
	NotLearnt      = Phrase{"알겠습니다. {0}의 뜻은 바꾸지 않았습니다.", "All right, {0} keeps the meaning that it had."}
	WordReserved   = Phrase{"{0:은/는} 대화에 꼭 필요한 말이라 다른 뜻을 줄 수 없습니다.", "I cannot give {0} another meaning, since I need it to understand you."}
	WordTooLong    = Phrase{"{0}자가 넘는 말은 기억할 수 없습니다.", "I cannot learn a word of over {0} characters."}
	TooManyWords   = Phrase{"단어는 {0}개까지만 기억할 수 있습니다. 먼저 하나를 잊으라고 말씀해 주세요.", "I can keep at most {0} words. Tell me to forget one first."}
	LessonUnread   = Phrase{"{0}의 뜻을 알아듣지 못해 기억하지 않았습니다. 이름, 종류, 속성, 값, 숫자 기준 중 하나로 알려 주세요.", "I have not learnt {0}, since I could not tell what it means. Give one name, type, attribute, value or number."}
	LessonUntimely = Phrase{"{0:은/는} 확인할 것이 있어 아직 기억하지 않았습니다. 이 일이 끝나면 따로 다시 알려 주세요.", "I have not learnt {0}, since I would have to ask about it. Teach me again, by itself, once this is settled."}
	NothingToKeep  = Phrase{"기억할 단어가 없습니다. ‘앞으로 X는 Y라고 기억해 줘’처럼 알려 주세요.", "There is no word to remember. You can say “when I say X I mean Y”."}
	NoWords        = Phrase{"아직 알려 주신 단어가 없습니다.", "You have not taught me any word yet."}
	YourWords      = Phrase{"알려 주신 단어입니다.", "You have taught me these words."}
	WordLine       = Phrase{"\n- {0}: {1}", "\n- {0}: {1}"}
	WordMeans      = Phrase{"{0:은/는} {1:으로/로} 알고 있습니다.", "I take {0} to mean {1}."}
	WordsStay      = Phrase{"따로 알려 주신 단어는 그대로 있습니다. 지우려면 ‘가르친 거 다 잊어’라고 말씀해 주세요.", "The words that you taught me stay, until you say “forget everything I taught you”."}
	ForgotAll      = Phrase{"알려 주신 단어를 모두 잊었습니다.", "I have forgotten all the words that you taught me."}
	NoSuchWord     = Phrase{"{0}의 뜻은 배운 적이 없습니다.", "I have not learnt a meaning for {0}."}
	WordOfAll      = Phrase{"{0:은/는} 모두가 쓰는 용어로 등록되어 있어 관리자만 지울 수 있습니다.", "{0} has a meaning for everyone here, which only an admin can remove."}
	ChoseBefore    = Phrase{"지난번에는 {0:을/를} 고르셨습니다. 같으면 ‘네’라고 답해 주세요.", "Last time you chose {0}; say yes for the same."}
	BoundBefore    = Phrase{"지난번에 정하신 기준입니다.", "That is what you chose last time."}
)

// What can be asked of a type.
var (
	GuideFields    = Phrase{"{0}에 대해 물어볼 수 있는 항목: {1}.", "Of {0} you can ask about: {1}."}
	GuideCount     = Phrase{"{0:은/는} 세거나 목록으로 볼 수 있습니다.", "You can count and list {0}."}
	GuideSamples   = Phrase{"예: {0}", "such as {0}"}
	GuideRelations = Phrase{"\n연결된 것: {0}.", "\nThey are linked to: {0}."}
	GuideWords     = Phrase{"\n업무 용어: {0}.", "\nBusiness words: {0}."}
	GuideExamples  = Phrase{"\n예를 들어: {0}", "\nFor example: {0}"}
	GuideMore      = Phrase{"\n자세한 것은 {0}처럼 물어보세요.", "\nFor more, ask {0}"}
	GuideAsk       = Phrase{"{0}에 대해 뭘 물어볼 수 있어?", "What can I ask about {0}?"}
	ExampleBy      = Phrase{"{1}별 {0} 수는?", "How many {0} are there by {1}?"}
	ExampleAverage = Phrase{"{0}의 평균 {1:은/는}?", "What is the average {1} of {0}?"}
)
