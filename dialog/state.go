package dialog

import (
	"slices"
	"strconv"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/policy"
	"grounder/query"
)

// mostRemembered caps each list in the state, so that a late turn costs what an early one does.
const mostRemembered = 200

// state is what a conversation remembers. It is stored as JSON, so the field
// names in this file are part of the stored format.
type state struct {
	// Format is [stored.Format]. A change to what these fields mean needs the next, and an upgrade in package stored.
	Format int `json:"format"`
	// Revision is that of the ontology that the last turn was taken with.
	Revision string `json:"revision,omitempty"`
	Language string `json:"language,omitempty"`
	Turns    int    `json:"turns"`
	Requests int    `json:"requests"`
	// Serial numbers questions and facts, so that no id is used twice.
	Serial int `json:"serial"`

	// Within is that of the first turn.
	Within grounding.Within `json:"within,omitempty"`

	// Task is the request in hand, or the last one.
	Task *task `json:"task,omitempty"`
	// Earlier is the last request to the graph, while Task is not one.
	Earlier   *task      `json:"earlier,omitempty"`
	Questions []question `json:"questions,omitempty"`
	Facts     []fact     `json:"facts,omitempty"`
	// Words were taught with no user to keep them for. Used holds the ids of all the learnt words that have served.
	Words []learnt.Word `json:"words,omitempty"`
	Used  []string      `json:"used,omitempty"`
	// TaughtIn is the number of the last turn that taught a word.
	TaughtIn int `json:"taught_in,omitempty"`
	// Grounded holds the entities that an action may take.
	Grounded []string `json:"grounded,omitempty"`
	// Answered holds the keys of questions that were settled, to notice one asked again.
	Answered []string `json:"answered,omitempty"`
	// Proposed says that the conversation has had an action; Watched are those unfinished.
	Proposed bool        `json:"proposed,omitempty"`
	Watched  []watched   `json:"watched,omitempty"`
	Wall     policy.Wall `json:"wall,omitzero"`
	Handoff  *Handoff    `json:"handoff,omitempty"`
	// Attended says that a person has replied in the open hand-off.
	Attended bool `json:"attended,omitempty"`
	// Unread holds what a person has written since the user's last turn.
	Unread []PersonReply `json:"unread,omitempty"`
	Spent  spending      `json:"spent,omitzero"`
}

// task is one request on its way to an answer.
type task struct {
	Text string `json:"text,omitempty"`
	// Revision is that of the ontology that the request was read with.
	Revision string           `json:"revision"`
	Request  *request.Request `json:"request"`
	// Namings has one entry for each of Request.Names.
	Namings []naming `json:"namings,omitempty"`
	Jobs    []job    `json:"jobs,omitempty"`
	// PlanOnly and Page hold for the whole request, since the turn that answers may be a reply.
	PlanOnly bool `json:"plan_only,omitempty"`
	Page     Page `json:"page,omitzero"`
	// Settled is the last question of a relation, a reading or a word that was answered, with its answer as the default, so that it can be corrected.
	Settled *question `json:"settled,omitempty"`
	// Next is the offset of the page after the one that was last shown, or 0 if there is none.
	Next int `json:"next,omitempty"`
	// EarlyBound is a threshold that the user gave before it was asked for.
	EarlyBound *resolve.Bound `json:"early_bound,omitempty"`
	// Vague holds the vague words that the answer used, which a bare number may then correct.
	Vague []vagueWord `json:"vague,omitempty"`
	// Offered says that a partial answer has just offered the rest; Trimmed, that the user took it.
	Offered bool `json:"offered,omitempty"`
	Trimmed bool `json:"trimmed,omitempty"`
	// Unfound holds, by a name's index, the words that matched nothing before that name took their place.
	Unfound map[int]string `json:"unfound,omitempty"`
	// Replies are the user's latest replies, for a hand-off.
	Replies []string `json:"replies,omitempty"`
}

