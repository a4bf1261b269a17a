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
	"tenthousand/events"
)

// OpenOffice is for commands that moderate a store while nodes serve it. Its bus
// reaches none of them: they find its changes in the store, as they would with NATS away.
func OpenOffice(ctx context.Context, s StoreSettings) (office *moderation.Office, closeOffice func(), err error) {
	store, err := OpenExistingStore(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	bus, err := events.EmbeddedBus()
	if err != nil {
		store.Close()
		return nil, nil, err
	}
	players := player.NewDirectory(store)
	games := play.New(play.Config{
		Store: store, Bus: bus, Players: players, Odds: odds.NewTables(store), Now: time.Now,
		Keeper: club.New(store, time.Now), Herald: push.New(push.Config{Store: store, Now: time.Now}),
	})
	return moderation.New(store, players, games, time.Now), func() { bus.Close(); store.Close() }, nil
}
