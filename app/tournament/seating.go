package tournament

import (
	"context"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Seating is what tournaments have to say at their tables. It needs only the store, so games and names can be built on it.
type Seating struct{ db *store.DB }

// NewSeating returns the seating of a store.
func NewSeating(db *store.DB) Seating { return Seating{db} }

// Entrants is a [player.ReadEntrants].
func (s Seating) Entrants(ctx context.Context, ids []engine.EntrantID) ([]player.Entrant, error) {
	return store.SelectInChunks[player.Entrant](ctx, s.db,
		`SELECT id, number, `+shownName+`, author, player FROM entrants n WHERE id IN (?)`, ids)
}

// Placing reads how a table stands in its tournament. Nobody who is banned or deleted has a right there.
func (s Seating) Placing(ctx context.Context, g projection.Game) (play.Placing, error) {
	at := g.Setup.Tournament
	row, _, err := store.Find[struct {
		Name                string
		Bell                int64
		Replaced, RoundOver bool
	}](ctx, s.db, `
		SELECT `+shownName+`, r.bell_at AS bell, t.game <> $4 AS replaced, r.ended_at <> 0 OR EXISTS (
			SELECT 1 FROM tournament_rounds later WHERE later.tournament = n.id AND later.round > r.round) AS roundover
		FROM tournaments n JOIN tournament_rounds r ON r.tournament = n.id
		JOIN tournament_tables t ON t.tournament = n.id AND t.round = r.round
		WHERE n.id = $1 AND r.round = $2 AND t.number = $3`, at.Tournament, at.Round, at.Table, g.ID)
	if err != nil {
		return play.Placing{}, err
	}
	p := play.Placing{Name: row.Name, BellAt: moment(row.Bell), Replaced: row.Replaced, RoundOver: row.RoundOver}
	p.Organisers, err = store.Select[engine.PlayerID](ctx, s.db,
		`SELECT player FROM organisers o WHERE tournament = $1 AND NOT `+player.Gone("o.player")+` ORDER BY number`, at.Tournament)
	if err != nil || !g.Setup.Dice.Own() {
		return p, err
	}
	p.CardHolders, err = store.Select[engine.PlayerID](ctx, s.db, `SELECT player FROM card_holders c
		WHERE tournament = $1 AND round = $2 AND number = $3 AND NOT `+player.Gone("c.player")+` ORDER BY player`,
		at.Tournament, at.Round, at.Table)
	return p, err
}
