package engine

import (
	"fmt"
	"math"
)

// NoLimit is the room that a turn has where the target may be passed.
const NoLimit = math.MaxInt32

// Room is the most that a turn of these points may still gain for a player with this score.
func (r Rules) Room(score, points int) int {
	if !r.Exact {
		return NoLimit
	}
	return r.Target - score - points
}

// Room is the most that the mover's turn may still gain.
func (s State) Room() int {
	if s.Status != Playing {
		return NoLimit
	}
	return s.Setup.Rules.Room(s.Mover().Score, s.Turn.Points)
}

// Lands reports whether a turn of these points hits an exact target. It must be banked, and wins.
func (r Rules) Lands(score, points int) bool { return r.Room(score, points) == 0 }

// CheckRoll says why the mover may not throw on after keeping a selection, or returns nil.
func (s State) CheckRoll(kept Selection) error {
	if kept.Reading.Points() == s.Room() {
		return ErrMustBank
	}
	return nil
}

// TooMuchError refuses a keep that would pass an exact target.
type TooMuchError struct{ Points, Room int }

func (TooMuchError) refused() {}

func (e TooMuchError) Error() string {
	return fmt.Sprintf("%s is too many: you need exactly %s", Thousands(e.Points), Thousands(e.Room))
}

// Overshot says why a turn busted on a throw that scored: even its least keep was too much.
func (r Rules) Overshot(t PastTurn) (TooMuchError, bool) {
	if !r.Exact || t.End != EndBusted || r.Outcome(t.Throw) != Scores {
		return TooMuchError{}, false
	}
	return TooMuchError{Points: r.leastKeep(t.Throw), Room: r.Room(t.Score+t.Penalty, t.Points)}, true
}

func (r Rules) leastKeep(throw Dice) int {
	least := NoLimit
	for _, s := range r.Selections(throw) {
		least = min(least, s.Reading.Points())
	}
	return least
}

// Overshoots holds the chances that a throw scores, but only too much for an
// exact target. The zero value suits every other game.
type Overshoots struct {
	over [AllDice + 1][]float64 // by the dice, and then by the steps of room
}

// Overshoots works the chances out, which takes some milliseconds.
func (r Rules) Overshoots() (o Overshoots) {
	for n := 1; r.Exact && n <= r.Dice(); n++ {
		for throw, chance := range Throws(n) {
			if r.Outcome(throw) != Scores {
				continue
			}
			for room := range r.leastKeep(throw) / Step {
				if room == len(o.over[n]) {
					o.over[n] = append(o.over[n], 0)
				}
				o.over[n][room] += chance
			}
		}
	}
	return o
}

// Chance is that of a throw of this many dice, with this much [Rules.Room].
func (o Overshoots) Chance(dice, room int) float64 {
	if steps := max(room, 0) / Step; steps < len(o.over[dice]) {
		return o.over[dice][steps]
	}
	return 0
}
