package parse

import (
	"errors"
	"fmt"
	"slices"

	"grounder/graphdb"
)

// mostPlans bounds the combinations that several "both" can make.
const mostPlans = 64

// Plan turns a part into queries: one, or one for each entity after "both".
// Every name of the part must have its Entities. Unused words do not hinder it.
func (p *Parser) Plan(request *Request, part int, agreed Agreed) ([]Plan, error) {
	if part < 0 || part >= len(request.Parts) || request.Parts[part].Question == nil || len(request.Parts[part].Question.Nodes) == 0 {
		return nil, fmt.Errorf("part %d asks nothing of the graph", part)
	}
	question := request.Parts[part].Question
	if !p.schema.knows(question) {
		return nil, errors.New("the question names something that the ontology no longer has")
	}
	bindings, err := bind(request, question)
	if err != nil {
		return nil, err
	}
	plans := make([]Plan, len(bindings))
	for i, entities := range bindings {
		builder := planner{schema: p.schema, request: request, question: question, agreed: agreed, entities: entities}
		plans[i] = builder.build()
		if cut := question.firstCut(); cut != nil {
			plans[i].waiting, plans[i].Unused = &builder, append(slices.Clip(plans[i].Unused), cut.Word)
		}
	}
	return plans, nil
}

// firstCut returns the ranking that must be run before the question can be, or nil.
func (q *Question) firstCut() *Cut {
	switch {
	case q.Inner != nil:
		return &q.Inner.Cut
	case q.Group != nil:
		return q.Group.Cut
	}
	return nil
}

// bind returns each way of giving the nodes their entities.
func bind(request *Request, question *Question) ([][][]string, error) {
	bindings := [][][]string{nil}
	for _, node := range question.Nodes {
		for _, index := range slices.Concat(node.Names, node.Except) {
			if index >= len(request.Names) || len(request.Names[index].Entities) == 0 {
				return nil, fmt.Errorf("name %d is not resolved", index)
			}
		}
		all := entitiesOf(request, node.Names)
		choices := [][]string{all}
		// Alternatives and exclusions stay one set.
		if len(node.Names) == 1 && !slices.ContainsFunc(node.Limits, isNone) && len(bindings)*len(all) <= mostPlans {
			choices = slices.Collect(slices.Chunk(all, 1))
		}
		var longer [][][]string
		for _, binding := range bindings {
			for _, choice := range choices {
				longer = append(longer, append(slices.Clone(binding), choice))
			}
		}
		bindings = longer
	}
	return bindings, nil
}

func isNone(limit Limit) bool {
	return limit.Op == none.Op && limit.Bound == 0 && limit.Vague == nil && limit.Quantity.Aggregate == graphdb.Count
}

func entitiesOf(request *Request, names []int) []string {
	var ids []string
	for _, index := range names {
		ids = appendNew(ids, request.Names[index].Entities...)
	}
	return ids
}

// planner builds one plan. Where something is still open it notes that, and goes on with the first reading.
type planner struct {
	*schema
	request  *Request
	question *Question
	agreed   Agreed
	// entities are the ids of each node's names.
	entities [][]string
	// winners are the keys that the question's Inner ranking came to, once it has been run.
	winners []string
	plan    Plan
}

func (p *planner) build() Plan {
	q := p.question
	p.plan = Plan{Shape: q.Shape, Whether: q.Whether, Attributes: q.Attributes, Measure: q.Figure.Measure, Rows: q.Rows}
	for i, node := range q.Nodes {
		if !slices.ContainsFunc(node.Limits, isNone) {
			p.plan.Subjects = appendNew(p.plan.Subjects, p.entities[i]...)
		}
		if p.plan.Period == nil {
			p.plan.Period = node.period()
		}
	}
	query := graphdb.Query{Set: p.set(0), Figure: p.figure(0, q.Figure)}
	for _, limit := range q.Nodes[0].Limits {
		p.plan.Test = p.bound(0, limit, query.Set)
	}
	if q.Rank != nil {
		query.Rank = p.telling(p.rank(q.Rank, 0), q.Rank.Word)
	}
	if q.Inner != nil {
		p.telling(p.rank(&q.Inner.Ranking, q.Inner.Of), q.Inner.Word) // Its doubts are the plan's too.
	}
	if q.Group != nil {
		query.Group = p.grouping(q.Group)
	}
	p.checkAttributes()
	p.plan.Query = query
	return p.plan
}

// typeOf returns a node's type, which for a name is that of its entity.
func (p *planner) typeOf(node int) string {
	for _, id := range p.entities[node] {
		typ, _ := graphdb.SplitID(id)
		return typ
	}
	return p.question.Nodes[node].Type
}

func (p *planner) refuse(words string) { p.plan.Unused = appendNew(p.plan.Unused, words) }

// checkAttributes keeps the attributes that the entity turns out to have.
func (p *planner) checkAttributes() {
	typ := p.Type(p.typeOf(0))
	if typ == nil || len(p.plan.Attributes) == 0 {
		return
	}
	own := keep(p.plan.Attributes, func(property string) bool {
		return typ.Attribute(property) != nil || property == p.timeOf(typ.Name, p.question.Nodes[0].Concepts) || property == typ.Time
	})
	if len(own) == 0 {
		p.refuse(spoken(p.plan.Attributes[0]))
	}
	p.plan.Attributes = own
}

