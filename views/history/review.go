package history

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"tenthousand/app/odds"
	"tenthousand/engine"
	"tenthousand/engine/review"
	"tenthousand/views/parts"
	"tenthousand/views/story"
	"tenthousand/views/words"
)

// Review is what the exact odds make of a game.
type Review struct {
	ID     engine.GameID
	Game   engine.State // at its latest version
	Names  []string
	Looks  parts.Looks
	Viewer engine.PlayerID
	Number int // of the page of errors, from 1
	At     int // the version of an error whose page to show instead

	// One of these three says how things stand.
	Graded  *review.Review
	Why     string // there can be no review
	Solving odds.Progress
}

// sides lists whose decisions to show: the viewer's own, or else both seats'.
func (r Review) sides() []engine.Seat {
	if own := r.Game.SeatsOf(r.Viewer); len(own) > 0 {
		return own
	}
	return []engine.Seat{0, 1}
}

func (r Review) who(ctx context.Context, seat engine.Seat) words.Person {
	return story.Of(words.From(ctx), &r.Game, r.Names, r.Viewer).Who(seat)
}

func gradeName(w *words.Catalogue, grade review.Grade) string {
	return [...]string{review.Best: w.ReviewBest(), review.Fine: w.ReviewFine(), review.Inaccuracy: w.ReviewInaccuracy(), review.Mistake: w.ReviewMistake(), review.Blunder: w.ReviewBlunder()}[grade]
}

const (
	errorsOnAPage = 20
	mostMarked    = 200 // on the chart
)

