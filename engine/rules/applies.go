package rules

// Applies reports whether the field can make any difference, given the rest of r.
func (f Rule) Applies(r Set) bool {
	sixDice := r.Hand == AllDice
	switch f.Name {
	case "straight", "three_pairs", "two_triples":
		return sixDice
	case "four_and_pair":
		return sixDice && r.ThreePairs > 0
	case "many":
		return r.Four.By == AsMany || r.CanScoreAlike(5) && r.Five.By == AsMany || r.CanScoreAlike(6) && r.Six.By == AsMany
	case "five":
		return r.CanScoreAlike(5)
	case "six":
		return r.CanScoreAlike(6)
	case "low_run", "high_run":
		return r.ShortStraights
	case "ones_win":
		return !r.SixWins
	case "ending":
		return !r.Exact
	case "stay_open":
		return r.Opening > 0 && r.scoresCanFall()
	}
	return true
}

// CanScoreAlike reports whether n of a kind can be thrown without winning on the spot.
func (r Set) CanScoreAlike(n int) bool { return n < r.Hand || n == r.Hand && !r.SixWins }

func (r Set) scoresCanFall() bool { return r.TwosWipe || r.ThreeBusts != 0 }

// PlaysLike reports whether two rule sets differ only in fields that do not apply.
func (r Set) PlaysLike(other Set) bool {
	for _, f := range fields {
		if f.Get(r) != f.Get(other) && (f.Applies(r) || f.Applies(other)) {
			return false
		}
	}
	return true
}
