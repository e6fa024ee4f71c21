// Package guess is the table of what a reading of a sentence may cost.
//
// Costs are in the thousandths of a name's score. With the default policy a rival
// within 150 is asked about, and guesses that add up to over 300 are confirmed first.
package guess

import "grounder/policy"

// Kind is a guess at what a word means. An answer that rests on one says so.
type Kind struct {
	Name  string
	Value policy.Score
}

// The guesses.
var (
	// Shortened leaves out what a term shares with its type, or a word such as "code" at its end.
	Shortened = Kind{"shortened_term", 20}
	// Partial leaves out other words of a term, and Headless its last word.
	Partial  = Kind{"part_of_term", 70}
	Headless = Kind{"part_of_term", 130}
	// Derived is another form of a word: "French", "weigh".
	Derived = Kind{"derived_form", 40}
	Slip    = Kind{"slip", 80}
	// Synonym is the price of the closest. Related is for a broader, narrower or sister word.
	Synonym = Kind{"synonym", 110}
	Related = Kind{"related_word", 310}
	// Copy takes an entity's name for the copy that another type holds of it. It only breaks a tie.
	Copy = Kind{"copied_name", 20}
	// Lookalike takes a function word, or a single letter, for a value that is stored in another case.
	Lookalike = Kind{"lookalike_value", 160}
	// Link reads a verb that the ontology lacks as the relation between its two ends.
	Link = Kind{"verb_as_link", 60}
	// State does so for a verb that may say more.
	State = Kind{"state_as_link", 310}
	// Past takes "in the past" for no condition.
	Past = Kind{"past_as_any_time", 80}
	// Ignored takes the term of a field for a word that adds nothing.
	Ignored = Kind{"term_as_filler", 310}
	// InTotal is no guess, unless the question turns out to have [NoTotal].
	InTotal = Kind{"in_total", 0}
	// Letters takes an everyday word that is not quoted for a text to look for.
	Letters = Kind{"word_as_text", 160}
	// Unanswered builds on a question that was left in doubt, and Dangling takes words that point back as pointing at nothing.
	Unanswered = Kind{"unanswered_question", 310}
	Dangling   = Kind{"nothing_pointed_at", 310}
	// Unneeded takes an owner that nothing is said of for no condition: "the captains of teams" may be all captains.
	// It comes close enough to an [IdleJoin] to be asked about, where the two differ.
	Unneeded = Kind{"unneeded_owner", 270}
	// Sort does so for a type before another. It comes just ahead of the join.
	Sort = Kind{"unneeded_owner", 110}
	// Scale reads "older" or "tallest" as an attribute, and OnlyField a number or a period as the one attribute that it fits.
	Scale     = Kind{"scale", 20}
	OnlyField = Kind{"only_fitting_field", 100}
	// Taught is no guess, and is only told. Untaught takes a taught word in another sense.
	Taught   = Kind{"taught_word", 0}
	Untaught = Kind{"not_as_taught", 160}
	// Unknown takes a word for whatever fits its place.
	Unknown = Kind{"unknown_word", 400}
)

// InexactValue names the guess that words are a stored value which they do not spell.
const InexactValue = "inexact_value"

// Inexact costs what such a value loses of its score.
func Inexact(score policy.Score) Kind {
	if score == policy.Certain {
		return Kind{}
	}
	return Kind{InexactValue, policy.Certain - score}
}

// The oddities are what a question seldom has when it is the one that was meant. Few of them need confirming by themselves.
var (
	// IdleJoin demands a related thing and says nothing of it, and Siblings goes to an owner and back to its other things.
	IdleJoin = Kind{"idle_join", 130}
	Siblings = Kind{"siblings", 90}
	// JoinDenied adds to [IdleJoin] where it follows a denial of the same things, which it was more likely a part of.
	JoinDenied = Kind{"idle_join_beside_denial", 180}
	// AgainstAll compares with the values of a whole type, where one related value was more likely meant.
	AgainstAll = Kind{"against_all", 310}
	// ManyRows shows, and ManyValues sorts by, what each member has many of.
	ManyRows   = Kind{"many_rows", 130}
	ManyValues = Kind{"many_values", 80}
	// GroupsOfOne groups entities by their own key or name, and KeyAsAmount compares or sorts by a key.
	GroupsOfOne = Kind{"groups_of_one", 310}
	KeyAsAmount = Kind{"key_as_amount", 130}
	// Foregone shows a field whose value the question itself gives, and Presence only asks whether a field has one.
	Foregone = Kind{"foregone_column", 310}
	Presence = Kind{"presence_of_field", 120}
	// InnerGroups filters by a grouped question, and SeveralLists answers one phrase with several lists.
	InnerGroups  = Kind{"inner_groups", 160}
	SeveralLists = Kind{"several_lists", 100}
	// UnsaidType passes a type that no word speaks of, and UnsaidRows has its rows of one that has no noun.
	UnsaidType = Kind{"unsaid_type", 90}
	UnsaidRows = Kind{"unsaid_rows", 60}
	// PartAsLink takes part of a term for a foreign key, and FieldTwice two different words for one field.
	PartAsLink = Kind{"part_as_link", 230}
	FieldTwice = Kind{"field_twice", 110}
	// NameTwice shows an entity beside its own name, and LinkRows lists the rows of a type that only joins others and was half named.
	NameTwice = Kind{"name_twice", 200}
	LinkRows  = Kind{"link_rows", 240}
	// TwoEvents says two things of the same sort of event, each of a different one.
	TwoEvents = Kind{"two_events", 60}
	// InnerTest adds to [InnerGroups] where the groups are tested, and not ranked: they are mostly what was to be listed.
	InnerTest = Kind{"inner_test_of_groups", 160}
	// DeniedOfRows shows the owners of rows that fail a test, where those with no row that passes it may be meant.
	DeniedOfRows = Kind{"denied_of_rows", 310}
	// TwoPeriods bounds a date that a whole period has bounded already.
	TwoPeriods = Kind{"two_periods", 200}
	// PassedOver takes a verb for a link, and never reaches the linking type that it is the word of.
	PassedOver = Kind{"type_passed_over", 250}
	// NoTotal says "in total" of a quantity that it does not add up, and CountOfOne counts a winner.
	NoTotal    = Kind{"total_not_taken", 310}
	CountOfOne = Kind{"count_of_one", 310}
	// UnsaidWinners keeps the top few of a type that has no noun, where it was their owners that were to be ranked.
	UnsaidWinners = Kind{"unsaid_rows", 500}
	// LostRole crosses a relation less often than it was named.
	LostRole = Kind{"lost_role", 310}
)

// The strains rank the readings of one sentence by how well their parts fit
// together. They are no doubt about any word, so the least strained reading pays little.
const (
	// Slight only breaks a tie: a rival that gives another answer is still asked about.
	Slight policy.Score = 20
	// Distant says something of a noun across another.
	Distant policy.Score = 50
	// Marked is a likely rival no longer, once anything else speaks against it.
	Marked policy.Score = 90
	// Clear rules a rival out.
	Clear policy.Score = 160
	// Hop is paid for each relation that the sentence crosses without naming it.
	Hop policy.Score = 170
	// Loose joins parts that stand side by side with nothing to say how.
	Loose policy.Score = 200
)

// StrainWeight turns a strain into a cost. A worse fit is rarely what was meant, so it counts for more than a guess at a word.
const StrainWeight = 3

// Strained is what the least strained reading pays, if even it fits badly.
func Strained(strain policy.Score) policy.Score { return max(strain-Marked, 0) / 2 }
