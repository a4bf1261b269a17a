package engine

import (
	"iter"
	"slices"

	"tenthousand/engine/rules"
)

// Turn is the turn being played.
type Turn struct {
	Seat     Seat
	Number   int        // among this seat's turns, from 1
	Round    int        // of the table, from 1. A seat that came late or sat out has had fewer turns
	Throws   int        // so far
	Throw    rules.Dice // the last throw; empty at the turn's start
	ThrownAt int        // the version of the last throw
	Kept     rules.Dice // from the last throw; empty until the player has chosen
	Tray     rules.Dice // set aside from earlier throws of this hand
	Points   int
	HotDice  int   // how often the whole hand has come back
	Taken    Offer // what the turn began with, if it was taken over
	Hand     int   // [rules.Set.Hand]
}

// Pending is the throw that waits to be kept from, or nil.
func (t Turn) Pending() rules.Dice {
	if len(t.Kept) > 0 {
		return nil
	}
	return t.Throw
}

// DiceLeft is the size of the next throw, once nothing is pending.
func (t Turn) DiceLeft() int {
	if t.Throws == 0 && t.Taken.Dice > 0 {
		return t.Taken.Dice
	}
	return rules.DiceLeft(t.Hand, len(t.Throw), len(t.Kept))
}

// setAside is the dice that lie out of play for the next throw.
func (t Turn) setAside() rules.Dice {
	if len(t.Throw) > 0 && len(t.Kept) == len(t.Throw) {
		return nil
	}
	return slices.Concat(t.Tray, t.Kept)
}

// TurnEnd says how a turn ended.
type TurnEnd int

// The ways in which a turn ends.
const (
	EndBanked TurnEnd = iota
	EndBusted
	EndWiped
	EndTimedOut
	EndResigned
	EndSixWin
	EndPassed
)

// PastTurn is a turn that has ended. Each links to the one before it, so a
// state grows by one entry a turn and shares the rest with earlier states.
type PastTurn struct {
	Turn
	End       TurnEnd
	Score     int  // the player's score afterwards
	Version   int  // of the event that ended it
	Penalty   int  // what a third bust running cost
	Penalised bool // even if there was nothing to take

	before *PastTurn
}

// Log yields the turns that have ended, the latest first. On a scorepad they are as corrected, without any that are struck out.
func (s State) Log() iter.Seq[PastTurn] {
	return func(yield func(PastTurn) bool) {
		if s.Correction == nil {
			for t := s.Last; t != nil && yield(*t); {
				t = t.before
			}
			return
		}
		for _, l := range slices.Backward(s.lines()) {
			if !l.struck && !yield(l.entry().PastTurn) {
				return
			}
		}
	}
}

// BestTurns is, by seat, the most that was banked at once.
func (s State) BestTurns() (best [MaxPadSeats]int) {
	for turn := range s.Log() {
		if turn.End == EndBanked {
			best[turn.Seat] = max(best[turn.Seat], turn.Points)
		}
	}
	return best
}

func (s *State) beginTurn(seat Seat) {
	s.Turn = Turn{Seat: seat, Number: s.Players[seat].Turns + 1, Round: s.Turn.Round, Hand: s.Setup.Rules.Hand}
}

// endTurn logs the turn and passes the dice. Where nobody is left to take
// them, the seat stays as it is and a Finished event follows.
func (s *State) endTurn(end TurnEnd) {
	seat := s.Turn.Seat
	p := s.edit(seat)
	if end != EndResigned || s.Turn.Throws > 0 {
		p.Turns, s.roundPlayed = p.Turns+1, true
	}
	p.Owed = false
	if end != EndTimedOut {
		p.TimeOuts = 0
	}
	if !s.rereading {
		s.Last = &PastTurn{Turn: s.Turn, End: end, Score: p.Score, Version: s.Version, before: s.Last}
	}
	s.passDice()
}

// edit copies the players, which earlier states share, and returns one to change.
func (s *State) edit(seat Seat) *Player {
	if !s.rereading {
		s.Players = slices.Clone(s.Players)
	}
	return &s.Players[seat]
}
