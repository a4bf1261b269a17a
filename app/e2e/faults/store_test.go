package faults

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/engine"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

// outage breaks a store under a party and a game of computers, and mends it.
func outage(t *testing.T, db storetest.Location, begin, end func()) {
	node := processtest.Node(t, db, "--pace=50ms")
	party, me := startParty(t, node.URL), apptest.NewClient(t, node.URL)
	game, computers := me.Create(longGame), me.Create("target=20000"+strings.Repeat("&seat=easy", 8))
	before, stream := me.Game(game), me.Stream(computers)

	begin()
	route, form := apptest.Post(before.State, engine.Choice{})
	me.Post(game+route, form).Want(http.StatusServiceUnavailable, "cannot reach its store")
	me.Get("/readyz").Want(http.StatusServiceUnavailable, "not ready")
	me.Get("/healthz").Want(http.StatusOK)
	end()

	apptest.Await(t, "the node is ready", func() bool { return me.Get("/readyz").Status == http.StatusOK })
	apptest.Await(t, "the node can read", func() bool { return me.Get(game+".json").Status == http.StatusOK })
	party.awaitMoves()
	if after := me.Game(game); after.Version != before.Version {
		t.Fatalf("a refused move took the game from %d to %d", before.Version, after.Version)
	}
	me.Move(game, before)
	stream.At(me.Game(computers).Version + 1)
	party.account(node.URL)
}

func execute(t *testing.T, db storetest.Location, statements ...string) {
	t.Helper()
	behind := db.SQL(t)
	defer behind.Close()
	if db.URL == "" {
		// SQLite's own waiting looks ten times a second, too seldom to find a gap between a busy node's commits.
		behind.SetMaxOpenConns(1)
		statements = append([]string{`PRAGMA busy_timeout = 0`}, statements...)
	}
	for _, statement := range statements {
		var err error
		apptest.Await(t, "the store is free", func() bool {
			_, err = behind.Exec(statement)
			return err == nil || !strings.Contains(err.Error(), "SQLITE_BUSY")
		})
		check(t, err)
	}
}

func TestPlayResumesAfterPostgreSQLCrashes(t *testing.T) {
	slow(t)
	t.Parallel()
	server := storetest.OwnPostgres(t)
	outage(t, server.Database(t, "crashing"), func() { check(t, server.Crash()) }, func() { check(t, server.Start()) })
}

// The refusal comes after a move's events have been inserted, so they have to be undone.
func TestAStoreThatRefusesWritesKeepsNoHalfOfAMove(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		refuse := `CREATE TRIGGER full_TABLE_NAME BEFORE UPDATE ON TABLE_NAME BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`
		allow := `DROP TRIGGER full_TABLE_NAME`
		if db.URL != "" {
			execute(t, db, `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'`)
			refuse = `CREATE TRIGGER full_TABLE_NAME BEFORE UPDATE ON TABLE_NAME EXECUTE FUNCTION refuse()`
			allow += ` ON TABLE_NAME`
		}
		onTables := func(statement string) func() {
			return func() {
				execute(t, db, strings.ReplaceAll(statement, "TABLE_NAME", "games"), strings.ReplaceAll(statement, "TABLE_NAME", "readiness"))
			}
		}
		outage(t, db, onTables(refuse), onTables(allow))
	})
}

func TestDamageBreaksOneGameAndNeitherTheServerNorTheRunner(t *testing.T) {
	slow(t)
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		const computers = "seat=easy&seat=easy&seat=easy&target=1000"
		node := processtest.Node(t, db, "--pace=1h")
		party, me := startParty(t, node.URL), apptest.NewClient(t, node.URL)
		damaged := map[string]string{}
		for _, body := range []string{`{"vers`, `{"version":2,"type":"juggled"}`, `{"version":2,"type":"started","seat":77}`} {
			game := me.Create(computers)
			damaged[game] = filepath.Base(game)
			execute(t, db, `UPDATE events SET body = '`+body+`' WHERE version = 2 AND game = '`+damaged[game]+`'`,
				`UPDATE games SET due_at = 1 WHERE id = '`+damaged[game]+`'`)
		}

		node.Kill() // it remembers the games as they were
		node = processtest.Node(t, db)
		party.goTo(node.URL)
		me = me.At(node.URL)

		for game := range damaged {
			for _, page := range []string{"", ".json", "/replay", "/stream"} {
				me.Get(game+page).Want(http.StatusInternalServerError, "damaged", "event 2")
			}
		}
		me.AwaitGame(me.Create(computers), "other computers finish", func(g apptest.Game) bool { return g.Status == engine.Over })
		me.Get("/watch").Want(http.StatusOK)
		party.awaitMoves()
		party.account(node.URL)
	})
}

func TestABackupOfALiveStoreCanBeRestoredAndPlayedOn(t *testing.T) {
	slow(t)
	t.Parallel()
	live, restored := storetest.MigratedSQLite(t), storetest.SQLite(t)
	node := processtest.Node(t, live)
	party := startParty(t, node.URL)
	guest := party.guests[0]
	before := guest.Game(guest.game)

	backup := []string{"backup", "--data", live.Folder, filepath.Join(restored.Folder, store.SQLiteFile)}
	if output, err := exec.Command(processtest.Program(t), backup...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	output, err := exec.Command(processtest.Program(t), backup...).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "already exists") {
		t.Fatalf("a second backup to the same file: %v: %s", err, output)
	}
	party.awaitMoves()
	party.account(node.URL)

	me := guest.At(processtest.Node(t, restored).URL)
	after := me.Game(guest.game)
	if after.Version < before.Version {
		t.Fatalf("the copy is at version %d, though it was made after %d", after.Version, before.Version)
	}
	guest.storedMoves(t, after)
	me.Move(guest.game, after)
}
