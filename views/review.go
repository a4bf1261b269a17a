package views

import (
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/review"
)

// Review is what the exact odds make of a game.
type Review struct {
	ID     engine.GameID
	Game   engine.State // at its latest version
	Names  []string
	Viewer engine.PlayerID

	// One of these three says how things stand.
	Graded  *review.Review
	Why     string // there can be no review
	Solving Solving
}

// sides lists whose decisions to show: the viewer's own, or else both seats'.
func (r Review) sides() []engine.Seat {
	if own := r.Game.SeatsOf(r.Viewer); len(own) > 0 {
		return own
	}
	return []engine.Seat{0, 1}
}

func (r Review) table() *Table { return &Table{State: r.Game, Names: r.Names, Viewer: r.Viewer} }

func (r Review) costliestTitle(seat engine.Seat) line {
	return r.table().about(seat, "Your costliest moves", "’s costliest moves")
}

// chances is drawn from the side of the first of [Review.sides].
func (r Review) chances(cursor int) chart {
	side := r.sides()[0]
	ours := func(p review.Point) chartPoint {
		if side == 1 {
			return chartPoint{p.Version, 1 - p.Chance}
		}
		return chartPoint{p.Version, p.Chance}
	}
	l := chartLine{class: seatClass(side)}
	for _, p := range r.Graded.Chances {
		l.points = append(l.points, ours(p))
	}
	c := chart{
		label: isolate(r.Names[side]) + "’s chance of winning through the game",
		first: 1, last: r.Game.Version, top: 1, guide: 0.5, lines: []chartLine{l}, cursor: cursor,
	}
	for _, p := range r.Graded.TurningPoints {
		c.dots = append(c.dots, chartDot{ours(p.Point), pick(p.Luck, "luck", "error")})
	}
	return c
}

// moments are where a tap on the chart can lead.
func (r Review) moments() []int {
	versions := turnEnds(r.Game)
	for _, p := range r.Graded.TurningPoints {
		versions = append(versions, p.Version)
	}
	slices.Sort(versions)
	return slices.Compact(versions)
}

// points writes a change of chance in percentage points.
func points(change float64) string {
	if change < -0.0005 {
		return fmt.Sprintf("−%.1f", -100*change)
	}
	return fmt.Sprintf("+%.1f", max(0, 100*change))
}

type summaryRow struct {
	label string
	cell  func(review.Summary) string
}

var summaryRows = []summaryRow{
	{"Accuracy", func(s review.Summary) string { return pick(s.Chose(), fmt.Sprintf("%.0f%%", s.Accuracy), noFigure) }},
	{"Luck", func(s review.Summary) string { return points(s.Luck) }},
	{"Errors", func(s review.Summary) string { return pick(s.Errors < 0.0005, "0", points(-s.Errors)) }},
	{"Best moves", gradeCount(review.Best)},
	{"Fine", gradeCount(review.Fine)},
	{"Inaccuracies", gradeCount(review.Inaccuracy)},
	{"Mistakes", gradeCount(review.Mistake)},
	{"Blunders", gradeCount(review.Blunder)},
}

func gradeCount(grade review.Grade) func(review.Summary) string {
	return func(s review.Summary) string { return number(s.Grades[grade]) }
}

// ledger sums the game up for the first of [Review.sides].
func (r Review) ledger() line {
	side := r.sides()[0]
	own, other, start := r.Graded.Players[side], r.Graded.Players[1-side], r.Graded.Start
	if side == 1 {
		start = 1 - start
	}
	text := fmt.Sprintf(" began with a %s chance. The dice moved it by %s points, and the two players’ choices by %s.",
		finePercent(start), points(own.Luck-other.Luck), points(other.Errors-own.Errors))
	return r.table().about(side, "You"+text, text)
}
