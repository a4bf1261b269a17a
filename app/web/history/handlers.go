// Package history answers for a game's past: its replay, its review and its dice.
package history

import (
	"tenthousand/app/memo"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
)

// Services are what the handlers use.
type Services struct {
	Games     *play.Games
	Computers *play.Computers
	Players   *player.Directory
	Odds      *odds.Tables
}

// Handlers are this area's.
type Handlers struct {
	Services
	audits *memo.Cache[audited, int] // the first event that is wrong, or 0
}

// New returns the handlers.
func New(s Services) *Handlers {
	return &Handlers{s, memo.New[audited, int](1024)}
}
