package cue

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// irregular lists English verbs as base, past and participle.
var irregular = split(`write wrote written, sell sold sold, buy bought bought, make made made, take took taken,
	give gave given, send sent sent, pay paid paid, hold held held, lead led led, teach taught taught, run ran run,
	drive drove driven, fly flew flown, sing sang sung, build built built, win won won, lend lent lent, keep kept kept,
	know knew known, speak spoke spoken, leave left left, meet met met, oversee oversaw overseen, draw drew drawn,
	bring brought brought, grow grew grown, ride rode ridden, choose chose chosen, begin began begun, bear bore born,
	see saw seen`)

// Verb holds the spellings that an English verb may have. It overgenerates:
// a spelling that is no word is never typed, so it does no harm.
type Verb struct {
	// Present has the base, -s and -ing forms, Past the past and the participle.
	Present, Past []string
	// Agents are nouns for the one who does it.
	Agents []string
}

// Conjugate gives the spellings of a lower-case English verb from any one of them.
func Conjugate(form string) Verb {
	var verb Verb
	for _, base := range bases(form) {
		stem := strings.TrimSuffix(base, "e")
		doubled := base + base[len(base)-1:]
		verb.Present = append(verb.Present, base, base+"s", base+"es", stem+"ing", doubled+"ing")
		verb.Past = append(verb.Past, stem+"ed", doubled+"ed")
		verb.Agents = append(verb.Agents, stem+"er", stem+"or", doubled+"er")
		if root, ok := strings.CutSuffix(base, "y"); ok {
			verb.Present = append(verb.Present, root+"ies")
			verb.Past = append(verb.Past, root+"ied")
			verb.Agents = append(verb.Agents, root+"ier")
		}
		verb.Past = append(verb.Past, irregularForms(base)[1:]...)
	}
	return verb
}

// irregularForms returns the base and past forms of an irregular verb, else the form alone.
func irregularForms(form string) []string {
	for _, verb := range irregular {
		if forms := strings.Fields(verb); slices.Contains(forms, form) {
			return forms
		}
	}
	return []string{form}
}

// bases guesses the base forms of a verb.
func bases(form string) []string {
	const shortest = 3
	if forms := irregularForms(form); len(forms) > 1 {
		return forms[:1]
	}
	for _, ending := range []string{"ied", "ies"} {
		if root, ok := strings.CutSuffix(form, ending); ok && len(root) >= shortest-1 {
			return []string{root + "y"}
		}
	}
	for _, ending := range []string{"ed", "ing"} {
		root, ok := strings.CutSuffix(form, ending)
		if !ok || len(root) < shortest {
			continue
		}
		if last := len(root) - 1; root[last] == root[last-1] {
			return []string{root, root[:last]}
		}
		return []string{root, root + "e"}
	}
	if root, ok := strings.CutSuffix(form, "s"); ok && len(root) >= shortest && !strings.HasSuffix(root, "s") {
		return irregularForms(root)[:1]
	}
	if form == "" {
		return nil
	}
	return []string{form}
}

// IsPast reports whether a lower-case word is a verb's past or participle.
func IsPast(word string) bool {
	return !strings.Contains(word, " ") && slices.Contains(Conjugate(word).Past, word)
}

// intransitive lists verbs that reach their object through a preposition, and so have no passive: one is "based in", but not "acted in".
var intransitive = split(`acted, starred, appeared, worked, lived, played, participated, performed, studied, contributed,
	belonged, graduated, competed, invested, travelled, traveled, voted, commented, served, replied, sang, spoke`)

// ActivePast reports whether a relation's term says what its subject did: "directed", "acted in".
func ActivePast(term string) bool {
	verb, rest, _ := strings.Cut(term, " ")
	return rest == "" && IsPast(verb) || rest != "by" && slices.Contains(intransitive, verb)
}

var prepositions = split(`by, to, in, on, at, of, for, from, with, via, under, into`)

// IsPreposition reports whether a lower-case word can end a relation's term, as in "reports to".
func IsPreposition(word string) bool { return slices.Contains(prepositions, word) }

var objectPronouns = split(`us, me, it`)

// IsObjectPronoun reports whether a word is a pronoun that can neither follow an article nor describe a noun.
func IsObjectPronoun(word string) bool { return slices.Contains(objectPronouns, strings.ToLower(word)) }

// IsArticle reports whether a word is the definite article.
func IsArticle(word string) bool { return strings.EqualFold(word, "the") }

