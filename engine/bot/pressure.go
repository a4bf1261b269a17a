package bot

import (
	"math"

	"tenthousand/engine"
)

const (
	usualTurn = 500  // points
	wideGap   = 250  // for each turn that is left
	safeLead  = 2000 // that few last turns make up
)

// dares is the turn total from which a rule of thumb banks with these dice left, as the game stands.
// Only a number of turns, against others, makes that differ from its nerve.
func (n nerve) dares(s engine.State, dice int) int {
	if s.Setup.Rules.Races() || s.Alone() {
		return n[dice]
	}
	score, turns := s.Mover().Score, s.TurnsLeft(s.Turn.Seat)
	// The best of the rivals: as they stand, of those with a turn to come, and once they have had as many turns as the mover.
	leader, follower, likely := 0, math.MinInt, 0
	for _, seat := range contenders(s) {
		theirs, left := s.Players[seat].Score, s.TurnsLeft(seat)
		leader, likely = max(leader, theirs), max(likely, theirs+(left-turns)*usualTurn)
		if left > 0 {
			follower = max(follower, theirs)
		}
	}
	switch behind := likely - score; {
	case turns == 1 && follower < 0 && dice <= 2: // with so few dice, extra turns are a better chance than another throw
		return leader - score
	case turns == 1 && follower < 0:
		return never
	case turns == 1 && score <= leader: // only the points beyond a rival who can answer are worth having
		return max(follower+min(n[dice], safeLead), leader+1) - score
	case n[dice] == never:
		return never
	case behind > turns*wideGap:
		return n[dice] * 3 / 2
	case behind < -turns*wideGap:
		return n[dice] * 2 / 3
	}
	return n[dice]
}
