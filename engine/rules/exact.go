package rules

import (
	"math"
)

// NoLimit is the room that a turn has where the target may be passed.
const NoLimit = math.MaxInt32

// Room is the most that a turn of these points may still gain for a player with this score.
func (r Set) Room(score, points int) int {
	if !r.Exact {
		return NoLimit
	}
	return r.Target - score - points
}

// Lands reports whether a turn of these points hits an exact target. It must be banked, and wins.
func (r Set) Lands(score, points int) bool { return r.Room(score, points) == 0 }

// LeastKeep is the fewest points that may be kept from a throw.
func (r Set) LeastKeep(throw Dice) int {
	least := NoLimit
	for _, s := range r.Selections(throw) {
		least = min(least, s.Reading.Points())
	}
	return least
}

// BustOdds holds the chances that a throw loses the turn: the [Set.Risks], and scoring only too much for an exact target.
type BustOdds struct {
	risks [AllDice + 1]float64
	over  [][]float64 // by the dice, and then by the steps of room
}

// BustOdds works the chances out, which takes some milliseconds.
func (r Set) BustOdds() BustOdds {
	o := BustOdds{risks: r.Risks(), over: make([][]float64, AllDice+1)}
	for n := 1; r.Exact && n <= r.Hand; n++ {
		for throw, chance := range Throws(n) {
			if r.Outcome(throw) != Scores {
				continue
			}
			for room := range r.LeastKeep(throw) / Step {
				if room == len(o.over[n]) {
					o.over[n] = append(o.over[n], 0)
				}
				o.over[n][room] += chance
			}
		}
	}
	return o
}

// Of is the chance for a throw of this many dice, with this much [Set.Room].
func (o BustOdds) Of(dice, room int) float64 {
	if steps := max(room, 0) / Step; dice < len(o.over) && steps < len(o.over[dice]) {
		return o.risks[dice] + o.over[dice][steps]
	}
	return o.risks[dice]
}
