package draft

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/text"
	"grounder/ontology"
)

// mainTime returns the column that says when the thing happened, or nil.
func (t *table) mainTime() *column {
	fit := func(c *column) bool { return c.kind == ontology.Date && !c.heading.has(asideTimes...) }
	return t.findFirst(
		func(c *column) bool { return fit(c) && t.owns(c, dateWords) },
		// What is worth an amount counts when it closes, not when it was first tried for.
		func(c *column) bool {
			return fit(c) && c.heading.has(business["closing"]...) && t.listsAny(business["sales"])
		},
		func(c *column) bool { return fit(c) && (c.heading.is(originTimes...) || c.heading.has("created")) },
		func(c *column) bool { return fit(c) && c.filled == t.rows },
		fit,
	)
}

// couldName reports whether most rows have a text here.
func (c *column) couldName() bool {
	return c.kind == ontology.Text && !c.isList && 2*c.filled >= len(c.cells)
}

// evidentOwnName returns the column whose heading says that it names this table's rows, or nil.
func (t *table) evidentOwnName() *column {
	return t.findFirst(
		func(c *column) bool { return c.couldName() && c.heading.is(bareNames...) },
		func(c *column) bool { return c.couldName() && t.owns(c, nameWords) },
		func(c *column) bool { return c.couldName() && c.heading.follows(t.word(), nameWords) },
		func(c *column) bool {
			return c.couldName() && c.heading.is(t.terms...) && c.share(isDigits) < 0.5
		},
		func(c *column) bool { return c.couldName() && c.variety() > 0.7 && t.shortensName(c) },
	)
}

// shortensName reports whether a heading is "name" after a short form of the table's word, as dname is in a table of departments.
func (t *table) shortensName(c *column) bool {
	prefix, named := c.heading.before("name")
	return named && len(prefix) == 1 && t.isShortFor(prefix[0]) && !c.heading.is(slices.Concat(givenNames, familyNames)...)
}

// evidentName also takes headings that name a row only if they seldom repeat,
// and in a table of events a firm's name is the other party's.
func (t *table) evidentName() *column {
	if own := t.evidentOwnName(); own != nil {
		return own
	}
	varied := func(c *column) bool { return c.couldName() && c.variety() > 0.7 }
	return t.findFirst(
		func(c *column) bool { return varied(c) && c.heading.is(organizationNames...) && !t.recordsEvents() },
		func(c *column) bool { return varied(c) && c.heading.is(lesserNames...) },
		func(c *column) bool { return varied(c) && t.owns(c, descriptionWords) },
	)
}

func (t *table) recordsEvents() bool {
	return t.find(func(c *column) bool { return c.kind == ontology.Date && t.owns(c, dateWords) }) != nil
}

// evidentNames returns the columns whose headings make them the name: two for a person's name in parts.
func (t *table) evidentNames() []*column {
	headed := func(phrases ...string) *column {
		return t.find(func(c *column) bool { return c.couldName() && c.heading.is(phrases...) })
	}
	if family, given := headed("성"), headed("이름"); family != nil && given != nil {
		return []*column{family, given}
	}
	// The parts may share a prefix that shortens the table's word, as in emp_fname; another prefix is someone else's.
	for _, given := range t.columns {
		prefix, ok := given.heading.before(givenNames...)
		if !ok || !given.free() || !given.couldName() || len(prefix) > 0 && !t.isShortFor(prefix.joined()) || t.evidentOwnName() != nil {
			continue
		}
		if family := t.find(func(c *column) bool {
			return c.couldName() && (c.heading.is(familyNames...) || c.heading.follows(prefix.joined(), familyNames))
		}); family != nil {
			return []*column{given, family}
		}
	}
	if name := t.evidentName(); name != nil {
		return []*column{name}
	}
	return nil
}

