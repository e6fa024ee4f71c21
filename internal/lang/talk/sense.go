package talk

// Sense is something that a phrase can do in a conversation. A phrase may have several.
type Sense uint8

// The senses. Each language has a table of their phrases.
const (
	// None is the sense of no phrase.
	None Sense = iota

	// Moves steer the conversation. Where a line makes several, the last of these wins: "thanks, never mind" cancels.

	Greeting
	Thanks
	Help
	Both
	Neither
	DontKnow
	Cancel
	Restart
	Person
	aroundMove
	bareRefusal // cancels only as a whole line, since beside a move it would negate it
	guess       // a hedge that leans one way, and so is no "I don't know"

	// A yes or a no is made of these alone. Add a harmless word only if no yes could then mean anything else.

	affirms
	agrees  // a yes that a negation turns round
	certain // agrees, and is a hedge when negated
	knows   // a hedge when negated, else no answer
	negates
	refuses
	hedges
	misleads // made of agreeing words, yet no yes: "I'm good"
	follows  // harmless only beside an outright yes: "send it"
	harmless
	shortYes // affirms only as the whole line
	yesMark
	inversion // opens a question that has no question mark
	subject   // keeps what follows from being an inversion
	bidsYes   // asks for a yes
	afterName // may follow a name that a yes repeats
	caseParticle
	unfinished // leaves a line unfinished when it ends it
	continuation

	// Replies and corrections.

	filler // adds nothing to what is beside it
	Not
	correctionLead
	correctionTail
	Apology // opens a correction without making one
	afterNo // shows that the "no" before it is no determiner
	Other
	WrongPick // turns down what was chosen without saying what was meant
	Wrong     // turns down the thing named beside it
	Mistaken  // says so whatever other words are around it
	Default   // leaves a choice to the suggestion
	Insists   // presses for a result, and so answers nothing
	Puzzled   // asks for the last words again
	Retry
	more    // asks for the next page
	listing // may stand beside more
	Forget
	meaning // may stand beside Forget
	wordCue // is in every sentence that teaches or lists words
	Article
	Vague       // needs a number, though it is a function word
	boundFiller // may stand beside the number of a vague word
	OneOf       // makes a description stand for one of several: "the Busan one"
	manners     // is a whole sentence of politeness
	leadIn      // is manners only in a request for one of several
	towards     // ends the word for what is chosen
	Thing       // may stand for an entity of any type
	Sets        // gives a number, which is then no position
	sentenceCloser
	allLead
	allCloser
	placeTop
	placeBottom
	placeLatter
	placeMiddle
	placeNextToLast
	numberLead
	beforePlace
	afterPlace
	placeNoun // shows that the word before it is a place in a list
	contrastOpener
	replacementOpener
	subtraction // takes one thing out of another
	exclusionOpener
	exclusionCloser
	pieceBreak
	pieceEnding
	joiner          // leads on to what follows
	objectionBefore // turns down the number that follows
	objectionAfter
	perDay
	perWeek
	perMonth
	perYear
	Counter // counts things

	// What is said of an action that has been asked for.

	Withdraws
	Regrets // withdraws what was agreed to, whatever has been asked since
	Waits
	Declines // turns an offer down politely, and is content after a yes
	doubt
	denialWord
	denialStem
	Reaffirms // is made of negative words and takes nothing back
	Instead
	But
	proposes // makes a suggestion of a question
	Everything
	Several // stands for more than one thing
	Latest
	Request // the word for what was asked for
	Itself  // stands for the thing in hand
	Exception
	restriction // stands before the one thing that is wanted
	commitment  // opens, or in Korean ends, a statement of what the speaker will do
	speaker     // opens a sentence of its own after thanks
	Spares      // leaves something as it is
	Pleasantry
	civility
	Urges
	Praise
	Informs // asks only to be told something
	Pronoun
	Earlier
	means // follows a name whose meaning is being given
	Closes
	Contented // closes beside thanks
	Enough    // may as well refuse as close
	Approval
	Too
	Progress
	HowLong
	When
	HowMuch
	HowMany
	Why
	Setback // may stand beside Why
	Policy
	Mine

	// A plain request is made of these, a term and names. Add a word only if no such line could then be anything but a request.

	requestFrame
	politeFrame // makes a request of a question
	requestFiller
	requestNoun
	requestParticle
	nameParticle // would make a topic of a term, and not a request
	courtesy     // is plain only at the end of a request, since elsewhere it thanks for it
	sigh

	// The reach of a request, its choices, conditions and reasons.

	clauseOpener
	connective // ends a clause
	statementOpener
	statementCloser
	stretchOpener // a stretch is the reach of a denial or a reason
	stretchCloser
	adjunct // goes on with a clause after its last object
	chooser
	qualifier // asks for a part, or sets a condition
	amountUnit
	condition
	conditionEnding
	politeCondition
	postponement
	reasonOpener
	reasonCloser
	notReason // only looks like a reasonCloser
	trouble
	thingSubject
	addressee
	particular // introduces the speaker or a record, and explains nothing

	// Negation of a request.

	negationBefore
	negationAfter
	lightBefore // may stand between a negation and its verb
	lightAfter
	urging          // looks like a negation, and asks for the thing or complains of its lack
	Stops           // a negation that can be negated in turn
	dismissiveState // turns a thing down only as a statement
	passive
	absenceBefore // a refusal, unless it is asked about or stands by a need
	absenceAfter
	need
	prohibition  // ends a verb that is turned down
	dispensation // does so after 안
	omission     // a verb whose prohibition asks for the thing
	comparison
	preference

	// The mood of a request.

	politeRequest
	wondering
	yesNoOpener
	checkingEnding
	pastAuxiliary
	pastQuestion
	pastAfter
	recordAfter
	figureAfter
	wish
	renewedBid // turns what was done before into the reason for a request
	exceptingPolicy
	dataLead
	dataOpener // asks for data only where it opens a clause, or follows a dataLead
	dataWord
	intentionBefore
	intentionAfter
	plea
	grammatical // holds a sentence together or softens it, and says nothing of its topic
)
