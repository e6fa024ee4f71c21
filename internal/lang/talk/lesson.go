package talk

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// teaching is one language's ways to speak of words. Each string is a regular expression, matched whatever the case.
type teaching struct {
	// Openers and closers may stand round any of the rest. The firm ones ask for something to be kept.
	opener, firmOpener, closer, firmCloser string
	frames                                 []frame
	// keeps, lists, dropsAll and undoes are whole sentences. drops, asksMeaning and askable have a group, for the word or the topic.
	keeps, lists, dropsAll, undoes, drops, asksMeaning, askable string
	// signs are pieces of those sentences that hold no wordCue, and copulas those of a plain statement, both in lower case.
	signs, copulas []string
}

// frame is a way to say what a word means: lead, word, link, meaning, tail.
type frame struct {
	lead, link, tail string
	force            Force
	// reversed has the meaning first.
	reversed bool
	// coined takes no everyday word, which would more likely go on with the sentence: "I will call X later".
	coined bool
	// firmly counts only beside a firm opener or closer, and bounds only with a number.
	firmly, bounds bool
}

// Force is how surely a sentence is meant to teach.
type Force uint8

// The forces.
const (
	// States could be any statement: "X is Y".
	States Force = iota
	// Recalls is a statement that is to be kept: "remember that X is Y".
	Recalls
	// Explains may only be about the matter in hand: "by X I mean Y".
	Explains
	// Teaches can be nothing else: "when I say X I mean Y".
	Teaches
)

type compiledFrame struct {
	frame
	lead, link, tail *regexp.Regexp
}

var (
	teachings = []teaching{englishTeaching, koreanTeaching}

	anyOpener      = either(`^(?:%)[,:]? +`, func(t teaching) string { return t.opener })
	anyFirmOpener  = either(`^(?:%)[,:]? +`, func(t teaching) string { return t.firmOpener })
	anyCloser      = either(`[,.]? (?:%)$`, func(t teaching) string { return t.closer })
	anyFirmCloser  = either(`,?(?:%)$`, func(t teaching) string { return t.firmCloser })
	anyKeeps       = either(`^(?:%)$`, func(t teaching) string { return t.keeps })
	anyLists       = either(`^(?:%)$`, func(t teaching) string { return t.lists })
	anyDropsAll    = either(`^(?:%)$`, func(t teaching) string { return t.dropsAll })
	anyDrops       = either(`^(?:%)$`, func(t teaching) string { return t.drops })
	anyUndoes      = either(`^(?:%)$`, func(t teaching) string { return t.undoes })
	anyAsksMeaning = either(`^(?:%)$`, func(t teaching) string { return t.asksMeaning })
	anyAskable     = either(`^(?:%)$`, func(t teaching) string { return t.askable })
	frames         = compileFrames()
)

func pattern(around, inner string) *regexp.Regexp {
	return regexp.MustCompile("(?i)" + strings.Replace(around, "%", strings.NewReplacer("\n", "", "\t", "").Replace(inner), 1))
}

func either(around string, of func(teaching) string) *regexp.Regexp {
	var all []string
	for _, t := range teachings {
		all = append(all, of(t))
	}
	return pattern(around, strings.Join(all, "|"))
}

func compileFrames() (all []compiledFrame) {
	for _, t := range teachings {
		for _, f := range t.frames {
			all = append(all, compiledFrame{f, pattern(`^(?:%)`, f.lead), pattern(`(?:%)`, f.link), pattern(`(?:%)$`, f.tail)})
		}
	}
	return all
}

// SpeaksOfWords reports whether the line may teach, list or drop words. It is cheap, and spares any other line the patterns.
func (l Line) SpeaksOfWords() bool {
	defines := Article.starts(l.ts, 0) && l.Has(means) && strings.ContainsAny(l.Text, "0123456789")
	return defines || l.ts.holds(wordCue) || l.Has(Forget) || l.shows(func(t teaching) []string { return t.signs })
}

// MayState reports whether the line may be a plain "X is Y", which teaches only if X is nothing yet.
func (l Line) MayState() bool {
	return !l.Questioned() && l.shows(func(t teaching) []string { return t.copulas }) && !l.Asks() && !l.AsksForData()
}

func (l Line) shows(pieces func(teaching) []string) bool {
	lower := strings.ToLower(l.Text)
	return slices.ContainsFunc(teachings, func(t teaching) bool {
		return slices.ContainsFunc(pieces(t), func(piece string) bool { return strings.Contains(lower, piece) })
	})
}

// core returns the line without its openers and its last marks.
func (l Line) core() (core string, firm bool) {
	core = strings.TrimRight(strings.Join(strings.Fields(strings.ReplaceAll(l.Text, "’", "'")), " "), " .!?~,;")
	for before := ""; before != core; {
		before = core
		core = anyCloser.ReplaceAllString(anyOpener.ReplaceAllString(core, ""), "")
		if rest := anyFirmOpener.ReplaceAllString(core, ""); rest != core && !anyKeeps.MatchString(core) {
			core, firm = rest, true
		}
	}
	return core, firm
}

func (l Line) is(sentence *regexp.Regexp) bool {
	core, _ := l.core()
	return sentence.MatchString(core)
}

// AsksToKeep reports whether the line only asks that the last answer be remembered.
func (l Line) AsksToKeep() bool { return l.is(anyKeeps) }

// AsksWhatWasTaught reports whether the line only asks for the words that were taught.
func (l Line) AsksWhatWasTaught() bool { return l.is(anyLists) }

// AsksToForgetAll reports whether the line only asks that all taught words be forgotten.
func (l Line) AsksToForgetAll() bool { return l.is(anyDropsAll) }

// Dropped returns the X of "forget X", or "".
func (l Line) Dropped() string { return l.group(anyDrops) }