func (d *domain) chooseName(t *table) {
	if t.nameParts = t.evidentNames(); len(t.nameParts) > 1 {
		t.kind = ontology.Person
	} else if t.nameParts == nil && t.kindOf != nil {
		t.nameParts = t.same(t.kindOf.nameParts...)
	} else if t.nameParts == nil && t.isKeyedByName() {
		t.nameParts, t.nameGuess = []*column{t.key}, "the key is words"
	} else if name := d.likelyName(t); name != nil && t.nameParts == nil {
		t.nameParts, t.nameGuess = []*column{name}, "its values seldom repeat"
	}
	if len(t.nameParts) == 1 && t.evidentOwnName() == nil && d.isRoleOfPerson(t) {
		t.nameParts, t.nameGuess = nil, ""
	}
	for _, part := range t.nameParts {
		part.used = true
	}
	t.names = names{}
	for row := range t.rows {
		t.names[t.entityName(row)] = true
	}
}

// isRoleOfPerson reports whether a table lists a kind of people whose names are in the table of people.
func (d *domain) isRoleOfPerson(t *table) bool {
	return lexicon.IsA(t.word(), "person") && slices.ContainsFunc(d.links, func(l *link) bool {
		return l.from == t && l.to != t && l.to.word() == "person" && l.fromColumn != nil && l.fromColumn.unique
	})
}

// likelyName returns a column of varied words, unless the table records events, which go by code.
func (d *domain) likelyName(t *table) *column {
	pointsOut := slices.ContainsFunc(d.links, func(l *link) bool { return l.from == t && l.to != t })
	if t.recordsEvents() || t.time != nil && (pointsOut || !d.isTarget(t)) {
		return nil
	}
	fit := func(c *column) bool {
		return c.couldName() && c.variety() > 0.8 && !c.identifies() && !c.isDated() &&
			!c.heading.has(labelWords...) && !c.heading.ends(business["states"]...) && c.share(isWorded) > 0.5 && !t.namesAnother(c)
	}
	return t.findFirst(
		func(c *column) bool { return fit(c) && c.heading.ends(nameWords...) },
		func(c *column) bool { return fit(c) && slices.Index(t.columns, c) < 2 },
	)
}

// namesAnother reports whether a column names a person or a body that the table's rows are not, as a manager's name does.
func (t *table) namesAnother(c *column) bool {
	whose, named := c.heading.before(nameWords...)
	if !named || len(whose) == 0 || t.heading.has(whose...) {
		return false
	}
	return slices.ContainsFunc([]string{"person", "organization"}, func(kind string) bool {
		return lexicon.IsA(whose[len(whose)-1], kind) && !lexicon.IsA(t.word(), kind) && !t.listsAny(organizationTables)
	})
}

func isWorded(value string) bool {
	return strings.ContainsFunc(value, unicode.IsLetter) && !isCode(value)
}

func (t *table) chooseAliasesAndCodes() {
	named := t.nameParts != nil
	for _, c := range t.columns {
		switch {
		case !c.free() || c.kind != ontology.Text:
		case c == t.key:
			if c.share(isCode) > 0.9 || named && (c.isOtherCode() || c.heading.ends(codeWords...) && c.share(isWorded) > 0.5) {
				t.codes = append(t.codes, c)
			}
		case named && c.heading.is(aliasWords...):
			t.aliases, c.used = append(t.aliases, c), true
		case c.isOtherCode():
			t.codes = append(t.codes, c)
		}
	}
}

// isOtherCode reports whether a column is a second identifier that people quote, such as an ISBN.
func (c *column) isOtherCode() bool {
	ticker := c.heading.ends(business["tickers"]...)
	quoted := func(value string) bool {
		return isCode(value) || isDigits(value) && isDistinctive(value) || ticker && value == strings.ToUpper(value)
	}
	return (ticker || c.heading.ends(codeWords...)) && !c.heading.has(labelWords...) && !c.isList &&
		len(c.counts) == c.filled && c.share(quoted) > 0.9
}

