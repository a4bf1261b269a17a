package faults

import (
	"net/http"
	"path"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/events"
	"tenthousand/events/storetest"
)

func TestAGameThatNobodyBanksInIsAbandonedByEventTwentyThousand(t *testing.T) {
	slow(t)
	t.Parallel()
	site := apptest.Start(t, storetest.SQLite(t))
	me, store := site.Visitor(), site.Store.Open(t)
	game := me.Create(longGame)
	id, long := engine.GameID(path.Base(game)), match.Game{State: me.Game(game).State}
	seed, err := store.Seed(t.Context(), id, long.Setup)
	check(t, err)
	chooser := bot.New(long.Setup.Rules)
	roll := func() (route, form string) {
		choice := engine.Choice{Keep: chooser.Choose(engine.Easy, long.State, nil).Keep}
		route, form = apptest.Post(long.State, choice)
		check(t, long.Do(choice.Command(long.Turn.Seat), seed.Throw))
		return route, form
	}

	// All but the last moves go straight into the store.
	opening := long.Version
	for long.Version < engine.MaxEvents-50 {
		roll()
	}
	records := make([]events.Record, len(long.Events))
	for i, event := range long.Events {
		records[i] = events.Record{Version: opening + 1 + i, At: site.Clock.Now(), Event: event}
	}
	messages, err := events.Encode(records)
	check(t, err)
	check(t, store.Append(id, messages))
	for long.Status == engine.Playing {
		route, form := roll()
		me.Post(game+route, form).Want(http.StatusSeeOther)
	}

	end := me.Game(game)
	if end.State.Result.Reason != engine.Abandoned || end.Version > 20000 {
		t.Fatalf("at event %d the result is %+v", end.Version, end.State.Result)
	}
	route, form := apptest.Post(end.State, engine.Choice{})
	me.Post(game+route, form).Want(http.StatusUnprocessableEntity, "over")
	me.Get(game).Want(http.StatusOK)
}
