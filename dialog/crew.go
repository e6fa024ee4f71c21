package dialog

import "grounder/grounding"

// crew does the work of a turn's nodes. Each member has one job, and holds only what that job reads or
// changes. None knows the turn, so none can reach past its fields or choose what comes next.
type crew struct {
	// What the user's words do.
	interpreter *interpreter
	undoer      *undoer
	remarker    *remarker
	teacher     *teacher
	keeper      *wordKeeper

	// The request in hand.
	opener    *opener
	replier   *replier
	corrector *corrector

	// From its names to its answers.
	found        *foundNames
	nameGrounder *nameGrounder
	nameAsker    *nameAsker
	planned      *plannedParts
	planner      *planner
	planAsker    *planAsker
	runner       *runner

	// Intents and actions.
	actions      *watchlist
	intentServer *intentServer
	gatekeeper   *gatekeeper

	// The end of the turn.
	escalator  *escalator
	consultant *consultant
	responder  *responder
	reworder   *reworder
	tracer     *tracer
}

// newCrew equips a turn whose conversation is open. A member is given only those made before it, so their calls have no cycle.
func newCrew(t *turn) crew {
	config, d, in, s, r := t.service.config, t.domain, t.in, &t.state, t.report
	limits, patience := d.limits(), config.Limits.Time
	path, trace, glossary, heard := &t.path, &t.trace, t.glossary, map[string]hearing{}

	found := &foundNames{intents: d.intents, state: s, mentions: map[int][]grounding.Mention{}}
	planned := &plannedParts{state: s}
	actions := &watchlist{report: r, book: t.book, conversationID: t.row.ID}
	asker := &asker{in: in, state: s, trace: trace}
	forms := &formReader{resolver: d.resolver, limits: config.Limits, today: in.today}
	adviser := &adviser{
		model: config.Model, budget: config.ModelBudget, observe: config.Observer.Model,
		ontology: d.ontology, language: r.language, spent: &s.Spent, trace: trace,
	}

	// The user's words.
	earlier := &earlierAnswers{glossary: glossary}
	words := &taughtWords{domain: d, report: r, in: in, state: s, glossary: glossary}
	binder := &binder{resolver: d.resolver, today: in.today, state: s, glossary: glossary}
	teacher := &teacher{domain: d, report: r, now: t.now, in: in, state: s, glossary: glossary, path: path, asker: asker, words: words}
	keeper := &wordKeeper{
		limits: limits, now: t.now, in: in, state: s, glossary: glossary, planned: planned,
		words: words, binder: binder, teacher: teacher, serial: s.Serial,
	}

	// Names and questions.
	subjects := &subjectKeeper{report: r, ontology: d.ontology, grounder: d.grounder, state: s, planned: planned}
	nameGrounder := &nameGrounder{
		report: r, ontology: d.ontology, grounder: d.grounder, intents: d.intents, limits: limits,
		in: in, state: s, found: found, words: words, subjects: subjects,
	}
	planner := &planner{
		resolver: d.resolver, limits: limits, patience: patience, in: in, state: s, found: found, planned: planned,
		binder: binder, subjects: subjects, comparer: &comparer{resolver: d.resolver, patience: patience},
	}
	nameAsker := &nameAsker{domain: d, report: r, in: in, state: s, found: found, asker: asker, earlier: earlier, planner: planner}
	planAsker := &planAsker{report: r, resolver: d.resolver, state: s, planned: planned, asker: asker, earlier: earlier}
	answerer := &answerer{domain: d, report: r, patience: patience, today: in.today, state: s, found: found}
	runner := &runner{report: r, in: in, state: s, trace: trace, found: found, planned: planned, binder: binder, nameAsker: nameAsker, answerer: answerer}

	// Intents and actions.
	gatekeeper := &gatekeeper{domain: d, report: r, in: in, conversation: t.conversation, book: t.book, trace: trace, actions: actions, asker: asker}
	history := &actionHistory{report: r, ontology: d.ontology, grounder: d.grounder, state: s, actions: actions}
	slots := &slotFiller{
		domain: d, report: r, state: s, path: path, found: found,
		asker: asker, binder: binder, nameGrounder: nameGrounder, nameAsker: nameAsker,
	}
	intentServer := &intentServer{
		report: r, ontology: d.ontology, grounder: d.grounder, intents: d.intents, in: in, state: s, actions: actions,
		asker: asker, adviser: adviser, answerer: answerer, history: history, slots: slots,
	}

	// What the user says to the request in hand.
	interpreter := &interpreter{report: r, listener: d.listener, assisted: config.Model != nil, in: in, state: s, actions: actions, words: words, forms: forms}
	undoer := &undoer{report: r, intents: d.intents, in: in, state: s, glossary: glossary, heard: heard, actions: actions}
	remarker := &remarker{report: r, in: in, state: s, actions: actions, guide: &guide{domain: d, report: r, today: in.today}}
	opener := &opener{report: r, ontology: d.ontology, in: in, state: s}
	nameEditor := &nameEditor{grounder: d.grounder, intents: d.intents, in: in, state: s, found: found}
	chooser := &chooser{report: r, state: s}
	replier := &replier{
		report: r, in: in, state: s, heard: heard, earlier: earlier,
		teacher: teacher, nameEditor: nameEditor, chooser: chooser, gatekeeper: gatekeeper,
	}
	corrector := &corrector{
		report: r, ontology: d.ontology, intents: d.intents, in: in, state: s, heard: heard, trace: trace,
		nameEditor: nameEditor, chooser: chooser,
	}

	// The end of the turn.
	escalator := &escalator{report: r, ontology: d.ontology, in: in, state: s, heard: heard, path: path, trace: trace, actions: actions}
	consultant := &consultant{domain: d, report: r, in: in, state: s, heard: heard, path: path, asker: asker, adviser: adviser, forms: forms}
	responder := &responder{
		domain: d, report: r, in: in, state: s, glossary: glossary, path: path, response: &t.response,
		found: found, planned: planned, actions: actions,
	}
	reworder := &reworder{voice: d.voice, names: r.names, in: in, state: s, path: path, response: &t.response, adviser: adviser}
	tracer := &tracer{outcome: &r.outcome, in: in, state: s, heard: heard, path: path, trace: trace, response: &t.response}

	return crew{
		interpreter, undoer, remarker, teacher, keeper,
		opener, replier, corrector,
		found, nameGrounder, nameAsker, planned, planner, planAsker, runner,
		actions, intentServer, gatekeeper,
		escalator, consultant, responder, reworder, tracer,
	}
}
