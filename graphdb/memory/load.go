package memory

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"grounder/graphdb/internal/plan"
	"grounder/internal/tabular"
	"grounder/ontology"
)

// maxFaultsOfAKind caps the faults of one column, so that they cannot bury the others.
const maxFaultsOfAKind = 10

// Load reads a domain's files. Its error is an [ontology.Faults] with every
// fault found, up to ten a column. A row with no key is passed over,
// unless that leaves none.
func Load(folder fs.FS, o *ontology.Ontology) (*Graph, error) {
	g := &Graph{ontology: o, planner: plan.New(o, nil), types: map[string]*nodes{}, relations: map[string]*edges{}}
	l := &loader{Graph: g, folder: folder, wanted: map[string]*wanted{}, sheets: map[string]*sheet{}, tally: map[[2]string]int{}, names: map[*nodes]tabular.Names{}, warned: map[[2]string]int{}}
	l.listColumns()
	for _, t := range o.Types {
		l.loadType(t)
	}
	for _, r := range o.Relations {
		l.loadRelation(r)
	}
	if len(l.faults) > 0 {
		slices.SortStableFunc(l.faults, func(a, b ontology.Fault) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, l.faults
	}
	return g, nil
}

type loader struct {
	*Graph
	folder fs.FS
	wanted map[string]*wanted
	sheets map[string]*sheet
	faults ontology.Faults
	// tally counts faults by file and column, and warned counts warnings.
	tally, warned map[[2]string]int
	// names indexes a type's names, once a cell has been none of its keys.
	names map[*nodes]tabular.Names
}

// Warnings names the rows that `totals: skip` and `dangling: skip` passed over at loading, up to ten a column.
func (g *Graph) Warnings() []ontology.Fault { return g.warnings }

func (l *loader) warn(file string, line int, column, cause string) {
	kind := [2]string{file, column}
	if l.warned[kind]++; l.warned[kind] <= maxFaultsOfAKind {
		l.warnings = append(l.warnings, ontology.Fault{File: file, Line: line, Cause: cause})
	}
}

func (l *loader) fault(file string, line int, format string, arguments ...any) {
	fault := ontology.Fault{File: file, Line: line, Cause: fmt.Sprintf(format, arguments...)}
	if !slices.Contains(l.faults, fault) {
		l.faults = append(l.faults, fault)
	}
}

func (l *loader) rowFault(in *sheet, row int32, column, format string, arguments ...any) {
	kind := [2]string{in.file, column}
	switch l.tally[kind]++; {
	case l.tally[kind] <= maxFaultsOfAKind:
		l.fault(in.file, in.line(row), "%s: %s", column, fmt.Sprintf(format, arguments...))
	case l.tally[kind] == maxFaultsOfAKind+1:
		l.fault(in.file, in.line(row), "%s: further faults in this column are not listed", column)
	}
}

// source names the file and columns that hold a relation's edges.
func (l *loader) source(r *ontology.Relation) (file, from, to string) {
	if r.File != "" {
		return r.File, r.FromColumn, r.ToColumn
	}
	owner := l.ontology.Type(r.From)
	return owner.File, owner.Key, r.Column
}

// listColumns gathers what is wanted of each file, so that each is read once.
func (l *loader) listColumns() {
	for _, t := range l.ontology.Types {
		l.want(t.File, t.Line, t.Totals, plan.TypeFields(l.ontology, t).Names()...)
	}
	for _, r := range l.ontology.Relations {
		if file, from, to := l.source(r); to != "" {
			l.want(file, r.Line, r.Totals, append(plan.RelationFields(l.ontology, r).Names(), from, to)...)
		}
	}
	for _, file := range l.wanted {
		slices.Sort(file.columns)
		file.columns = slices.Compact(file.columns)
	}
}

func (l *loader) loadType(t *ontology.Type) {
	if t.File == "" {
		l.fault(ontology.FileName, t.Line, "the type %q needs a `file`, unless its graph is read from Neo4j", t.Name)
		return
	}
	from := l.sheet(t.File)
	if from == nil {
		return
	}
	keys, ok := from.columns[t.Key]
	if !ok {
		return
	}
	n := &nodes{typ: t, table: l.table(from, l.inKeyOrder(from, t.Key, keys), plan.TypeFields(l.ontology, t), t.Format)}
	n.keys = n.table[t.Key].texts
	n.indexCodes()
	for _, other := range l.planner.Earlier(t) {
		if plan.SameNodes(t, other.Type) {
			fits := search{Graph: l.Graph}.all(other.Where)
			n.earlier = append(n.earlier, view{l.nodesOf(other), func(node int32) bool { return fits(row{entityCell(node, 0)}) }})
		}
	}
	l.types[t.Name] = n
}

// inKeyOrder returns the rows that have a key, and reports those that repeat one.
func (l *loader) inKeyOrder(from *sheet, column string, keys texts) []int32 {
	rows := keep(upTo(len(from.lines)), func(row int32) bool { return keys.at(row) != "" })
	if len(rows) == 0 && len(from.lines) > 0 {
		l.rowFault(from, 0, column, "no row has a key")
	}
	slices.SortFunc(rows, func(a, b int32) int { return cmp.Or(strings.Compare(keys.at(a), keys.at(b)), cmp.Compare(a, b)) })
	original := 0
	for i := 1; i < len(rows); i++ {
		if key := keys.at(rows[i]); key == keys.at(rows[original]) {
			l.rowFault(from, rows[i], column, "the key %.60q is repeated; it is also on line %d", key, from.line(rows[original]))
		} else {
			original = i
		}
	}
	return rows
}

// pair is an edge being loaded: its ends, and the row that declares it.
type pair struct {
	from, to, row int32
}

func (l *loader) loadRelation(r *ontology.Relation) {
	file, fromColumn, toColumn := l.source(r)
	if toColumn == "" {
		l.fault(ontology.FileName, r.Line, "the relation %q needs a `column` or a `file`, unless its graph is read from Neo4j", r.Name)
	}
	if toColumn == "" || file == "" {
		return
	}
	source := l.sheet(file)
	if source == nil {
		return
	}
	var pairs []pair
	unplaced := 0
	for row := range int32(len(source.lines)) {
		from, hasFrom := l.follow(r, source, row, fromColumn, r.From)
		to, hasTo := l.follow(r, source, row, toColumn, r.To)
		if hasFrom && hasTo {
			pairs = append(pairs, pair{from, to, row})
		} else if !source.blank(fromColumn, row) && !source.blank(toColumn, row) {
			unplaced++
		}
	}
	fields := plan.RelationFields(l.ontology, r)
	var rows, froms, tos []int32
	for _, p := range withoutRepeats(pairs, source, fields) {
		rows, froms, tos = append(rows, p.row), append(froms, p.from), append(tos, p.to)
	}
	l.relations[r.Name] = &edges{
		table:    l.table(source, rows, fields, r.Format),
		forward:  newAdjacency(l.Size(r.From), froms, tos),
		backward: newAdjacency(l.Size(r.To), tos, froms),
		unplaced: unplaced,
	}
}

// follow returns the node that a cell points at, by its key or else by its name. It is silent about a
// type or a column that could not be read, whose fault is already reported.
func (l *loader) follow(r *ontology.Relation, source *sheet, row int32, column, typ string) (int32, bool) {
	cells, hasColumn := source.columns[column]
	target := l.types[typ]
	if !hasColumn || target == nil || cells.at(row) == "" {
		return 0, false
	}
	key := cells.at(row)
	node, found := target.find(key)
	if whole, ok := strings.CutSuffix(key, ".0"); ok && !found { // pandas saves integers so in a column with blanks.
		node, found = target.find(whole)
	}
	if !found {
		node, found = l.named(target, key)
	}
	switch kind := [2]string{source.file, column}; {
	case found:
	case r.Dangling != ontology.SkipDangling:
		l.rowFault(source, row, column, "%s", pointsAtNothing(key, target, l.tally[kind] < maxFaultsOfAKind))
	case l.warned[kind] < maxFaultsOfAKind:
		l.warn(source.file, source.line(row), column, column+": "+pointsAtNothing(key, target, true))
	}
	return node, found
}

// named returns the one node that has a name.
func (l *loader) named(n *nodes, name string) (int32, bool) {
	if !n.typ.Named() {
		return 0, false
	}
	if l.names[n] == nil {
		l.names[n] = tabular.Names{}
		for node := range n.size() {
			l.names[n].Add(n.called(int32(node)).Name, node)
		}
	}
	node, found := l.names[n].Find(name)
	return int32(node), found
}

// pointsAtNothing words the fault. A hint takes a pass over all the keys.
func pointsAtNothing(key string, target *nodes, withHint bool) string {
	cause := fmt.Sprintf("%.60q is not the key of any %s in %s", key, target.typ.Name, target.typ.File)
	if target.typ.Named() {
		cause += ", nor the name of just one"
	}
	if withHint {
		if likely := tabular.Nearest(key, target.keys.all); likely != "" {
			cause += fmt.Sprintf("; it is likely %.60q", likely)
		}
	}
	return cause
}

// withoutRepeats sorts edges, and keeps one of those with the same ends and cells.
func withoutRepeats(pairs []pair, source *sheet, fields plan.Fields) []pair {
	compare := func(a, b pair) int {
		order := cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
		for _, field := range fields {
			if cells, ok := source.columns[field.Name]; ok && order == 0 {
				order = strings.Compare(cells.at(a.row), cells.at(b.row))
			}
		}
		return order
	}
	slices.SortFunc(pairs, compare)
	return slices.CompactFunc(pairs, func(a, b pair) bool { return compare(a, b) == 0 })
}
