package parse

import "slices"

func (s *schema) knows(q *Question) bool {
	quantities := []Quantity{q.Figure}
	if q.Rank != nil {
		quantities = append(quantities, q.Rank.Quantity)
	}
	if q.Inner != nil {
		quantities = append(quantities, q.Inner.Quantity)
	}
	if q.Group != nil {
		quantities = append(quantities, Quantity{Field: q.Group.Field})
	}
	for _, node := range q.Nodes {
		if !s.knowsNode(node) {
			return false
		}
		for _, condition := range node.Conditions {
			quantities = append(quantities, Quantity{Field: condition.Field})
		}
		for _, limit := range node.Limits {
			quantities = append(quantities, limit.Quantity)
		}
	}
	return !slices.ContainsFunc(quantities, func(quantity Quantity) bool {
		return quantity.Measure != "" && s.Measure(quantity.Measure) == nil ||
			slices.ContainsFunc(quantity.Field.Options, func(o Option) bool { return !s.knowsOption(o) })
	})
}

func (s *schema) knowsNode(node Node) bool {
	return (node.Type == "" || s.Type(node.Type) != nil) &&
		!slices.ContainsFunc(node.Concepts, func(use Concept) bool { return s.Concept(use.Name) == nil }) &&
		!slices.ContainsFunc(node.Via.Relations, func(name string) bool { return s.Relation(name) == nil })
}

// knowsOption accepts an attribute, a time, and a property that a concept tests.
func (s *schema) knowsOption(o Option) bool {
	if o.Edge {
		relation := s.Relation(o.Owner)
		return relation != nil && relation.Attribute(o.Property) != nil
	}
	typ := s.Type(o.Owner)
	if typ == nil {
		return false
	}
	for _, concept := range s.Concepts {
		if concept.Type == o.Owner && (concept.Time == o.Property || len(concept.Where) > 0 && concept.Where[0].Property == o.Property) {
			return true
		}
	}
	return typ.Time == o.Property || typ.Attribute(o.Property) != nil
}
