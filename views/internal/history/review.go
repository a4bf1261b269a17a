package history

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/internal/learn"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/table"
	"tenthousand/views/internal/words"
)

// Review is what the exact odds make of a game.
type Review struct {
	ID     engine.GameID
	Game   engine.State // at its latest version
	Names  []string
	Looks  parts.Looks
	Viewer engine.PlayerID

	// One of these three says how things stand.
	Graded  *review.Review
	Why     string // there can be no review
	Solving learn.Solving
}

// sides lists whose decisions to show: the viewer's own, or else both seats'.
func (r Review) sides() []engine.Seat {
	if own := r.Game.SeatsOf(r.Viewer); len(own) > 0 {
		return own
	}
	return []engine.Seat{0, 1}
}

func (r Review) who(ctx context.Context, seat engine.Seat) words.Person {
	return table.Live(ctx, &table.Table{State: r.Game, Names: r.Names, Viewer: r.Viewer}).Who(seat)
}

func gradeName(w *words.Catalogue, grade review.Grade) string {
	return [...]string{review.Best: w.ReviewBest(), review.Fine: w.ReviewFine(), review.Inaccuracy: w.ReviewInaccuracy(), review.Mistake: w.ReviewMistake(), review.Blunder: w.ReviewBlunder()}[grade]
}

// chances is drawn from the side of the first of [Review.sides].
func (r Review) chances(w *words.Catalogue, cursor int) parts.Chart {
	side := r.sides()[0]
	ours := func(p review.Point) parts.ChartPoint {
		if side == 1 {
			return parts.ChartPoint{X: p.Version, Y: 1 - p.Chance}
		}
		return parts.ChartPoint{X: p.Version, Y: p.Chance}
	}
	l := parts.ChartLine{Class: r.Looks.Of(side).Class()}
	for _, p := range r.Graded.Chances {
		l.Points = append(l.Points, ours(p))
	}
	c := parts.Chart{
		Label: w.ReviewChanceChart(r.Names[side]).String(),
		First: 1, Last: r.Game.Version, Top: 1, Guide: 0.5, Lines: []parts.ChartLine{l}, Cursor: cursor,
	}
	for _, p := range r.Graded.TurningPoints {
		c.Dots = append(c.Dots, parts.ChartDot{At: ours(p.Point), Class: parts.Pick(p.Luck, "luck", "error")})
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
func points(w *words.Catalogue, change float64) string {
	if change < -0.0005 {
		return "−" + w.Decimal(-100*change, 1)
	}
	return "+" + w.Decimal(max(0, 100*change), 1)
}

type summaryRow struct {
	label string
	cell  func(review.Summary) string
}

func summaryRows(w *words.Catalogue) []summaryRow {
	graded := func(grade review.Grade) func(review.Summary) string {
		return func(s review.Summary) string { return w.Number(s.Grades[grade]) }
	}
	return []summaryRow{
		{w.ReviewAccuracy(), func(s review.Summary) string {
			return parts.Pick(s.Chose(), w.ExactPercent(s.Accuracy/100, 0), words.NoFigure)
		}},
		{w.ReviewLuck(), func(s review.Summary) string { return points(w, s.Luck) }},
		{w.ReviewErrors(), func(s review.Summary) string { return parts.Pick(s.Errors < 0.0005, "0", points(w, -s.Errors)) }},
		{w.ReviewBestMoves(), graded(review.Best)},
		{w.ReviewFine(), graded(review.Fine)},
		{w.ReviewInaccuracies(), graded(review.Inaccuracy)},
		{w.ReviewMistakes(), graded(review.Mistake)},
		{w.ReviewBlunders(), graded(review.Blunder)},
	}
}

// ledger sums the game up for the first of [Review.sides].
func (r Review) ledger(ctx context.Context) words.Text {
	w, side := words.From(ctx), r.sides()[0]
	own, other, start := r.Graded.Players[side], r.Graded.Players[1-side], r.Graded.Start
	if side == 1 {
		start = 1 - start
	}
	luck, choices := points(w, own.Luck-other.Luck), points(w, other.Errors-own.Errors)
	return w.ReviewLedger(w.FinePercent(start), choices, luck, r.who(ctx, side))
}
