package account

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/jmoiron/sqlx"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Download is a [Held] that the parts are filling in. Once a read has failed, the rest do nothing.
type Download struct {
	Held

	ctx    context.Context
	db     *store.DB
	player engine.PlayerID
	err    error
}

// Held reads what is stored about a player, with up to so many of their latest games.
func (a *Accounts) Held(ctx context.Context, id engine.PlayerID, mostGames int) (Held, error) {
	d := &Download{ctx: ctx, db: a.config.Store, player: id}
	d.Names = []TypedName{}
	d.readGames(mostGames)
	for _, part := range a.config.Parts {
		part.Download(d)
	}
	slices.SortFunc(d.Names, func(a, b TypedName) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Name, b.Name))
	})
	return d.Held, d.err
}

// readGames reads what follows from the events, which a deletion leaves.
func (d *Download) readGames(most int) {
	entries, err := projection.EntriesOf(d.ctx, d.db, d.player, most)
	d.Games, d.err = make([]Game, len(entries)), err
	for i, e := range entries {
		d.Games[i] = Game{ID: e.Game, Opponent: e.Opponent, Result: e.Result, Began: Moment(e.CreatedAt), Listed: e.Listed}
	}
	d.Figures = list(d, func() ([]projection.Figures, error) { return projection.FiguresOf(d.ctx, d.db, d.player) })
	if d.err == nil {
		d.Alone, d.err = projection.BestOf(d.ctx, d.db, d.player)
	}
	d.Dailies = list(d, func() ([]projection.DailyResult, error) { return projection.DailiesOf(d.ctx, d.db, d.player) })
	d.Deals = list(d, func() ([]projection.DealResult, error) { return projection.DealsOf(d.ctx, d.db, d.player) })
	d.Repeats = list(d, func() ([]engine.GameID, error) { return projection.RepeatsOf(d.ctx, d.db, d.player) })
	d.Merged = list(d, func() ([]engine.PlayerID, error) { return projection.AbsorbedBy(d.ctx, d.db, d.player) })
}

// list is never nil, so that JSON has a list.
func list[Row any](d *Download, read func() ([]Row, error)) (rows []Row) {
	if d.err == nil {
		rows, d.err = read()
	}
	return append([]Row{}, rows...)
}

// All reads the rows of a query in which $1 is the player.
func All[Row any](d *Download, query string) []Row {
	return list(d, func() ([]Row, error) { return store.Select[Row](d.ctx, d.db, query, d.player) })
}

// One is the first of [All], or zero.
func One[Row any](d *Download, query string) (row Row) {
	return append(All[Row](d, query), row)[0]
}

// AddToGames has a feature add to the download's games. Its query selects an id and
// more fields of [Game], and has "player = ? AND game IN (?)".
func (d *Download) AddToGames(query string, add func(to *Game, row Game)) {
	for games := range slices.Chunk(d.Games, 200) {
		byID := make(map[engine.GameID]*Game, len(games))
		for i := range games {
			byID[games[i].ID] = &games[i]
		}
		rows := list(d, func() ([]Game, error) {
			query, args, err := sqlx.In(query, d.player, slices.Collect(maps.Keys(byID)))
			if err != nil {
				return nil, err
			}
			return store.Select[Game](d.ctx, d.db, sqlx.Rebind(sqlx.DOLLAR, query), args...)
		})
		for _, row := range rows {
			add(byID[row.ID], row)
		}
	}
}
