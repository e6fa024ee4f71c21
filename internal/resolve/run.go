package resolve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/query"
)

// ErrUnanswerable marks a question that is well formed, and that this graph cannot be asked.
var ErrUnanswerable = errors.New("the graph cannot answer this question")

// mostWinners is how many winners of an inner ranking are read and named before the question is asked of them.
const mostWinners = 100

// Finding is a bound question with rows of its table.
type Finding struct {
	Question query.Question
	Table    graphdb.Table
}

// Answer is what the graph says to a plan.
type Answer struct {
	// Finding has the page that was asked for, and TableStatement gives it on Neo4j. An outside Graph may have no such statement.
	Finding
	TableStatement graphdb.Statement
	// Told is what to put into words. It has a figure or groups whatever the page, and the winners of Contest in place of their ranking.
	Told Finding
	// Contest is the inner ranking that was run first, or nil: "the latest order" of "who placed the latest order".
	Contest *Finding
	// Total is the figure of all the groups together, where it came with them, or nil.
	Total *Finding
	// Summary is the answer as a figure, members and groups. The first column of Statement's one row is that figure.
	Summary   graphdb.Result
	Statement graphdb.Statement
	// Unit is that of the figure, if it has one.
	Unit string
}

// Write returns the answer to a complete plan with its statements and no findings.
func (r *Resolver) Write(ctx context.Context, plan Plan, page graphdb.Page) (Answer, error) {
	return (&run{Resolver: r, page: page, dry: true}).answer(ctx, plan)
}

// Run answers a complete plan. The error may be [ErrUnanswerable].
func (r *Resolver) Run(ctx context.Context, plan Plan, page graphdb.Page) (Answer, error) {
	return (&run{Resolver: r, page: page}).answer(ctx, plan)
}

// run is the work on one answer.
type run struct {
	*Resolver
	Answer
	page graphdb.Page
	// dry writes the statements and runs nothing. unwritten runs, for a caller that has no use for the table's statement.
	dry, unwritten bool
}

func (r *run) answer(ctx context.Context, plan Plan) (Answer, error) {
	q := plan.runnable()
	r.Question, r.Told.Question = r.detailed(q), q
	if err := r.holdContest(ctx); err != nil {
		return Answer{}, err
	}
	graph, tabulates := r.grounder.Graph().(graphdb.Tabulator)
	lowered, simple := r.Query(r.Told.Question)
	var err error
	switch {
	case simple:
		r.Unit = r.fieldAt(q.Of.Type, lowered.Figure.Property).Unit
		err = r.ask(ctx, lowered)
	case !tabulates:
		return Answer{}, fmt.Errorf("%w: it answers only a count, sum or average, a list, one ranking and one grouping", ErrUnanswerable)
	default:
		if SingleRow(q) {
			r.Unit = r.unitOf(q.Of.Type, q.Show[0])
		}
		r.Statement, err = graph.ValueStatement(q)
		err = unanswerable(err)
	}
	if err != nil || !tabulates {
		return r.Answer, err
	}
	if !r.unwritten || !simple {
		if r.TableStatement, err = graph.TableStatement(r.Question, r.page); err != nil || r.dry {
			return r.Answer, unanswerable(err)
		}
	}
	if !simple || leavesOut(lowered) {
		r.Table, err = graph.Tabulate(ctx, r.Question, r.page)
	}
	if err == nil && !simple {
		err = r.summarise(ctx, graph)
	}
	return r.Answer, err
}

// detailed adds the details of members that have no names to a bare list of them, since their keys alone tell nothing.
// The first detail of a snapshot is the entity whose state it is.
func (r *Resolver) detailed(q query.Question) query.Question {
	bare := same(q.Show, usualColumns(query.Question{Ranking: q.Ranking}, false)) || len(q.Show) == 1 && isMember(q.Show[0])
	if !bare || len(q.GroupBy) > 0 || r.schema.Type(q.Of.Type).Named() {
		return q
	}
	if owner, isSnapshot := r.ownerOf(q.Of.Type); isSnapshot {
		q.Show = appendUnlike(q.Show, owner)
	}
	for _, property := range r.Details(q.Of.Type) {
		q.Show = appendUnlike(q.Show, query.Column{Field: property})
	}
	return q
}

// ownerOf returns the column of the entity whose state a type's snapshots are.
func (r *Resolver) ownerOf(typ string) (query.Column, bool) {
	relation := r.schema.Relation(r.schema.Type(typ).SnapshotOf)
	if relation == nil {
		return query.Column{}, false
	}
	return query.Column{Via: []query.Step{{Relation: relation.Name, Set: query.Set{Type: relation.To}}}}, true
}

// toldRow cuts a row down to the columns that were asked for. A snapshot goes by the name of its entity, where that was added.
func (r *run) toldRow(row []graphdb.Cell) []graphdb.Cell {
	q := r.Told.Question
	width := len(q.GroupBy) + len(q.Show)
	told := slices.Clone(row[:width])
	if len(row) > width && r.schema.Type(q.Of.Type).SnapshotOf != "" && row[0].Entity != nil && row[width].Entity != nil {
		told[0].Entity = new(*row[0].Entity)
		told[0].Entity.Name = row[width].Entity.Name
	}
	return told
}

