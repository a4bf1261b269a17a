// Package clubs answers for a club: its page, its games, its members and its invitation.
package clubs

import (
	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/tournament"
	"tenthousand/events/store"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Store       *store.DB
	Tables      *lobby.Tables
	Clubs       *club.Clubs
	Tournaments *tournament.Tournaments
}
