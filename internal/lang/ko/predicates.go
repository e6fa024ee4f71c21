package ko

import (
	"strings"

	g "grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/query"
)

// bounds builds what a value is compared with, and the terse forms that say so with no verb.
var bounds = []g.Rule{
	g.Pass("period", "When = Period 동안|중|간?"),
	g.Of2("before or after", "When = Period Since", g.Swap(g.Linked)).Strained(guess.Slight),
	g.Of2("range", "When = Period 부터|에서|~|-|With Period 까지|사이", g.Range).Strained(guess.Slight),
	g.Of2("periods", "When = When Joiner When", g.And),
	g.Of2("periods", "When = When Either|Or? When", g.Or).Strained(guess.Marked),
	g.Of2("both periods", "When = When Joiner When At? Both", g.Both).Strained(-guess.Slight),
	g.Of2("number and field", "Gauged = Number Column", g.Swap(g.Measured)),
	g.Of2("value and field", "Gauged = Value|Values|Concept|Literal Column", g.Swap(g.Measured)),
	g.Of2("either value", "Gauged = Gauged Either|Or Gauged", g.Or),
	g.Of2("each value", "Gauged = Gauged Joiner Gauged", g.And),
	g.Of2("values", "Values = Value|Concept|Literal Either|Or Value|Concept|Literal|Values", g.Or),
	g.Of2("values", "Values = Value|Concept|Literal Joiner Value|Concept|Literal|Values", g.And),
	g.Pass("operand", "Operand = Number|When|Value|Values|Concept|Literal|Word|Name|Names"),
	g.Of2("numbers", "Operand = Number Either|Or Number", g.Or),
	g.Pass("compared", "Bound = Compared"),
	g.Of1("decade of age", "Bound = Number", g.Decade),
	g.Of2("comparison", "Bound = Gauged|Average Op", g.Swap(g.Linked)),
	g.Of2("comparison", "Bound = Number Op", g.Swap(g.Linked)).Strained(guess.Slight),
	g.Of2("bounds", "Bound = Bound Joiner? Bound", g.Both).Strained(guess.Slight),
	g.Of2("bounds", "Bound = Bound Either|Or Bound", g.Or),
	g.Of0("no value", "Bound = Nothing", g.NoValue),
	g.Of1("average", "Average = Figure", g.FigureAlone),
	g.Of2("field and bound", "Valued = Phrase Subj|Topic? Bound", g.Measured),
	g.Of2("field and value", "Valued = Column :|=? Operand", g.Measured),
	g.Pass("text", "Text = Spelling Letters?"),
	g.Of2("texts", "Text = Text Either|Or Text", g.Or),
	g.Pass("than", "Yardstick = Phrase|Number|When|Gauged|Average Than 더|훨씬?"),
	g.Of2("the same field", "Alike = SameAdn Noun", g.Gauging),
	g.Of2("the same field as", "Object = Phrase With Alike", g.Swap(g.Linked)),
	g.Of2("the same field as", "Adjective = Phrase With Alike Poss?", g.Swap(g.Linked)),
}

