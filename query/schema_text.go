package query

// descriptions teach the form to a reader who has only the schema. They are
// terse because an agent pays for each word in every call.
var descriptions = map[string]string{
	"Question": "Asks for a table: a row for each group if group_by is set, one row if every show column is a figure, " +
		"else a row for each member of `of`. It also takes a Ranking's keys. Use the domain's names.",
	"Question.show":     "The columns. With none: the members, or each group's count.",
	"Question.group_by": "Group keys. They come first in the table, so show holds only figures.",
	"Question.having":   "Tests of a group's figures.",
	"Question.distinct": "Drops repeated rows.",
	"Question.whether":  "Asks only if `of` has a member.",

	"Set":      "The entities of a type that meet every condition in where.",
	"Set.rank": "Keeps only the winners, so that more can be asked about them.",

	"Step": "Leads to the related members of a Set, whose keys it takes. The shortest way to `type` is found, " +
		"in either direction and across link types. Its where may test the relation's attributes.",
	"Step.relation": "A relation to cross, where there are several ways.",
	"Step.reverse":  "For a relation from a type to itself: go from its `to` to its `from`.",

	"Ranking":      "Orders rows and cuts them. The third is skip 2, top 1.",
	"Ranking.ties": "Also keeps rows level with the last.",
	"Ranking.per":  "Cuts apart for each value of these: the top of each group.",

	"Sort": "A Column to order by, lowest first. It need not be shown.",

	"Column": "A value for each row. {} is the entity itself, given as name and key. " +
		"A figure with via is each member's or group's own, over the distinct entities reached.",
	"Column.via":         "The way to the entities meant. Reaching several gives a row for each, and reaching none gives null.",
	"Column.field":       "A field of the type, `name`, `key`, `*` for all, or `relation.attribute`.",
	"Column.bucket":      "Cuts a date field, or else the type's time, to this unit.",
	"Column.figure":      "count needs no field.",
	"Column.measure":     "A measure of the domain, in place of figure and field.",
	"Column.where":       "Narrows the row's members for this figure alone, to set figures side by side.",
	"Column.share":       "A fraction of the same figure without where or, with no where, over all rows.",
	"Column.growth_from": "The fractional change from the same figure with these conditions in place of where.",
	"Column.minus":       "Subtracted from the value.",
	"Column.over":        "Divides the value, after minus.",

	"Cond":         "A condition, with exactly one key.",
	"Cond.concept": "A concept of the domain.",
	"Cond.has":     "Is related to at least one. For both X and Y, use two; for none, put it in not.",
	"Cond.only":    "Is related to some, and all of them meet the step's where.",

	"Name":          "One entity of this set's type, as the user called it, or by id. A doubtful name is asked about.",
	"Name.evidence": "What else was said of it, to tell namesakes apart.",

	"Period":       "A date lies in a period: text, or start and an exclusive end.",
	"Period.text":  "As said: last week, 2025-03, Q2 2017, before 2020.",
	"Period.field": "A date field, if not the type's time.",

	"Compare": "Tests a Column, whose keys it takes, against one of value, values, vague, other and to. " +
		"With several values reached, any may pass.",
	"Compare.op":     "= if left out. Tests of text ignore case.",
	"Compare.values": "For in, not in, and between (both ends included).",
	"Compare.vague":  "A word such as many, whose number the domain or the user gives.",
	"Compare.other":  "Another column of the same row.",
	"Compare.to": "A subquestion, whose first show column gives the values. = and in need any of them, != and not in none, " +
		"< and > all. It also gives values common to two sets, or in one and not the other.",
}
