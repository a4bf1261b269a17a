package player

import (
	"context"

	"tenthousand/engine"
)

// ClubNames is what clubs have to say about the names at some tables. A member's seat
// has no name of its own, so that it is always called what the league calls them.
type ClubNames struct {
	Seats   []ClubSeat
	Claimed []ClaimedName
}

// ClubSeat is a member at another's device. A club's game that has none has one with a negative slot.
type ClubSeat struct {
	Game       engine.GameID
	Club, Name string
	Slot       int
	Player     engine.PlayerID
}

// ClaimedName is the name that a club had for a player.
type ClaimedName struct {
	Club, Name string
	Player     engine.PlayerID
}

// ReadClubNames reads them for some games and their players.
type ReadClubNames func(context.Context, []engine.GameID, []engine.PlayerID) (ClubNames, error)

type membership struct {
	club   string
	player engine.PlayerID
}

func (r *Roster) addClubs(names ClubNames) {
	if len(names.Seats) == 0 {
		return
	}
	r.clubOf, r.claimed = map[engine.GameID]string{}, map[membership]string{}
	for _, s := range names.Seats {
		r.clubOf[s.Game] = s.Club
		if s.Slot >= 0 {
			local := r.locals[slotKey{s.Game, s.Slot}]
			local.Name, local.StandsFor, local.Member = s.Name, s.Player, true
			r.locals[slotKey{s.Game, s.Slot}] = local
		}
	}
	for _, c := range names.Claimed {
		r.claimed[membership{c.Club, c.Player}] = c.Name
	}
}

// GuestsAt tells, for each seat of one table, whether it is a guest's in a club's game. It is nil for any other game.
func (r Roster) GuestsAt(table []GameSeat) (guests []bool) {
	for _, s := range table {
		if local := r.locals[slotKey{s.Game, s.Slot}]; r.clubOf[s.Game] != "" {
			guests = append(guests, s.Kind == engine.Local && !local.Member && local.StandsFor == "")
		}
	}
	return guests
}
