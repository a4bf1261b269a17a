package faults

import (
	"net/http"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/engine"
	"tenthousand/events/storetest"
)

func TestANodeStoresNothingAndExitsOnceANewerReleaseHasMigrated(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		node := processtest.Node(t, store)
		me := apptest.NewClient(t, node.URL)
		game := me.Create(longGame)
		before := me.Game(game)
		me.Stream(game)

		execute(t, store, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)

		route, form := apptest.Post(before.State, engine.Choice{})
		reply, err := me.Try(http.MethodPost, game+route, form)
		if err == nil && reply.Status != http.StatusServiceUnavailable {
			t.Errorf("a move got %d", reply.Status)
		}
		const reason = "\ntenthousand: stopped serving: a newer release of tenthousand has migrated the store"
		apptest.Await(t, "it says why it stops", func() bool { return strings.Contains(node.Log(), reason) })
		_, rest, _ := strings.Cut(node.Log(), reason)
		code := node.Terminate()
		if code == 0 || !strings.Contains(rest, "schema 999") || strings.Count(rest, "\n") != 1 {
			t.Errorf("exit %d: %s", code, node.Log())
		}
		var stored int
		check(t, store.SQL(t).QueryRow(`SELECT COUNT(*) FROM events`).Scan(&stored))
		if stored != before.Version {
			t.Errorf("%d events are stored, want %d", stored, before.Version)
		}
	})
}
