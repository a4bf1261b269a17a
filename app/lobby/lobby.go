// Package lobby decides who may sit with whom: new tables, codes, open tables, requests for
// a seat, rematches, the queue for strangers, challenges and blocks. It reaches a game only through play.
package lobby

import (
	"context"

	"tenthousand/app/club"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Config is what tables are made and joined with.
type Config struct {
	Store   *store.DB
	Games   *play.Games
	Players *player.Directory
	Clubs   *club.Clubs
	Odds    *odds.Tables
	// Renamed is told of a player whose names may have changed, for what shows them away from a table.
	Renamed func(context.Context, engine.PlayerID)
	// RateLimit turns on the limits on new games.
	RateLimit bool
}

// Tables makes tables, and seats and names people at them.
type Tables struct {
	db        *store.DB
	games     *play.Games
	players   *player.Directory
	clubs     *club.Clubs
	odds      *odds.Tables
	renamed   func(context.Context, engine.PlayerID)
	admission *admission
}

// NewTables returns the tables of a store.
func NewTables(c Config) *Tables {
	return &Tables{c.Store, c.Games, c.Players, c.Clubs, c.Odds, c.Renamed, newAdmission(c.Store, c.Games, c.RateLimit)}
}