// arguments builds the Args of a verb: its nouns with their particles, in any order.
var arguments = []g.Rule{
	g.Pass("object", "Object = Phrase|Value|Values|Concept|Gauged|Names"),
	g.Of2("both", "Object = Object Joiner Object Obj|At? Both", g.Both).Strained(-guess.Marked),
	g.Of2("either", "Object = Chain Either|Or Object", g.Or).Strained(guess.Slight),
	g.Of1("only", "Arg = Object Only", g.Then1(g.Only, g.As[g.Modifier](g.Unmarked))),
	g.Of1("subject", "Arg = Object Subj", g.As[g.Modifier](g.Subject)),
	g.Of1("topic", "Arg = Object Topic|Aside", g.As[g.Modifier](g.Topic)),
	g.Of1("object", "Arg = Object Obj", g.As[g.Modifier](g.Object)),
	g.Of1("place or means", "Arg = Object At|To", g.As[g.Modifier](g.Oblique)),
	g.Of1("company", "Arg = Name With", g.As[g.Modifier](g.Oblique)).Strained(guess.Marked),
	g.Of1("no particle", "Arg = Object", g.As[g.Modifier](g.Unmarked)).Strained(guess.Slight),
	g.Of1("under somebody", "Arg = Phrase 밑에|밑에서|아래에서|산하에", g.Under("밑")),
	g.Of1("time", "Arg = When At|Topic?", g.As[g.Modifier](g.Time)),
	g.Of1("latest", "Arg = Lately At|To?", g.Then1(g.Here, g.As[*g.Best](g.Time))),
	g.Of1("group", "Arg = Grouping", g.As[g.Modifier](g.Aside)),
	g.Of1("price", "Arg = Bound To|At", g.As[g.Modifier](g.Oblique)),
	g.Of1("so many", "Arg = Bound|Tally Obj?", g.As[g.Modifier](g.Degree)),
	g.Of1("most", "Arg = Most Much", g.Then1(g.Here, g.As[*g.Best](g.Degree))),
	g.Of2("nth most", "Arg = Nth Much", g.Then(g.Nth, g.As[*g.Best](g.Degree))),
	g.Of1("much", "Arg = Much", g.Then1(g.Vaguely, g.As[*g.Bound](g.Degree))),
	g.Of2("more than", "Outdoing = Yardstick Much", g.Than),
	g.Of1("more than", "Arg = Outdoing", g.As[g.Modifier](g.Degree)),
	g.Pass("adverb", "Arg = Adverb Arg"),
	g.Pass("argument", "Args = Arg"),
	g.Of2("arguments", "Args = Arg Args", g.MoreArguments),
}

