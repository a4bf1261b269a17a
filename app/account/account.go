// Package account is all that is held about one player, across every feature: the
// download of it, and its deletion. A new table that names players belongs in both.
package account

import (
	"tenthousand/app/club"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/events/store"
)

// Accounts are those of a store's players.
type Accounts struct {
	db      *store.DB
	players *player.Directory
	games   *play.Games
	tables  *lobby.Tables
	clubs   *club.Clubs
}

// New returns the accounts of a store.
func New(db *store.DB, players *player.Directory, games *play.Games, tables *lobby.Tables, clubs *club.Clubs) *Accounts {
	return &Accounts{db, players, games, tables, clubs}
}
