package act

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/policy"
)

// Sentences reads sentences as requests. It is safe for concurrent use, and its only errors are faults of the graph.
type Sentences interface {
	// Read reads one utterance. The request has at least one part.
	Read(ctx context.Context, in request.Input) (*request.Request, error)
	// Gloss says what the words of in.Text may stand for when taken alone.
	Gloss(ctx context.Context, in request.Input) (request.Gloss, error)
	// Revise reads in.Text as a change to in.Previous, whose parts and names keep their places. It returns nil if no part changes.
	Revise(ctx context.Context, in request.Input) (*request.Request, error)
	// Replaces reports whether, in "not X but Y", X is a piece of in.Previous that Y, which is in.Text, can take the place of.
	Replaces(in request.Input, wrong string) bool
	// SplitRider parts a reply from the words in it that change the request. Answers reports whether some words reply to the open question.
	SplitRider(in request.Input, answers func(words string) bool) (reply, rider string)
}

// Reader reads the utterances of one domain. It is safe for concurrent use.
type Reader struct {
	vocabulary
	grounder  *grounding.Grounder
	sentences Sentences
}

// NewReader trains a reader on the domain's intents.
func NewReader(g *grounding.Grounder, sentences Sentences) *Reader {
	return &Reader{vocabulary{intent.Catalog{Ontology: g.Ontology()}, classifier{Classifier: intent.New(g.Ontology())}}, g, sentences}
}

// Language returns "ko" or "en" by the grammar that a text shows, or "" when it shows none.
func Language(text string) string { return lang.Detect(text) }

// Pronoun reports whether a word points back at something named before.
func Pronoun(word string) bool { return talk.Is(word, talk.Pronoun) }

// Normal returns a text in the form that is read and quoted.
func Normal(typed string) string { return strings.TrimSpace(text.Normalize(typed).Text) }

// Numbers returns every number that a text states: its quantities, both ends of its ranges, and its ordinals.
func Numbers(said string) []float64 {
	var stated []float64
	for _, n := range lang.Numbers(said) {
		if stated = append(stated, n.Value); n.Upper != nil {
			stated = append(stated, *n.Upper)
		}
	}
	for _, place := range lang.Ordinals(said) {
		stated = append(stated, float64(place))
	}
	return stated
}

// Invents reports whether a restatement of what was said holds a number or a period that the user did not give.
func Invents(restated, said string, now time.Time) bool {
	given := lang.Numbers(said)
	return len(lang.Periods(restated, now)) > 0 && len(lang.Periods(said, now)) == 0 || slices.ContainsFunc(lang.Numbers(restated), func(n lang.Number) bool {
		return !slices.ContainsFunc(given, func(own lang.Number) bool { return own.Value == n.Value })
	})
}

// Read says what an utterance does. An error is the graph's.
func (r *Reader) Read(ctx context.Context, c Context) (Utterance, error) {
	s := r.scene(ctx, c)
	u, taught := wordTalk{s}.read()
	if !taught {
		u = s.readWhole()
	}
	return u, s.err
}

func (r *Reader) scene(ctx context.Context, c Context) *scene {
	c.Task.Request = cmp.Or(c.Task.Request, &request.Request{})
	s := &scene{Reader: r, Context: c, ctx: ctx, line: talk.Read(Normal(c.Text)), mentions: map[string]grounding.Mention{}, descriptions: map[description]grounding.Reply{}}
	s.vocabulary = vocabulary{r.ontology, r.classifier.recalling()}
	if c.Text == "" && len(c.Sent) == 1 {
		s.line = talk.Read(Normal(c.Sent[0].Text))
	}
	return s
}

// readWhole reads all that an utterance does besides teaching.
func (s *scene) readWhole() Utterance {
	u := s.read()
	s.addStances(&u)
	u.Refuses = u.Does == Replies && !u.answers() && s.refuses(u)
	u.Insists = s.line.Only(talk.Insists)
	return u
}

