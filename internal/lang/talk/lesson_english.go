package talk

import "regexp"

// standIn is what takes a noun's place at the start of a definition.
var standIn = regexp.MustCompile(`(?i)^(?:(?:the |any )?ones?|those|anything|something|it|they) `)

const (
	relative = "that"

	weCall    = `(?:(?:i|we)(?: will|'ll| usually| just| also)? |let's |let me )`
	countsAs  = `(?:(?:should )?counts? as|qualif(?:y|ies) as|(?:is|are) (?:considered|called|what (?:i|we) call))`
	theWord   = `(?:the (?:word|term|name|phrase|abbreviation|alias|nickname) )?`
	whenISay  = `(?:when|whenever|if|any ?time|every time) (?:i|we) (?:say|write|type|use|mention|ask (?:about|for)|talk about|refer to) ` + theWord
	iMean     = `(?:i|we)(?: always| usually| really| just| actually)? mean|(?:i'm|i am|we're|we are) (?:referring to|talking about)|(?:i|we) refer to`
	standsFor = `means|(?:should|will|shall) mean|stands for|refers to|(?:is|are) short(?:hand)? for|is the same as|is equivalent to|equals|is (?:what|how) (?:i|we) (?:call|refer to)|
		is (?:an?|my|our|the|another|just another) (?:other )?(?:name|word|term|nickname|abbreviation|acronym|alias|synonym|shorthand|short name) (?:for|of)`
)

