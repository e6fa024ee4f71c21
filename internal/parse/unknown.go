package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// markUnknownNames turns unexplained words that stand where a name would into a name.
func (r *reading) markUnknownNames(tokens line) line {
	tokens = copyLine(tokens)
	aboutGraph := tokens.any((*token).ofGraph)
	if len(r.input.Given) > 0 || !aboutGraph && !r.mayRename(tokens) {
		return tokens
	}
	for i := 0; i < len(tokens); i++ {
		if tokens[i].kind != unknownWord {
			continue
		}
		run := unknownRun(tokens, tokens[i])
		first, last := run[0], run[len(run)-1]
		listed := func(t *token, step int) bool {
			return tokens.get(t.at+step).is(cue.And, cue.Or) && tokens.get(t.at+2*step).kind == nameWord
		}
		free := !tokens.hasKind(nameWord) || listed(first, -1) || listed(last, 1)
		placed := isLatin(last.text) || !aboutGraph || tokens[last.at:].any((*token).ofGraph) || tokens.get(first.at-1).kind == typeWord
		if !free || !placed || !r.looksLikeName(tokens, run) {
			i = last.at
			continue
		}
		name := r.nameToken(first.start, last.end, nil)
		name.names[0].Unknown = true
		name.marks, name.tail = last.marks, last.tail
		tokens = copyLine(tokens[:first.at], line{name}, tokens[last.at+1:])
		i = first.at
	}
	return tokens
}

// withWordyNames adds the unknown names that are made of the grammar's own words,
// which would else be read as grammar and dropped: "by Take That", "does the who have".
func (r *reading) withWordyNames(tokens, names line) line {
	words := text.Words(r.normal.Text)
	at := func(word text.Word) *token {
		covers := func(t *token) bool { return t.start < word.End && word.Start < t.end }
		return slices.Concat(names, tokens).first(covers)
	}
	if len(tokens) > mostTokens || !tokens.any((*token).ofGraph) {
		return names
	}
	for first := 1; first < len(words); first++ {
		opener, end := at(words[first-1]), first
		for end < len(words) && r.inWordyName(words, first, end) && at(words[end]).isA(noWord, cueWord, unknownWord) {
			end++
		}
		led := !startsUpper(words[first-1].Text) && opener.is(cue.Preposition, cue.By, cue.Be, cue.Have)
		grammatical := slices.ContainsFunc(words[first:end], func(w text.Word) bool { return lang.UsageOf(w.Text) == lang.Function })
		if !grammatical || !led || end < len(words) && !at(words[end]).is(cue.Have) {
			continue
		}
		name := r.nameToken(words[first].Start, words[end-1].End, nil)
		name.names[0].Unknown = true
		names, first = append(names, name), end
	}
	slices.SortFunc(names, func(a, b *token) int { return a.start - b.start })
	return names
}

// inWordyName reports whether word i carries on a run of everyday words that its capitals or its article set apart.
func (r *reading) inWordyName(words []text.Word, first, i int) bool {
	if strings.TrimSpace(r.normal.Text[words[i-1].End:words[i].Start]) != "" {
		return false
	}
	if words[first].Text == "the" && first+1 < len(words) && !lang.FollowsArticle(words[first+1].Text) {
		return i <= first+1
	}
	return lang.TitleCased(words[i].Text) && lang.Common(words[i].Text)
}

// mayRename reports whether the tokens may ask the last question of another name: "and Zorblax?".
func (r *reading) mayRename(tokens line) bool {
	words := keep(tokens, func(t *token) bool { return !t.is(cue.Stop, cue.And, cue.WhatAbout, cue.Preposition) })
	return len(r.earlierParts()) > 0 && asksAgain(tokens) &&
		!words.any(func(t *token) bool { return !t.isA(unknownWord, numberWord) })
}

// unknownRun extends an unknown word over the words that belong to the same name.
func unknownRun(tokens line, word *token) line {
	capitalised := func(t *token) bool {
		return startsUpper(t.text) && startsUpper(word.text) && t.isA(valueWord, conceptWord)
	}
	inner := func(t *token) bool {
		return t.kind == unknownWord || capitalised(t) ||
			t.kind == numberWord && t.number.Op == "" && t.number.Unit == "" && isLatin(word.text)
	}
	last := word
	for next := tokens.get(word.at + 1); inner(next) && last.tail == last.end && next.start <= last.end+1; next = tokens.get(next.at + 1) {
		// A name in capitals ends where they do.
		if startsUpper(last.text) && next.kind == unknownWord && !startsUpper(next.text) && lang.Common(next.text) {
			break
		}
		last = next
	}
	return tokens[word.at : last.at+1]
}

func (r *reading) looksLikeName(tokens, run line) bool {
	last := run[len(run)-1]
	if last.has(cue.Verbal) || len(run) == 1 && spellsFunctionWord(last.text) || strings.IndexFunc(run[0].text, unicode.IsLetter) < 0 {
		return false
	}
	owner := last.has(cue.Possessive) && isLatin(last.text) ||
		tokens.get(run[0].at-1).is(cue.Be) && tokens.get(last.at+1).is(cue.Have)
	return owner || slices.ContainsFunc(run, func(t *token) bool {
		opensSentence := t.at == 0 && strings.TrimSpace(r.normal.Text[:t.start]) == ""
		return t.kind == unknownWord && (startsUpper(t.text) && !opensSentence || !lang.Common(r.normal.Text[t.start:t.tail]))
	})
}

// spellsFunctionWord reports whether a word is two capitals such as US, which are neither grammar nor enough of a name to look up.
func spellsFunctionWord(word string) bool {
	const initials = 2
	return len(word) == initials && lang.IsAbbreviation(word) && lang.UsageOf(word) == lang.Function
}

func startsUpper(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}
