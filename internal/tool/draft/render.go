package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grounder/internal/tabular"
	"grounder/internal/text"
	"grounder/ontology"
)

// schemaFile is the JSON Schema's name beside the ontology, where editors are told to look.
const schemaFile = "ontology.schema.json"

// page is YAML being written. It is written by hand for the sake of its comments.
type page struct {
	strings.Builder
	isTypeTerm func(string) bool
}

func (d *domain) render() string {
	p := page{isTypeTerm: d.isTypeTerm}
	p.comment(0, "yaml-language-server: $schema="+schemaFile)
	p.comment(0, "Drafted by `grounder init`. Check the guesses, and add the words that people use as terms.")
	p.set(0, "name", scalar(cmp.Or(strings.TrimSpace(d.name), "domain")), "")
	if slices.ContainsFunc(d.tables, (*table).isKorean) {
		p.set(0, "timezone", "Asia/Seoul", "the data is in Korean")
	} else {
		p.set(0, "timezone", "UTC", "the zone of times that state none")
	}
	p.WriteString("\ntypes:\n")
	for _, t := range d.tables {
		p.entityType(t, d.typeTerms(t), d.rivalsOf(t))
	}
	if d.links != nil {
		p.WriteString("\nrelations:\n")
	}
	for _, l := range d.links {
		p.relation(l)
	}
	if d.flags != nil {
		p.WriteString("\nconcepts:\n")
	}
	for _, f := range d.flags {
		p.concept(f)
	}
	if d.measure != nil {
		p.sum(d.measure)
	}
	return p.String()
}

func (p *page) concept(f *flag) {
	p.open(1, f.name)
	p.set(2, "type", scalar(f.table.name), "")
	p.open(2, "where")
	p.set(3, f.column.name, sequence(f.values), f.guess)
	p.set(2, "terms", terms(f.terms), "")
}

func (p *page) sum(m *measure) {
	p.WriteString("\nmeasures:\n")
	p.open(1, parseHeading(m.terms[0]).snake())
	p.set(2, "type", scalar(m.table.name), "")
	p.set(2, "sum", scalar(m.amount.name), "the one amount of what is sold")
	if m.concept != nil {
		p.set(2, "concept", scalar(m.concept.name), "")
	}
	p.set(2, "terms", terms(m.terms), "")
}

func (p *page) entityType(t *table, words []string, rivals func(string) bool) {
	p.open(1, t.name)
	p.set(2, "label", scalar(t.label), "")
	p.set(2, "file", scalar(t.file), "")
	if t.key == nil {
		p.set(2, "key", tabular.RowNumber, "no column tells rows apart, so they are numbered")
	} else {
		p.set(2, "key", scalar(t.key.name), t.keyGuess)
	}
	p.set(2, "name", columnNames(t.nameParts...), t.nameGuess)
	p.set(2, "kind", string(t.kind), "from its words and names")
	p.set(2, "aliases", columnNames(t.aliases...), "")
	p.set(2, "codes", columnNames(t.codes...), "")
	if t.time != nil {
		p.set(2, "time", scalar(t.time.name), `what "last month" filters`)
	}
	if t.snapshotOf != nil {
		p.set(2, "snapshot_of", scalar(t.snapshotOf.name), "each row is the state of one entity at one time")
	}
	p.set(2, "terms", terms(bilingual(words, rivals)), "")
	p.columns(t)
}

func (p *page) relation(l *link) {
	p.open(1, l.name)
	p.set(2, "type", scalar(l.edgeType), "")
	p.set(2, "from", scalar(l.from.name), "")
	p.set(2, "to", scalar(l.to.name), l.guess)
	if l.toColumn != nil {
		p.set(2, "file", scalar(l.through.file), "")
		p.set(2, "from_column", scalar(l.fromColumn.name), "")
		p.set(2, "to_column", scalar(l.toColumn.name), "")
	} else if l.fromColumn != nil {
		p.set(2, "column", scalar(l.fromColumn.name), "")
	}
	if l.symmetric {
		p.set(2, "symmetric", "true", "its name has no direction")
	}
	if l.dangling > 0 {
		p.set(2, "dangling", string(ontology.SkipDangling), fmt.Sprintf("keys that point at nothing (%d) make no edge", l.dangling))
	}
	p.set(2, "terms", terms(l.terms), "")
	if l.through != nil {
		p.columns(l.through)
	}
}

