package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// In these, $1 and $2 are two players.
const (
	sharedGames = `FROM player_games a JOIN player_games b ON b.game = a.game WHERE a.player = $1 AND b.player = $2`
	sharedDice  = `FROM ` + entries + ` a JOIN ` + entries + ` b ON b.dice = a.dice
		JOIN games ga ON ga.id = a.game JOIN games gb ON gb.id = b.game WHERE a.player = $1 AND b.player = $2`
)

// Overlap is where the histories of two players meet.
type Overlap struct {
	Finished, Unfinished []engine.GameID // in which both took part
	Later                []LaterEntry    // of each Daily and deal that both entered
}

// LaterEntry is the one of two games with the same dice that was begun second.
type LaterEntry struct {
	Game engine.GameID
	Dice string // their name
}

// OverlapOf reads that of two players.
func OverlapOf(ctx context.Context, s *store.DB, a, b engine.PlayerID) (o Overlap, err error) {
	shared, err := store.Select[Entry](ctx, s, `SELECT a.game, a.result `+sharedGames+` ORDER BY a.game`, a, b)
	if err != nil {
		return o, err
	}
	for _, e := range shared {
		if e.Result == Unfinished {
			o.Unfinished = append(o.Unfinished, e.Game)
		} else {
			o.Finished = append(o.Finished, e.Game)
		}
	}
	o.Later, err = store.Select[LaterEntry](ctx, s,
		`SELECT CASE WHEN ga.created_at < gb.created_at THEN b.game ELSE a.game END AS game, a.dice `+sharedDice+` ORDER BY a.dice`, a, b)
	return o, err
}
