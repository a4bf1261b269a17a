package bot

import (
	"math"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// cells is the length of every spread, whatever the rules, which bounds the memory and the time of a move.
const cells = 512

// spread is the chance of each total of points, in units. The last cell holds all that lie beyond.
type spread [cells]float64

// totals are the spreads of what a seat makes in its remaining turns.
type totals struct {
	unit float64 // the points of a cell
	// By the turns. Blind plays them all for points. Aimed does so until the last, in which it knows the score to pass.
	blind, aimed []spread
}

func newTotals(turns int, outcomes []float64, pursuit turn.Pursuit, pace float64) *totals {
	const luckiest = 30 // a run of luck that is worth so many average turns is not planned for
	steps := max(math.Ceil(float64(turns+luckiest)*pace/(cells*rules.Step)), 1)
	t := &totals{unit: steps * rules.Step, blind: make([]spread, turns+1), aimed: make([]spread, turns+1)}

	var one, last spread
	for i, chance := range outcomes {
		one.add(float64(i)/steps, chance)
	}
	// The chance of making a need falls as the need rises, and so can stand for a spread: it is right for every score to pass.
	reaches := 1.0
	for i := range cells * int(steps) {
		passes := pursuit.Chance((i+1)*rules.Step) - pursuit.Floor()
		last.add(float64(i)/steps, reaches-passes)
		reaches = passes
	}
	last[cells-1] += reaches

	t.blind[0][0] = 1
	for n := 1; n <= turns; n++ {
		t.blind[n], t.aimed[n] = t.blind[n-1].plus(&one), t.blind[n-1].plus(&last)
	}
	return t
}

// add shares a chance between the two cells on either side of a total.
func (s *spread) add(total, chance float64) {
	cell, share := math.Modf(total)
	s[min(int(cell), cells-1)] += chance * (1 - share)
	s[min(int(cell)+1, cells-1)] += chance * share
}

func (s *spread) plus(other *spread) (sum spread) {
	for i, a := range s {
		for j, b := range other {
			sum[min(i+j, cells-1)] += a * b
		}
	}
	return sum
}

// curve is a chance by the score. It runs straight between its points, and level beyond them.
type curve struct {
	from, unit float64
	chances    []float64
}

func (c curve) at(score float64) float64 {
	x := min(max((score-c.from)/c.unit, 0), float64(len(c.chances)-1))
	i := min(int(x), len(c.chances)-2)
	return c.chances[i] + (x-float64(i))*(c.chances[i+1]-c.chances[i])
}

// under is the chance that a seat which adds a spread to its score ends under another's final score. A tie counts half.
func (t *totals) under(score float64, adds *spread) curve {
	c, sum := curve{score - t.unit, t.unit, make([]float64, cells+2)}, 0.0
	for i, chance := range adds {
		c.chances[i+1] = sum + chance/2
		sum += chance
	}
	c.chances[cells+1] = 1
	return c
}

// outscores is the chance that a seat which adds a spread to its score ends above every rival, each given by [totals.under].
func (t *totals) outscores(adds *spread, rivals []curve) curve {
	from := math.Inf(-1)
	for _, other := range rivals {
		from = max(from, other.from)
	}
	// A final score up to from wins nothing, and one past the leader's curve always wins.
	c, sure := curve{from - cells*t.unit, t.unit, make([]float64, 2*cells+2)}, 0.0
	var holds [cells + 1]float64
	for i := range holds {
		holds[i] = 1
		for _, other := range rivals {
			holds[i] *= other.at(from + float64(i)*t.unit)
		}
	}
	for total, chance := range adds {
		chances := c.chances[cells-total:][:len(holds)]
		for i := range holds {
			chances[i] += chance * holds[i]
		}
	}
	for total := cells - 1; total >= 0; total-- {
		sure += adds[total]
		c.chances[2*cells+1-total] += sure
	}
	return c
}
