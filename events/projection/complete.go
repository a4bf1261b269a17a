package projection

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// MayBeIncomplete reports whether a finished game has something that earlier releases left out of its rows:
// house rules for its players' histories, or a resignation for its results.
func MayBeIncomplete(s engine.State) bool {
	return s.Begun() && s.Setup.Rules.Preset() == "" ||
		s.Result.Winner != nil && len(s.Players) > engine.MinSeats && slices.ContainsFunc(s.Players, func(p engine.Player) bool { return p.Resigned })
}

// Complete returns the statements that add those, unless the game has moved on by an undo. Results that are empty are for [CorrectTurns].
func Complete(g Game) []store.Statement {
	return []store.Statement{
		store.SQL(`UPDATE games SET results = $1 WHERE id = $2 AND version = $3 AND results IS NOT NULL`, results(g.State), string(g.ID), g.Version),
		store.SQL(`UPDATE player_games SET house_rules = $1 WHERE game = $2`, houseRules(g.State, g.Setup.Host), string(g.ID)),
	}
}
