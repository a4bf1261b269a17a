package wayback

import (
	"context"
	"time"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	// gamesToLose is how many ended games are worth the question. A Daily streak of three is as many.
	gamesToLose = 3
	// lingers is how long the offer stays where it was seen, so that a page which loads again does not snatch it away.
	lingers = time.Minute
)

// Offer is [Ways.OnlyIn] for a visitor who is to be offered a way back after a game, and otherwise 0.
// It stores nothing: an offer that is drawn is not spent until it has been [Ways.Seen].
func (w *Ways) Offer(ctx context.Context, v player.Visitor, after engine.GameID) (browsers int, err error) {
	if spent, err := w.spent(ctx, v, after); spent || err != nil {
		return 0, err
	}
	if browsers, err = w.OnlyIn(ctx, v.ID); browsers == 0 || err != nil {
		return 0, err
	}
	if much, err := w.hasMuchToLose(ctx, v.ID); !much || err != nil {
		return 0, err
	}
	return browsers, nil
}

func (w *Ways) spent(ctx context.Context, v player.Visitor, after engine.GameID) (bool, error) {
	_, found, err := store.Find[int](ctx, w.db,
		`SELECT 1 FROM way_back_offers WHERE player = $1 AND (game <> $2 OR device <> $3 OR seen_at <= $4)`,
		v.ID, after, v.Device(), w.now().Add(-lingers).UnixMilli())
	return found, err
}

func (w *Ways) hasMuchToLose(ctx context.Context, id engine.PlayerID) (bool, error) {
	if clubs, err := w.clubs.Of(ctx, id); len(clubs) > 0 || err != nil {
		return err == nil, err
	}
	games, err := projection.CountGames(ctx, w.db, id)
	if err != nil {
		return false, err
	}
	open, err := projection.OpenGames(ctx, w.db, id)
	return games-len(open) >= gamesToLose, err
}

const noteOffer = `INSERT INTO way_back_offers (player, game, device, seen_at) VALUES ($1, $2, $3, $4) ON CONFLICT (player) DO `

// Seen spends the offer. It reports whether this is where it was seen first, and so may stay.
func (w *Ways) Seen(ctx context.Context, v player.Visitor, after engine.GameID) (first bool, err error) {
	seen := store.SQL(noteOffer+`NOTHING`, string(v.ID), string(after), v.Device(), w.now().UnixMilli())
	if err := w.db.Write(append(player.Present(v.ID), seen)...); err != nil {
		return false, err
	}
	spent, err := w.spent(ctx, v, after)
	return !spent, err
}

// Decline ends the offer at once.
func (w *Ways) Decline(v player.Visitor) error {
	declined := store.SQL(noteOffer+`UPDATE SET game = excluded.game`, string(v.ID), "", v.Device(), w.now().UnixMilli())
	return w.db.Write(append(player.Present(v.ID), declined)...)
}
