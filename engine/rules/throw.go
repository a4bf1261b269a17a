package rules

import (
	"math/bits"
	"slices"
)

// Outcome is what a throw does to the turn.
type Outcome int

// The outcomes of a throw.
const (
	Scores Outcome = iota // something can be kept
	Bust
	Wipe   // four or more 2s, under twos_wipe
	SixWin // the whole hand alike, under six_wins or ones_win
)

// Outcome tells what a throw does under these rules. Under exact, one that
// scores can still bust: see engine.State.Selections.
func (r Set) Outcome(throw Dice) Outcome {
	c, hand := throw.count(), r.Hand
	switch {
	case r.SixWins && slices.Max(c[:]) == hand, r.OnesWin && c[1] == hand:
		return SixWin
	case r.TwosWipe && c[2] >= 4:
		return Wipe
	case r.anyScores(c), r.NoScore > 0 && len(throw) == hand:
		return Scores
	}
	return Bust
}

// Risks gives, for 1 to 6 dice, the chance that a throw loses the turn by a
// bust or a wipe. Index 0 is unused, as is 6 with five dice. Under exact, see [BustOdds].
func (r Set) Risks() (risks [AllDice + 1]float64) {
	for n := 1; n <= r.Hand; n++ {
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
	Left    int  // the dice to throw next: the whole hand again after hot dice
	Hot     bool // it keeps the last of the hand
}

// Selections lists every set of positions that may be kept from a throw,
// whatever the score. Under exact, engine.State.Selections narrows them.
func (r Set) Selections(throw Dice) []Selection {
	all := r.scoring(throw)
	if !r.KeepAll {
		return all
	}
	most := 0
	for _, s := range all {
		most = max(most, len(s.Keep))
	}
	return slices.DeleteFunc(all, func(s Selection) bool { return len(s.Keep) < most })
}

// scoring lists every set of positions in which all the dice score.
func (r Set) scoring(throw Dice) []Selection {
	var all []Selection
	var dead uint // the dice that can score only among five or more
	thrown := throw.count()
	for i, face := range throw {
		if singlePoints[face] == 0 && thrown[face] < 3 && r.Own.None() {
			dead |= 1 << i
		}
	}
	for set := uint(1); set < 1<<len(throw); set++ {
		if set&dead != 0 && bits.OnesCount(set) < leastMixed {
			continue
		}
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
		if all == nil {
			all = make([]Selection, 0, 1<<(len(throw)-bits.OnesCount(dead))) // room for all the sets of the others
		}
		all = append(all, Selection{Keep: keep, Reading: reading, Left: DiceLeft(r.Hand, len(throw), len(keep)), Hot: len(keep) == len(throw)})
	}
	return all
}

// DiceLeft is the size of the throw that follows a keep: the whole hand again after hot dice.
func DiceLeft(hand, thrown, kept int) int {
	if kept == thrown {
		return hand
	}
	return thrown - kept
}
