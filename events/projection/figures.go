package projection

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Figures are a player's totals under one preset against one kind of opponent.
type Figures struct {
	Preset       string   `json:"preset"`
	Opponent     Opponent `json:"opponent"`
	Games        int      `json:"games"`
	Wins         int      `json:"wins"`
	ResultPoints int      `json:"result_points" db:"result_points"`
	Turns        int      `json:"turns"`
	Busts        int      `json:"busts"`
	Banked       int      `json:"banked"`
	BestTurn     int      `json:"best_turn" db:"best_turn"`
}

const (
	figureColumns = `preset, opponent, games, wins, result_points, turns, busts, banked, best_turn`
	addingFigures = `ON CONFLICT (player, preset, opponent) DO UPDATE SET
		games = f.games + excluded.games, wins = f.wins + excluded.wins, result_points = f.result_points + excluded.result_points,
		turns = f.turns + excluded.turns, busts = f.busts + excluded.busts, banked = f.banked + excluded.banked,
		best_turn = CASE WHEN f.best_turn > excluded.best_turn THEN f.best_turn ELSE excluded.best_turn END`
)

// figuresIn is what a game adds to the totals of each of some seats. That is nothing until it is won, or if it does not count.
func figuresIn(s engine.State, seats []engine.Seat) (all []Figures) {
	if s.Result.Winner == nil || !s.Counts() {
		return nil
	}
	bestTurns := s.BestTurns()
	for _, seat := range seats {
		p, wins := s.Players[seat], 0
		if s.Won(seat) {
			wins = 1
		}
		all = append(all, Figures{
			Preset: s.Setup.Rules.Preset(), Opponent: opponentIn(s), Games: 1, Wins: wins, ResultPoints: s.Result.ResultPoints[seat],
			Turns: p.Turns, Busts: p.Busts, Banked: p.Banked, BestTurn: bestTurns[seat],
		})
	}
	return all
}

func addFigures(g Game) (statements []store.Statement) {
	seats := g.Counted()
	for i, f := range figuresIn(g.State, seats) {
		statements = append(statements, store.SQL(
			`INSERT INTO figures AS f (player, `+figureColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) `+addingFigures,
			string(g.Players[seats[i]].Player), f.Preset, string(f.Opponent), f.Games, f.Wins, f.ResultPoints, f.Turns, f.Busts, f.Banked, f.BestTurn))
	}
	return statements
}

// FiguresOf returns all of a player's totals.
func FiguresOf(ctx context.Context, s *store.DB, player engine.PlayerID) ([]Figures, error) {
	return store.Select[Figures](ctx, s, `SELECT `+figureColumns+` FROM figures WHERE player = $1 ORDER BY preset, opponent`, player)
}

// unplayedTurn reports whether a seat resigned at its turn before any throw, which the first release counted as a turn.
func unplayedTurn(s engine.State, seat engine.Seat) bool {
	for turn := range s.Log() {
		if turn.Seat == seat {
			return turn.End == engine.EndResigned && turn.Throws == 0
		}
	}
	return false
}

// MayBeOvercounted reports whether a game's figures are wrong if the first release stored them.
func MayBeOvercounted(s engine.State) bool {
	return s.Result.Winner != nil && s.Counts() && slices.ContainsFunc(s.People(), func(seat engine.Seat) bool { return unplayedTurn(s, seat) })
}

// CorrectTurns returns the statements that put such figures right, once. That release left a game's results empty.
func CorrectTurns(g Game) []store.Statement {
	statements := []store.Statement{store.SQL(`UPDATE games SET version = version WHERE id = $1`,
		string(g.ID))} // so that two nodes take turns
	for _, seat := range g.People() {
		if unplayedTurn(g.State, seat) {
			statements = append(statements, store.SQL(`UPDATE figures SET turns = turns - 1 WHERE player = $1 AND preset = $2 AND opponent = $3
				AND EXISTS (SELECT 1 FROM games WHERE id = $4 AND results IS NULL)`,
				string(g.Players[seat].Player), g.Setup.Rules.Preset(), string(opponentIn(g.State)), string(g.ID)))
		}
	}
	if g.Setup.IsEntry() {
		statements = append(statements, finishEntry(g))
	}
	return append(statements, store.SQL(`UPDATE games SET results = $1 WHERE id = $2`, results(g.State), string(g.ID)))
}
