package lang

// KoreanVerbs returns the stems of the everyday Korean verbs and adjectives.
func KoreanVerbs() []string { return sections(koreanWordList)["verbs"] }
