package query

// descriptions teach the form to a reader who has only the schema. The first line of each is
// terse, because an agent pays for it in every call. A second line settles the finer points.
var descriptions = map[string]string{
	"Question": "Asks for a table: a row for each group if group_by is set, one row if every show column is a figure, " +
		"else a row for each member of `of`. It also takes a Ranking's keys. Use the domain's names.",
	"Question.show": "The columns. With none: the members, or each group's count.",
	"Question.group_by": "Group keys. They come first in the table, so show holds only figures.\n" +
		"Members with no value form a group, which passes no having and wins no top. Texts are grouped as they are stored, case included.",
	"Question.having": "Tests of a group's figures.",
	"Question.distinct": "Drops repeated rows, before skip and top.\n" +
		"So top 3 gives three different rows. To count different values, use the figure count_distinct.",
	"Question.whether": "Asks only if `of` has a member.",

	"Set":      "The entities of a type that meet every condition in where.",
	"Set.rank": "Keeps only the winners, so that more can be asked about them.",

	"Step": "Leads to the related members of a Set, whose keys it takes. The shortest way to `type` is found, " +
		"in either direction and across link types. Its where may test the relation's attributes.\n" +
		"If several ways are equally short, none is taken: the status is clarify, and the user is asked which. Name a relation to avoid that.",
	"Step.relation": "A relation to cross, where there are several ways. It may be any one hop of a longer way.\n" +
		"The shortest way that crosses it is taken. To fix every hop, write a step for each in via, or one has inside another.",
	"Step.reverse": "For a relation from a type to itself: go from its `to` to its `from`.\n" +
		"If reports_to leads from a person to their boss, {\"relation\": \"reports_to\"} reaches the boss, and " +
		"{\"relation\": \"reports_to\", \"reverse\": true} those who report to the person. Other relations, and symmetric ones, do not need it.",

	"Ranking":      "Orders rows and cuts them. The third is skip 2, top 1.",
	"Ranking.ties": "Also keeps rows level with the last.",
	"Ranking.per":  "Cuts apart for each value of these: the top of each group.",

	"Sort": "A Column to order by, lowest first. It need not be shown. Rows with no value come last either way, and a top leaves them out.",

	"Column": "A value for each row. {} is the entity itself, given as name and key. " +
		"A figure with via is each member's or group's own, over the distinct entities reached.",
	"Column.via": "The steps to the entities meant. Reaching several gives a row for each, and reaching none gives null.\n" +
		"Each step starts where the last one ended. An entity that is reached in two ways has two rows, unless distinct is set.",
	"Column.field": "A field of the type, `name`, `key`, `*` for all, or `relation.attribute`.\n" +
		"`name` is the field of that name if the type has one. Otherwise it is the type's name_parts, one or several, " +
		"joined by spaces; with none, the first code, else the key. Each part is a field too.",
	"Column.bucket": "Cuts a date field, or else the type's time, to this unit.",
	"Column.figure": "count needs no field. Over nothing, a count or a sum is 0 and the others are null.\n" +
		"So a member whose via reaches nothing keeps its row, with a count of 0. With a field, count counts the entities that have a value.",
	"Column.measure": "A measure of the domain, in place of figure and field.",
	"Column.where": "Narrows the row's members for this figure alone, to set figures side by side.\n" +
		"It does not narrow what via reaches: that is the step's where.",
	"Column.share": "A fraction of the same figure without where or, with no where, over all rows.",
	"Column.growth_from": "The fractional change from the same figure with these conditions in place of where.\n" +
		"For the growth of each entity, ask of the type that is counted, and group it by that entity.",
	"Column.minus": "Subtracted from the value.",
	"Column.over":  "Divides the value, after minus.",

	"Cond":         "A condition, with exactly one key.",
	"Cond.concept": "A concept of the domain.",
	"Cond.has":     "Is related to at least one. For both X and Y, use two; for none, put it in not.",
	"Cond.only":    "Is related to some, and all of them meet the step's where.",

	"Name": "One entity of this set's type, as the user called it, or by id. A doubtful name is asked about.\n" +
		"Use it when the user means one thing: it knows aliases, codes and typos, and asks between namesakes. " +
		"Use compare on `name` or a name part for all who bear a name, or for a part of it: that takes the stored spelling, and never asks.",
	"Name.evidence": "What else was said of it, to tell namesakes apart.",

	"Period":       "A date lies in a period: text, or start and an exclusive end.",
	"Period.text":  "As said: last week, 2025-03, Q2 2017, before 2020.",
	"Period.field": "A date field, if not the type's time.",

	"Compare": "Tests a Column, whose keys it takes, against one of value, values, vague, other and to. " +
		"With several values reached, any may pass.\n" +
		"So != through via holds if some entity reached differs; for none that is equal, put = inside not. On a list field, != means that it lacks the value.",
	"Compare.op": "= if left out. An absent value passes only !=, not in and missing. Tests against a written text ignore case.\n" +
		"That includes = and in. Against other and to, texts are equal only as they are stored.",
	"Compare.value": "A date is an instant or a whole period: > 2025-03 is from April on, and = is within it.\n" +
		"Likewise > 2025-03-09 starts on the 10th, and <= includes all of the 9th. " +
		"A text that the field never holds is a fault, with the nearest that it does.",
	"Compare.values": "For in, not in, and between (both ends included).\n" +
		"One text that the field never holds refuses the whole query: leave it out.",
	"Compare.vague": "A word such as many, whose number the domain or the user gives.",
	"Compare.other": "Another column of the same row.",
	"Compare.to": "A subquestion, whose first show column gives the values; with group_by and no show, its key does. " +
		"= and in need any of them, != and not in none, < and > all. It also gives values common to two sets, or in one and not the other.\n" +
		"If it has group_by and shows a figure, it still gives a key where that is the field tested, or where the figure is of another kind. " +
		"If it gives no value, only != and not in hold.",
}
