package eval

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/transport/wire"
	"grounder/query"
)

// wholePage is the most rows that a service gives at once.
const wholePage = 10_000

// rows is a table whose cells are as [plain] gives them.
type rows [][]string

// question reads a case that has an answer.
func (o *object) question(c *Case) {
	for _, earlier := range take[[]words](o, "before", "a list of texts") {
		c.asked = append(c.asked, wire.GroundRequest{Text: string(earlier)})
	}
	var last wire.GroundRequest
	if o.has("query") {
		c.Text, last.Query.RawMessage = o.text("text"), take[json.RawMessage](o, "query", "a form")
		if _, err := query.Parse(last.Query.RawMessage); err != nil {
			o.refuse("query", "query: %v", err)
		}
	} else {
		c.Text = o.needText("text")
		last.Text = c.Text
	}
	c.asked = append(c.asked, last)

	const shape = "a list of rows of one length, such as [[6]]"
	answer := take[[][]query.Value](o, "answer", shape)
	if answer == nil || slices.ContainsFunc(answer, func(row []query.Value) bool { return len(row) == 0 || len(row) != len(answer[0]) }) {
		o.refuse("answer", "answer must be %s", shape)
	}
	c.answer = lists.Map(answer, func(row []query.Value) []string {
		return lists.Map(row, func(v query.Value) string { return plain(v.String()) })
	})
}

// playQuestion asks a case's question. If that gets a question back, each option is tried in a conversation of its own.
func playQuestion(ctx context.Context, target Target, c Case) (outcome, error) {
	what := fmt.Sprintf("%q", c.Text)
	if c.Text == "" {
		what = "the form"
	}
	first, err := c.ask(ctx, target, 0)
	if err != nil {
		return failure(what, err, Right, Reached)
	}
	right := c.answeredBy(first)
	o := outcome{marks: map[Figure]bool{Right: right, Reached: right, Wrong: !right && first.Status == "resolved" && len(first.Results) > 0}}
	if !right {
		o.note = fmt.Sprintf("%s wants %.80q, got %s: %.160q", what, fmt.Sprint(firstOf(c.answer, 3)), first.Status, first.Message)
	}
	for option := 1; option <= len(first.question().Options) && !o.marks[Reached]; option++ {
		second, err := c.ask(ctx, target, option)
		if err != nil {
			return failure(what, err, Right, Reached)
		}
		o.marks[Reached] = c.answeredBy(second)
	}
	return o, nil
}

// ask plays the case's turns, and then picks an option of the question that came back, counted from 1, or none.
func (c Case) ask(ctx context.Context, target Target, option int) (reply, error) {
	talk := conversation{target: target}
	for _, request := range c.asked {
		request.Limit = wholePage
		if err := talk.take(ctx, request); err != nil {
			return reply{}, err
		}
	}
	asked := talk.last.question()
	if option == 0 || option > len(asked.Options) {
		return talk.last, nil
	}
	err := talk.take(ctx, wire.GroundRequest{Limit: wholePage, Answers: []wire.Answer{{QuestionID: asked.ID, OptionID: asked.Options[option-1].ID}}})
	return talk.last, err
}

func (c Case) answeredBy(r reply) bool {
	return r.Status == "resolved" && slices.ContainsFunc(tablesOf(r.Results), func(table rows) bool { return table.states(c.answer, nil) })
}

// tablesOf returns each table that the results may be said to state.
func tablesOf(results []wire.Result) []rows {
	var tables []rows
	var stacked rows
	var sideBySide []string
	for _, result := range results {
		if result.Table == nil {
			continue
		}
		table := rows(lists.Map(result.Table.Rows, func(row []any) []string { return lists.Map(row, cellText) }))
		if tables, stacked = append(tables, table), append(stacked, table...); len(table) == 1 {
			sideBySide = append(sideBySide, table[0]...)
		}
	}
	if len(tables) > 1 {
		tables = append(tables, stacked, rows{sideBySide})
	}
	for _, table := range tables {
		// An answer that was computed with a join leaves out the groups that have nothing.
		if some := lists.Keep(table, func(row []string) bool { return len(row) > 0 && row[len(row)-1] != "0" && row[len(row)-1] != "" }); len(some) > 0 {
			tables = append(tables, some)
		}
	}
	return tables
}

// states reports whether the chosen columns, and further ones, hold exactly an answer's rows in any order.
func (table rows) states(answer rows, chosen []int) bool {
	if len(table) == 0 || len(answer) == 0 {
		return len(table) == len(answer)
	}
	got, want := map[string]bool{}, map[string]bool{}
	for _, row := range table {
		if len(row) != len(table[0]) {
			return false
		}
		got[strings.Join(lists.Map(chosen, func(column int) string { return row[column] }), "\x00")] = true
	}
	for _, row := range answer {
		want[strings.Join(row[:len(chosen)], "\x00")] = true
	}
	if !maps.Equal(got, want) || len(chosen) == len(answer[0]) {
		return maps.Equal(got, want)
	}
	for column := range table[0] {
		// A column that repeats an earlier one would only fail in the same way.
		repeats := func(earlier int) bool {
			return !slices.ContainsFunc(table, func(row []string) bool { return row[earlier] != row[column] })
		}
		if !slices.ContainsFunc(upTo(column), repeats) && table.states(answer, append(slices.Clip(chosen), column)) {
			return true
		}
	}
	return false
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func cellText(cell any) string {
	switch held := cell.(type) {
	case nil:
		return ""
	case time.Time:
		return plain(graphdb.TimeValue(held).String())
	}
	return plain(fmt.Sprint(cell))
}

// plain is a value as it is compared: a number to three decimals, text in lower case, and a time without its zone or midnight.
func plain(value string) string {
	if n, err := strconv.ParseFloat(value, 64); err == nil {
		// Adding zero turns a negative zero into zero.
		return strconv.FormatFloat(math.Round(n*1000)/1000+0, 'f', -1, 64)
	}
	clock := strings.Replace(value[:min(len(value), len(time.DateTime))], "T", " ", 1)
	if _, err := time.Parse(time.DateTime, clock); err == nil {
		return strings.TrimSuffix(clock, " 00:00:00")
	}
	return strings.ToLower(value)
}
