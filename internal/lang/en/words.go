package en

import (
	"slices"
	"strings"

	g "grounder/internal/grammar"
	"grounder/internal/lang"
	"grounder/query"
)

var functionWords = []g.Rule{
	g.Words("Article", nil, "the, the the, a, an, an associated, any of the, any, any kind of, any type of, some kind of, our, the corresponding, corresponding, respective, the respective, associated, the associated, related, the related"),
	g.Words("All", nil, "all, all the, all of the, all of, all our, all of our, all possible, all the possible, the possible"),
	g.Words("Each", nil, "each, each each, every, each of the, each and every, each different, each distinct, each individual, the individual"),
	g.Words("Different", nil, "different, distinct, distinctive, unique, various, separate"),
	g.Words("Their", nil, "their, its, his, her, his or her, their own, its own, their respective, their corresponding, its corresponding"),
	g.Words("Those", nil, "those, these, that, this, such, said"),
	g.Words("Ones", nil, "one, ones"),
	g.Words("Be", nil, "is, are, was, were, be, been, being, am, get, gets, got"),
	g.Words("Do", nil, "do, does, did, can, could, will, would"),
	g.Words("Have", nil, "have, has, had, having, 've, have got, has got"),
	g.Words("Not", nil, "not, never, not yet, not ever, never ever"),
	g.Words("BeNot", nil, "isn't, aren't, wasn't, weren't"),
	g.Words("DoNot", nil, "don't, doesn't, didn't, cannot, can't, haven't, hasn't, hadn't, won't"),
	g.Words("That", nil, "that, which, who, whom"),
	g.Words("We", nil, "we, you"),
	g.Words("And", nil, "and, &, as well as, and also, plus"),
	g.Words("With", nil, "along with, together with, as well as, alongside"),
	g.Words("Adverb", nil, "also, ever, still, currently, already, actually, now, once, previously, yet, originally, directly, either"),
	g.Words("Somebody", nil, "anyone, anybody, someone, somebody, anything, something"),
	g.Words("Show", nil, `show, list, give, find, return, get, display, tell, report, provide, retrieve, output, print, select, fetch, identify, name, see,
		view, compute, calculate, determine, present, gimme, look up, pull up, bring up, find out, list out, show off, check, search for, look for, indicate, obtain, state`),
	g.Words("Me", nil, "me, us, for me, for us, to me"),
	g.Words("Opener", nil, `please, no, actually, i mean, i meant, sorry, oops, hi, hello, hey, ok, okay, so, well, hmm, um, thanks, thank you, kindly, just, now, then, great, alright, right, and, also, next, finally,
		can you, could you, would you, will you, can u, could u, can i, could i, may i, let me, let's, i want to, i'd like to, i would like to, i need to, we need to,
		i wanna, do you know, i wonder, i was wondering, i want to know, i'd like to know, i would like to know, i need to know, let me know, quick question, by the way, btw,
		different question, another question, new question, something else, separately`),
	g.Words("Want", nil, "i want, i need, i'd like, i would like, we need, we want, can i have, could i have, may i have"),
	g.Words("Closer", nil, `please, thanks, thank you, for me, pls, plz, now, right now, currently, at the moment, so far, as well, too, instead, for us, then, respectively, exactly, by the way`),
	g.Words("Stored", nil, `there, at all, in record, on record, on file, in the database, in our database, in the system, in our system, in the record, in the records,
		in our record, in our records, in the data, in the table, in the list, in the dataset, stored, in existence, on the list, here, listed here, in the world, around the world`),
	g.Words("InTotal", nil, "in total, all together, altogether, in all"),
	g.Of0("in total", "Stored = InTotal", g.Totalled),
	g.Of0("that there are", "Existing = available|listed|recorded|existing", g.Filler),
	g.Pass("that there are", "Stored = Existing"),
	g.Words("Overall", nil, "overall, in general, across the board, company-wide, for everyone, for everybody, in the whole graph"),

	g.Words("Prep", g.Joining(), `in, at, on, for, within, inside, about, as, via, through, across, among, during, into, throughout, upon,
		available at, available in, available on, accessible by, associated with, related to, corresponding to, belonging to, linked to, connected to, involved in, regarding, in charge of, responsible for`),
	g.Words("Prep", g.Joining(origins...).Avoiding(destinations...), "from"),
	g.Words("Prep", g.Having, "with, w/"),
	g.Words("Prep", g.Agent, "by"),
	g.Words("Prep", g.Joining(destinations...).Avoiding(origins...), "to"),
	g.Words("Called", g.Naming, "named, called, titled, entitled, known as, named as, with the name, with name, by the name of, with the title"),
	g.Words("Without", nil, "without, w/o, with no, lacking, lack, lacks, missing"),
	g.Words("Except", nil, "except, except for, excluding, other than, besides, apart from, aside from, outside, outside of, but not, not including, not counting"),
	g.Words("Spends", g.Speaking(money), "cost, costs, costing, priced, priced at, worth"),
	g.Words("Spends", g.Speaking(wage), "earn, earns, earned, earning, make, makes, paid, get paid, gets paid"),
	g.Words("Spends", g.Speaking(age), "aged, at age, at the age of"),
	g.Words("Spends", g.Speaking(length), "last, lasts, lasted, lasting"),

	g.Words("Op", g.Comparing(query.Above, nil).OfAmounts(), "over, above, more than, greater than, exceeding, exceeds, exceed, exceeded, in excess of, beyond, >, upwards of"),
	g.Words("Op", g.Comparing(query.Above, nil).OfTimes(), "after"),
	g.Words("Op", g.Comparing(query.Below, nil).OfTimes(), "before, prior to"),
	g.Words("Op", g.Comparing(query.Below, nil).OfAmounts(), "under, below, less than, fewer than, <, beneath"),
	g.Words("Op", g.Comparing(query.AtLeast, nil), `at least, no less than, no fewer than, not less than, >=, ≥, a minimum of, at or above, on or after, in or after, since,
		greater than or equal to, more than or equal to, greater or equal to, equal to or greater than, equal to or more than, equal or greater than, equal to or above, no lower than, not lower than`),
	g.Words("Op", g.Comparing(query.AtMost, nil), `at most, no more than, not more than, <=, ≤, up to, a maximum of, at or below, on or before, in or before, until, no later than,
		less than or equal to, less or equal to, equal to or less than, equal or less than, equal to or below, not exceeding, no higher than, not higher than, no greater than`),
	g.Words("Op", g.Comparing(query.Equal, nil), "exactly, precisely, equal to, equals, equals to, equal, =, the same as, just"),
	g.Words("Op", g.Comparing(query.NotEqual, nil), "!=, not equal to, different from, different than, unequal to"),
	g.Words("OrMore", g.Comparing(query.AtLeast, nil), "or more, or above, or over, or higher, or greater, or later, or after, and above, and over, and up, +, or larger"),
	g.Words("OrMore", g.Comparing(query.AtMost, nil), "or less, or fewer, or below, or under, or lower, or earlier, or before, and below, and under, or smaller"),
	g.Words("OrMore", g.Comparing(query.AtLeast, age), "or older, and older"),
	g.Words("OrMore", g.Comparing(query.AtMost, age), "or younger, and younger"),
	g.Words("Spelt", g.Comparing(query.Contains, nil), "contain, contains, containing, contained, include, includes, including, included, like, mention, mentions, mentioning"),
	g.Words("Spelt", g.Comparing(query.StartsWith, nil), "start with, starts with, starts from, start from, starting with, started with, begin with, begins with, beginning with, prefixed with"),
	g.Words("Spelt", g.Comparing(query.EndsWith, nil), "end with, ends with, ending with, ended with, end in, ends in, ending in"),
	g.Words("Letters", nil, "letter, letters, word, words, substring, string, character, characters, phrase, text, term, keyword, prefix, suffix"),
	g.Words("Nothing", nil, "null, missing, empty, blank, unknown, not known, not set"),
	g.Words("Times", g.SoOften(1), "once"),
	g.Words("Times", g.SoOften(2), "twice"),
	g.Words("Bound", g.Amount(query.Below, 0), "negative"),
	g.Words("Tally", g.Amount("", 1), "one"),
	g.Words("Several", g.Amount(query.Above, 1), "multiple"),
	g.Words("ManyWord", g.Vague(query.AtLeast, nil), "many, a lot of, lots of, plenty of, a large number of, numerous, too many, so many"),
	g.Words("ManyWord", g.Vague(query.AtMost, nil), "few, a few, not many, very few, only a few"),

	g.Words("Figure", g.Figures{query.Average}, "average, mean, avg, average value, overall average"),
	g.Words("Figure", g.Figures{query.Sum}, "total, sum, sum total, total sum, combined, summed, aggregate, cumulative, overall, total amount, total value, grand total"),
	g.Words("Figure", g.Figures{query.Max}, "maximum, max, maximal, maximum value"),
	g.Words("Figure", g.Figures{query.Min}, "minimum, min, minimal, minimum value"),
	g.Words("Figure", g.Figures{query.Median}, "median"),
	g.Words("Count", nil, "number, count, numbers, counts, total number, total count, total numbers, no., #, num"),
	g.Words("Noun", g.TheCount, "number, count, counts, numbers, frequency, frequencies, total number, total count, number of times, number of occurrences, number of records, occurrences"),
	g.Words("Noun", g.TheDetails, `details, detail, information, info, data, all information, all the information, all info, all details, all the details, all data, all the data,
		everything, full details, all columns, all fields, all attributes, complete information`),
	g.Words("Noun", g.TheName, "name, names, full name, full names"),
	g.Of0("title", "Noun = title|titles", g.Title),
	g.Words("Noun", g.TheKey, "id, ids, identifier, identifiers, id number, id numbers, key, keys"),
	g.Words("Kinds", nil, "kind, kinds, type, types, sort, sorts, list, set, value, values"),
	g.Words("Records", nil, "records, record, entries, entry, rows, times, instances, occurrences, cases"),
	g.Words("Unit", g.Calendar(query.Day), "day, days, date, dates"),
	g.Words("Unit", g.Calendar(query.Week), "week, weeks"),
	g.Words("Unit", g.Calendar(query.Month), "month, months"),
	g.Words("Unit", g.Calendar(query.Quarter), "quarter, quarters"),
	g.Words("Unit", g.Calendar(query.Year), "year, years"),
	g.Words("Unitly", g.Calendar(query.Day), "daily, day by day"),
	g.Words("Unitly", g.Calendar(query.Week), "weekly, week by week, week to week"),
	g.Words("Unitly", g.Calendar(query.Month), "monthly, month by month, month to month"),
	g.Words("Unitly", g.Calendar(query.Quarter), "quarterly, quarter by quarter"),
	g.Words("Unitly", g.Calendar(query.Year), "yearly, annual, annually, year by year"),
	g.Words("Share", nil, "share, percentage, percent, proportion, fraction, portion"),
	g.Words("Growth", nil, "growth, growth rate, change, increase, percent change, percentage change, % change, percent growth, percentage growth, percent increase"),
	g.Words("Grow", nil, "grow, grown, change, changed, increase, increased, rise"),
	g.Words("Lag", g.Lag{Months: 12}, "year over year, year on year, yoy, from a year earlier, from the year before, from a year ago"),
	g.Words("Lag", g.Lag{Months: 3}, "quarter over quarter, quarter on quarter, qoq, from the quarter before, from the previous quarter"),
	g.Words("Lag", g.Lag{Months: 1}, "month over month, month on month, mom, from the month before, from the previous month"),
	g.Words("Lag", g.Lag{Days: 7}, "week over week, week on week, from the week before, from the previous week"),
	g.Words("Versus", nil, "vs, vs., versus, compared to, compared with, against"),

	g.Words("Sup", g.Top(true), "top, best"),
	g.Words("Sup", g.Top(false), "bottom, worst"),
	g.Words("Sup", g.Superlative(anything, true), "maximum, max, maximal, greatest"),
	g.Words("Sup", g.Superlative(anything, false), "minimum, min, minimal"),
	g.Words("Most", g.Superlative(counted, true), "most"),
	g.Words("Most", g.Superlative(counted, false), "least, fewest"),
	g.Words("Sup", g.Superlative(time, true), "last, final"),
	g.Words("Sup", g.Superlative(time, false), "first"),
	g.Words("Lately", g.Superlative(time, true), "most recently, last, latest"),
	g.Words("Lately", g.Superlative(time, false), "first, earliest, least recently"),
	g.Words("Often", g.Superlative(counted, true), "most often, most frequently, most commonly, most times, most number of times, most of the times, most widely"),
	g.Words("Often", g.Superlative(counted, false), "least often, least frequently, least commonly, fewest times, least number of times"),
	g.Words("Nth", g.Place(2), "second, 2nd"),
	g.Words("Nth", g.Place(3), "third, 3rd"),
	g.Words("Nth", g.Place(4), "fourth, 4th"),
	g.Words("Nth", g.Place(5), "fifth, 5th"),

	g.Words("Sort", nil, "sort, order, arrange, rank"),
	g.Words("Sorted", nil, "sorted, ordered, arranged, ranked, listed, sort, order, sorting, ordering"),
	g.Words("Results", nil, "them, it, that, those, these, the result, the results, the list, the output, the rows, results, your results, the records"),
	g.Words("Way", g.Direction(false, nil), "ascending, asc, increasing, ascendingly, increasingly, low to high, from low to high, from small to big"),
	g.Words("Way", g.Alphabetical(false), `alphabetical, alphabetic, lexicographic, lexicographical, alphabetically, lexicographically,
		a to z, from a to z, ascending alphabetical, ascending alphabetic, ascending lexicographic, ascending lexicographical`),
	g.Words("Way", g.Direction(true, nil), "descending, desc, decreasing, descendingly, decreasingly, reverse, reversed, high to low, from high to low, from big to small"),
	g.Words("Way", g.Alphabetical(true), `reverse alphabetical, reversed alphabetical, reverse alphabetic,
		reverse lexicographic, reversed lexicographic, reverse lexicographical, reversed lexicographical, descending alphabetical, descending alphabetic, descending lexicographic,
		descending lexicographical, reverse alphabetically, z to a, from z to a`),
	g.Words("Way", g.Direction(false, time), "chronological, chronologically"),
	g.Words("Way", g.Direction(true, time), "reverse chronological"),
}