// naming is what replies have settled of one name.
type naming struct {
	Chosen []string    `json:"chosen,omitempty"`
	Rule   policy.Rule `json:"rule,omitempty"`
	// Evidence holds the replies that narrowed or settled it.
	Evidence []string `json:"evidence,omitempty"`
	// Labels tell the entities apart as the options did.
	Labels map[string]string `json:"labels,omitempty"`
	Among  []string          `json:"among,omitempty"`
	// Offered holds what each option left, by position, so that a pick can be taken back.
	Offered [][]string `json:"offered,omitempty"`
	// Rejected says that the user meant none of the candidates.
	Rejected bool `json:"rejected,omitempty"`
}

type jobKind = act.GoalKind

const (
	graphJob    = act.GraphGoal
	namesJob    = act.NamesGoal
	intentJob   = act.IntentGoal
	standingJob = act.StandingGoal
	termsJob    = act.TermsGoal
	strayJob    = act.StrayGoal
)

// job is one thing that a request asks for.
type job struct {
	Kind jobKind `json:"kind"`
	// Part and Names index the task's Request.
	Part  int    `json:"part"`
	Names []int  `json:"names,omitempty"`
	Text  string `json:"text,omitempty"`
	Done  bool   `json:"done,omitempty"`

	Intent string `json:"intent,omitempty"`
	// Rivals are close intents to ask about.
	Rivals []string `json:"rivals,omitempty"`
	// Negated is "do not"; Doubtful is "could I?".
	Negated  bool `json:"negated,omitempty"`
	Doubtful bool `json:"doubtful,omitempty"`
	// Instead is what a negated job asks for in its place. Qualified says that it asks for a part, or sets a condition.
	Instead   string `json:"instead,omitempty"`
	Qualified bool   `json:"qualified,omitempty"`
	// Checked says that the intent needs no further check for ambiguity.
	Checked bool `json:"checked,omitempty"`
	// Aside is what the request said besides, which may be a reason.
	Aside     string            `json:"aside,omitempty"`
	Arguments map[string]string `json:"arguments,omitempty"`
	Fields    map[string]string `json:"fields,omitempty"`
	Lesson    *lesson           `json:"lesson,omitempty"`
	// Action is the id of the action once it is proposed.
	Action string `json:"action,omitempty"`
}

// question is an open question with what is needed to read its reply.
type question struct {
	Question
	// Key says what is in doubt, and stays the same when the question is put another way.
	Key string `json:"key"`

	// Name is the index of the name in doubt, and Open its possible entities.
	Name    int               `json:"name,omitempty"`
	Open    []string          `json:"open,omitempty"`
	Inquiry grounding.Inquiry `json:"inquiry,omitzero"`
	// NearMiss marks a "did you mean".
	NearMiss bool `json:"near_miss,omitempty"`
	// Restated is the model's reading of the request, which a yes puts in its place.
	Restated string `json:"restated,omitempty"`
	// Form is that reading as data. Restated is then the user's own text.
	Form *query.Question `json:"form,omitempty"`

	Vague vagueWord `json:"vague,omitzero"`
	// Choice is the key of a doubt about a relation.
	Choice string `json:"choice,omitempty"`
	// Meanings are those of the options of a question about a word.
	Meanings []request.Meaning `json:"meanings,omitempty"`
	// Teaches marks a question about a lesson.
	Teaches bool `json:"teaches,omitempty"`

	// Job is the index of the job that lacks an intent, a reading, an entity or a Field.
	Job   int    `json:"job,omitempty"`
	Field string `json:"field,omitempty"`

	// Action and Round bind a confirmation to one pass through the gate.
	Action string `json:"action,omitempty"`
	Round  int    `json:"round,omitempty"`
	// Unseen marks a confirmation that no typed yes can answer until it has been put alone:
	// nobody has been handed it yet, or other talk has come between.
	Unseen bool `json:"unseen,omitempty"`
}