// columns writes what types and relations share.
func (p *page) columns(t *table) {
	const unsure = "the file does not show which"
	p.set(2, "date_order", t.format.DateOrder, unsure)
	p.set(2, "decimal", t.format.Decimal, unsure)
	p.set(2, "totals", t.totals, "some rows look like totals or notes")
	if t.attributes != nil {
		p.open(2, "attributes")
	}
	for _, c := range t.attributes {
		var fields []string
		if c.kind != ontology.Text {
			fields = append(fields, "kind: "+string(c.kind))
		}
		if c.unit != "" {
			fields = append(fields, "unit: "+scalar(c.unit))
		}
		if c.isList {
			fields = append(fields, "list: true")
		}
		if t.snapshotOf != nil && c.flows() {
			fields = append(fields, "additive: true")
		}
		if len(c.heading) > 0 {
			// A shorter term would compete with a type of that name.
			all := t.attributeTerms(c)
			all = slices.DeleteFunc(all, func(term string) bool { return !c.heading.is(term) && len(all) > 1 && p.isTypeTerm(term) })
			fields = append(fields, "terms: "+terms(bilingual(all, t.rivalsIn(c))))
		}
		p.set(3, c.name, "{"+strings.Join(fields, ", ")+"}", "")
	}
	for _, c := range t.columns {
		if c.omitted != "" {
			p.comment(2, fmt.Sprintf("left out: %s (%s)", c.name, c.omitted))
		}
	}
}

func (p *page) open(depth int, key string) {
	fmt.Fprintf(p, "%s%s:\n", strings.Repeat("  ", depth), scalar(key))
}

// set writes a key unless its value is empty, and the reason if the value is a guess.
func (p *page) set(depth int, key, value, guess string) {
	if value == "" {
		return
	}
	if guess != "" {
		value += " # guess: " + guess
	}
	fmt.Fprintf(p, "%s%s: %s\n", strings.Repeat("  ", depth), scalar(key), value)
}

// comment keeps a column's name from ending the comment that it is in.
func (p *page) comment(depth int, comment string) {
	oneLine := strings.Join(strings.FieldsFunc(comment, func(r rune) bool { return !unicode.IsPrint(r) }), " ")
	fmt.Fprintf(p, "%s# %s\n", strings.Repeat("  ", depth), oneLine)
}

var (
	bareScalar = regexp.MustCompile(`^[\pL_]([\pL\pN_. -]*[\pL\pN_])?$`)
	keywords   = words("null, true, false, yes, no, on, off, y, n")
)

// scalar quotes text that YAML would not take as it is. A file name in
// decomposed Hangul is escaped, or loading would compose it and miss the file.
func scalar(s string) string {
	switch {
	case s != text.Compose(s):
		return strconv.QuoteToASCII(s)
	case s == "" || bareScalar.MatchString(s) && !slices.Contains(keywords, strings.ToLower(s)):
		return s
	}
	return strconv.Quote(s)
}

func sequence(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = scalar(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func columnNames(columns ...*column) string {
	var names []string
	for _, c := range columns {
		names = append(names, c.name)
	}
	if len(names) > 1 {
		return sequence(names)
	}
	return scalar(strings.Join(names, ""))
}

func terms(all []string) string {
	var languages []string
	for _, language := range []string{"ko", "en"} {
		if words := inLanguage(all, language); words != nil {
			languages = append(languages, language+": "+sequence(words))
		}
	}
	if languages == nil {
		return ""
	}
	return "{" + strings.Join(languages, ", ") + "}"
}

func inLanguage(all []string, language string) (words []string) {
	for _, word := range all {
		if text.HasHangul(word) == (language == "ko") {
			words = append(words, word)
		}
	}
	return words
}