// The scales of the adjectives, by the words of the attributes that each may speak of.
var (
	anything = &g.Scale{Any: true}
	counted  = &g.Scale{Counts: true}
	time     = &g.Scale{Dates: 1}
	age      = &g.Scale{Words: lang.AgeWords, Against: []string{"birth", "born", "dob", "birthday"}, Dates: -1}
	height   = &g.Scale{Words: []string{"height", "elevation", "altitude"}, Any: true}
	length   = &g.Scale{Words: lang.LengthWords, Any: true}
	weight   = &g.Scale{Words: []string{"weight", "mass"}}
	size     = &g.Scale{Words: []string{"size", "area", "amount", "capacity", "population", "total", "value"}, Any: true, Counts: true}
	money    = &g.Scale{Words: lang.MoneyWords, Numbers: true}
	wage     = &g.Scale{Words: []string{"salary", "wage", "pay", "earning", "income"}, Numbers: true}
	merit    = &g.Scale{Words: []string{"rating", "score", "star", "grade", "point"}, Numbers: true}
	speed    = &g.Scale{Words: []string{"speed", "velocity"}, Numbers: true}
	wealth   = &g.Scale{Words: []string{"worth", "wealth", "asset", "balance"}, Numbers: true}
	people   = &g.Scale{Words: []string{"population"}, Numbers: true}
	place    = &g.Scale{Words: []string{"location", "address", "city", "country", "place", "region", "state", "town", "hometown"}, Every: true}
)

