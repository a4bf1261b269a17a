package engine

import (
	"slices"

	"tenthousand/engine/rules"
)

// Meeting says how a table's people came together, where it was not by its link. A rematch keeps it.
type Meeting string

// The ways in which people meet.
const (
	Paired     Meeting = "pairing"
	Challenged Meeting = "challenge"
)

// PairedClock is the seconds for each move between strangers.
const PairedClock = 30

// PairingSetup is the table at which a player waits for the next stranger.
func PairingSetup(seeker PlayerID) Setup {
	return Setup{
		Rules: rules.Standard(), Seats: []Occupant{{Kind: Person, Player: seeker}, {Kind: Open}},
		Host: seeker, Dice: ServerDice, Clock: PairedClock, Met: Paired,
	}
}

// ChallengeSetup is a table whose second seat is held for one player.
func ChallengeSetup(from, to PlayerID, ruleSet rules.Set, clock int) Setup {
	return Setup{
		Rules: ruleSet, Seats: []Occupant{{Kind: Person, Player: from}, {Kind: Person, Player: to, Invited: true}},
		Host: from, Dice: ServerDice, Clock: clock, Met: Challenged,
	}
}

// Seeking reports whether the table waits to be paired with a stranger.
func (s State) Seeking() bool {
	return s.Status == Waiting && s.Setup.Met == Paired && s.Setup.RematchOf == ""
}

// Shared reports whether the table is played from more than one device, or will be.
func (s State) Shared() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Kind == Open || p.Player != "" && p.Player != s.Setup.Host })
}

// Invites reports whether a seat is held for a player who has yet to accept it.
func (s State) Invites(player PlayerID) bool { return len(s.heldFor(player)) > 0 }

func (s State) heldFor(player PlayerID) []Seat {
	return s.seats(func(p Player) bool { return s.Status == Waiting && p.Invited && p.Player == player })
}

// MayDecline reports whether a seat is held for a player who has not yet refused it.
func (s State) MayDecline(player PlayerID) bool {
	held := s.heldFor(player)
	return len(held) > 0 && !s.Players[held[0]].Declined()
}

// Declined reports whether a held seat was refused. While the table waits, its player may still take it.
func (p Player) Declined() bool { return p.Invited && p.Resigned }

// Decliner is a seat whose player refused it, if that is what closed the table.
func (s State) Decliner() (Seat, bool) {
	seat := slices.IndexFunc(s.Players, Player.Declined)
	return Seat(seat), seat >= 0 && s.tooFewLeft()
}

func (s State) tooFewLeft() bool {
	return len(s.seats(func(p Player) bool { return !p.Declined() })) < MinSeats
}

// HasMoved reports whether a seat has thrown, or has had a turn.
func (s State) HasMoved(seat Seat) bool {
	return s.Players[seat].Turns > 0 || s.Turn.Seat == seat && s.Turn.Throws > 0
}

// CalledOff reports whether a game ended, and counts for nobody, because someone never moved.
func (s State) CalledOff() bool {
	return s.Setup.Met != "" && s.Result.Reason == Abandoned && s.Begun() && !s.full()
}

// mayBeCalledOff is true between people who met here, until each has moved.
func (s State) mayBeCalledOff() bool {
	return s.Setup.Met != "" && slices.ContainsFunc(s.Active(), func(seat Seat) bool { return !s.HasMoved(seat) })
}
