package review

import (
	"math"

	"tenthousand/engine"
)

const (
	// worstCounted keeps one slip of the thumb on a last turn from outweighing many games.
	worstCounted = 0.2
	// halvingWaste is the waste at which accuracy is 50.
	halvingWaste = 0.025
)

// Form measures some of a player's turns. In a game that is as good as won or
// lost every decision is nearly free, so a turn counts only as far as it could matter.
type Form struct {
	Loss      float64 // the chance given up, or what points count as
	Turns     float64 // the sum of their stakes
	Decisions int
}

// FormOf measures a seat's part of a game's decisions, which are in the order of play.
func FormOf(decisions []Decision, seat engine.Seat) (f Form) {
	turn := 0
	for _, d := range decisions {
		if d.Seat != seat {
			continue
		}
		f.Decisions++
		if d.Turn != turn {
			turn, f.Turns = d.Turn, f.Turns+d.Stake
		}
		if d.Grade != Best {
			f.Loss += min(d.Share(d.Loss), worstCounted)
		}
	}
	return f
}

// Plus is two forms together.
func (f Form) Plus(other Form) Form {
	return Form{f.Loss + other.Loss, f.Turns + other.Turns, f.Decisions + other.Decisions}
}

// Waste is the chance given up in a turn of an even game.
func (f Form) Waste() float64 { return f.Loss / max(f.Turns, 1) }

// Accuracy is 100 with no waste, and halves with each 2.5 percentage points of it.
func (f Form) Accuracy() float64 { return 100 * math.Exp2(-f.Waste()/halvingWaste) }
