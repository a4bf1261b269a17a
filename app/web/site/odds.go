package site

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// Solved returns the best odds that there are for a visitor, and how any exact ones are
// coming on. Only a request that starts new work counts against the limit.
func Solved(r *Request, tables *odds.Tables, game solver.Game, why odds.Priority) (*solver.Odds, odds.Progress, error) {
	return tables.Ask(r.Context, game, why, func() error { return r.Spend(r.Rates.Questions) })
}

// UsesOdds is true for hard, a coach, and the chances that a spectator is shown.
func UsesOdds(g play.Game, visitor engine.PlayerID) bool {
	return g.Status == engine.Playing && (play.PlaysByOdds(g.State) || len(g.SeatsOf(visitor)) == 0 && !g.Alone() && play.HasOdds(g.State))
}

// AskForOdds has a game's rules solved, out of the visitor's allowance. If that
// is spent the game goes on without, and their next request asks again.
func AskForOdds(r *Request, tables *odds.Tables, g play.Game) {
	if UsesOdds(g, r.Me.ID) {
		_, _, _ = Solved(r, tables, solver.GameOf(g.State), odds.ForGame)
	}
}
