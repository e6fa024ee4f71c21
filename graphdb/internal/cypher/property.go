package cypher

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/ontology"
)

// Texts are matched before they are converted, because Cypher fails a whole
// query on one date that cannot be, such as 30 February.
const (
	monthAndDay   = `((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)`
	leapYear      = `(\d\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)`
	isoDate       = `(\d{4}-` + monthAndDay + `|` + leapYear + `-02-29)`
	isoClock      = `[T ]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?`
	localTimeText = isoDate + `(` + isoClock + `)?`
	zonedTimeText = isoDate + isoClock + `(Z|[+-](0\d|1[0-4])(:?[0-5]\d)?)(\[[\w/+-]+\])?`
	groupedDigits = `-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?`
)

// In these templates the first argument is the stored property.
const (
	looseText = `CASE WHEN %[1]s IS :: LIST<ANY> NOT NULL
  THEN substring(reduce(joined = '', item IN %[1]s | joined + '` + plan.Separator + `' + toStringOrNull(item)), 1)
  ELSE toStringOrNull(%[1]s) END`
	looseNumber = `CASE
  WHEN %[1]s =~ %[2]s THEN toFloat(replace(%[1]s, ',', ''))
  WHEN NOT isNaN(toFloatOrNull(%[1]s)) THEN toFloatOrNull(%[1]s) END`
	looseTime = `CASE
  WHEN %[1]s IS :: ZONED DATETIME THEN %[1]s
  WHEN %[1]s IS :: LOCAL DATETIME THEN datetime({datetime: %[1]s, timezone: %[2]s})
  WHEN %[1]s IS :: DATE THEN datetime({date: %[1]s, timezone: %[2]s})
  WHEN %[1]s =~ %[3]s THEN datetime(replace(split(%[1]s, '[')[0], ' ', 'T'))
  WHEN %[1]s =~ %[4]s THEN datetime({datetime: localdatetime(replace(%[1]s, ' ', 'T')), timezone: %[2]s}) END`
)

// Stored writes a property as it is stored.
func Stored(variable, property string) string {
	if property == ontology.LabelsProperty {
		return "[label IN labels(" + variable + ") WHERE NOT label STARTS WITH '_']"
	}
	return variable + "." + Escape(property)
}

// variable returns the name of the node or edge that a field is read from.
func (f frame) variable(read plan.Read) string {
	if read.Owner.Relation != "" {
		return f[read.At].edge
	}
	return f[read.At].name
}

// read writes a field as a value of its kind, or null.
func (b *builder) read(f frame, read plan.Read) string {
	field, loose := read.Field, b.loose(read)
	held := Stored(f.variable(read), field.Name)
	switch {
	case field.Kind == ontology.Text && loose:
		return "nullIf(" + fmt.Sprintf(looseText, held) + ", '')"
	case field.Kind == ontology.Text:
		return "nullIf(toStringOrNull(" + held + "), '')"
	case !loose:
		return held
	case field.Kind == ontology.Number:
		return fmt.Sprintf(looseNumber, held, b.constant("grouped_digits", groupedDigits))
	default:
		return fmt.Sprintf(looseTime, held, b.zone(),
			b.constant("zoned_time", zonedTimeText), b.constant("local_time", localTimeText))
	}
}

// usual writes a text in the spelling that stands for its value.
func (b *builder) usual(text string, spellings *plan.Spellings) string {
	if spellings == nil {
		return text
	}
	usual := make(map[string]any, len(spellings.Usual))
	for stored, spelling := range spellings.Usual {
		usual[stored] = spelling
	}
	return "coalesce(" + b.parameter("spellings", usual) + "[" + text + "], " + text + ")"
}

func (b *builder) loose(read plan.Read) bool {
	return read.Field.List || b.Storage.Loose(read.Owner, read.Field)
}

// plain reports whether an expression is a property that needs no converting, so that an index can serve it.
func (b *builder) plain(e plan.Expr) (plan.Read, bool) {
	read, ok := e.(plan.Read)
	return read, ok && !b.loose(read)
}

func (b *builder) zone() string { return b.constant("zone", b.Zone.String()) }

// instant makes a time comparable: Cypher tells the same moment in two zones apart.
func instant(moment string) string {
	if strings.HasPrefix(moment, "CASE") {
		moment = "(" + moment + ")"
	}
	return moment + ".epochMillis"
}

func jsonSafe(value graphdb.Value) any {
	if t, ok := value.Time(); ok {
		return t.UTC().Format(time.RFC3339Nano)
	}
	return value.Native()
}

var plainNumber = regexp.MustCompile(`^(0|-?[1-9]\d*|-?(0|[1-9]\d*)\.\d+)$`)

// largestExact is the last integer that a JSON reader with only floats keeps.
const largestExact = 1<<53 - 1

// spellings binds a list of every stored value that reads as one of the texts:
// "7" may be stored as 7, and "true" as true. Unlike converting the property,
// this lets Neo4j use its index.
func (b *builder) spellings(hint string, texts []string) string {
	values := make([]any, 0, len(texts))
	var asText []any
	for _, text := range texts {
		if text == "" {
			continue
		}
		values = append(values, text)
		if text == "true" || text == "false" {
			values = append(values, text == "true")
		}
		if !plainNumber.MatchString(text) {
			continue
		}
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && (b.echoes || n > largestExact || n < -largestExact) {
			asText = append(asText, text)
		} else if err == nil {
			values = append(values, n)
		} else if f, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, ".") {
			values = append(values, f)
		}
	}
	list := b.parameter(hint, values)
	if asText != nil {
		list += " + [digits IN " + b.parameter(hint, asText) + " | toInteger(digits)]"
	}
	return list
}

// key writes an entity's key as text, which is how keys are ordered.
func key(node string, t *ontology.Type) string { return "toStringOrNull(" + Stored(node, t.Key) + ")" }

// name writes what [plan.NamesOf] gives as the name.
func name(node string, t *ontology.Type) string {
	var choices, parts []string
	for _, property := range t.NameParts {
		parts = append(parts, "toStringOrNull("+Stored(node, property)+")")
	}
	switch len(parts) {
	case 0:
	case 1:
		choices = append(choices, "nullIf(trim("+parts[0]+"), '')")
	default:
		choices = append(choices, "nullIf(reduce(joined = '', part IN ["+strings.Join(parts, ", ")+
			"] | trim(joined + ' ' + trim(coalesce(part, '')))), '')")
	}
	for _, property := range t.Codes {
		if property == t.Key {
			break
		}
		choices = append(choices, "nullIf(toStringOrNull("+Stored(node, property)+"), '')")
	}
	if choices == nil {
		return key(node, t)
	}
	return "coalesce(" + strings.Join(append(choices, key(node, t)), ", ") + ")"
}
