// Package setup answers for the form that makes a new table, and for the rules that a player saves from it.
package setup

import (
	"tenthousand/app/club"
	"tenthousand/app/deal"
	"tenthousand/app/lobby"
	"tenthousand/app/odds"
	"tenthousand/app/player"
	"tenthousand/app/web/programs"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Tables   *lobby.Tables
	Deals    *deal.Deals
	Players  *player.Directory
	Clubs    *club.Clubs
	Odds     *odds.Tables
	Programs *programs.Handlers
}
