package ontology

import "fmt"

func (r *reader) concept(s *section) *Concept {
	c := &Concept{
		Name:  s.key,
		Type:  s.need("type").text,
		Where: r.where(s.get("where")),
		Time:  r.text(s.get("time")),
		Terms: r.terms(s.get("terms")),
		Line:  s.line,
	}
	if c.Where == nil && c.Time == "" {
		s.fault(`needs "where"`)
	}
	if t := r.typeNamed(s.get("type")); t != nil {
		r.checkTime(t, s.get("time"))
	}
	return c
}

func (r *reader) measure(s *section) *Measure {
	t := r.typeNamed(s.need("type"))
	m := &Measure{
		Name:    s.key,
		Type:    s.get("type").text,
		Concept: r.conceptOf(t, s.get("concept")),
		Sum:     s.get("sum").text,
		Average: s.get("average").text,
		Min:     s.get("min").text,
		Max:     s.get("max").text,
		Median:  s.get("median").text,
		Count:   r.flag(s.get("count")),
		Terms:   r.terms(s.get("terms")),
	}
	switch given := s.oneOf("sum", "average", "min", "max", "median", "count", "ratio"); given.key {
	case "count":
		if !m.Count {
			s.fault("needs `count: true`")
		}
	case "ratio":
		r.later = append(r.later, func() { r.ratio(m, given) })
	default:
		r.checkNumber(t, given)
	}
	return m
}

func (r *reader) ratio(m *Measure, n node) {
	parts := r.items(n)
	if len(parts) != len(m.Ratio) {
		r.fault(n.line, "%s needs two measures, as in [part, whole]", n.subject())
		return
	}
	for i, item := range parts {
		part := refer(r, item, "measure", r.ontology.Measures, func(m *Measure) string { return m.Name })
		if part == nil {
			continue
		}
		m.Ratio[i] = part.Name
		if figure, _ := part.Figure(); figure == "ratio" {
			r.fault(n.line, "measure %q is itself a ratio", part.Name)
		} else if part.Type != m.Type {
			r.fault(n.line, "measure %q is about %q, not %q", part.Name, part.Type, m.Type)
		}
	}
}

func (r *reader) threshold(s *section) *Threshold {
	t := r.typeNamed(s.need("type"))
	r.checkNumber(t, s.get("attribute"))
	given := s.oneOf("standard", "suggest")
	bound, _ := r.number(given)
	return &Threshold{
		Name:      s.key,
		Type:      s.get("type").text,
		Concept:   r.conceptOf(t, s.get("concept")),
		Attribute: s.get("attribute").text,
		Bound:     bound,
		Standard:  given.key == "standard",
		Per:       choice(r, s.get("per"), "day", "week", "month"),
		Terms:     r.terms(s.get("terms")),
	}
}

// conceptOf returns the name of a concept, which must filter the type.
func (r *reader) conceptOf(t *Type, n node) string {
	c := refer(r, n, "concept", r.ontology.Concepts, func(c *Concept) string { return c.Name })
	if c != nil && t != nil && c.Type != t.Name {
		r.fault(n.line, "concept %q is about %q, not %q", c.Name, c.Type, t.Name)
	}
	return n.text
}

// checkNumber refuses a node that names anything but a number attribute of the type.
func (r *reader) checkNumber(t *Type, n node) {
	if t == nil {
		return
	}
	a := refer(r, n, fmt.Sprintf("attribute of %q", t.Name), t.Attributes, func(a *Attribute) string { return a.Property })
	if a != nil && a.Kind != Number {
		r.fault(n.line, "%s needs a number, and attribute %q is %s; give it `kind: number`", n.subject(), a.Property, a.Kind)
	}
}