// vagueWord is a word that a bound is agreed for.
type vagueWord struct {
	Key string     `json:"key"`
	Op  graphdb.Op `json:"op"`
	// Amount says that the bound is on an attribute, and not on a count.
	Amount bool `json:"amount,omitempty"`
}

// watched is an unfinished action, as the user was last told of it.
type watched struct {
	ID    string       `json:"id"`
	State action.State `json:"state"`
	Round int          `json:"round"`
}

func (s *state) nextID(prefix string) string {
	s.Serial++
	return prefix + strconv.Itoa(s.Serial)
}

// previous returns the last request that asked the graph something, or nil.
func (s *state) previous() *task {
	if s.Task != nil && s.Task.has(graphJob) {
		return s.Task
	}
	return s.Earlier
}

// skipStray looks past a turn that was out of scope, so that the request before it can still be corrected.
func (s *state) skipStray() {
	if s.Task != nil && s.Task.has(strayJob) && len(s.Questions) == 0 {
		s.Task, s.Earlier = s.Earlier, nil
	}
}

func (s *state) openQuestions() []Question {
	return lists.Map(s.Questions, func(q question) Question { return q.Question })
}

func (s *state) hasAsked() bool { return len(s.Questions) > 0 }

func (s *state) withPerson() bool { return s.Handoff != nil }

// awaitsPerson reports whether a turn with nothing to say may be asking what a person has written.
func (s *state) awaitsPerson() bool { return s.withPerson() || len(s.Unread) > 0 }

// intent returns the intent of the request in hand: the one that the turn has reached, else the last.
func (s *state) intent(news []*action.Action) string {
	name := ""
	if s.Task == nil {
		return name
	}
	for _, j := range s.Task.Jobs {
		if j.Intent != "" && !j.Negated {
			if name = j.Intent; !j.Done || len(news) > 0 && j.Action == news[len(news)-1].ID {
				break
			}
		}
	}
	return name
}

// watch notes that the user knows the action's present state.
func (s *state) watch(a *action.Action) {
	s.Watched = slices.DeleteFunc(s.Watched, func(w watched) bool { return w.ID == a.ID })
	if !a.State.Final() {
		s.Watched = newest(append(s.Watched, watched{a.ID, a.State, a.Round}), mostWatched)
	}
}

// mostWatched bounds the actions that each turn reads for news.
const mostWatched = 10

func (k *task) has(kind jobKind) bool {
	return slices.ContainsFunc(k.Jobs, func(j job) bool { return j.Kind == kind })
}

// unfinished returns the jobs of the given kinds that are still to do.
func (k *task) unfinished(kinds ...jobKind) []*job {
	var jobs []*job
	for i := range k.Jobs {
		if !k.Jobs[i].Done && slices.Contains(kinds, k.Jobs[i].Kind) {
			jobs = append(jobs, &k.Jobs[i])
		}
	}
	return jobs
}

// uses reports whether a name is still part of the request, which a revision may have taken it out of.
func (k *task) uses(name int) bool {
	return slices.ContainsFunc(k.Jobs, func(j job) bool { return slices.Contains(j.Names, name) })
}

// addName adds a name to the request and to one of its jobs.
func (k *task) addName(j *job, name request.Name) {
	j.Names = append(j.Names, len(k.Request.Names))
	k.Request.Names = append(k.Request.Names, name)
	k.Namings = append(k.Namings, naming{})
}

// entities returns what a job's names have been resolved to.
func (k *task) entities(j *job) []string {
	var ids []string
	for _, name := range j.Names {
		ids = lists.AppendNew(ids, k.Request.Names[name].Entities...)
	}
	return ids
}

func typeOf(id string) string {
	typ, _ := graphdb.SplitID(id)
	return typ
}

func typesOf(ids []string) []string { return lists.AppendNew(nil, lists.Map(ids, typeOf)...) }

func ofType(ids []string, typ string) []string {
	return lists.Keep(ids, func(id string) bool { return typeOf(id) == typ })
}
