// Package table answers for a game as it is played and watched: its page, its moves and its stream.
package table

import (
	"tenthousand/app/club"
	"tenthousand/app/daily"
	"tenthousand/app/lobby"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/presence"
	"tenthousand/app/wayback"
	"tenthousand/app/web/deals"
	"tenthousand/app/web/live"
	"tenthousand/app/web/programs"
	"tenthousand/events/store"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Store    *store.DB
	Games    *play.Games
	Runner   *play.Runner
	Tables   *lobby.Tables
	Codes    *lobby.Codes
	Queue    *lobby.Queue
	Players  *player.Directory
	Clubs    *club.Clubs
	Boards   *daily.Boards
	Odds     *odds.Tables
	Presence *presence.Tracker
	WaysBack *wayback.Ways
	Hub      *live.Hub
	Layout   *Layout
	Deals    *deals.Handlers
	Programs *programs.Handlers
}
