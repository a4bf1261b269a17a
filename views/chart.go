package views

import "fmt"

// The drawing area. It is stretched to fit, and strokes keep their width.
const (
	chartWidth  = 1000
	chartHeight = 300
	mostJumps   = 80
)

// chart is lines over a span of x, from 0 to top in y.
type chart struct {
	label       string
	first, last int
	top, guide  float64 // the guide is a dashed line across
	lines       []chartLine
	dots        []chartDot
	cursor      int // an x to mark, or 0
}

type chartPoint struct {
	x int
	y float64
}

type chartLine struct {
	class  string
	points []chartPoint
}

type chartDot struct {
	chartPoint
	class string
}

func (c chart) x(x int) int { return chartWidth * (x - c.first) / max(1, c.last-c.first) }

func (c chart) y(y float64) int { return int(chartHeight * (1 - y/c.top)) }

func (c chart) path(points []chartPoint) string {
	var path []byte
	for i, p := range points {
		// A long game has many points for each unit of width, of which the last will do.
		if i == 0 || i == len(points)-1 || c.x(points[i+1].x) != c.x(p.x) {
			path = fmt.Appendf(path, "%d,%d ", c.x(p.x), c.y(p.y))
		}
	}
	return string(path)
}

// dot is a line of no length, whose round cap stays round however the chart is stretched.
func (c chart) dot(p chartPoint) string { return fmt.Sprintf("M%d %dh0", c.x(p.x), c.y(p.y)) }

// jump is a strip of the chart that leads to a version.
type jump struct{ version, x, width int }

// jumps shares the chart's width among some versions, thinned out if there are many.
func (c chart) jumps(versions []int) []jump {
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