func (r *Resolver) unitOf(typ string, c query.Column) string {
	if measure := r.schema.Measure(c.Measure); measure != nil {
		_, c.Field = measure.Figure()
	}
	if c.Figure == query.Count || c.Figure == query.CountDistinct || c.Share || c.Over != nil || len(c.GrowthFrom) > 0 {
		return ""
	}
	return r.fieldAt(endOf(typ, c), c.Field).Unit
}

func unanswerable(err error) error {
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnanswerable, err)
	}
	return nil
}

// leavesOut reports whether a query drops members that have no value to be ordered by, which a table lists last.
func leavesOut(lowered graphdb.Query) bool {
	rank := lowered.Rank
	return rank != nil && rank.Top == 0 && (len(rank.Metric.Path) == 0 || rank.Metric.Figure.Aggregate == graphdb.Average)
}

// holdContest runs a question's one inner ranking, so that the answer can name its winners, and puts them in its place.
func (r *run) holdContest(ctx context.Context) error {
	q := r.Told.Question.Clone()
	var ranked []*query.Set
	visitSets(&q, func(set *query.Set) {
		if set.Rank != nil && set != &q.Of {
			ranked = append(ranked, set)
		}
	})
	if len(ranked) != 1 || ranked[0].Rank.Top == 0 {
		return nil
	}
	set := ranked[0]
	contest := query.Question{Of: query.Set{Type: set.Type, Where: set.Where}, Ranking: *set.Rank}
	contest.Show = usualColumns(contest, false)
	*set = query.Set{Type: set.Type}
	lowered, simple := r.Query(contest)
	edges := slices.ContainsFunc(contest.Of.Where, func(c query.Cond) bool { return c.Compare != nil && r.fieldAt(set.Type, c.Compare.Field).edge })
	if _, rest := r.Query(q); !simple || !rest || edges {
		return nil
	}
	lowered.Limit = mostWinners
	found, err := r.grounder.Graph().Run(ctx, lowered)
	if err != nil || found.More || len(found.Rows) == 0 {
		return err
	}
	set.Where = []query.Cond{anyOf(lists.Map(found.Rows, func(row graphdb.Row) query.Cond { return query.Cond{Is: &query.Name{Text: row.Name, ID: row.ID()}} }))}
	r.Told.Question, r.Contest = q, &Finding{contest, memberTable(contest, found, 0)}
	return nil
}

// summarise gives a table's figure, members and groups, as far as it has them.
func (r *run) summarise(ctx context.Context, graph graphdb.Tabulator) (err error) {
	q := r.Told.Question
	if r.Told.Table = r.Table; SingleRow(q) && len(r.Table.Rows) == 0 {
		r.Told.Table, err = graph.Tabulate(ctx, q, graphdb.Page{Limit: 1})
	}
	r.Told.Table.Rows = lists.Map(r.Told.Table.Rows, r.toldRow)
	table := r.Told.Table
	r.Summary = graphdb.Result{Value: graphdb.IntegerValue(int64(table.Total)), Count: table.Total, More: r.Table.More}
	if err == nil && len(q.GroupBy) > 0 {
		r.Summary.Value, err = overall(ctx, graph, q)
	}
	for _, row := range table.Rows {
		switch first := row[0]; {
		case SingleRow(q):
			r.Summary.Value = first.Value
		case len(q.GroupBy) == 1 && first.Entity != nil:
			r.Summary.Groups = append(r.Summary.Groups, graphdb.Group{Key: first.Entity.Name, Entity: first.Entity.ID(), Value: row[1].Value})
		case len(q.GroupBy) == 1:
			r.Summary.Groups = append(r.Summary.Groups, graphdb.Group{Key: first.Value.String(), Value: row[1].Value})
		case len(q.GroupBy) == 0 && isMember(q.Show[0]) && first.Entity != nil:
			member := graphdb.Row{Entity: *first.Entity}
			if at := slices.IndexFunc(q.Show, func(c query.Column) bool { return len(q.Order) > 0 && same(c, q.Order[0].Column) }); at >= 0 {
				member.Metric = row[at].Value
			}
			if rows := r.Summary.Rows; len(rows) == 0 || rows[len(rows)-1].Key != member.Key {
				r.Summary.Rows = append(r.Summary.Rows, member)
			}
		}
	}
	return err
}

// overall returns the first figure of some groups over all their members together, or else the count of those.
func overall(ctx context.Context, graph graphdb.Tabulator, q query.Question) (graphdb.Value, error) {
	figures := append(lists.Keep(q.Show, wholeFigure), query.Column{Figure: query.Count})
	table, err := graph.Tabulate(ctx, query.Question{Of: q.Of, Show: figures[:1]}, graphdb.Page{Limit: 1})
	if len(table.Rows) == 0 {
		return graphdb.Value{}, err
	}
	return table.Rows[0][0].Value, err
}

// wholeFigure reports whether a column is a figure, as is whatever it subtracts or divides by.
func wholeFigure(c query.Column) bool {
	return c.IsFigure() && (c.Minus == nil || wholeFigure(*c.Minus)) && (c.Over == nil || wholeFigure(*c.Over))
}
