package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/query"
)

// Owned gives the columns of a noun phrase: "the age of singers".
func Owned(s *Scope, columns Columns, owner Nominal) []Priced[*Ask] {
	if values, are := owner.(Columns); are {
		if values[0].each && !columns.isName() {
			return Narrow(s, columns, values)
		}
		// "The name of the industry" is the industry.
		if columns.isName() && len(values) == 1 && values[0].figure == "" {
			return charge(values.asks(s), strain(guess.Clear))
		}
		return nil
	}
	return eachAsk(s, owner, func(host *Ask) []Priced[*Ask] {
		if host.implied && columns.isName() && s.showsValues(host) {
			return at(host, strain(guess.Clear))
		}
		if len(host.Show) > 0 || host.Whether {
			return s.ofValues(host, columns)
		}
		return bind(s.show(s.settled(host), columns), func(made *Ask) []Priced[*Ask] {
			if made.each && made.hasFigure() && len(made.plainColumns()) == 0 {
				made.GroupBy = added(made.GroupBy, query.Column{})
			}
			made.each = false
			return free(made)
		})
	})
}

// ofValues gives the columns of the members of some groups: "the average age of the most common nationality".
func (s *Scope) ofValues(groups *Ask, columns Columns) []Priced[*Ask] {
	return bind(s.among(setOf(groups.Of.Type), Link{}, groups), func(members *Ask) []Priced[*Ask] { return s.show(members, columns) })
}

// Compound reads a type before a field as that type's field: "customer name".
func Compound(s *Scope, owner *Ask, columns Columns) []Priced[Columns] {
	if !owner.isBare() || owner.role != nil {
		return nil
	}
	owned := slices.Clone(columns)
	for i, c := range owned {
		if c.own == query.NameField && s.Type(owner.Of.Type).Named() || c.own == query.KeyField {
			property := map[string]string{query.NameField: query.NameField, query.KeyField: s.Type(owner.Of.Type).Key}[c.own]
			c.own, c.options = "", free(option{field: s.fieldOf(request.Meaning{Type: owner.Of.Type, Field: property})})
		}
		c.options = slices.DeleteFunc(slices.Clone(c.options), func(o Priced[option]) bool { return o.it.typ() != owner.Of.Type })
		if len(c.options) == 0 {
			return nil
		}
		c.id, c.words = mixText(c.id, owner.Of.Type), max(c.words, 1)+1
		owned[i] = c
	}
	if owner.plural {
		return at(owned, strain(guess.Loose))
	}
	return free(owned)
}

// OwnedPlainly is [Owned] for the columns that every type has: "Acme details".
func OwnedPlainly(s *Scope, columns Columns, owner *Ask) []Priced[*Ask] {
	if columns[0].own == "" || owner.isBare() && columns[0].own != query.AllFields {
		return nil
	}
	return Owned(s, columns, owner)
}

// Belonging is "A of B": B's columns, or the members of A that B has.
func Belonging(s *Scope, a, b Nominal) []Priced[*Ask] {
	made := s.belonging(a, b)
	if owner, is := b.(*Ask); is && owner.possessed && owner.isBare() {
		// "Its customer's city" is its too.
		for i := range made {
			made[i].it = made[i].it.with(func(a *Ask) { a.possessed = true })
		}
	}
	return made
}

func (s *Scope) belonging(a, b Nominal) []Priced[*Ask] {
	if columns, are := a.(Columns); are {
		return s.columnsOf(columns, b)
	}
	if values, are := b.(Columns); are {
		if !values[0].each {
			return nil
		}
		return Narrow(s, a, values)
	}
	if nouns, owner := nounsOf(a), b.(*Ask); len(nouns) > 1 && owner.isSet() && owner.next == nil {
		if made := s.ofOneOwner(nouns, owner); made != nil {
			return made
		}
	}
	return eachAsk(s, a, func(host *Ask) []Priced[*Ask] {
		if last := len(host.Of.Where) - 1; last >= 0 && host.Of.Where[last].Compare != nil && host.Of.Where[last].Compare.Figure == query.Sum {
			return nil // "Over $100 of tea" is a part of the sum.
		}
		if host.implied {
			return charge(b.on(s, host, Joining()), strain(guess.Marked))
		}
		if other := b.(*Ask); other.Of.Type == host.Of.Type && host.role == nil && (host.Of.Rank != nil || s.across(other.Of.Type, other.Of.Type) == nil) {
			// "The oldest of the singers", "the city of Seoul".
			return charge(b.on(s, host, Link{}), strain(guess.Slight))
		}
		other := b.(*Ask)
		if host.Of.Rank != nil && other.isBare() && !other.each && !other.plural {
			return nil
		}
		made := b.on(s, host, Joining())
		if len(made) > 0 && other.isBare() && other.plural && !other.each && !other.pointed && !other.possessed && other.role == nil && host.role == nil && host.isBare() {
			made = append(made, at(host.with(func(a *Ask) { a.buried = true }), made[0].price.plus(guessing(s.span, guess.Unneeded)))...)
		}
		return made
	})
}

// columnsOf is [Owned] for columns that may be a question word: "where", "how much".
func (s *Scope) columnsOf(columns Columns, b Nominal) []Priced[*Ask] {
	if len(columns) == 1 && columns[0].scale != nil && columns[0].scale.Every {
		return s.everyOnScale(columns[0].scale, b)
	}
	if owner, is := b.(*Ask); is && len(columns) == 1 && columns[0].scale != nil {
		switch scale := columns[0].scale; {
		case isNamed(owner.Of) && len(owner.Of.Where) > 1 && scale.Dates != 0:
			return nil
		case !isNamed(owner.Of) && owner.Of.Rank == nil && scale.Numbers:
			columns = columns.with(func(c *column) { c.figure = query.Sum })
		}
	}
	return Owned(s, columns, b)
}

// OwnedBefore is [Owned] for an owner straight before its field, which English keeps in the singular.
func OwnedBefore(s *Scope, columns Columns, owner *Ask) []Priced[*Ask] {
	if owner.plural {
		return charge(Owned(s, columns, owner), strain(guess.Loose))
	}
	return Owned(s, columns, owner)
}

// Glossed takes the words in brackets for what a field's word means: "full name (first and last name)".
func Glossed(_ *Scope, word, gloss Columns) []Priced[Columns] {
	if !word.isName() && word[0].own != "" {
		return nil
	}
	return free(gloss)
}

// Possessive is [Belonging] for "'s", which belongs to the last noun before it.
func Possessive(s *Scope, owner, owned Nominal) []Priced[*Ask] {
	if a, is := owner.(*Ask); is && a.buried {
		return nil
	}
	return Belonging(s, owned, owner)
}
