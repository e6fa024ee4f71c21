package eval

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"grounder/dialog"
	"grounder/internal/lists"
)

// mostListed is how many of an audit's findings, and of a finding's ids, are printed.
const mostListed = 10

// page collects a report's sections.
type page struct{ sections []string }

// table adds a section. The cells of a row are parted by tabs.
func (p *page) table(title string, rows ...string) {
	var laid strings.Builder
	columns := tabwriter.NewWriter(&laid, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, "  "+row)
	}
	columns.Flush()
	p.sections = append(p.sections, title+"\n"+laid.String())
}

// String lays the report out for a person to read.
func (r *Report) String() string {
	var p page
	p.scores(r)
	p.worst(r.Suites)
	p.questions(r.Questions)
	for _, learning := range r.Learning {
		p.learning(learning)
	}
	if r.Comparison != nil {
		p.table("Is asking worth it?", "\twrong entities\twrong actions\tturns per request",
			r.Comparison.Policy.row("the policy"), r.Comparison.TakeFirst.row("always take the first"))
	}
	if r.Sweep != nil {
		p.sweep(r.Sweep)
	}
	if r.Audit != nil {
		p.findings("Aliases that collide", r.Audit.Collisions)
		p.findings("Entities that no question can tell apart", r.Audit.Indistinct)
	}
	return strings.Join(p.sections, "\n")
}

func (e Estimate) interval() string { return fmt.Sprintf("%.3f-%.3f", e.Low, e.High) }

func (c Cost) row(name string) string {
	cell := func(e Estimate) string { return fmt.Sprintf("%d/%d = %.3f (%s)", e.Count, e.Of, e.Share, e.interval()) }
	return fmt.Sprintf("%s\t%s\t%s\t%.2f", name, cell(c.WrongEntities), cell(c.WrongActions), c.Turns)
}

func (p *page) scores(r *Report) {
	rows := []string{"suite\tfigure\tshare\t95% interval\tcases"}
	for _, suite := range r.Suites {
		name := suite.Name
		for _, figure := range figures {
			if e, measured := suite.Intervals[figure]; measured {
				rows = append(rows, fmt.Sprintf("%s\t%s\t%.3f\t%s\t%d/%d", name, figure, e.Share, e.interval(), e.Count, e.Of))
				name = ""
			}
		}
	}
	if r.Runs > 0 {
		p.table(fmt.Sprintf("Figures, with pass^k over %d runs", r.Runs), rows...)
	} else {
		p.table("Figures", rows...)
	}
}

func (p *page) worst(suites []SuiteScore) {
	var wrong, short []string
	for _, suite := range suites {
		for _, c := range suite.Worst {
			if c.Wrong {
				wrong = append(wrong, fmt.Sprintf("WRONG %s: %s", c.Place, c.Note))
			} else {
				short = append(short, fmt.Sprintf("short %s: %s", c.Place, c.Note))
			}
		}
	}
	if len(wrong)+len(short) > 0 {
		p.table("Worst cases", append(wrong, short...)...)
	}
}

func (p *page) questions(stats *dialog.Stats) {
	const title = "Quality of questions"
	if stats == nil {
		p.table(title, "not read: this key may not read /stats")
		return
	}
	if stats.Turns == 0 {
		return
	}
	rows := []string{"kind\tasked\tone answer\tasked again\tmattered\tcorrected\tcompleted"}
	for _, kind := range kinds {
		if quality := stats.ByKind[dialog.QuestionKind(kind)]; quality != (dialog.Quality{}) {
			rows = append(rows, qualityRow(kind, quality))
		}
	}
	p.table(title, append(rows, qualityRow("all", stats.All), "no question\t\t\t\t\t\t"+fraction(stats.CompletedUnasked))...)
}

func qualityRow(name string, q dialog.Quality) string {
	shares := []dialog.Share{q.OneAnswer, q.AskedAgain, q.Mattered, q.Corrected, q.Completed}
	return fmt.Sprintf("%s\t%d\t%s", name, q.Questions, strings.Join(lists.Map(shares, fraction), "\t"))
}

func fraction(s dialog.Share) string {
	if s.Of == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f (%d/%d)", s.Share, s.Count, s.Of)
}

func (p *page) sweep(points []SweepPoint) {
	rows := []string{"floor \\ margin"}
	for _, point := range points {
		if point.Floor == points[0].Floor {
			rows[0] += fmt.Sprintf("\t%g", point.Margin)
		}
		if point.Margin == points[0].Margin {
			rows = append(rows, fmt.Sprint(point.Floor))
		}
		rows[len(rows)-1] += fmt.Sprintf("\t%.1f/%.0f", 100*point.Wrong.Share, 100*point.Asked.Share)
		if point.Current {
			rows[len(rows)-1] += "*"
		}
	}
	p.table("Wrong / asked, in percent (* is the domain's setting)", rows...)
}

func (p *page) findings(title string, findings []Finding) {
	rows := lists.Map(firstOf(findings, mostListed), func(f Finding) string {
		return fmt.Sprintf("%q: %s", f.Name, strings.Join(append(firstOf(f.IDs, mostListed), more(len(f.IDs))...), ", "))
	})
	p.table(fmt.Sprintf("%s: %d", title, len(findings)), append(rows, more(len(findings))...)...)
}

func more(total int) []string {
	if total <= mostListed {
		return nil
	}
	return []string{fmt.Sprintf("and %d more (--json lists all)", total-mostListed)}
}