// graded is an adjective: its three degrees, and the end of the scale that it points at.
type graded struct {
	degrees string
	scale   *g.Scale
	high    bool
}

var adjectives = []graded{
	{"old, older, oldest", age, true}, {"old, elder, eldest", age, true}, {"young, younger, youngest", age, false},
	{"tall, taller, tallest", &g.Scale{Words: height.Words, Numbers: true}, true}, {"high, higher, highest", height, true}, {"low, lower, lowest", height, false},
	{"short, shorter, shortest", &g.Scale{Words: slices.Concat(length.Words, height.Words), Any: true}, false}, {"long, longer, longest", length, true},
	{"heavy, heavier, heaviest", weight, true}, {"light, lighter, lightest", weight, false},
	{"large, larger, largest", size, true}, {"big, bigger, biggest", size, true}, {"small, smaller, smallest", size, false},
	{"expensive", money, true}, {"costly, costlier, costliest", money, true}, {"pricey, pricier, priciest", money, true}, {"cheap, cheaper, cheapest", money, false},
	{"good, better, best", merit, true}, {"bad, worse, worst", merit, false}, {"fast, faster, fastest", speed, true}, {"slow, slower, slowest", speed, false},
	{"rich, richer, richest", wealth, true}, {"poor, poorer, poorest", wealth, false}, {"populous", people, true}, {"populated", people, true},
	{"late, later, latest", time, true}, {"new, newer, newest", time, true}, {"recent", time, true}, {"early, earlier, earliest", time, false},
	{"common", counted, true}, {"common, commoner, commonest", counted, true}, {"frequent", counted, true}, {"popular", counted, true}, {"prevalent", counted, true}, {"rare, rarer, rarest", counted, false},
}

