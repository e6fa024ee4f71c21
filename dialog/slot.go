package dialog

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// slotFiller gathers the entities and the fields that an intent needs.
type slotFiller struct {
	*domain
	*report
	state        *state
	path         *path
	found        *foundNames
	asker        *asker
	binder       *binder
	nameGrounder *nameGrounder
	nameAsker    *nameAsker
}

// fillSlots gives a job an entity of each type that it needs, and its fields, or asks for the first that is missing.
func (sf *slotFiller) fillSlots(ctx context.Context, i int) (bool, error) {
	for _, typ := range sf.intents.Needs(sf.state.Task.Jobs[i].Intent) {
		if sf.fillArgument(i, typ) {
			continue
		}
		j := &sf.state.Task.Jobs[i]
		inquiry, err := sf.slotOptions(ctx, j, typ)
		if err != nil {
			return false, err
		}
		// A question may follow a name to its only neighbour. An action takes only what the user chose.
		only := len(offered(inquiry)) == 1 && len(sf.state.Task.entities(j)) > 0 && len(sf.found.unknown(j)) == 0
		if !only || sf.ontology.Intent(j.Intent).Handling != ontology.HandleAnswer {
			sf.askSlot(i, typ, inquiry)
			return false, nil
		}
		sf.state.Task.fillFromOptions(j, inquiry, offered(inquiry))
		if err := sf.nameGrounder.groundName(ctx, j, j.Names[len(j.Names)-1]); err != nil || !sf.fillArgument(i, typ) {
			return false, err
		}
	}
	return sf.fillFields(i), nil
}

// fillArgument takes an argument from the job's grounded names. Each further
// entity of that type gets a job of its own, since one yes covers one action.
func (sf *slotFiller) fillArgument(i int, typ string) bool {
	k := sf.state.Task
	j := k.Jobs[i]
	if j.Arguments[typ] != "" {
		return true
	}
	free := lists.Keep(ofType(k.entities(&j), typ), func(id string) bool {
		return !slices.ContainsFunc(k.Jobs, func(other job) bool {
			return other.Part == j.Part && other.Intent == j.Intent && other.Arguments[typ] == id && len(sf.intents.Needs(j.Intent)) == 1
		})
	})
	for n, id := range free {
		filled := j.clone()
		if filled.Arguments == nil {
			filled.Arguments = map[string]string{}
		}
		if filled.Arguments[typ] = id; n == 0 {
			k.Jobs[i] = filled
		} else {
			k.Jobs = slices.Insert(k.Jobs, i+n, filled)
		}
	}
	return len(free) > 0
}

func (sf *slotFiller) askSlot(i int, typ string, inquiry grounding.Inquiry) {
	q := question{
		Question: Question{Kind: SlotQuestion, About: typ, Options: optionsOf(sf.speaker(), inquiry)},
		Key:      "slot:" + typ, Job: i, Open: offered(inquiry), Inquiry: inquiry,
	}
	phrase := wording.CodeSlot
	switch {
	case len(q.Options) > 0:
		phrase = wording.WhichSlot
	case sf.ontology.Type(typ).Named():
		phrase = wording.NameSlot
	}
	if len(q.Open) == 1 {
		q.Default = q.Options[0].ID
	}
	q.Text = sf.speaker().Say(phrase, sf.speaker().Terms().Type(typ))
	if q.Default != "" {
		q.Text = sf.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	}
	if code := sf.state.Task.unreadCode(i); code != "" && sf.path.passed("parse") {
		sf.say(wording.NotFound, sf.speaker().Quote(code))
	}
	sf.asker.ask(q, new(true))
}

// unreadCode returns a word of a job's clause that is shaped like a code and was read as no name, or "".
func (k *task) unreadCode(i int) string {
	for _, word := range strings.Fields(strings.Join(k.Request.Parts[k.Jobs[i].Part].Unused, " ")) {
		named := slices.ContainsFunc(k.Request.Names, func(name request.Name) bool { return strings.Contains(name.Text, word) })
		if !named && act.CodeLike(word) && unicode.Is(unicode.Latin, []rune(word)[0]) {
			return word
		}
	}
	return ""
}

// slotOptions offers the near misses of a name that was not found, or else the
// entities that fit what the request did say, when those are few.
func (sf *slotFiller) slotOptions(ctx context.Context, j *job, typ string) (grounding.Inquiry, error) {
	k := sf.state.Task
	for _, i := range slices.Backward(sf.found.unknown(j)) {
		if name := k.Request.Names[i]; !name.Unknown || slices.Contains(name.Types, typ) || len(nearMisses(sf.found.mentions[i][0])) > 0 {
			near, err := sf.nameAsker.tellUnknown(ctx, i)
			if err != nil || len(ofType(offered(near), typ)) == len(offered(near)) {
				return near, err
			}
		}
	}
	found, err := sf.resolver.Run(ctx, sf.slotQuery(j, typ), graphdb.Page{Limit: policy.MostOptions})
	if err != nil || found.Table.More || len(found.Table.Rows) == 0 {
		return grounding.Inquiry{}, err
	}
	return sf.grounder.Inquire(ctx, lists.Map(found.Summary.Rows, graphdb.Row.ID), nil)
}

// slotQuery lists the entities that fit a request's filters, ranking and other names.
func (sf *slotFiller) slotQuery(j *job, typ string) resolve.Plan {
	k := sf.state.Task
	members, part := query.Question{Of: query.Set{Type: typ}, Show: []query.Column{{}}}, k.Request.Parts[j.Part]
	resolved := !slices.ContainsFunc(part.Names, func(i int) bool { return len(k.Request.Names[i].Entities) != 1 || !slices.Contains(j.Names, i) })
	if resolved && part.Outline() != nil && part.Outline().Type == typ {
		plans, err := sf.binder.bind(part.Readings[0], k.Request.Names, sf.state.agreed())
		if err == nil && len(plans) == 1 && plans[0].Complete() && plans[0].Question.Of.Type == typ {
			if members.Of = plans[0].Question.Of; len(plans[0].Question.GroupBy) == 0 && len(plans[0].Question.Order) > 0 {
				members.Ranking = plans[0].Question.Ranking
			}
		}
	}
	for _, id := range k.entities(j) {
		if related, reached := sf.resolver.Related(typ, id); reached {
			members.Of.Where = append(members.Of.Where, related)
		}
	}
	return resolve.Plan{Question: members}
}

// fillFromOptions adds entities that the user picked to a job's names, which grounds them.
func (k *task) fillFromOptions(j *job, inquiry grounding.Inquiry, ids []string) {
	for _, option := range inquiry.Options {
		if slices.Contains(ids, option.Entities[0]) {
			k.addName(j, request.Name{Text: option.Name, Entities: option.Entities, Carried: true})
		}
	}
}
