// Package cue holds the words of Korean and English that give a question its
// form, whatever it is about: "how many", "most", "not", particles and fillers.
package cue

import "strings"

// Kind is what a word does in a question.
type Kind uint8

// The kinds of cue. The zero Kind is no cue.
const (
	_ Kind = iota
	// Filler means nothing to a query: a greeting, an article, politeness.
	Filler
	// Again is a Filler except beside a verb of the domain, and Current except before a thing.
	Again
	Current
	// New is a Filler before a thing that a period dates.
	New
	// Both is a Filler before two nouns.
	Both
	// Preposition, Have and Be join things without saying how. Have covers light verbs.
	Preposition
	Have
	Be
	// Tell asks without saying for what; List and Detail ask for the members.
	Tell
	List
	Detail
	Count
	HowMuch
	// Total is a Sum only beside a number attribute.
	Total
	Sum
	Average
	Which
	// Who asks for an entity and Thing stands for one. Arg lists the kinds of name that fit.
	Who
	Thing
	When
	Many
	Few
	// High, Low, Highest and Lowest may name a Dimension in Arg.
	High
	Low
	Highest
	Lowest
	// Most and Least make a superlative of what follows them.
	Most
	Least
	Latest
	// Recent is Latest beside a number of things, and otherwise a vague period.
	Recent
	// Lately is a vague period, and a Filler where nothing has a time.
	Lately
	Oldest
	Top
	Bottom
	// Sort asks for an order, which Arg may give as Rising or Falling.
	Sort
	// By introduces a grouping, a ranking or an agent; Each only a grouping.
	By
	Each
	// Per follows what is grouped by, and Basis what is ranked or grouped by.
	Per
	Basis
	// Calendar is a unit such as "month", and Calendarly a grouping by one. Arg is the unit.
	Calendar
	Calendarly
	Not
	None
	Except
	And
	Or
	All
	Only
	// Among follows the set that is chosen from; AmongThose chooses from the last answer.
	Among
	AmongThose
	// That points back before a noun, and They in place of one.
	That
	They
	Mine
	Relative
	// WhatAbout repeats the last question with one thing changed.
	WhatAbout
	// Declined asks for a figure that is not made.
	Declined
	Comma
	Stop
)

// State is the Arg of a Have that, joining nothing, says what state a thing is in: "featured".
const State = "state"

// Further values of Arg.
const (
	// Deed is a Have that only joins when a person does it; otherwise it is a state.
	Deed = "deed"
	// Series is a Declined word that a grouping by time answers.
	Series = "series"
	// Beside is a Declined word that, between two names, only lists them.
	Beside = "beside"
	// Source and Inside are the prepositions "from" and "in".
	Source = "source"
	Inside = "inside"
	// Goal and Outside are the prepositions "to" and "out of".
	Goal    = "goal"
	Outside = "outside"
	// Together is a Sum or Total that makes one set of several names, and Instead an Except that only corrects a word.
	Together = "together"
	Instead  = "instead"
	// Contrast is an Except that may stand for a whole second clause.
	Contrast = "contrast"
	// Auxiliary is a Be that equates nothing: "does".
	Auxiliary = "auxiliary"
	// Times is a Count of how often something happened, and What a Tell that asks for things.
	Times = "times"
	What  = "what"
	// Aside is a Filler that after a period may instead mean its end.
	Aside = "aside"
)

// The values of Arg for Sort.
const (
	Rising  = "rising"
	Falling = "falling"
)

// Class says how a form joins others within a Korean word.
type Class uint8

// The classes. English forms are Words, bar the possessive.
const (
	// Word takes no ending.
	Word Class = iota
	// Noun takes Particles and Verbalisers.
	Noun
	// Stem needs an Ending.
	Stem
	Particle
	// Verbaliser makes a Stem of a Noun.
	Verbaliser
	Ending
)

// Mark is what a particle or an inflection says of the word that bears it.
type Mark uint16

// The marks, which combine as bits.
const (
	Plural Mark = 1 << iota
	Possessive
	Subject
	Object
	Recipient
	Topic
	Locative
	// Verbal marks a noun used as a verb.
	Verbal
	// Adnominal marks a verb that describes the next noun.
	Adnominal
	// Connective marks a verb that another clause follows.
	Connective
	// Restrictive is "only".
	Restrictive
)

// Entry is one form of a cue. A suffix with no Kind only marks its word.
type Entry struct {
	Form  string
	Kind  Kind
	Arg   string
	Class Class
	Mark  Mark
}

// row gives many forms one meaning. Forms are separated by commas.
type row struct {
	Entry
	forms string
}

// Entries lists every form of both languages.
func Entries() []Entry {
	var entries []Entry
	for _, table := range [][]row{english, englishFillers, korean, koreanFillers, koreanSuffixes} {
		for _, r := range table {
			for _, form := range split(r.forms) {
				r.Form = form
				entries = append(entries, r.Entry)
			}
		}
	}
	return entries
}

func split(forms string) []string {
	words := strings.Split(forms, ",")
	for i, word := range words {
		words[i] = strings.TrimSpace(word)
	}
	return words
}

func words(kind Kind, forms string) row { return row{Entry{Kind: kind}, forms} }
func nouns(kind Kind, forms string) row { return row{Entry{Kind: kind, Class: Noun}, forms} }
func stems(kind Kind, forms string) row { return row{Entry{Kind: kind, Class: Stem}, forms} }

func suffixes(class Class, mark Mark, forms string) row {
	return row{Entry{Class: class, Mark: mark}, forms}
}

func (r row) of(arg string) row {
	r.Arg = arg
	return r
}

func (r row) marked(mark Mark) row {
	r.Mark = mark
	return r
}

func (r row) meaning(kind Kind) row {
	r.Kind = kind
	return r
}