func gradedWords() []g.Rule {
	var rules []g.Rule
	for _, adjective := range adjectives {
		degrees := strings.Split(adjective.degrees, ", ")
		plain, scale := degrees[0], adjective.scale
		more, less, atLeast := query.Above, query.Below, query.AtLeast
		if !adjective.high {
			more, less, atLeast = less, more, query.AtMost
		}
		comparative, superlative := "more "+plain, "most "+plain
		if len(degrees) > 1 {
			comparative, superlative = degrees[1], degrees[2]
		}
		if scale == counted {
			shares := []string{"popularity", "percentage", "share"}
			rules = append(rules, g.Words("Sup", g.Commonest(adjective.high, shares...), superlative), g.Words("Sup", g.Commonest(!adjective.high, shares...), "least "+plain))
			continue
		}
		rules = append(rules,
			g.Words("More", g.Comparing(more, scale), comparative), g.Words("More", g.Comparing(less, scale), "less "+plain),
			g.Words("Sup", g.Superlative(scale, adjective.high), superlative), g.Words("Sup", g.Superlative(scale, !adjective.high), "least "+plain),
			g.Words("End", g.Superlative(scale, adjective.high), plain))
		if scale != time {
			rules = append(rules, g.Words("SoWord", g.Vague(atLeast, scale), plain), g.Words("How", g.OnScale(scale), "how "+plain))
		}
	}
	return append(rules, g.Words("More", g.Comparing(query.Above, nil), "more, greater"), g.Words("More", g.Comparing(query.Below, nil), "less, fewer"))
}

