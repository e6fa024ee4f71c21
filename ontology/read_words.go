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
	r.checkNumber(t, s.oneOf("sum", "average"))
	return &Measure{
		Name:    s.key,
		Type:    s.get("type").text,
		Concept: r.conceptOf(t, s.get("concept")),
		Sum:     s.get("sum").text,
		Average: s.get("average").text,
		Terms:   r.terms(s.get("terms")),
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
