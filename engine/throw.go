package engine

import "math/bits"

// Outcome is what a throw does to the turn.
type Outcome int

// The outcomes of a throw.
const (
	Scores Outcome = iota // something can be kept
	Bust
	Wipe   // four or more 2s, under twos_wipe
	SixWin // six of a kind, under six_wins
)

// Outcome tells what a throw does under these rules.
func (r Rules) Outcome(throw Dice) Outcome {
	c := throw.count()
	shape := c.shape()
	switch {
	case r.SixWins && shape[6] == 1:
		return SixWin
	case r.TwosWipe && c[2] >= 4:
		return Wipe
	case c[1]+c[5] > 0, shape[3]+shape[4]+shape[5]+shape[6] > 0, r.allSix(c).Points > 0:
		return Scores
	}
	return Bust
}

// Risks gives, for 1 to 6 dice, the chance that a throw loses the turn by a
// bust or a wipe. Index 0 is unused.
func (r Rules) Risks() (risks [AllDice + 1]float64) {
	for n := 1; n <= AllDice; n++ {
		for throw, chance := range Throws(n) {
			if outcome := r.Outcome(throw); outcome == Bust || outcome == Wipe {
				risks[n] += chance
			}
		}
	}
	return risks
}

// Selection is one legal way to keep dice from a throw.
type Selection struct {
	Keep    []int // positions in the throw, ascending
	Reading Reading
	Left    int // the dice to throw next: six again after hot dice
}

// Hot reports whether the selection keeps the last of the six.
func (s Selection) Hot() bool { return s.Left == AllDice }

// Selections lists every set of positions that may be kept from a throw.
// Screens and computers both choose from this list.
func (r Rules) Selections(throw Dice) []Selection {
	var all []Selection
	for set := uint(1); set < 1<<len(throw); set++ {
		var c counts
		for rest := set; rest != 0; rest &= rest - 1 {
			c[throw[bits.TrailingZeros(rest)]]++
		}
		reading := r.best(c)
		if reading == nil {
			continue
		}
		keep := make([]int, 0, bits.OnesCount(set))
		for rest := set; rest != 0; rest &= rest - 1 {
			keep = append(keep, bits.TrailingZeros(rest))
		}
		all = append(all, Selection{Keep: keep, Reading: reading, Left: diceLeft(len(throw), len(keep))})
	}
	return all
}

func diceLeft(thrown, kept int) int {
	if kept == thrown {
		return AllDice
	}
	return thrown - kept
}