// The words of the fields and relations that "from" and "to" lead to.
var (
	origins      = strings.Fields("origin source from departure departs start sender")
	destinations = strings.Fields("destination dest to arrival arrives ship shipping delivery end")
)

// IsPronoun reports whether a word points at something that was said before.
func IsPronoun(word string) bool { return slices.Contains(pronouns, word) }

// OpensRelative reports whether a word may begin a relative clause.
func OpensRelative(word string) bool { return slices.Contains(relatives, word) }

// Restricts reports whether a word keeps only what stands beside it.
func Restricts(word string) bool { return word == "only" || word == "just" }

// TellsPurpose reports whether a sentence's words say what their writer is busy with, and nothing of what is wanted.
func TellsPurpose(words []string) bool {
	opens := func(start string) bool { return strings.HasPrefix(strings.Join(words, " "), start) }
	changes := func(word string) bool {
		return Denies(word) || Restricts(word) || IsPronoun(word) || strings.HasSuffix(word, "n't") || word == "interested"
	}
	return slices.ContainsFunc([]string{"i'm ", "i am ", "we're ", "we are ", "i need to ", "i have to ", "we need to "}, opens) && !slices.ContainsFunc(words, changes)
}

// Denies reports whether a word leaves out what follows it.
func Denies(word string) bool { return slices.Contains(denials, word) }

var (
	pronouns  = strings.Fields("those these they them their it its he she him her his")
	relatives = strings.Fields("who whom whose which where when that")
	denials   = strings.Fields("not non no never except exclude excluding without other")
)