var englishTeaching = teaching{
	opener: `ok|okay|so|and|also|oh|now|well|hey|hi|actually|sorry|great|good|thanks|btw|by the way|fyi|just so you know|for the record|to be clear|internally|around here|(?:in|on) (?:our|my) (?:team|company|office)|please|just|here|(?:can|could|would|will) you`,
	firmOpener: `from now on|from here on(?: out)?|going forward|in (?:the )?future|for (?:the )?future(?: reference)?|(?:for )?next time|always|
		(?:let me|i want to|i'd like to|i will|i'll) teach you(?: a(?: new)? word| something| that)?[.!]?|(?:a )?new (?:word|alias):|
		(?:i want you to |i'd like you to )?(?:remember|note|keep in mind|bear in mind|learn|memori[sz]e)(?: that| this)?`,
	closer:     `please|ok|okay|got it|understood|thanks|thank you|for me|by the way`,
	firmCloser: ` (?:from now on|from here on|going forward|in (?:the )?future|for (?:the )?future|(?:for )?next time|(?:and )?(?:please )?remember (?:that|this|it))`,
	frames: []frame{
		{lead: whenISay, link: `,? (?:then )?(?:` + iMean + `|(?:it|that|this) (?:` + standsFor + `)|(?:take|read|treat) (?:it|that) (?:as|to mean)),? `, force: Teaches},
		{lead: whenISay, link: `,? (?:then )?(?:(?:it|that|this) is|it's|that's|use|assume) `, force: Explains},
		{lead: `by ` + theWord, link: `,? (?:` + iMean + `),? `, force: Explains},
		{lead: `(?:i|we) mean `, link: ` (?:when(?:ever)? (?:i|we) say|by) `, reversed: true, force: Explains},
		{lead: `(?:take|read) ` + theWord, link: ` to mean `, force: Explains},
		{lead: `(?:treat|interpret|understand|define|let) ` + theWord, link: ` (?:as meaning|to mean|as|mean|stand for) `, force: Explains},
		{lead: `(?:i|we)(?: will|'ll| often| usually)? (?:use|say|write) ` + theWord, link: ` (?:to mean|to refer to|as short for|as (?:an? )?(?:alias|nickname|abbreviation|shorthand) for|for) `, force: Explains},
		{lead: `(?:use|add|save) ` + theWord, link: ` (?:to mean|as (?:an? |another )?(?:alias|nickname|name|word|synonym|abbreviation|shorthand) (?:for|of)) `, force: Teaches},
		{lead: `use ["“']`, link: `["”'] for `, force: Explains},
		{lead: `alias `, link: ` (?:to|as|for) `, force: Explains},
		{lead: `(?:` + weCall + `)?(?:refer to|abbreviate) `, link: ` as `, tail: `(?: for short)?`, reversed: true, force: Explains},
		{lead: weCall + `(?:call|abbreviate) `, link: ` (?:as )?`, tail: `(?: for short)?`, reversed: true, coined: true, force: Explains},
		{lead: `call `, link: ` `, reversed: true, coined: true, firmly: true, force: Explains},
		{lead: `(?:(?:i|we) (?:consider|call) an? \S+|an? \S+ (?:is|` + countsAs + `)) `, link: ` (?:if|when) (?:its |the )?`, bounds: true, force: Explains},
		{link: ` ` + countsAs + ` `, reversed: true, bounds: true, force: Explains},
		{lead: `(?:anything|everything) `, link: ` is `, reversed: true, bounds: true, force: Explains},
		{link: `,? (?:is )?also (?:known as|called) `, reversed: true, force: Explains},
		{lead: `(?:(?:for|to) (?:me|us),? )?` + theWord, link: ` (?:always |here |just )?(?:` + standsFor + `) | ?(?:=>?|->|→) ?`, tail: `(?: (?:to|for) (?:me|us))?`, force: Explains},
		{lead: `(?:(?:for|to) (?:me|us),? )?` + theWord, link: ` (?:is|are|as) `},
		{link: `,? a\.?k\.?a\.? `, reversed: true},
	},
	keeps: `(?:always )?(?:remember|memori[sz]e)(?: (?:that|this|it|these|those|them)(?: one| answer| choice| word| meaning)?| my (?:answer|choice|pick)s?| what i (?:meant|said|picked|chose))?
		(?: for (?:next time|later|the future|future)| from now on| next time| going forward| in (?:the )?future)?|
		(?:save|keep) (?:that|this|my) (?:answer|choice|meaning)(?: for (?:next time|later))?|(?:save|keep) (?:that|this|it) for next time|save (?:that|this)|keep (?:that|this) in mind|
		(?:don't|do not|never) ask(?: me)?(?: that| this| about (?:that|this|it))? again|(?:always )?use (?:that|this)(?: one)? (?:from now on|next time|every time)`,
	lists: `(?:what|which)(?: words| terms| names| aliases)? (?:have i|did i|i have|i've|i) (?:taught|teach) you(?: so far)?|(?:show|tell|list)(?: me)? (?:what|the words|everything) (?:i have|i've|i) taught you|
		what(?: words)? (?:do you remember|have you (?:learnt|learned|remembered))(?: (?:from|about) me)?(?: so far)?|
		(?:(?:show|list)(?: me)?(?: all)? |what are )?my (?:taught |saved |own )?(?:words|aliases|vocabulary|glossary|definitions)|(?:what|which) words do you know`,
	dropsAll: `(?:forget|unlearn|delete|clear) (?:(?:everything|all|all the words|the words|what)(?: that)? (?:i have|i've|i) taught you|(?:all )?(?:of )?my (?:words|aliases|vocabulary))`,
	undoes:   `(?:no,? |oops,? )?(?:forget|undo|unlearn|scratch|delete) (?:that|it|this)(?: one| word)?`,
	drops: `(?:(?:forget|unlearn)(?: about)?|remove|delete|stop using) ` + theWord + `(.+?)(?: from my (?:words|aliases|vocabulary|glossary))?|
		(.+?) (?:no longer (?:means|stands for) .+|(?:doesn't|does not) (?:mean|stand for) .+ any ?more)`,
	asksMeaning: `what (?:does|did) ` + theWord + `(.+) (?:mean|stand for|refer to)(?: again)?|what (?:do|did) (?:i|we) mean by (.+)`,
	signs: []string{"=", "->", "→", "alias", "glossary", " aka ", " a.k.a", "count as", "counts as", "qualif", "consider", "called", "anything ", "everything ",
		`use "`, "use “", "use '", "save th", "undo ", "scratch ", "remove ", "delete ", "stop using"},
	copulas: []string{" is ", " are "},
	askable: `what(?: else| questions| kinds? of (?:questions|things))? can (?:i|we) ask(?: you)? (?:about|of|on|regarding) (.+)|
		what can you (?:tell me|answer) about (.+)|help (?:with|on|about) (.+)|what (?:fields|attributes|columns) (?:do|does) (.+) have`,
}
