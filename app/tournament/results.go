package tournament

import (
	"context"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Totals are a table's final scores, as an organiser gives them.
type Totals struct {
	Round, Table int
	Scores       []int // by seat
	// Game, if set, is the one that a form showed. The table has another once its seats have changed.
	Game engine.GameID
}

// HandIn replaces whatever a table of any round holds.
func (ts *Tournaments) HandIn(ctx context.Context, id ID, by engine.PlayerID, totals Totals) error {
	return ts.asOrganiser(ctx, id, by, func(t *Tournament) (change, error) {
		table, err := t.Table(totals.Round, totals.Table)
		if err != nil {
			return change{}, err
		}
		if totals.Game != "" && totals.Game != table.Game {
			return change{}, ErrChanged
		}
		g, err := ts.games.Load(ctx, table.Game)
		return change{
			deeds: []play.Deed{{Game: g, Command: engine.Settle{Scores: totals.Scores}}},
			statements: []store.Statement{store.Unless(
				`(SELECT game FROM tournament_tables WHERE tournament = $1 AND round = $2 AND number = $3) <> $4`,
				string(id), totals.Round, totals.Table, string(g.ID))},
		}, err
	})
}

// ScoresSoFar are those of a table as its game stands now. A snapshot has only final ones.
func (ts *Tournaments) ScoresSoFar(ctx context.Context, table Table) ([]int, error) {
	g, err := ts.games.Load(ctx, table.Game)
	return g.Scores(), err
}

// Remedy is what an organiser does with a round's unfinished tables. Their totals can be given later either way.
type Remedy string

// The remedies.
const (
	// Stop ends them on the scores that they have. One at which nobody has played has no result.
	Stop Remedy = "stop"
	// Leave lets them play on, or hand in their totals, while the tournament goes on. It is for real dice.
	Leave Remedy = "leave"
)

// EndRound stops waiting for a round's tables. It does nothing to a round that is done, or no longer the latest.
func (ts *Tournaments) EndRound(ctx context.Context, id ID, by engine.PlayerID, round int, remedy Remedy) error {
	t, err := ts.Get(ctx, id)
	if err == nil {
		err = t.CheckOrganiser(by)
	}
	switch {
	case err != nil:
		return err
	case round < 1 || round > len(t.Rounds):
		return errRoundNotBegun
	case round < len(t.Rounds) || t.Latest().Done():
		return nil
	case remedy == Leave && !t.Plan.Online():
	case remedy != Stop:
		return refusal.NotAChoice("unfinished", string(remedy), t.Plan.remedies()...)
	default:
		if err := ts.atTables(ctx, t.Latest().Unfinished(), stop); err != nil {
			return err
		}
	}
	return ts.asOrganiser(ctx, id, by, func(*Tournament) (change, error) {
		return decision(store.SQL(`UPDATE tournament_rounds SET ended_at = $3 WHERE tournament = $1 AND round = $2 AND ended_at = 0`,
			string(id), round, ts.games.Now().UnixMilli())), nil
	})
}

func (p Plan) remedies() []string {
	if p.Online() {
		return []string{string(Stop)}
	}
	return []string{string(Stop), string(Leave)}
}

func stop(g play.Game) (engine.Command, error) {
	switch {
	case g.Status == engine.Over:
		return nil, nil
	case g.Unplayed():
		return engine.Cancel{}, nil
	}
	return engine.Settle{Scores: g.Scores()}, nil
}