// keys returns the keys of those ids that are of a node's type, and refuses the node if some are not.
func (p *planner) keys(node int, ids []string) []string {
	var keys []string
	for _, id := range ids {
		if typ, key := graphdb.SplitID(id); typ == p.typeOf(node) {
			keys = append(keys, key)
		} else {
			p.refuse(p.question.Nodes[node].Text)
		}
	}
	return keys
}

func (p *planner) set(index int) graphdb.Set {
	node := &p.question.Nodes[index]
	if p.winners != nil && index == p.question.Inner.Of {
		return graphdb.Set{Type: p.typeOf(index), Keys: p.winners}
	}
	set := graphdb.Set{Type: p.typeOf(index), Keys: p.keys(index, p.entities[index])}
	set.Except = p.keys(index, entitiesOf(p.request, node.Except))
	for _, use := range node.Concepts {
		if p.Concept(use.Name).Type != set.Type {
			p.refuse(node.Text)
			continue
		}
		set.Concepts = append(set.Concepts, graphdb.ConceptUse(use))
	}
	for child := index + 1; child < len(p.question.Nodes); child++ {
		if p.question.Nodes[child].Parent == index && p.narrows(child) {
			p.link(&set, child)
		}
	}
	for _, condition := range node.Conditions {
		p.apply(&set, index, condition)
	}
	return set
}

// narrows reports whether a node restricts its parent, and is not only ranked or grouped by.
func (p *planner) narrows(index int) bool {
	q := p.question
	node := &q.Nodes[index]
	if q.Inner != nil && q.Inner.Of == index {
		return true
	}
	if q.Rank != nil && q.Rank.Node == index || q.Inner != nil && q.Inner.Node == index {
		return len(node.Limits) > 0
	}
	if q.Group == nil || !node.bare() || !p.leadsTo(index, q.Group.Node) {
		return true
	}
	for child := index + 1; child < len(q.Nodes); child++ {
		if q.Nodes[child].Parent == index && p.narrows(child) {
			return true
		}
	}
	return false
}

// leadsTo reports whether a node is another, or one of its ancestors.
func (p *planner) leadsTo(ancestor, node int) bool {
	for node > ancestor {
		node = p.question.Nodes[node].Parent
	}
	return node == ancestor
}

// links returns the link to a node, once for each of its limits.
func (p *planner) links(index int) []graphdb.Link {
	node := &p.question.Nodes[index]
	link := graphdb.Link{Path: p.pathTo(index), To: p.set(index)}
	if link.Path == nil {
		return nil
	}
	p.moveEdgeFilters(&link, index)
	if len(node.Limits) == 0 {
		return []graphdb.Link{link}
	}
	var links []graphdb.Link
	for _, limit := range node.Limits {
		if bound := p.bound(index, limit, link.To); bound != nil {
			link.Having = &graphdb.Having{Figure: p.figure(index, limit.Quantity), Op: bound.Op, Bound: bound.Value}
		}
		links = append(links, link)
	}
	return links
}

// pathTo returns the way to a node from its parent.
func (p *planner) pathTo(index int) []graphdb.Step {
	node := &p.question.Nodes[index]
	return p.path(p.typeOf(node.Parent), p.typeOf(index), node.Via, node.Text)
}

func (p *planner) figure(node int, quantity Quantity) graphdb.Figure {
	if len(quantity.Field.Options) == 0 {
		return graphdb.Figure{}
	}
	option := p.pick(quantity.Field)
	if option.Edge || option.Owner != p.typeOf(node) {
		p.refuse(quantity.Field.Text)
		return graphdb.Figure{}
	}
	return graphdb.Figure{Aggregate: quantity.Aggregate, Property: option.Property}
}

// rank orders the members of a node.
func (p *planner) rank(rank *Ranking, of int) *graphdb.Rank {
	metric := graphdb.Metric{Figure: p.figure(rank.Node, rank.Quantity)}
	if rank.Node != of {
		link := graphdb.Link{Path: p.pathTo(rank.Node), To: p.set(rank.Node)}
		p.moveEdgeFilters(&link, rank.Node)
		metric.Path, metric.To = link.Path, link.To
	}
	return &graphdb.Rank{Metric: metric, Ascending: rank.Ascending, Top: rank.Top, Ties: rank.Ties}
}

func (p *planner) grouping(group *Grouping) *graphdb.Grouping {
	grouping := &graphdb.Grouping{Bucket: group.Bucket}
	for node := group.Node; node > 0; node = p.question.Nodes[node].Parent {
		grouping.Path = append(p.pathTo(node), grouping.Path...)
	}
	if len(grouping.Path) > longestPath {
		p.refuse(group.Text)
	}
	if len(group.Field.Options) > 0 {
		grouping.Property = p.pick(group.Field).Property
	} else if group.Bucket != "" {
		grouping.Property = p.timeOf(p.typeOf(0), p.question.Nodes[0].Concepts)
	}
	return grouping
}
