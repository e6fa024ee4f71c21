package resolve

import (
	"maps"
	"slices"

	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/query"
)

// Request returns a checked form as a request of one part, whose names are then grounded as a sentence's are.
func Request(q query.Question) *request.Request {
	types := map[*query.Name]string{}
	asked := &request.Request{}
	visit(&q, func(typ string, c *query.Cond, _ bool) {
		if c.Is != nil {
			types[c.Is] = typ
		}
		if p := c.During; p != nil && asked.Period == nil {
			asked.Period = &request.Period{Text: p.Text, Start: p.Start, End: p.End}
		}
	})
	reading := request.Reading{Question: q}
	for _, said := range namesOf(&q) {
		name := nameOf(*said, types[said])
		at := slices.IndexFunc(asked.Names, func(other request.Name) bool { return same(other, name) })
		if at < 0 {
			at, asked.Names = len(asked.Names), append(asked.Names, name)
		}
		reading.Names = append(reading.Names, at)
	}
	asked.Parts = []request.Part{{Names: lists.AppendNew(nil, reading.Names...), Readings: []request.Reading{reading}, Whole: true, Explicit: true}}
	return asked
}

func nameOf(said query.Name, typ string) request.Name {
	name := request.Name{Text: said.Text, Clues: lists.Map(said.Evidence, func(words string) grounding.Clue { return grounding.Clue{Text: words} })}
	if typ != "" {
		name.Types = []string{typ}
	}
	if said.ID != "" {
		name.Entities, name.Carried = []string{said.ID}, true
		if name.Text == "" {
			name.Text = said.ID
		}
	}
	return name
}

// cast gives each name, by its index, the entities that one plan takes it for.
type cast map[int][]string

// casts returns each way of giving a reading's names their entities. A name that means
// several is answered for each in turn, unless it is excluded or one of some alternatives.
func casts(reading request.Reading, names []request.Name) []cast {
	whole := map[int]bool{}
	places := namesOf(&reading.Question)
	visit(&reading.Question, func(_ string, c *query.Cond, plain bool) {
		if c.Is != nil && !plain {
			whole[reading.Names[slices.Index(places, c.Is)]] = true
		}
	})
	all := []cast{{}}
	for _, index := range lists.AppendNew(nil, reading.Names...) {
		entities := names[index].Entities
		options := [][]string{entities}
		if !whole[index] && len(all)*len(entities) <= mostPlans {
			options = slices.Collect(slices.Chunk(entities, 1))
		}
		var longer []cast
		for _, shorter := range all {
			for _, option := range options {
				next := maps.Clone(shorter)
				next[index] = option
				longer = append(longer, next)
			}
		}
		all = longer
	}
	return all
}

// editNames passes each name of a reading, with its index in the request, to change.
func editNames(reading request.Reading, change func(name query.Name, index int) query.Cond) query.Question {
	next := 0
	return reading.Question.Edit(func(c query.Cond) query.Cond {
		if c.Is == nil {
			return c
		}
		next++
		return change(*c.Is, reading.Names[next-1])
	})
}

func withEntities(reading request.Reading, entities cast) query.Question {
	return editNames(reading, func(name query.Name, index int) query.Cond { return oneOf(name.Text, entities[index]) })
}

// asSaid gives an id only to a name whose words would not lead back to its entity.
func asSaid(reading request.Reading, names []request.Name, entities cast) query.Question {
	return editNames(reading, func(said query.Name, index int) query.Cond {
		name := names[index]
		if name.Carried || len(name.Entities) > 1 {
			return oneOf(said.Text, entities[index])
		}
		if len(said.Evidence) == 0 || said.Text != name.Text {
			said.Evidence = lists.Map(name.Clues, func(clue grounding.Clue) string { return clue.Text })
		}
		return query.Cond{Is: &query.Name{Text: name.Text, Evidence: said.Evidence}}
	})
}

func oneOf(text string, ids []string) query.Cond {
	return anyOf(lists.Map(ids, func(id string) query.Cond { return query.Cond{Is: &query.Name{Text: text, ID: id}} }))
}

// namesOf points at a question's names, in the order of [query.Question.Names].
func namesOf(q *query.Question) []*query.Name {
	var names []*query.Name
	visit(q, func(_ string, c *query.Cond, _ bool) {
		if c.Is != nil {
			names = append(names, c.Is)
		}
	})
	return names
}
