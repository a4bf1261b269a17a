package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events"
)

// Figures are a player's totals under one preset against one kind of opponent.
type Figures struct {
	Preset       string
	Opponent     Opponent
	Games, Wins  int
	ResultPoints int `db:"result_points"`
	Turns, Busts int
	Banked       int
	BestTurn     int `db:"best_turn"`
}

func addFigures(g Game) []events.Statement {
	var statements []events.Statement
	for _, seat := range g.People() {
		p, wins := g.Players[seat], 0
		if g.Won(seat) {
			wins = 1
		}
		statements = append(statements, events.SQL(`
			INSERT INTO figures AS f (player, preset, opponent, games, wins, result_points, turns, busts, banked, best_turn)
			VALUES ($1, $2, $3, 1, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (player, preset, opponent) DO UPDATE SET
				games = f.games + 1, wins = f.wins + $4, result_points = f.result_points + $5,
				turns = f.turns + $6, busts = f.busts + $7, banked = f.banked + $8,
				best_turn = CASE WHEN f.best_turn > $9 THEN f.best_turn ELSE $9 END`,
			string(p.Player), g.Setup.Rules.Preset(), string(opponentIn(g.State)),
			wins, g.Result.ResultPoints[seat], p.Turns, p.Busts, p.Banked, p.BestTurn))
	}
	return statements
}

// FiguresOf returns all of a player's totals.
func FiguresOf(ctx context.Context, s *events.Store, player engine.PlayerID) ([]Figures, error) {
	return events.Select[Figures](ctx, s, `
		SELECT preset, opponent, games, wins, result_points, turns, busts, banked, best_turn
		FROM figures WHERE player = $1`, player)
}
