package learn

import (
	"math"

	"tenthousand/engine/review"
	"tenthousand/views/words"
)

// leastShown is the smallest chance that does not round to 0.0%.
const leastShown = 0.0005

// Worth writes what a move is worth, no more finely than it is known: "54.1%", "about 54%" or, alone, "5,823".
func Worth(w *words.Catalogue, scale review.Scale, worth float64) string {
	if scale.Estimated {
		return w.OddsRoughly(figure(w, scale, worth))
	}
	return figure(w, scale, worth)
}

// figure is [Worth] for a sentence that has said "about" already.
func figure(w *words.Catalogue, scale review.Scale, worth float64) string {
	switch {
	case scale.InPoints():
		return w.Number(int(math.Round(worth)))
	case scale.Estimated:
		return w.ExactPercent(worth, 0)
	}
	return w.FinePercent(worth)
}

// tossUp is true of two exact worths that show as one figure, unless that says that the game is won or lost.
func tossUp(w *words.Catalogue, scale review.Scale, a, b float64) bool {
	undecided := scale.InPoints() || min(a, b) >= leastShown && max(a, b) < 1-leastShown
	return !scale.Estimated && undecided && figure(w, scale, a) == figure(w, scale, b)
}
