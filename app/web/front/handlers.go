// Package front answers for where a visit begins: Home, the Daily and Watch.
package front

import (
	"tenthousand/app/club"
	"tenthousand/app/daily"
	"tenthousand/app/deal"
	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/puzzle"
	"tenthousand/app/tournament"
	"tenthousand/app/web/table"
	"tenthousand/events/store"
)

// Handlers are this area's, with the services that they use.
type Handlers struct {
	Store       *store.DB
	Games       *play.Games
	Tables      *lobby.Tables
	Queue       *lobby.Queue
	Clubs       *club.Clubs
	Boards      *daily.Boards
	Deals       *deal.Deals
	Puzzles     *puzzle.Book
	Tournaments *tournament.Tournaments
	Layout      *table.Layout
}