func (t *table) chooseKind() {
	if t.kind != "" || t.nameParts == nil {
		return
	}
	switch name := t.nameParts[0]; {
	case t.listsAny(placeTables):
		t.kind = ontology.Place
	case t.listsAny(organizationTables) || name.heading.is(organizationNames...) || name.share(hasLegalForm) > 0.1:
		t.kind = ontology.Organization
	case t.listsAny(personTables) || t.listsAny(workerTables) || name.heading.is(personNames...) || name.share(isKoreanName) > 0.8:
		t.kind = ontology.Person
	case t.listsDoers() && t.hasColumn(personalWords):
		t.kind = ontology.Person
	case t.listsDoers() && (t.hasColumn(labelWords) || t.hasColumn(whereabouts)):
		t.kind = ontology.Organization // "Who" asks only for types that have a kind.
	}
}

// listsDoers reports whether the table's word is like "publisher". So is "computer", which has no birthday or address.
func (t *table) listsDoers() bool {
	return slices.ContainsFunc(doerEndings, func(ending string) bool { return strings.HasSuffix(t.name, ending) })
}

func (t *table) hasColumn(words []string) bool {
	return t.find(func(c *column) bool { return c.heading.has(words...) }) != nil
}

// listsAny reports whether the table is called by one of the words.
func (t *table) listsAny(words []string) bool {
	return slices.ContainsFunc(t.terms, func(term string) bool { return parseHeading(term).ends(words...) })
}

func hasLegalForm(name string) bool {
	return strings.Contains(name, "(주)") || strings.Contains(name, "㈜") || heading(strings.Fields(strings.ToLower(strings.ReplaceAll(name, ".", " ")))).has(legalForms...)
}

func isKoreanName(name string) bool {
	syllables := []rune(name)
	return len(syllables) == 3 && strings.ContainsRune(surnames, syllables[0]) && text.IsSyllable(syllables[2])
}

// chooseAttributes takes every column that is left, but for those that would mislead.
func (d *domain) chooseAttributes(t *table) {
	for _, c := range t.columns {
		switch {
		// People also ask for a part of a name, or for a nickname, by its heading.
		case len(t.nameParts) > 1 && slices.Contains(t.nameParts, c), slices.Contains(t.aliases, c) && c.heading.is(askedAliases...):
			t.attributes = append(t.attributes, c)
		// The heading of a column that is empty so far would be taken for another's.
		case c.omitted == unfilled && len(c.heading) > 0 && !c.heading.has(secretWords...):
			t.attributes, c.omitted = append(t.attributes, c), ""
		case !c.free() || c == t.key:
		case c.isList && c.share(isNumberList) > 0.5:
			c.omitted = "a list of numbers"
		case d.copiesNeighbour(t, c, 0.5):
			c.omitted = copiedNames
		default:
			t.attributes = append(t.attributes, c)
		}
	}
}

func isNumberList(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return unicode.IsLetter(r) && r != 'e' })
}

const copiedNames = "repeats the names of a related type"

// dropCopiedName leaves a table unnamed if it only adds to another's rows, under their names.
func (d *domain) dropCopiedName(t *table) {
	if len(t.nameParts) == 1 && d.copiesNeighbour(t, t.nameParts[0], 0.9) {
		if name := t.nameParts[0]; name != t.key {
			name.omitted = copiedNames
		}
		t.nameParts, t.nameGuess = nil, ""
	}
}

// copiesNeighbour reports whether more than a share of a column is the names of
// a type that the table links to. Kept, it would give each of them a second meaning.
func (d *domain) copiesNeighbour(t *table, c *column, share float64) bool {
	return c.kind == ontology.Text && slices.ContainsFunc(d.links, func(l *link) bool {
		if l.from != t && l.through != t || l.to == t || l.to.nameParts == nil || t.label != "" && c == t.key {
			return false
		}
		return c.share(func(value string) bool { return l.to.names[value] }) > share
	})
}
