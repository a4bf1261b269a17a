package site

import (
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Solved returns the table that a visitor needs or, while it is nil, how it is
// coming on. Only a request that starts new work counts against the limit.
func Solved(r *Request, tables *odds.Tables, ruleSet rules.Set, why odds.Priority) (*solver.Table, odds.Progress, error) {
	return tables.Ask(r.Context, ruleSet, why, func() error { return r.Spend(r.Rates.Questions) })
}

// UsesOdds is true for hard, a coach, and the chances that a spectator is shown.
func UsesOdds(g play.Game, visitor engine.PlayerID) bool {
	return g.Status == engine.Playing && (play.PlaysByOdds(g.State) || len(g.SeatsOf(visitor)) == 0 && play.HasOdds(g.State))
}

// AskForOdds has a game's rules solved, out of the visitor's allowance. If that
// is spent the game goes on without, and their next request asks again.
func AskForOdds(r *Request, tables *odds.Tables, g play.Game) {
	if UsesOdds(g, r.Me.ID) {
		_, _, _ = Solved(r, tables, g.Setup.Rules, odds.ForGame)
	}
}