// refuses reports whether a reply that takes no option is a "no" in any words, and not a question or an "I don't know".
func (s *scene) refuses(u Utterance) bool {
	unsure := slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Says == DoesNotKnow }) || s.line.Has(talk.DontKnow) || s.line.Wonders()
	return !unsure && (s.line.Objects() || s.line.Assent() == talk.No || s.line.Denies() || s.line.Has(talk.Wrong))
}

// scene is one utterance being read. The first fault of the graph is kept in err, and
// later look-ups find nothing: since reading has no effects, it can simply run on.
type scene struct {
	*Reader
	vocabulary
	Context
	ctx  context.Context
	err  error
	line talk.Line

	// These hold what has been read already, since several steps ask the same.
	bare         *request.Request
	correction   *string
	mentions     map[string]grounding.Mention
	descriptions map[description]grounding.Reply
}

type description struct {
	words, open, about string
	listed             bool
}

// read finds the chief thing that the utterance does. The earlier readings are the narrower ones.
func (s *scene) read() Utterance {
	if u, steers := (moves{s}).read(); steers {
		return u
	}
	if u, replied := (replies{s}).read(); replied {
		return u
	}
	if u, amends := (corrections{s}).read(); amends {
		return u
	}
	return Utterance{Does: Requests, Request: s.request(s.Text)}
}

// lineOf cuts some words into a line, unless they are the whole utterance, which is one already.
func (s *scene) lineOf(words string) talk.Line {
	if words == s.line.Text {
		return s.line
	}
	return talk.Read(words)
}

// parse reads words as a request.
func (s *scene) parse(in request.Input) *request.Request {
	var read *request.Request
	if in.Now, in.Words, in.Taught = s.Now, s.Words, s.Taught; s.err == nil {
		read, s.err = s.sentences.Read(s.ctx, in)
	}
	return cmp.Or(read, &request.Request{})
}

// alone returns the utterance as a request with no conversation before it.
func (s *scene) alone() *request.Request {
	if s.bare == nil {
		s.bare = s.parse(request.Input{Text: cmp.Or(s.Text, s.line.Text), Given: s.Given})
	}
	return s.bare
}

// parseAlone is parse for some of the utterance's words. If they are all of it, it is not read again.
func (s *scene) parseAlone(words string, given []grounding.Query) *request.Request {
	if words == s.Text && len(given) == len(s.Given) {
		return s.alone()
	}
	return s.parse(request.Input{Text: words, Given: given})
}

// lookUp returns what a name may mean, by the graph or as it was taught, whatever the conversation has settled.
func (s *scene) lookUp(name request.Name) grounding.Mention {
	mention := s.lookUpAlone(name)
	if taught := s.taughtAs(name); len(taught) > 0 && !overlap(taught, append(slices.Clip(mention.Open), mention.Entity)) && s.err == nil {
		mention, _, s.err = s.grounder.Confirm(s.ctx, name.Text, taught[0], policy.RuleFact)
		for i := range mention.Candidates {
			mention.Candidates[i].Valid = true
		}
	}
	return mention
}

func (s *scene) taughtAs(name request.Name) []string {
	for _, word := range s.Taught {
		if len(word.Entities) > 0 && sameWords(word.Word, name.Text) && (len(name.Types) == 0 || overlap(name.Types, typesOf(word.Entities...))) {
			return word.Entities
		}
	}
	return nil
}

// weigh is lookUp with the name's evidence.
func (s *scene) weigh(name request.Name) (mention grounding.Mention) {
	if s.err == nil {
		mention, s.err = s.grounder.Ground(s.ctx, grounding.Reference{Text: name.Text, Types: name.Types, Clues: name.Clues, Bound: s.taughtAs(name)})
	}
	return mention
}

// lookUpAlone returns what a name may mean by the graph alone.
func (s *scene) lookUpAlone(name request.Name) grounding.Mention {
	key := name.Text + "\x00" + strings.Join(name.Types, "\x00")
	if _, read := s.mentions[key]; !read && s.err == nil {
		s.mentions[key], s.err = s.grounder.Ground(s.ctx, grounding.Reference{Text: name.Text, Types: name.Types})
	}
	return s.mentions[key]
}

