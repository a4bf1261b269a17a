package engine

import (
	"cmp"
	"slices"
)

// Status is the stage that a game is in. The zero value is no game at all.
type Status string

// The stages of a game.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "finished"
)

// State is a game as its events leave it. It never holds the seed, so it is
// also the position that a computer may see.
type State struct {
	Setup   Setup
	Version int // the number of events applied
	Status  Status
	Players []Player // by seat
	Starter Seat
	RollOff [][]RollOffDie
	Turn    Turn
	// Closing is set once a bank has reached the target, or the last of the turns has begun: only players who are Owed a turn still move.
	Closing bool
	// TimeCalled makes this round the last, unless the game was Closing already.
	TimeCalled bool
	Last       *PastTurn    // the turn that ended last, as it was played, or nil. [State.Log] has it as corrected
	Correction *Correction  // the latest on a scorepad, or nil
	Changed    *TableChange // the latest, or nil
	Result     Finished     // once the game is over
	// Repeat marks a game whose player has turned out to have begun one with the [SameDice] already, as someone else. No event says so.
	Repeat bool

	undo        *undoPoint
	seating     *seating // nil until a seat is added or the order changes
	roundPlayed bool     // a turn has ended in this round
	rearranged  bool
	programs    uint16 // a bit for each seat that has made a move [ByProgram]
	// rereading marks a scratch state that nothing shares. It changes in place, and keeps no log.
	rereading bool
}

// Player is the occupant of a seat, and how their game is going.
type Player struct {
	Occupant
	// Slot is the seat as it was numbered when the game was made, before the start dropped any empty ones.
	// One that is added later has the next.
	Slot     int
	Score    int
	Resigned bool // or sits out, where people sit together
	Absent   bool // by a correction, the seat was added too late to play. It is also Resigned
	Owed     bool // has a last turn to play or to finish
	Beaten   bool // was behind when the turns ran out, or after an extra round for a tie
	Turns    int  // ended so far, but for one resigned before its first throw
	Busts    int  // wipes included
	Banked   int  // the sum of all banks, which a wipe does not lower
	TimeOuts int  // turns in a row that ran out of time
	BustRun  int  // busts since the last bank or penalty

	AddedAt int // the version, for a seat that was added in play
	Start   int // the score that it began on

	scoredAt int // the version of the last bank, which breaks ties
}

// Mover is the player whose turn it is.
func (s State) Mover() Player { return s.Players[s.Turn.Seat] }

// Scores lists the banked scores by seat.
func (s State) Scores() []int {
	scores := make([]int, len(s.Players))
	for i, p := range s.Players {
		scores[i] = p.Score
	}
	return scores
}

// SeatsOf lists the seats that a player moves for: their own, and those of people at their device.
func (s State) SeatsOf(player PlayerID) []Seat {
	return s.seats(func(p Player) bool { return p.heldBy(player) })
}

// Holds reports whether a player moves for a seat.
func (s State) Holds(player PlayerID, seat Seat) bool {
	return s.has(seat) && s.Players[seat].heldBy(player)
}

func (p Occupant) heldBy(player PlayerID) bool {
	return player != "" && p.Player == player && !p.Invited
}

// People lists the seats that are not a computer's.
func (s State) People() []Seat {
	return s.seats(func(p Player) bool { return !p.Kind.Computer() })
}

// Active lists the seats that have not resigned.
func (s State) Active() []Seat {
	return s.seats(func(p Player) bool { return !p.Resigned })
}

// Leader is the seat that would win if the game stopped now: the highest score
// still playing, and of equals the one that got there first.
func (s State) Leader() Seat {
	if s.Alone() { // who may have resigned
		return 0
	}
	return slices.MaxFunc(s.Contenders(), func(a, b Seat) int {
		p, q := &s.Players[a], &s.Players[b]
		return cmp.Or(p.Score-q.Score, q.scoredAt-p.scoredAt)
	})
}

// ToBeat is the score that a last turn has to pass, and whether this is one.
func (s State) ToBeat() (int, bool) {
	if s.Status != Playing || !s.EndingBegun() || s.Alone() || s.LeftAlone() || s.Closing && !s.Mover().Owed {
		return 0, false
	}
	return s.LeadingScore(), true
}

// Begun reports whether play has started. A table can close without.
func (s State) Begun() bool { return s.Turn.Number > 0 }

// Won reports whether the game is over with this seat as its winner, or one of them.
func (s State) Won(seat Seat) bool { return s.Result.Won(seat) }

func (s State) has(seat Seat) bool { return seat >= 0 && int(seat) < len(s.Players) }

func (s State) seats(match func(Player) bool) []Seat {
	var seats []Seat
	for i, p := range s.Players {
		if match(p) {
			seats = append(seats, Seat(i))
		}
	}
	return seats
}
