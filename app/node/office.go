package node

import (
	"context"
	"time"

	"tenthousand/app/club"
	"tenthousand/app/moderation"
	"tenthousand/app/odds"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/app/push"
	"tenthousand/events/bus"
)

// OpenOffice is for commands that moderate a store while nodes serve it. Its bus
// reaches none of them: they find its changes in the store, as they would with NATS away.
func OpenOffice(ctx context.Context, s StoreSettings) (office *moderation.Office, closeOffice func(), err error) {
	db, err := OpenExistingStore(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	bus, err := bus.Embedded()
	if err != nil {
		db.Close()
		return nil, nil, err
	}
	players := player.NewDirectory(db)
	games := play.New(play.Config{
		Store: db, Bus: bus, Players: players, Odds: odds.NewTables(db), Now: time.Now,
		Keeper: club.New(db, time.Now), Herald: push.New(push.Config{Store: db, Now: time.Now}),
	})
	return moderation.New(db, players, games, time.Now), func() { bus.Close(); db.Close() }, nil
}
