package faults

import (
	"net/http"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/apptest/longtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestAGameThatNobodyBanksInIsAbandonedByEventTwentyThousand(t *testing.T) {
	slow(t)
	t.Parallel()
	site := apptest.Start(t, storetest.MigratedSQLite(t))
	me, store := site.Visitor(), site.Store.Open(t)
	game := me.Create(longGame)
	long, roll := longtest.Lengthen(me, store, game, engine.MaxEvents-50)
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
