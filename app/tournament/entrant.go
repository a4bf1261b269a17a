package tournament

import (
	"cmp"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ErrNoSuchEntrant means that nobody in the tournament has this id or name.
var ErrNoSuchEntrant = refusal.Error{Code: "no_such_entrant"}

// Entrant is a person in a tournament: a listed name, a player, or both once the name has been claimed.
type Entrant struct {
	ID     engine.EntrantID
	Index  int             // in [Tournament.Entrants]
	Number int             // tells them from a namesake
	Listed string          // empty if they go by their player's name, or its author is banned
	Author engine.PlayerID // of that name
	// Player and Claimant have no ID where there is none.
	Player, Claimant player.Profile

	Withdrawn bool
	// Away is set for someone who let their clock run out at their last table, and has not said since that they are back.
	Away bool
	// Seated is the last round in which they had a table, or 0.
	Seated int

	backAfter int
}

// Called is what the entrant is called, as at their tables.
func (e *Entrant) Called() engine.Name {
	return player.Entrant{Number: e.Number, Name: e.Listed, Author: e.Author}.Called(e.Player)
}

// Called lists what each entrant is called, as one table, so that namesakes are told apart.
func (t *Tournament) Called() []engine.Name {
	names := make([]engine.Name, len(t.Entrants))
	for i, e := range t.Entrants {
		names[i] = e.Called()
	}
	return names
}

// Entrant is the one with an id, or nil.
func (t *Tournament) Entrant(id engine.EntrantID) *Entrant {
	return t.first(func(e *Entrant) bool { return e.ID == id })
}

// EntryOf is a player's own, or nil. One who has merged with another entrant has two, of which one at least is withdrawn.
func (t *Tournament) EntryOf(id engine.PlayerID) *Entrant {
	own := func(e *Entrant) bool { return id != "" && e.Player.ID == id }
	return cmp.Or(t.first(func(e *Entrant) bool { return own(e) && !e.Withdrawn }), t.first(own))
}

// ClaimOf is the listed name that a player has claimed and waits for, or nil.
func (t *Tournament) ClaimOf(id engine.PlayerID) *Entrant {
	return t.first(func(e *Entrant) bool { return id != "" && e.Claimant.ID == id })
}

func (t *Tournament) first(match func(*Entrant) bool) *Entrant {
	if i := slices.IndexFunc(t.Entrants, match); i >= 0 {
		return t.Entrants[i]
	}
	return nil
}

// NeedsDevice reports whether an entrant is only a name, in a tournament where everyone throws on their own device.
func (t *Tournament) NeedsDevice(e *Entrant) bool { return t.Plan.Online() && e.Player.ID == "" }

// CanSeat reports whether an entrant would have a table in a round that began now.
func (t *Tournament) CanSeat(e *Entrant) bool {
	return !e.Withdrawn && !e.Away && !e.Player.Gone() && !t.NeedsDevice(e)
}

// Ready lists those of whom [Tournament.CanSeat] is true.
func (t *Tournament) Ready() []*Entrant {
	return slices.DeleteFunc(slices.Clone(t.Entrants), func(e *Entrant) bool { return !t.CanSeat(e) })
}
