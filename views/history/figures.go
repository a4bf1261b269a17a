package history

import (
	"math"

	"tenthousand/engine/review"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// figures writes a review's numbers as finely as they are known: exact chances to a tenth of a point, and the rest whole.
type figures struct {
	review.Scale
	w *words.Catalogue
}

func (r Review) figures(w *words.Catalogue) figures { return figures{r.Graded.Scale, w} }

func (f figures) decimals() int {
	if f.Estimated || f.InPoints() {
		return 0
	}
	return 1
}

// size is a change of worth in points, of chance or of the game, rounded as it is shown.
func (f figures) size(change float64) float64 {
	if f.InPoints() {
		return math.Round(change)
	}
	shift := math.Pow10(f.decimals())
	return math.Round(100*change*shift) / shift
}

// change has a sign. It leaves "estimated" to its column's heading.
func (f figures) change(change float64) string {
	size := f.size(change)
	if size == 0 {
		return f.w.Number(0)
	}
	return parts.Pick(size < 0, "−", "+") + f.w.Decimal(math.Abs(size), f.decimals())
}

func (f figures) worth(worth float64) string {
	if f.InPoints() {
		return f.w.Number(int(f.size(worth)))
	}
	return f.w.ExactPercent(worth, f.decimals())
}

// loss never rounds an error away.
func (f figures) loss(loss float64) float64 { return max(f.size(loss), math.Pow10(-f.decimals())) }

// badge is an error's grade and size.
func (f figures) badge(d review.Decision) string {
	size := "−" + f.w.Decimal(f.loss(d.Loss), f.decimals())
	return gradeName(f.w, d.Grade) + parts.Pick(f.Estimated, ", "+f.w.OddsRoughly(size), " "+size)
}

// cost is a sentence that names its unit.
func (f figures) cost(g review.Group) string {
	cost := f.w.ReviewCostExact(f.w.Decimal(f.loss(g.Loss), 1))
	if whole := int(f.loss(g.Loss)); f.InPoints() {
		cost = f.w.ReviewCostInPoints(whole)
	} else if f.Estimated {
		cost = f.w.ReviewCostEstimated(whole)
	}
	return f.w.ReviewErrorsCost(len(g.Errors), cost)
}

func (f figures) accuracy(s review.Summary) string {
	return parts.Pick(s.Chose(), f.w.ExactPercent(s.Accuracy/100, 0), words.NoFigure)
}

// about marks a figure that stands alone.
func (f figures) about(figure string) string {
	return parts.Pick(f.Estimated, f.w.OddsRoughly(figure), figure)
}

type row struct {
	label  words.Text
	figure string
}

// headlines are the seat's main figures, each labelled with what it means.
func (r Review) headlines(w *words.Catalogue) []row {
	f, own := r.figures(w), r.Graded.Players[r.side()]
	errors, luck := w.ReviewErrorsMean(), w.ReviewAllLuckMeans()
	if f.InPoints() {
		errors, luck = w.ReviewPointsMean(), w.ReviewLuckMeans()
	}
	return []row{{w.ReviewAccuracyMeans(), f.accuracy(own)}, {errors, f.change(-own.Errors)}, {luck, f.change(own.Dice())}}
}

// ledger lists all that led from the seat's start to its result, but for rare things that did not happen.
func (r Review) ledger(w *words.Catalogue) (start row, changes []row, end row) {
	f, side, alone := r.figures(w), r.side(), r.Graded.InPoints()
	own := r.Graded.Players[side]
	for _, line := range []struct {
		label  string
		change float64
		always bool
	}{
		{parts.Pick(alone, w.ReviewLuck(), w.ReviewOwnLuck()), own.Luck, true},
		{w.ReviewErrors(), -own.Errors, true},
		{w.ReviewForfeited(), -own.Forfeited, false},
		{w.ReviewOthersThrows(), own.Others.Throws, !alone},
		{w.ReviewOthersErrors(), own.Others.Errors, !alone},
		{w.ReviewOthersForfeits(), own.Others.Forfeits, false},
		{w.ReviewTableChanges(), own.Table, false},
	} {
		if line.always || f.size(line.change) != 0 {
			changes = append(changes, row{words.Plain(line.label), f.change(line.change)})
		}
	}
	result := r.Graded.Points[len(r.Graded.Points)-1].Worths[side]
	start = row{words.Plain(parts.Pick(alone, w.ReviewExpectedAtStart(), w.ReviewChanceAtStart())), f.worth(own.Start)}
	return start, changes, row{words.Plain(w.ReviewAtTheEnd()), parts.Pick(alone, f.worth(result), w.ExactPercent(result, 0))}
}

// grades counts the seat's decisions.
func (r Review) grades(w *words.Catalogue) (rows []row) {
	for grade, label := range [...]string{
		review.Best: parts.Pick(r.Graded.Estimated, w.ReviewNotClearErrors(), w.ReviewBestMoves()), review.Fine: w.ReviewFine(),
		review.Inaccuracy: w.ReviewInaccuracies(), review.Mistake: w.ReviewMistakes(), review.Blunder: w.ReviewBlunders(),
	} {
		rows = append(rows, row{words.Plain(label), w.Number(r.Graded.Players[r.side()].Grades[grade])})
	}
	return rows
}
