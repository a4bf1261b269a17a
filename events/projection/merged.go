package projection

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Heir is SQL for the player whom an id now means. The id is itself SQL, such as a placeholder.
func Heir(id string) string {
	return `COALESCE((SELECT heir FROM merges WHERE absorbed = ` + id + `), ` + id + `)`
}

// HeirOf is the player that another has become part of, or else that player.
func HeirOf(ctx context.Context, s *store.DB, id engine.PlayerID) (engine.PlayerID, error) {
	heir, _, err := store.Find[engine.PlayerID](ctx, s, `SELECT `+Heir("$1"), id)
	return heir, err
}

// AbsorbedBy lists the players who have become part of one.
func AbsorbedBy(ctx context.Context, s *store.DB, heir engine.PlayerID) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, s, `SELECT absorbed FROM merges WHERE heir = $1 ORDER BY absorbed`, heir)
}

// RepeatsOf lists a player's games that are an [engine.State.Repeat], the latest first.
func RepeatsOf(ctx context.Context, s *store.DB, player engine.PlayerID) ([]engine.GameID, error) {
	return store.Select[engine.GameID](ctx, s,
		`SELECT r.game FROM repeats r LEFT JOIN games g ON g.id = r.game WHERE r.player = $1 ORDER BY g.created_at DESC, r.game`, player)
}

// AsMerged gives a fold its players as they are now. Every fold that is shown or stored goes through here.
func (g Game) AsMerged(ctx context.Context, s *store.DB) (_ Game, err error) {
	merges, err := store.SelectIn[struct{ Absorbed, Heir engine.PlayerID }](ctx, s,
		`SELECT absorbed, heir FROM merges WHERE absorbed IN (?)`, g.Named())
	for _, m := range merges {
		g.State = g.Merged(m.Absorbed, m.Heir)
	}
	if err == nil && g.Setup.IsEntry() {
		_, g.Repeat, err = store.Find[int](ctx, s, `SELECT 1 FROM repeats WHERE game = $1`, g.ID)
	}
	return g, err
}

// UnlessMergedSince fails a write if [Game.AsMerged] would now change the game. It goes after a lock on its players.
func (g Game) UnlessMergedSince() (guards []store.Statement) {
	for _, id := range g.Named() {
		guards = append(guards, store.Unless(`EXISTS (SELECT 1 FROM merges WHERE absorbed = $1)`, string(id)))
	}
	if g.Setup.IsEntry() && !g.Repeat {
		guards = append(guards, store.Unless(`EXISTS (SELECT 1 FROM repeats WHERE game = $1)`, string(g.ID)))
	}
	return guards
}
