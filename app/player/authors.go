package player

import (
	"context"
	"errors"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
)

// nobody is the author of a name whose game cannot be read.
const nobody = "-"

// FindAuthors gives an author to each seat's name that an earlier release
// stored without one: the player at whose device that seat was. Call it before
// going by authors. Once all have one it is a single read.
func (d *Directory) FindAuthors(ctx context.Context) error {
	for {
		seats, err := store.Select[slotKey](ctx, d.db, `SELECT game, slot FROM seat_names WHERE author = '' LIMIT 200`)
		if len(seats) == 0 {
			return err
		}
		statements := make([]store.Statement, len(seats))
		for i, seat := range seats {
			author, err := d.holderOf(ctx, seat)
			if err != nil {
				return err
			}
			statements[i] = store.SQL(`UPDATE seat_names SET author = $1 WHERE game = $2 AND slot = $3 AND author = ''`, string(author), string(seat.Game), seat.Slot)
		}
		if err := d.db.Write(statements...); err != nil {
			return err
		}
	}
}

func (d *Directory) holderOf(ctx context.Context, seat slotKey) (engine.PlayerID, error) {
	created, err := events.Created(ctx, d.db, seat.Game)
	if errors.Is(err, store.ErrUnavailable) {
		return "", err
	}
	if seat.Slot >= len(created.Seats) || created.Seats[seat.Slot].Player == "" {
		return nobody, nil
	}
	return created.Seats[seat.Slot].Player, nil
}