// predicates builds, for one ending, a Verb, a State that needs no verb, and the Said that either makes with its arguments.
// A tilde in a pattern stands for the ending.
func predicates(e ending) []g.Rule {
	p := func(pattern string) string { return strings.ReplaceAll(pattern, "~", string(e)) }
	return []g.Rule{
		g.Pass("noun as a verb", p("Verb~ = VerbalNoun Do~")),
		g.Pass("noun as a verb, apart", p("Verb~ = VerbalNoun Obj Do~")).Strained(guess.Slight),
		g.Of1("passive", p("Verb~ = VerbalNoun Subj? Become~|Get~"), g.Suffered),
		g.Of1("not done", p("Verb~ = VerbalNoun Obj|Subj|Topic? Adverb|Even? Not Do~|Become~"), g.Denied),
		g.Pass("under way", p("Verb~ = VerbalNoun 중 Copula~")).Strained(guess.Slight),
		g.Pass("noun as a predicate", p("Verb~ = BareVerb Copula~")).Strained(guess.Slight),
		g.Of1("not", p("Verb~ = Not Verb~"), g.Denied),
		g.Of1("not", p("Verb~ = VerbNeg Fails~"), g.Denied),
		g.Pass("going on", p("Verb~ = VerbAnd|VerbEnd Exists~")),
		g.Pass("ever", p("Verb~ = VerbAdn 적|경험|이력|기록 Subj|Topic? Even|Adverb? Exists~")),
		g.Of1("never", p("Verb~ = VerbAdn 적|경험|이력|기록 Subj|Topic? Even|Adverb? Lacks~"), g.Denied),
		g.Of0("lacks", p("Verb~ = Lacks~"), g.Just(g.Lacking)),
		g.Pass("adverb", p("Verb~ = Adverb|Even Verb~")),

		g.Pass("is so", p("State~ = Value|Values|Concept|Bound|Gauged|Best 상태? Copula~")),
		g.Pass("is so", p("State~ = Valued Copula~|Become~")),
		g.Of2("field is", p("State~ = Phrase Subj|Topic? Operand Copula~"), g.Equated),
		g.Of2("field is not", p("State~ = Phrase Subj|Topic? Operand|Bound Subj? IsNot~"), g.Then(g.Equated, g.Not)),
		g.Of1("is not", p("State~ = Object|Bound Subj? IsNot~"), g.Not),
		g.Pass("compared", p("State~ = Comparison~")),
		g.Of2("field compared", p("State~ = Phrase Subj|Topic? Comparison~"), g.Measured),
		g.Of2("exceeds", p("Comparison~ = Number|Gauged|Average Subj|Obj? Exceeds~"), g.Swap(g.Linked)),
		g.Of1("falls short", p("Comparison~ = Number|Gauged|Average Subj? Not Become~"), g.With(g.Linked, g.Comparing(query.Below, nil))),
		g.Of2("more than", p("Comparison~ = Yardstick Grade~|Pace~"), g.Than),
		g.Of2("field, than", p("Measure~ = Phrase Subj|Topic? 더? Grade~|Pace~"), g.Swap(g.Of)),
		g.Of2("than, field", p("State~ = Yardstick Measure~"), g.Than),
		g.Of1("age", p("Grade~ = Age Subj? Grade~"), g.Rescaled(age)).Strained(guess.Marked),
		g.Of1("superlative", p("Sup~ = Most Grade~|Pace~"), g.Here),
		g.Of2("nth", p("Sup~ = Nth Most? Grade~|Pace~"), g.Then(g.Nth, g.Here)),
		g.Of1("oldest", p("Sup~ = Age Subj? Sup~"), g.Rescaled(age)).Strained(guess.Marked),
		g.Pass("best", p("State~ = Sup~")),
		g.Of2("best at", p("State~ = Phrase Subj|Topic? Sup~"), g.Swap(g.Ranks)),
		g.Of2("best at, inside", p("State~ = Most Phrase Subj? Grade~"), g.Swap(g.Ranks)).Strained(guess.Slight),
		g.Of1("vague", p("So~ = 너무|꽤|아주? Grade~"), g.Vaguely),
		g.Pass("vague", p("State~ = So~")).Strained(guess.Marked),
		g.Of2("vague amount", p("State~ = Phrase Subj|Topic? So~"), g.Measured).Strained(guess.Slight),
		g.Of2("same field", p("Alike~ = Noun Subj Same~"), g.Swap(g.Gauging)),
		g.Of2("same as", p("State~ = Phrase With Alike~"), g.Swap(g.Linked)),
		g.Of2("equal to", p("Comparison~ = Phrase|Number With Same~"), g.Swap(g.Linked)).Strained(guess.Slight),
		g.Of2("spelling", p("Spells~ = Text Subj|Obj|To? Spelt~"), g.Swap(g.Linked)),
		g.Of2("not the spelling", p("Spells~ = Text Subj|Obj|To? Not Spelt~"), g.Then(g.Swap(g.Linked), g.Not)),
		g.Of1("not the spelling", p("Spells~ = SpellsNeg Fails~"), g.Not),
		g.Pass("going on", p("Spells~ = SpellsEnd|SpellsAnd Exists~")),
		g.Of2("spelling of a field", p("State~ = Noun At|Subj|Topic? Spells~"), g.Spelled),
		g.Of1("not", p("State~ = StateNeg Fails~"), g.Not),
		g.Pass("adverb", p("State~ = Adverb State~")),

		g.Pass("state", p("Said~ = State~")),
		g.Of2("verb and arguments", p("Said~ = Args Verb~"), g.Predicated),
		g.Of1("verb alone", p("Said~ = Verb~"), g.Unargued),
		g.Of2("and", p("Said~ = SaidAnd ,? Said~"), g.Both),
		g.Of2("or", p("Said~ = SaidOr ,? Or? Said~"), g.Or),
		g.Of2("a bound and", p("Said~ = Phrase Subj|Topic? Bounds~"), g.Measured),
		g.Pass("a bound", p("Bounded~ = Bound Copula~")),
		g.Pass("a bound", p("Bounded~ = Comparison~")),
		g.Of2("two bounds", p("Bounds~ = BoundedAnd Bounded~"), g.Both),
		g.Of2("either bound", p("Bounds~ = BoundedOr Bounded~"), g.Or),
	}
}
