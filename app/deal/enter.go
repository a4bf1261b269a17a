package deal

import (
	"cmp"
	"context"
	"errors"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// mostSequels is how many deals one player can put before the players of an earlier one, by playing that again and again.
const mostSequels = 5

// Wanted is a deal that someone wants made.
type Wanted struct {
	By    engine.PlayerID
	Rules rules.Set
	// After is a deal that they are playing again. It is ignored unless they have played it.
	After engine.DealID

	// These are as in [lobby.NewTable].
	Key      string
	Admitted func() error
}

// Begin makes a deal, and returns its maker's game.
func (d *Deals) Begin(ctx context.Context, w Wanted) (play.Game, error) {
	deal := engine.Deal{ID: lobby.RandomID[engine.DealID](), Closes: d.games.Now().Add(engine.DealLasts)}
	beside := func(game engine.GameID) ([]store.Statement, error) {
		return append(player.Present(w.By),
			store.SQL(`UPDATE deals SET after_played = '' WHERE after_played = $1 AND $1 <> '' AND maker = $2 AND id NOT IN (
				SELECT id FROM deals WHERE after_played = $1 AND maker = $2 ORDER BY closes_at DESC`+store.Limit(mostSequels-1)+`)`,
				string(w.After), string(w.By)),
			store.SQL(`INSERT INTO deals (id, maker, rules, closes_at, after_made, after_played) VALUES ($1, $2, $3, $4,
				COALESCE((SELECT id FROM deals WHERE maker = $2 ORDER BY closes_at DESC LIMIT 1), ''),
				COALESCE((SELECT deal FROM `+projection.DealGames+` g WHERE deal = $5 AND player = $2), ''))`,
				string(deal.ID), string(w.By), w.Rules.String(), deal.Closes.UnixMilli(), string(w.After)),
			takePlace(deal.ID, game, 0)), nil
	}
	return d.tables.Create(ctx, lobby.NewTable{Setup: engine.DealSetup(deal, w.Rules, w.By), Beside: beside, Key: w.Key, Admitted: w.Admitted})
}

// Entrant is someone who wants to play a deal.
type Entrant struct {
	Player engine.PlayerID
	// From is the [Entry.Number] of whoever sent them the link. One that the deal lacks is taken as 0.
	From     int
	Admitted func() error // as in [lobby.NewTable]
}

// Enter returns the id of a player's game of a deal, new or resumed.
func (d *Deals) Enter(ctx context.Context, id engine.DealID, e Entrant) (engine.GameID, error) {
	deal, err := find(ctx, d.db, id)
	if err != nil {
		return "", err
	}
	table := lobby.NewTable{Setup: engine.DealSetup(deal.Deal, deal.Rules, e.Player)}
	table.Admitted = func() error {
		if err := d.checkRoom(ctx, id); err != nil {
			return err
		}
		if err := d.places.Spend(ctx, e.Player); err != nil || e.Admitted == nil {
			return err
		}
		return e.Admitted()
	}
	table.Beside = func(game engine.GameID) ([]store.Statement, error) {
		return []store.Statement{lock(id), store.Unless(full, string(id), MostPlayers), takePlace(id, game, e.From)}, nil
	}
	game, err := d.tables.Enter(ctx, table)
	if errors.Is(err, store.ErrConflict) {
		return "", cmp.Or(d.checkRoom(ctx, id), err)
	}
	return game, err
}

// full holds for deal $1, if $2 is [MostPlayers].
const full = `EXISTS (SELECT 1 FROM deal_places WHERE deal = $1 AND number = $2)`

func (d *Deals) isFull(ctx context.Context, id engine.DealID) (bool, error) {
	isFull, _, err := store.Find[bool](ctx, d.db, `SELECT `+full, id, MostPlayers)
	return isFull, err
}

func (d *Deals) checkRoom(ctx context.Context, id engine.DealID) error {
	isFull, err := d.isFull(ctx, id)
	if isFull {
		return ErrFull
	}
	return err
}

// takePlace goes after a [lock] on the deal.
func takePlace(id engine.DealID, game engine.GameID, from int) store.Statement {
	return store.SQL(`INSERT INTO deal_places (deal, number, game, sender) VALUES ($1,
		(SELECT COALESCE(MAX(number), 0) + 1 FROM deal_places WHERE deal = $1), $2,
		COALESCE((SELECT number FROM deal_places WHERE deal = $1 AND number = $3), 0))`, string(id), string(game), min(max(from, 0), MostPlayers+1))
}