// Sending lists the verbs that lead to a destination.
var Sending = split(`send, sends, sent, ship, ships, shipped, deliver, delivered, 보낸, 배송, 발송`)

// AgentSuffixes turn a Korean verbal noun into the one who does it.
var AgentSuffixes = split(`자, 인, 사, 처, 업체`)

var dateWords = []string{" date", " at", " on", " time", " datetime", " timestamp", "날짜", "일자", "일시", "일"}

// WithoutDateWord returns the event that a date is named for ("shipped" of "shipped at"), or "".
func WithoutDateWord(term string) string {
	for _, word := range dateWords {
		if event, ok := strings.CutSuffix(term, word); ok && utf8.RuneCountInString(event) > 1 {
			return strings.TrimSpace(event)
		}
	}
	if strings.HasSuffix(term, "ed") {
		return term
	}
	return ""
}

var yearWords = []string{" year", "연도", "년도"}

// WithoutYearWord returns the event that a year is named for ("release" of "release year"), or "".
func WithoutYearWord(term string) string {
	for _, word := range yearWords {
		if event, ok := strings.CutSuffix(term, word); ok && utf8.RuneCountInString(event) > 1 {
			return strings.TrimSpace(event)
		}
	}
	return ""
}

var verbEndings = split(`하다, 되다, 하는, 되는, 한, 된, 됨`)

// VerbalNoun returns a Korean term without its form of 하다 or 되다.
func VerbalNoun(term string) string {
	for _, ending := range verbEndings {
		if noun, ok := strings.CutSuffix(term, ending); ok && utf8.RuneCountInString(noun) > 1 {
			return noun
		}
	}
	return term
}

// Singular returns an English term that was declared in the plural as one thing, and any other as it is.
func Singular(term string) string {
	const shortest = 4
	if root, ok := strings.CutSuffix(term, "ies"); ok {
		return root + "y"
	}
	kept := slices.ContainsFunc([]string{"ss", "us", "is"}, func(end string) bool { return strings.HasSuffix(term, end) })
	if kept || len(term) <= shortest {
		return term
	}
	return strings.TrimSuffix(term, "s")
}

var (
	seniors = split(`manage, manages, managed, manager, supervise, supervises, supervised, supervisor, boss, lead, leads,
		led, leader, parent, superior, mentor, mentors, mentored, 상사, 상관, 관리, 관리자, 매니저, 팀장, 상위, 부모, 멘토`)
	juniors = split(`report, reports, reporting, subordinate, child, children, mentee, 부하, 보고, 팀원, 하위, 자식, 멘티`)
)

// The nouns for the ends of any hierarchy of people, and of things.
var (
	PeopleRanks = split(`boss, manager, supervisor, subordinate, direct report, 상사, 직속 상사, 부하, 직속 부하`)
	ThingRanks  = split(`parent, child`)
)

// The verbs for what the upper one in a hierarchy of people does, and the lower one.
var (
	Leading = split(`manage, supervise, oversee`)
	Serving = split(`work for, works for, working for, worked for, work under, works under, working under, worked under`)
)

// Reporting are the verbs that, with their preposition, only ever name a hierarchy when said of two people.
var Reporting = split(`report to, reports to, reported to, report into, reports into`)

// Beneath are the nouns for the place below someone.
var Beneath = split(`밑, 산하`)

// Deeds guesses the verbs that an English noun for a doer is made from: "supply" of "supplier".
func Deeds(noun string) []string {
	const shortest = 4
	if root, ok := strings.CutSuffix(noun, "ier"); ok {
		return []string{root + "y"}
	}
	for _, ending := range []string{"er", "or"} {
		if root, ok := strings.CutSuffix(noun, ending); ok && len(root) >= shortest {
			return bases(root + "ed")
		}
	}
	return nil
}

// Seniority is 1 if a word of the term is said of the upper one in a hierarchy, -1 if of the lower, else 0.
func Seniority(term string) int {
	for word := range strings.FieldsSeq(term) {
		switch word = Singular(word); {
		case slices.Contains(seniors, word):
			return 1
		case slices.Contains(juniors, word):
			return -1
		}
	}
	return 0
}

var passiveEndings = split(`된, 됐, 되었, 되지`)

// Passive reports whether the ending of a Korean verbal noun says what has become of a thing.
func Passive(ending string) bool {
	return slices.ContainsFunc(passiveEndings, func(start string) bool { return strings.HasPrefix(ending, start) })
}
