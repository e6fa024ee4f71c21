package eval

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"grounder/internal/lists"
)

// The chart's size, and the edges of its plot.
const (
	chartWidth, chartHeight = 780, 480
	plotLeft, plotRight     = 80.0, 600.0
	plotTop, plotBottom     = 70.0, 410.0
)

// floorColours are Okabe and Ito's, which stay apart for colour-blind readers.
var floorColours = []string{"#D55E00", "#E69F00", "#0072B2", "#009E73", "#CC79A7", "#56B4E9"}

// axis maps shares from low to high, with a tick at each step, to places from start to end.
type axis struct {
	low, high, step float64
	start, end      float64
}

func newAxis(least, most, start, end float64) axis {
	const mostTicks = 6
	steps := []float64{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2}
	step := steps[slices.IndexFunc(steps, func(step float64) bool { return most-least <= step*mostTicks })]
	low := math.Floor(least/step) * step
	return axis{low, max(math.Ceil(most/step)*step, low+step), step, start, end}
}

func (a axis) place(share float64) float64 {
	return a.start + (share-a.low)/(a.high-a.low)*(a.end-a.start)
}

func (a axis) ticks() []float64 {
	ticks := make([]float64, int(math.Round((a.high-a.low)/a.step))+1)
	for i := range ticks {
		ticks[i] = a.low + float64(i)*a.step
	}
	return ticks
}

// chart is an SVG being drawn. It holds no text of the user's, so nothing needs escaping.
type chart struct {
	bytes.Buffer
	x, y axis
}

// Chart draws a sweep as an SVG of wrong against asked, with one line for each floor.
func Chart(points []SweepPoint) []byte {
	asked := lists.Map(points, func(p SweepPoint) float64 { return p.Asked.Share })
	wrong := lists.Map(points, func(p SweepPoint) float64 { return p.Wrong.Share })
	c := &chart{
		x: newAxis(slices.Min(asked), slices.Max(asked), plotLeft, plotRight),
		y: newAxis(0, slices.Max(wrong), plotBottom, plotTop),
	}
	c.draw(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" font-family="sans-serif" font-size="13" fill="#222">`, chartWidth, chartHeight)
	c.draw(`<title>Wrong against asked, by floor and margin</title><rect width="100%%" height="100%%" fill="#fff"/>`)
	c.draw(`<text x="%g" y="28" font-size="17" font-weight="bold">Wrong against asked</text>`, plotLeft)
	c.draw(`<text x="%g" y="48" fill="#555">%d names. Each line falls as the margin grows from %g to %g. Low and left is better.</text>`,
		plotLeft, points[0].Wrong.Of, points[0].Margin, points[len(points)-1].Margin)
	c.axes()
	floors := slices.Compact(lists.Map(points, func(p SweepPoint) float64 { return p.Floor }))
	for row, floor := range floors {
		c.line(row, lists.Keep(points, func(p SweepPoint) bool { return p.Floor == floor }))
	}
	for _, point := range lists.Keep(points, func(p SweepPoint) bool { return p.Current }) {
		c.current(len(floors), point)
	}
	c.draw(`</svg>`)
	return c.Bytes()
}

func (c *chart) draw(format string, values ...any) { fmt.Fprintf(c, format+"\n", values...) }

func (c *chart) axes() {
	for _, tick := range c.x.ticks() {
		c.draw(`<path d="M%.1[1]f %[2]gV%[3]g" stroke="#ddd"/><text x="%.1[1]f" y="%[3]g" dy="20" text-anchor="middle">%.3[4]g%%</text>`,
			c.x.place(tick), plotTop, plotBottom, 100*tick)
	}
	for _, tick := range c.y.ticks() {
		c.draw(`<path d="M%[2]g %.1[1]fH%[3]g" stroke="#ddd"/><text x="%[2]g" y="%.1[1]f" dx="-12" dy="4" text-anchor="end">%.3[4]g%%</text>`,
			c.y.place(tick), plotLeft, plotRight, 100*tick)
	}
	c.draw(`<text x="%g" y="%g" text-anchor="middle">Asked: names in the graph that are not resolved at once</text>`, (plotLeft+plotRight)/2, plotBottom+48)
	c.draw(`<text transform="translate(22 %g) rotate(-90)" text-anchor="middle">Wrong: names resolved to another entity</text>`, (plotTop+plotBottom)/2)
}

// line draws one floor's points, and its row of the legend.
func (c *chart) line(row int, points []SweepPoint) {
	colour := floorColours[row%len(floorColours)]
	var corners []byte
	for _, p := range points {
		x, y := c.x.place(p.Asked.Share), c.y.place(p.Wrong.Share)
		corners = fmt.Appendf(corners, "%.1f,%.1f ", x, y)
		// Earlier floors are drawn larger, so that points which coincide all show.
		c.draw(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"><title>floor %g, margin %g: asked %.1f%%, wrong %.2f%%</title></circle>`,
			x, y, 6.5-0.9*float64(row), colour, p.Floor, p.Margin, 100*p.Asked.Share, 100*p.Wrong.Share)
	}
	c.draw(`<polyline points="%s" fill="none" stroke="%s" stroke-width="2" pointer-events="none"/>`, bytes.TrimSpace(corners), colour)
	x, y := legendPlace(row)
	c.draw(`<circle cx="%[1]g" cy="%[2]g" r="5" fill="%[3]s"/><text x="%[1]g" y="%[2]g" dx="18" dy="4">floor %[4]g</text>`, x, y, colour, points[0].Floor)
}

// current rings the domain's own setting.
func (c *chart) current(row int, p SweepPoint) {
	const ring = `<circle cx="%.1f" cy="%.1f" r="10" fill="none" stroke="#222" stroke-width="2"/>`
	c.draw(ring, c.x.place(p.Asked.Share), c.y.place(p.Wrong.Share))
	x, y := legendPlace(row + 1)
	c.draw(ring, x, y)
	c.draw(`<text x="%[1]g" y="%[2]g" dx="18" dy="4">now: floor %[3]g,</text><text x="%[1]g" y="%[2]g" dx="18" dy="22">margin %[4]g</text>`, x, y, p.Floor, p.Margin)
}

func legendPlace(row int) (x, y float64) { return plotRight + 32, plotTop + 8 + 24*float64(row) }
