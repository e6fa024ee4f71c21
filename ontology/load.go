package ontology

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Zones must load on a machine that has no zone database.

	"grounder/internal/tabular"
)

// FileName is the ontology's name in a domain's folder.
const FileName = "ontology.yaml"

// Load reads the ontology in a domain's folder. Its error is [Faults].
func Load(folder fs.FS) (*Ontology, error) {
	file, err := folder.Open(FileName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, Faults{{File: FileName, Cause: "not found in the domain's folder; `grounder init` drafts one"}}
	}
	if err != nil {
		return nil, Faults{{File: FileName, Cause: err.Error()}}
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, Faults{{File: FileName, Cause: err.Error()}}
	}
	return Parse(data)
}

// Parse reads and validates an ontology in any encoding that a CSV file may
// have. Its error is [Faults], which holds every fault in the order of the file.
func Parse(data []byte) (*Ontology, error) {
	if len(data) > maxFileBytes {
		return nil, Faults{{File: FileName, Cause: fmt.Sprintf("over the ontology size limit of %d MiB", maxFileBytes>>20)}}
	}
	text, err := tabular.Decode(data)
	if bad, ok := errors.AsType[*tabular.Error](err); ok {
		return nil, Faults{{File: FileName, Line: bad.Line, Cause: bad.Cause}}
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // YAML copied from a web page is indented with these.
	digest := sha256.Sum256([]byte(text))
	r := &reader{ontology: &Ontology{Revision: hex.EncodeToString(digest[:6])}}
	if root, ok := r.tree(text); ok {
		r.section(root, "the ontology", r.domain)
	}
	if r.faults != nil {
		slices.SortStableFunc(r.faults, func(a, b Fault) int { return a.Line - b.Line })
		return nil, slices.Compact(r.faults)
	}
	return r.ontology, nil
}

// domain reads each part after those that it may refer to.
func (r *reader) domain(s *section) {
	o := r.ontology
	o.Name = r.text(s.need("name"))
	o.Zone = r.zone(s.get("timezone"))
	r.format = r.fileFormat(s)
	o.AsOf = r.moment(s.get("as_of"))
	o.FiscalYearStarts = time.Month(r.count(s.get("fiscal_year_starts"), int(time.December)))
	o.Types = each(r, s.get("types"), "type", r.entityType)
	o.Relations = each(r, s.get("relations"), "relation", r.relation)
	o.Concepts = each(r, s.get("concepts"), "concept", r.concept)
	o.Measures = each(r, s.get("measures"), "measure", r.measure)
	o.Thresholds = each(r, s.get("thresholds"), "threshold", r.threshold)
	o.Words = r.words(s.get("words"))
	o.Actions = each(r, s.get("actions"), "action", r.action)
	o.Intents = r.intents(s.get("intents"))
	r.section(s.get("policy"), "the policy", r.policy)
	for _, check := range r.later {
		check()
	}
}

func (r *reader) zone(n node) *time.Location {
	name := r.text(n)
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local { // "Local" would differ between replicas.
		r.fault(n.line, "%q is not a time zone; use an IANA name such as Asia/Seoul", name)
		return time.UTC
	}
	return zone
}

func (r *reader) moment(n node) time.Time {
	times, err := tabular.Times([]string{r.text(n)}, r.ontology.Zone, r.format.DateOrder)
	if err != nil {
		r.fault(n.line, "%s: %v", n.subject(), err)
		return time.Time{}
	}
	return times[0]
}

const maxPolicyCount = 1_000_000

func (r *reader) policy(s *section) {
	r.ontology.Policy = Policy{
		Margin:        cmp.Or(r.score(s.get("margin")), DefaultMargin),
		Floor:         cmp.Or(r.score(s.get("floor")), DefaultFloor),
		ValueLimit:    cmp.Or(r.count(s.get("value_limit"), maxPolicyCount), defaultValueLimit),
		FailureBudget: cmp.Or(r.count(s.get("failure_budget"), maxPolicyCount), defaultFailureBudget),
		ActionTTL:     cmp.Or(r.duration(s.get("action_ttl")), defaultActionTTL),
	}
}

// score refuses zero: with no margin, a tie would be resolved by guessing.
func (r *reader) score(n node) float64 {
	value, ok := r.number(n)
	if ok && (value < 0.001 || value > 1) {
		r.fault(n.line, "%s must be from 0.001 to 1", n.subject())
	}
	return value
}

func (r *reader) count(n node, most int) int {
	value, ok := r.number(n)
	if ok && (value < 1 || value > float64(most) || value != math.Trunc(value)) {
		r.fault(n.line, "%s must be a whole number from 1 to %d", n.subject(), most)
	}
	return int(value)
}

func (r *reader) duration(n node) time.Duration {
	text := r.text(n)
	value, err := time.ParseDuration(text)
	if text != "" && (err != nil || value <= 0) {
		r.fault(n.line, "%s must be a length of time such as 30m or 48h, not %q", n.subject(), text)
	}
	return value
}
