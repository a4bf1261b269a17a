package engine

import (
	"slices"
	"time"

	"tenthousand/engine/rules"
)

// SameDice is one seed that many games share, each player having one game: a day's Daily, or a deal.
// Until it closes, the seed is secret and the games are hidden from those whom they would spoil it for.
type SameDice struct {
	Name   string // the day, or the deal's id
	Closes time.Time
}

// Closed reports whether they have closed by now.
func (d SameDice) Closed(now time.Time) bool { return !now.Before(d.Closes) }

// SameDice returns those of a game, and whether it has any.
func (s Setup) SameDice() (SameDice, bool) {
	switch {
	case s.Daily != "":
		return s.Daily.Dice(), true
	case s.Deal.ID != "":
		return s.Deal.Dice(), true
	}
	return SameDice{}, false
}

// IsPar reports whether the game is the computer's own try at the same dice.
func (s Setup) IsPar() bool {
	_, same := s.SameDice()
	return same && !slices.ContainsFunc(s.Seats, func(p Occupant) bool { return !p.Kind.Computer() })
}

// IsEntry reports whether the game is its host's one try at the same dice.
func (s Setup) IsEntry() bool {
	_, same := s.SameDice()
	return same && !s.IsPar()
}

// DealID is the part of a deal's link that names it.
type DealID string

// Deal is the same dice for those who are sent them.
type Deal struct {
	ID     DealID    `json:"id"`
	Closes time.Time `json:"closes"`
}

// DealLasts is how long a deal is open.
const DealLasts = 7 * 24 * time.Hour

// Dice returns the deal's.
func (d Deal) Dice() SameDice { return SameDice{string(d.ID), d.Closes} }

// DealSetup is a player's game of a deal.
func DealSetup(deal Deal, ruleSet rules.Set, player PlayerID) Setup {
	return Setup{Rules: ruleSet, Seats: []Occupant{{Kind: Person, Player: player}}, Host: player, Dice: ServerDice, Deal: deal}
}

// Lapsed reports whether the game was ended by [Close].
func (s State) Lapsed() bool { return s.Result.Reason == DayClosed || s.Result.Reason == DealClosed }

// Close ends a game that is still open when its [SameDice] close. The computer wins a Daily, and a deal ends
// on the score that it has. It does nothing to any other game.
type Close struct{}

func (Close) decide(d *decision) error {
	if err := d.CheckPlaying(); err != nil {
		return err
	}
	switch {
	case d.Setup.Daily != "":
		const computer = 1 // its seat in every Daily
		d.finish(DayClosed, computer)
	case d.Setup.Deal.ID != "":
		d.emit(Finished{Reason: DealClosed})
	}
	return nil
}
