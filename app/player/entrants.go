package player

import (
	"cmp"
	"context"

	"tenthousand/engine"
)

// Entrant is what a tournament has to say about the name of one of its seats.
type Entrant struct {
	ID     engine.EntrantID
	Number int
	Name   string          // as listed; empty if they go by their player's, or its author is banned
	Author engine.PlayerID // of that name
	Player engine.PlayerID // empty for someone with no device
}

// ReadEntrants reads some, and makes no query for none.
type ReadEntrants func(context.Context, []engine.EntrantID) ([]Entrant, error)

// Called is what they are called, given their player's profile. A listed name comes first, since it is the one on the cards.
func (e Entrant) Called(own Profile) engine.Name {
	name := engine.Name{Kind: engine.Local, Typed: e.Name}
	if own.ID != "" {
		name = own.Called()
		name.Typed = cmp.Or(e.Name, name.Typed)
	}
	if e.Name != "" {
		name.Author = e.Author
	}
	name.Number = e.Number
	return name
}

func (r Roster) entrantAt(s GameSeat) engine.Name {
	e := r.entrants[s.Entrant]
	e.Number = cmp.Or(e.Number, s.Slot+1) // they have been taken off the list since this game was replaced
	return e.Called(r.Profiles.Of(e.Player))
}

// EntrantsAt lists the players of a tournament's table, but for any who are banned or deleted.
func (r Roster) EntrantsAt(table []GameSeat) (players []engine.PlayerID) {
	for _, s := range table {
		if id := r.entrants[s.Entrant].Player; id != "" && !r.Profiles[id].Gone() {
			players = append(players, id)
		}
	}
	return players
}
