package parts

import (
	"fmt"
	"slices"

	"tenthousand/views/words"
)

// The drawing area. It is stretched to fit, and strokes keep their width.
const (
	chartWidth  = 1000
	chartHeight = 300
	mostJumps   = 80
)

// Chart is lines over a span of x, from 0 to top in y.
type Chart struct {
	Label       string
	First, Last int
	Top, Guide  float64 // the guide is a dashed line across
	Lines       []ChartLine
	Dots        []ChartDot
	Cursor      int // an x to mark, or 0
	// Ticks label the y axis, and Span the x axis: its start, what runs along it, and its end.
	Ticks []ChartTick
	Span  []string
}

// ChartTick is a labelled height, with a line across.
type ChartTick struct {
	Y     float64
	Label string
}

func (c Chart) height(t ChartTick) string { return fmt.Sprintf("%.1f%%", 100*(1-t.Y/c.Top)) }

type ChartPoint struct {
	X int
	Y float64
}

type ChartLine struct {
	Class  string
	Points []ChartPoint
}

type ChartDot struct {
	At    ChartPoint
	Class string
}

// repeats reports whether an earlier line has the same colour.
func (c Chart) repeats(line int) bool {
	return slices.ContainsFunc(c.Lines[:line], func(l ChartLine) bool { return l.Class == c.Lines[line].Class })
}

func (c Chart) x(x int) int { return chartWidth * (x - c.First) / max(1, c.Last-c.First) }

func (c Chart) y(y float64) int { return int(chartHeight * (1 - y/c.Top)) }

func (c Chart) path(points []ChartPoint) string {
	var path []byte
	for i, p := range points {
		// A long game has many points for each unit of width, of which the last will do.
		if i == 0 || i == len(points)-1 || c.x(points[i+1].X) != c.x(p.X) {
			path = fmt.Appendf(path, "%d,%d ", c.x(p.X), c.y(p.Y))
		}
	}
	return string(path)
}

// dot is a line of no length, whose round cap stays round however the chart is stretched.
func (c Chart) dot(p ChartPoint) string { return fmt.Sprintf("M%d %dh0", c.x(p.X), c.y(p.Y)) }

// jump is a strip of the chart that leads to a version.
type jump struct{ version, x, width int }

// jumps shares the chart's width among some versions, thinned out if there are many.
func (c Chart) jumps(versions []int) []jump {
	var all []jump
	every := 1 + len(versions)/mostJumps
	for i, from := (len(versions)+every-1)%every, 0; i < len(versions); i += every {
		to := chartWidth
		if i+every < len(versions) {
			to = (c.x(versions[i]) + c.x(versions[i+every])) / 2
		}
		all = append(all, jump{versions[i], from, to - from})
		from = to
	}
	return all
}

// PercentTicks mark none, half and all of a chart's top.
func PercentTicks(w *words.Catalogue, top float64) (ticks []ChartTick) {
	for _, share := range []float64{0, 0.5, 1} {
		ticks = append(ticks, ChartTick{share * top, w.ExactPercent(share, 0)})
	}
	return ticks
}
