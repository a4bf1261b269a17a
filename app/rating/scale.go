// Package rating measures a player by the chance of winning that their own
// decisions give up, so neither the dice nor the opponent moves it.
package rating

import (
	"math"

	"tenthousand/engine"
	"tenthousand/engine/review"
)

// Rating is 40 times the games in 100 that a player would win against perfect play.
type Rating int

// Perfect is the top of the scale.
const Perfect Rating = 2000

const (
	// recentTurns is how far back a rating looks, and establishedTurns when it is
	// no longer provisional. A close game has about twelve: see [review.Form].
	recentTurns      = 300
	establishedTurns = 100
	// A provisional rating begins with this many turns of middling play, which fade as real ones come.
	priorTurns = 6
	priorWaste = 0.013
)

// wastes are the computers', as "tenthousand calibrate" measures them.
var wastes = map[engine.Kind]float64{engine.Easy: 0.019, engine.Medium: 0.0074, engine.Hard: 0}

// Mark is a computer's fixed place on the scale.
func Mark(level engine.Kind) Rating { return OfWaste(wastes[level]) }

// OfWaste turns the chance given up in a turn into the log-odds of losing to
// perfect play. The two factors are fitted to games between computers; docs/learning.md has the check.
func OfWaste(waste float64) Rating {
	handicap := 42*waste + 340*waste*waste
	return max(1, Rating(math.Round(2*float64(Perfect)/(1+math.Exp(handicap)))))
}

// Beats is the share of games that r would win against another.
func (r Rating) Beats(other Rating) float64 {
	odds := func(r Rating) float64 { return float64(r) / float64(2*Perfect-r) }
	return odds(r) / (odds(r) + odds(other))
}

// Standing is a rating, and how far it can be trusted.
type Standing struct {
	Rating      Rating // 0 before the first rated game
	Provisional bool
	Settled     float64 // how much of the way to being established it is, up to 1
}

// Of rates a player by their games, the latest first.
func Of(games []review.Form) Standing {
	if len(games) == 0 {
		return Standing{}
	}
	form, _ := recent(games)
	settled := min(1, form.Turns/establishedTurns)
	prior := priorTurns * (1 - settled)
	form = form.Plus(review.Form{Loss: prior * priorWaste, Turns: prior})
	return Standing{Rating: OfWaste(form.Waste()), Provisional: settled < 1, Settled: settled}
}

// recent adds up as many of the latest games as a rating looks back over, and counts them.
func recent(games []review.Form) (form review.Form, taken int) {
	for _, game := range games {
		form, taken = form.Plus(game), taken+1
		if form.Turns >= recentTurns {
			break
		}
	}
	return form, taken
}