// errors are all those of [Review.sides], the worst first.
func (r Review) errors() (all []review.Decision) {
	for _, seat := range r.sides() {
		all = append(all, r.Graded.Costliest(seat, len(r.Graded.Decisions))...)
	}
	slices.SortStableFunc(all, func(a, b review.Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	return all
}

// bySize parts a page of errors before the first that is graded fine, unless it has no others.
func bySize(errors []review.Decision) (serious, slight []review.Decision) {
	if i := slices.IndexFunc(errors, func(d review.Decision) bool { return d.Grade == review.Fine }); i > 0 {
		return errors[:i], errors[i:]
	}
	return errors, nil
}

// paged returns the errors on this page, its number, and how many pages there are.
func (r Review) paged() (errors []review.Decision, number, pages int) {
	errors = r.errors()
	pages = max(1, (len(errors)+errorsOnAPage-1)/errorsOnAPage)
	number = min(max(r.Number, 1), pages)
	if i := slices.IndexFunc(errors, func(d review.Decision) bool { return d.Version == r.At }); i >= 0 {
		number = 1 + i/errorsOnAPage
	}
	return errors[(number-1)*errorsOnAPage : min(len(errors), number*errorsOnAPage)], number, pages
}

func (r Review) pageURL(number int) string {
	return parts.GamePath(r.ID) + "/review?page=" + strconv.Itoa(number) + "#errors"
}

// verdict says what decided the game, for the first of [Review.sides].
func (r Review) verdict(ctx context.Context) words.Text {
	const slight = 0.03 // a difference in choices that is too small to speak of
	w, side := words.From(ctx), r.sides()[0]
	own, other, who := r.Graded.Players[side], r.Graded.Players[1-side], r.who(ctx, side)
	luck, skill := own.Luck-other.Luck, other.Errors-own.Errors
	clock, won := other.Forfeited-own.Forfeited, r.Game.Won(side)
	switch {
	case r.Game.Result.Reason != engine.ReachedTarget && r.Game.Result.Reason != engine.SixOfAKind:
		return w.ReviewGivenUp(r.who(ctx, 1-*r.Game.Result.Winner))
	case won && clock > max(luck, skill, slight), !won && clock < min(luck, skill, -slight):
		return w.ReviewLostOnTime(r.who(ctx, 1-*r.Game.Result.Winner))
	case won && skill > max(luck, slight):
		return w.ReviewWonBySkill(who)
	case won && skill > -slight:
		return w.ReviewWonByBoth(who)
	case won:
		return w.ReviewWonByLuck(who)
	case skill > -slight:
		return w.ReviewLostByLuck(who)
	case skill < luck:
		return w.ReviewLostByChoices(who)
	}
	return w.ReviewLostByBoth(who)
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
		First: 1, Last: r.Game.Version, Top: 1, Lines: []parts.ChartLine{l}, Cursor: cursor,
		Ticks: parts.PercentTicks(w, 1), Span: r.span(w),
	}
	for _, p := range r.Graded.TurningPoints {
		if p.Luck {
			c.Dots = append(c.Dots, parts.ChartDot{At: ours(p.Point), Class: "luck"})
		}
	}
	errors := r.errors()
	for _, d := range errors[:min(len(errors), mostMarked)] {
		after := review.Point{Version: d.Version + 1, Chance: d.Made.Worth}
		if d.Seat == 1 {
			after.Chance = 1 - after.Chance
		}
		c.Dots = append(c.Dots, parts.ChartDot{At: ours(after), Class: "error " + d.Grade.String()})
	}
	return c
}

// moments are where a tap on the chart can lead.
func (r Review) moments() []int {
	versions := turnEnds(r.Game)
	for _, p := range r.Graded.TurningPoints {
		versions = append(versions, p.Version)
	}
	for _, d := range r.errors() {
		versions = append(versions, d.Version)
	}
	slices.Sort(versions)
	return slices.Compact(versions)
}

// points writes a change of chance in percentage points.
func points(w *words.Catalogue, change float64) string {
	if change < -leastChange {
		return "−" + w.Decimal(-100*change, 1)
	}
	return "+" + w.Decimal(max(0, 100*change), 1)
}

type summaryRow struct {
	label string
	cell  func(review.Summary) string
}

// leastChange is the smallest change of chance that does not show as 0.0.
const leastChange = 0.0005

func lost(w *words.Catalogue, chance float64) string {
	return parts.Pick(chance < leastChange, "0", points(w, -chance))
}

// forfeited reports whether either player lost anything by not playing.
func (r Review) forfeited() bool {
	return max(r.Graded.Players[0].Forfeited, r.Graded.Players[1].Forfeited) >= leastChange
}

// teaches is false where neither the lesson nor any one error cost enough to speak of.
func teaches(l review.Lesson, s review.Summary) bool {
	return !review.GradeOf(l.Loss).Passes() || s.Grades[review.Inaccuracy]+s.Grades[review.Mistake]+s.Grades[review.Blunder] > 0
}

func (r Review) summaryRows(w *words.Catalogue) []summaryRow {
	graded := func(grade review.Grade) func(review.Summary) string {
		return func(s review.Summary) string { return w.Number(s.Grades[grade]) }
	}
	rows := []summaryRow{
		{w.ReviewAccuracy(), func(s review.Summary) string {
			return parts.Pick(s.Chose(), w.ExactPercent(s.Accuracy/100, 0), words.NoFigure)
		}},
		{w.ReviewLuck(), func(s review.Summary) string { return points(w, s.Luck) }},
		{w.ReviewErrors(), func(s review.Summary) string { return lost(w, s.Errors) }},
	}
	if r.forfeited() {
		rows = append(rows, summaryRow{w.ReviewForfeited(), func(s review.Summary) string { return lost(w, s.Forfeited) }})
	}
	return append(rows, []summaryRow{
		{w.ReviewBestMoves(), graded(review.Best)},
		{w.ReviewFine(), graded(review.Fine)},
		{w.ReviewInaccuracies(), graded(review.Inaccuracy)},
		{w.ReviewMistakes(), graded(review.Mistake)},
		{w.ReviewBlunders(), graded(review.Blunder)},
	}...)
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

// forfeits completes the [Review.ledger].
func (r Review) forfeits(w *words.Catalogue) string {
	side := r.sides()[0]
	return w.ReviewLedgerForfeits(points(w, r.Graded.Players[1-side].Forfeited-r.Graded.Players[side].Forfeited))
}

// span labels the two ends of a chart of the game.
func (r Review) span(w *words.Catalogue) []string {
	turns := 1
	for _, p := range r.Game.Players {
		turns = max(turns, p.Turns)
	}
	return []string{w.ReviewFirstTurn(), w.ReviewTurn(turns)}
}
