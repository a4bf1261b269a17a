package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// entries has each player's one game of each [engine.SameDice]. The Daily and deals rank differently, and so have a table each.
const entries = `(SELECT day AS dice, player, game, merit IS NOT NULL AS finished FROM dailies
	UNION ALL SELECT deal, player, game, score IS NOT NULL FROM deal_games)`

// Entered is a player's game with the same dice as others. The zero value is none.
type Entered struct {
	Game     engine.GameID
	Finished bool
}

// EnteredBy returns a player's.
func EnteredBy(ctx context.Context, s *store.DB, dice engine.SameDice, player engine.PlayerID) (Entered, error) {
	entered, _, err := store.Find[Entered](ctx, s, `SELECT game, finished FROM `+entries+` e WHERE dice = $1 AND player = $2`, dice.Name, player)
	return entered, err
}

// beginEntry fails for a player's second game with the same dice, and takes its events with it.
func beginEntry(g Game) store.Statement {
	if deal := g.Setup.Deal; deal.ID != "" {
		return store.SQL(`INSERT INTO deal_games (deal, player, game, closes_at) VALUES ($1, $2, $3, $4)`,
			string(deal.ID), string(g.Setup.Host), string(g.ID), deal.Closes.UnixMilli())
	}
	return store.SQL(`INSERT INTO dailies (player, day, game) VALUES ($1, $2, $3)`, string(g.Setup.Host), string(g.Setup.Daily), string(g.ID))
}

func finishEntry(g Game) store.Statement {
	switch {
	case g.Repeat:
		return store.SQL(`UPDATE repeats SET played = $1 WHERE game = $2`, !g.Lapsed(), string(g.ID))
	case g.Setup.Deal.ID != "":
		return store.SQL(`UPDATE deal_games SET score = $1, program = $2 WHERE game = $3`, g.Players[0].Score, g.HasProgram(), string(g.ID))
	}
	return finishDaily(g)
}

// repeatEntry takes an entry off its board, for a player who turns out to have begun another first.
func repeatEntry(later LaterEntry, absorbed, heir engine.PlayerID) []store.Statement {
	return []store.Statement{
		store.SQL(`DELETE FROM dailies WHERE day = $1 AND game = $2 AND player IN ($3, $4)`,
			later.Dice, string(later.Game), string(absorbed), string(heir)),
		store.SQL(`DELETE FROM deal_games WHERE game = $1`, string(later.Game)),
		store.SQL(`INSERT INTO repeats (game, player, dice, played) VALUES ($1, $2, $3, FALSE)`, string(later.Game), string(heir), later.Dice),
	}
}

// DealResult is how one of a player's deals went.
type DealResult struct {
	Deal  engine.DealID `json:"deal"`
	Game  engine.GameID `json:"game"`
	Score *int          `json:"score"` // null until the game is over
}

// DealsOf lists all of a player's, the latest first.
func DealsOf(ctx context.Context, s *store.DB, player engine.PlayerID) ([]DealResult, error) {
	return store.Select[DealResult](ctx, s, `SELECT deal, game, score FROM deal_games WHERE player = $1 ORDER BY closes_at DESC, deal`, player)
}