// nameOf returns what the graph calls an entity.
func (s *scene) nameOf(id string) string {
	var found []graphdb.Entity
	if typ, key := graphdb.SplitID(id); s.err == nil {
		found, s.err = s.grounder.Graph().Entities(s.ctx, typ, []string{key})
	}
	if len(found) == 0 {
		return ""
	}
	return found[0].Name
}

// describe returns what words say of some contenders. Manners, and earlier sentences that say nothing of them,
// are left out where their words would cast doubt on the rest: "I didn't know there were two. Busan, if you don't mind".
func (s *scene) describe(words string, open []string, asked grounding.Inquiry) grounding.Reply {
	whole := s.evidence(words, open, asked)
	if whole.Sure {
		return whole
	}
	rest := talk.Read(words).WithoutManners()
	if at := max(strings.LastIndex(rest, ". "), strings.LastIndex(rest, "! ")); at > 0 {
		if before := talk.Read(rest[:at]); before.Move() != talk.DontKnow && !s.evidence(before.Text, open, asked).Understood {
			rest = strings.TrimSpace(rest[at+1:])
		}
	}
	if reply := s.evidence(rest, open, asked); narrows(reply, open) {
		return reply
	}
	return whole
}

func (s *scene) evidence(words string, open []string, asked grounding.Inquiry) grounding.Reply {
	key := description{words, strings.Join(open, "\x00"), asked.About, asked.Listed}
	if _, read := s.descriptions[key]; !read && s.err == nil {
		s.descriptions[key], s.err = s.grounder.ReadReply(s.ctx, words, open, asked)
	}
	return s.descriptions[key]
}

// tellsApart reports whether every one of some words goes to tell the contenders of an open question apart.
func (s *scene) tellsApart(words string) bool {
	return slices.ContainsFunc(s.Questions, func(q Question) bool {
		if len(q.Open) < 2 {
			return false
		}
		reply := s.describe(words, q.Open, q.Inquiry)
		return len(reply.Unexplained) == 0 && narrows(reply, q.Open)
	})
}

func narrows(reply grounding.Reply, open []string) bool {
	return reply.Understood && len(reply.Left) > 0 && len(reply.Left) < len(open)
}

// inPlace pads some of the utterance's words, so that a name's offsets are those of the text as typed.
func (s *scene) inPlace(words string) string {
	at := max(strings.LastIndex(s.Text, words), 0)
	return strings.Repeat(" ", utf8.RuneCountInString(s.Text[:at])) + words
}

// against is the input that reads words as a change to the request in hand.
func (s *scene) against(words string) request.Input {
	return request.Input{Text: words, Now: s.Now, Previous: s.Task.Request, Words: s.Words, Taught: s.Taught, Unanswered: s.unanswered()}
}

// revise returns the request in hand with one thing changed, or nil if the words change none.
func (s *scene) revise(words string) (revised *request.Request) {
	if s.err == nil && s.Task.asksGraph() {
		revised, s.err = s.sentences.Revise(s.ctx, s.against(s.inPlace(words)))
	}
	return revised
}

func (t Task) asksGraph() bool { return hasGoal(t.Goals, GraphGoal) }

// uses reports whether a name is still part of the request, which a revision may have taken it out of.
func (t Task) uses(name int) bool {
	return slices.ContainsFunc(t.Goals, func(g Goal) bool { return slices.Contains(g.Names, name) })
}

func hasGoal(goals []Goal, kind GoalKind) bool {
	return slices.ContainsFunc(goals, func(g Goal) bool { return g.Kind == kind })
}

func without(ids, unwanted []string) []string {
	return lists.Keep(ids, func(id string) bool { return !slices.Contains(unwanted, id) })
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(item T) bool { return slices.Contains(b, item) })
}
