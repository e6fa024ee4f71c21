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
	// keeps, lists and dropsAll are whole sentences. drops and askable have a group, for the word and for the topic.
	keeps, lists, dropsAll, drops, askable string
}

// frame is a way to say what a word means: lead, word, link, meaning, tail.
type frame struct {
	lead, link, tail string
	force            Force
	// reversed has the meaning first.
	reversed bool
	// coined takes no everyday word, which would more likely go on with the sentence: "I will call X later".
	coined bool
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

	anyOpener     = either(`^(?:%)[,:]? +`, func(t teaching) string { return t.opener })
	anyFirmOpener = either(`^(?:%)[,:]? +`, func(t teaching) string { return t.firmOpener })
	anyCloser     = either(`[,.]? (?:%)$`, func(t teaching) string { return t.closer })
	anyFirmCloser = either(`,?(?:%)$`, func(t teaching) string { return t.firmCloser })
	anyKeeps      = either(`^(?:%)$`, func(t teaching) string { return t.keeps })
	anyLists      = either(`^(?:%)$`, func(t teaching) string { return t.lists })
	anyDropsAll   = either(`^(?:%)$`, func(t teaching) string { return t.dropsAll })
	anyDrops      = either(`^(?:%)$`, func(t teaching) string { return t.drops })
	anyAskable    = either(`^(?:%)$`, func(t teaching) string { return t.askable })
	frames        = compileFrames()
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
	return defines || l.ts.holds(wordCue) || l.Has(Forget) || strings.Contains(l.Text, "=")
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
		if word == "" || f.coined && f.force < Teaches && everyday {
			continue
		}
		for _, meaning := range slices.DeleteFunc(meanings, func(meaning string) bool { return meaning == "" }) {
			all = append(all, Definition{word, meaning, f.force})
		}
	}
	return all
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
	last, size := utf8.DecodeLastRuneInString(word)
	if text.IsSyllable(last) {
		if initial, vowel, final := text.Split(last); final == adnominalCoda {
			return word[:len(word)-size] + string(text.Join(initial, vowel, 0))
		}
	}
	return word
}
