package lang

import (
	_ "embed" // for the word list
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"grounder/internal/text"
)

//go:embed wordlists/english.txt
var englishWordList string

// englishFunctionWords are the closed classes, and the verbs that open a request. Apostrophes are left out.
const englishFunctionWords = `a about above after again against all also am an and another any anyone anything are arent
as at be because been before being below between both but by can cannot cant could couldnt did didnt do does doesnt
doing dont during each either else ever every few find for from get give had has hasnt have havent having he hello her
here hers hey hi him his how i if im in into is isnt it its ive just know let list many may me might more most much must
my near need neither no none nor not now of off ok okay on once one only onto or other our ours out over per please
shall she should show since so some something still such tell than thank thanks that the their theirs them then there
these they this those through to too under until up upon us very via want was wasnt we were werent what when where
whether which while who whom whose why will with within without wont would wouldnt yes yet you your yours`

// englishEndings restore the regular forms that the list leaves out: an ending, and what it replaced.
var englishEndings = [][2]string{
	{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ing", ""}, {"ing", "e"},
}

// shortestEnglishStem keeps "Ted" and "Bing" from being read as inflections.
const shortestEnglishStem = 3

var englishUsages = sync.OnceValue(func() map[string]Usage {
	lists := sections(englishWordList)
	usages := map[string]Usage{}
	for usage, words := range [][]string{
		Rare: lists["rare"], Frequent: lists["frequent"], Function: strings.Fields(englishFunctionWords),
	} {
		for _, word := range words {
			usages[word] = Usage(usage)
		}
	}
	return usages
})

func englishUsage(word string) Usage {
	word = text.Fold(strings.TrimSuffix(strings.ToLower(word), "'s"))
	// Two endings can stack, as in "book-ing-s".
	return inflectedUsage(word, 2)
}

func inflectedUsage(word string, endings int) Usage {
	usage := englishUsages()[word]
	if endings == 0 {
		return usage
	}
	for _, ending := range englishEndings {
		stem, found := strings.CutSuffix(word, ending[0])
		if stem += ending[1]; found && len(stem) >= shortestEnglishStem {
			usage = max(usage, min(inflectedUsage(stem, endings-1), Frequent))
		}
	}
	return usage
}

// neverAfterArticle are the function words that "the" cannot stand before.
var neverAfterArticle = newSet(`who, whom, whose, what, which, where, when, why, how, he, she, it, we, they, them, us, you, me, the, that, this, yes`)

// FollowsArticle reports whether a word can come after "the" outside a name.
func FollowsArticle(word string) bool { return !neverAfterArticle[strings.ToLower(word)] }

// TitleCased reports whether a word is a capital and then lower case, and is no form of "I".
func TitleCased(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	second, _ := utf8.DecodeRuneInString(word[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}

// IsAbbreviation reports whether a word is two or three Latin capitals.
func IsAbbreviation(word string) bool {
	const shortest, longest = 2, 3
	return shortest <= len(word) && len(word) <= longest && !strings.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' })
}