// Undoes reports whether the line only takes back what was last said.
func (l Line) Undoes() bool { return l.is(anyUndoes) }

// AskedMeaning returns the X of "what does X mean?", or "".
func (l Line) AskedMeaning() string { return l.group(anyAsksMeaning) }

// Askable returns the X of "what can I ask about X?", or "".
func (l Line) Askable() string { return l.group(anyAskable) }

func (l Line) group(sentence *regexp.Regexp) string {
	core, _ := l.core()
	if found := sentence.FindStringSubmatch(core); found != nil {
		return unquoted(strings.Join(found[1:], ""))
	}
	return ""
}

// Definition is one way to read a line as saying what a word means.
type Definition struct {
	Word, Meaning string
	Force         Force
	// Bounds says that the meaning must be a number.
	Bounds bool
	// Idle is a cut that teaches nothing. If it fits best, the line is no lesson: "I will call X the day after".
	Idle bool
}

// Definitions returns each way to cut the line into a word and its meaning, the likeliest first. Only the domain can tell which is meant.
func (l Line) Definitions() (all []Definition) {
	core, firm := l.core()
	rest := strings.TrimRight(anyFirmCloser.ReplaceAllString(core, ""), " .")
	closed := rest != core
	if core = rest; l.Questioned() && !firm && !closed && !anyCloser.MatchString(strings.TrimRight(l.Text, "? ")) {
		return nil
	}
	for _, f := range frames {
		switch {
		case f.firmly && !firm && !closed:
			continue
		case f.firmly:
		case f.force == States && firm != closed:
			f.force = Recalls
		case firm || closed:
			f.force = Teaches
		}
		all = append(all, f.definitions(core)...)
	}
	return all
}

func (f compiledFrame) definitions(core string) (all []Definition) {
	lead, tail := f.lead.FindStringIndex(core), f.tail.FindStringIndex(core)
	if lead == nil || tail == nil || lead[1] >= tail[0] {
		return nil
	}
	body := core[lead[1]:tail[0]]
	for _, link := range f.link.FindAllStringIndex(body, mostLinks) {
		words, meanings := lessCopula(body[:link[0]], body[link[0]:]), lessCopula(body[link[1]:], core[tail[0]:])
		if f.reversed {
			words, meanings = meanings, words
		}
		word := words[0]
		if len(words) > 1 && !lang.Common(word) && !strings.Contains(word, " ") && lang.Common(words[1]) {
			word = words[1]
		}
		first, _, _ := strings.Cut(word, " ")
		everyday := word == strings.ToLower(word) && lang.UsageOf(first) != lang.Unlisted && !strings.ContainsAny(body, `"“‘'`)
		if word == "" || overruns(word) {
			continue
		}
		for _, meaning := range slices.DeleteFunc(meanings, func(meaning string) bool { return meaning == "" }) {
			all = append(all, Definition{Word: word, Meaning: meaning, Force: f.force, Bounds: f.bounds, Idle: f.coined && f.force < Teaches && everyday})
		}
	}
	return all
}

// overruns reports whether a word has taken in a piece of its frame, or a whole lesson before its own.
func overruns(word string) bool {
	if stop := sentenceStop.FindStringIndex(word); stop != nil && len(Read(word[:stop[0]]).Definitions()) > 0 {
		return true
	}
	return strings.HasSuffix(word, quotative)
}

var sentenceStop = regexp.MustCompile(`[.!;] `)

// Describing returns a noun with some words that are said of it: "one that weighs over 5" gives "parcel that weighs over 5".
func Describing(noun, words string) string {
	words = standIn.ReplaceAllString(words, "")
	if text.HasHangul(words) {
		return words + " " + noun
	}
	if first, _, _ := strings.Cut(words, " "); lang.UsageOf(first) != lang.Function {
		noun += " " + relative
	}
	return noun + " " + words
}

// mostLinks bounds the places at which one frame cuts a line.
const mostLinks = 4

func unquoted(words string) string { return strings.Trim(words, ` ,:"'“”‘’「」`+"`") }

// lessCopula returns some words without and then with the 이 that ends them, if that may belong to what follows: 쌀집이 before 라고.
func lessCopula(words, following string) []string {
	stem, ends := strings.CutSuffix(words, copula)
	if last, _ := utf8.DecodeLastRuneInString(stem); !ends || !afterCopula.MatchString(following) || text.IsSyllable(last) && lang.Attach(stem, copulaParticle) != words {
		return []string{unquoted(words)}
	}
	return []string{unquoted(stem), unquoted(words)}
}

// SameVague reports whether a vague word, as it stands in a question, is one that was taught: 큰 of 크다, "whales" of "whale".
func SameVague(said, taught string) bool {
	said, taught = vagueRoot(said), vagueRoot(taught)
	return taught != "" && (said == taught || said == taught+"s" || said+"s" == taught || said == lang.Plural(taught))
}

func vagueRoot(word string) string {
	word = text.Fold(word)
	if root := adjectiveEnding.ReplaceAllString(word, "$1"); root != word {
		return root
	}
	// 무거운 is of 무겁다.
	stem, softened := strings.CutSuffix(word, softenedEnding)
	if last, size := utf8.DecodeLastRuneInString(stem); softened && text.IsSyllable(last) {
		initial, vowel, _ := text.Split(last)
		return stem[:len(stem)-size] + string(text.Join(initial, vowel, softenedCoda))
	}
	last, size := utf8.DecodeLastRuneInString(word)
	if text.IsSyllable(last) {
		if initial, vowel, final := text.Split(last); final == adnominalCoda {
			return word[:len(word)-size] + string(text.Join(initial, vowel, 0))
		}
	}
	return word
}
