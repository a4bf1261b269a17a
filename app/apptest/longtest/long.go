// Package longtest makes very long games for tests.
package longtest

import (
	"path"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Lengthen rolls and never banks until a game has this many events, and writes them
// straight into the store. Roll plays one more such move in memory, and returns its post.
func Lengthen(me *apptest.Client, db *store.DB, game string, length int) (long *match.Game, roll func() (route, form string)) {
	t, begun := me.T, me.Game(game)
	id, long := engine.GameID(path.Base(game)), &match.Game{State: begun.State}
	seed, err := events.Seed(t.Context(), db, id, long.Setup)
	must(t, err)
	chooser := bot.New(long.Setup.Rules)
	roll = func() (route, form string) {
		choice := engine.Choice{Keep: chooser.Choose(engine.Easy, long.State, nil).Keep}
		route, form = apptest.Post(long.State, choice)
		must(t, long.Do(choice.Command(long.Turn.Seat), seed.Throw))
		return route, form
	}
	for long.Version < length {
		roll()
	}
	records := make([]events.Record, len(long.Events))
	for i, event := range long.Events {
		records[i] = events.Record{Version: begun.Version + 1 + i, At: begun.Events[0].At, Event: event}
	}
	messages, err := events.Encode(records)
	must(t, err)
	must(t, events.Append(db, id, messages))
	return long, roll
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
