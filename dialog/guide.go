package dialog

import (
	"context"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/ontology"
)

const (
	// mostGuided bounds each list of a guide, and mostExamples its examples.
	mostGuided   = 12
	mostExamples = 4
)

// guide says in words what can be asked.
type guide struct {
	*domain
	*report
	today time.Time
}

// tell answers a call for help: of one type or, with none, of the whole domain.
func (g *guide) tell(ctx context.Context, topic string) error {
	speaker := g.speaker()
	if topic != "" {
		g.outcome.answered = true
		return g.tellOf(ctx, g.ontology.Type(topic))
	}
	g.utter(speaker.Guide().Abilities())
	examples, err := g.examples(ctx)
	if own := examples[g.language()]; len(own) > 0 {
		g.say(wording.GuideExamples, speaker.Quote(own[:min(len(own), mostExamples)]...))
	}
	if len(g.ontology.Types) > 0 {
		g.say(wording.GuideMore, speaker.Quote(speaker.Say(wording.GuideAsk, speaker.Terms().Types(g.ontology.Types[0].Name))))
	}
	return err
}

func (g *guide) tellOf(ctx context.Context, t *ontology.Type) error {
	speaker := g.speaker()
	some, err := g.grounder.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: t.Name}, Limit: mostChoices})
	if err != nil {
		return err
	}
	fields := lists.Map(g.describeFields(t.Name, t.Attributes, some.Rows), func(a AttributeInfo) string {
		if few := samples(a.Samples); len(few) > 0 && a.Kind != string(ontology.Date) {
			return speaker.Aside(speaker.Terms().Attribute(t.Name, a.Name), speaker.Say(wording.GuideSamples, strings.Join(few, ", ")))
		}
		return speaker.Terms().Attribute(t.Name, a.Name)
	})
	if t.Time != "" && t.Attribute(t.Time) == nil {
		fields = append(fields, speaker.Terms().Attribute(t.Name, t.Time))
	}
	names := samples(lists.Map(some.Rows, func(row graphdb.Row) string { return row.Name }))
	members := speaker.Terms().Types(t.Name)
	if len(names) > 0 {
		members = speaker.Aside(members, speaker.Say(wording.GuideSamples, strings.Join(names, ", ")))
	}
	g.say(wording.GuideCount, members)
	if len(fields) > 0 {
		g.say(wording.GuideFields, speaker.Terms().Types(t.Name), joinFew(fields))
	}
	if linked := g.linked(t); len(linked) > 0 {
		g.say(wording.GuideRelations, joinFew(linked))
	}
	if words := g.businessWords(t); len(words) > 0 {
		g.say(wording.GuideWords, joinFew(words))
	}
	examples, err := g.examplesOf(ctx, t)
	if len(examples) > 0 {
		g.say(wording.GuideExamples, speaker.Quote(examples...))
	}
	return err
}

func joinFew(items []string) string {
	if len(items) > mostGuided {
		items = append(items[:mostGuided:mostGuided], "…")
	}
	return strings.Join(items, "; ")
}

func (g *guide) linked(t *ontology.Type) (linked []string) {
	for _, r := range lists.Keep(g.ontology.Relations, func(r *ontology.Relation) bool { return r.From == t.Name || r.To == t.Name }) {
		other := map[bool]string{true: r.To, false: r.From}[r.From == t.Name]
		term := append(slices.Clone(r.Terms[g.language()]), "")[0]
		linked = lists.AppendNew(linked, g.speaker().Aside(g.speaker().Terms().Types(other), term))
	}
	return linked
}

func (g *guide) businessWords(t *ontology.Type) (words []string) {
	add := func(typ string, terms ontology.Terms) {
		if typ == t.Name && len(terms) > 0 {
			words = lists.AppendNew(words, terms.Word(g.language(), ""))
		}
	}
	for _, c := range g.ontology.Concepts {
		add(c.Type, c.Terms)
	}
	for _, m := range g.ontology.Measures {
		add(m.Type, m.Terms)
	}
	for _, threshold := range g.ontology.Thresholds {
		add(threshold.Type, threshold.Terms)
	}
	return lists.Keep(words, func(word string) bool { return word != "" })
}

// examplesOf makes questions about a type, and keeps those that are read whole.
func (g *guide) examplesOf(ctx context.Context, t *ontology.Type) (kept []string, err error) {
	speaker, members := g.speaker(), g.speaker().Terms().Types(t.Name)
	made := []string{speaker.Guide().ExampleCount(t.Name)}
	if at := slices.IndexFunc(t.Attributes, func(a *ontology.Attribute) bool {
		values := len(g.grounder.Values(t.Name, a.Property))
		return values > 1 && values <= mostChoices
	}); at >= 0 {
		made = append(made, speaker.Say(wording.ExampleBy, members, speaker.Terms().Attribute(t.Name, t.Attributes[at].Property)))
	}
	if at := slices.IndexFunc(t.Attributes, func(a *ontology.Attribute) bool { return a.Kind == ontology.Number }); at >= 0 {
		made = append(made, speaker.Say(wording.ExampleAverage, members, speaker.Terms().Attribute(t.Name, t.Attributes[at].Property)))
	}
	for _, r := range lists.Keep(g.ontology.Relations, func(r *ontology.Relation) bool { return r.From != r.To && (r.From == t.Name || r.To == t.Name) }) {
		made = append(made, speaker.Guide().Examples("", r.To, r.From)[2])
	}
	for i := 0; i < len(made) && len(kept) < mostExamples; i++ {
		read, err := g.reader.Read(ctx, request.Input{Text: made[i], Now: g.today})
		if err != nil {
			return nil, err
		}
		if len(read.Parts) == 1 && read.Parts[0].Whole && len(read.Names) == 0 {
			kept = lists.AppendNew(kept, made[i])
		}
	}
	return kept, nil
}
