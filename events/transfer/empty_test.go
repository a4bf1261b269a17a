package transfer_test

import (
	"os"
	"testing"

	"tenthousand/events/storetest"
)

func TestOnlyAStoreWithNoPlayerNoGameAndNoServerIsReplaced(t *testing.T) {
	storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
		server := at.Open(t)
		execute(t, at, `INSERT INTO push_keys VALUES (1, 'its', 'own'); INSERT INTO seeds VALUES ('2027-03-14', 'seed')`)
		refused := func(cause string) {
			t.Helper()
			before := contents(t, at)
			wantRefusal(t, tryRestore(t, sample, at), cause)
			wantContents(t, at, before)
		}
		if !testing.Short() { // it waits for the server to go
			refused("a server is using that store")
			check(t, server.Ready())
		}
		check(t, server.Close())

		execute(t, at, `INSERT INTO players (id) VALUES ('ann')`)
		refused("not empty")
		execute(t, at, `DELETE FROM players; INSERT INTO events VALUES ('game', 1, '{}')`)
		refused("not empty")
		execute(t, at, `DELETE FROM events; INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		refused("a newer release")
		execute(t, at, `DELETE FROM goose_db_version WHERE version_id = 999`)

		restore(t, sample, at)
		wantContents(t, at, contents(t, holding(t, read(t, sample))))
		refused("not empty")
	})
}

func TestTheLogOfAnEmptyStoreWhoseServerWasKilledDoesNotReachTheRestoredOne(t *testing.T) {
	t.Parallel()
	live, killed := storetest.MigratedSQLite(t), storetest.SQLite(t)
	_, err := live.SQL(t).Exec(`INSERT INTO push_keys VALUES (1, 'its', 'own')`)
	check(t, err)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		check(t, os.WriteFile(fileOf(killed)+suffix, read(t, fileOf(live)+suffix), 0o600))
	}
	restore(t, sample, killed)
	wantContents(t, killed, contents(t, holding(t, read(t, sample))))
}

func TestAFileThatCannotBeReadAsAStoreIsNotReplaced(t *testing.T) {
	t.Parallel()
	damaged, foreign := holding(t, read(t, sample)[:50_000]), storetest.SQLite(t)
	execute(t, foreign, `CREATE TABLE recipes (name TEXT)`)
	for _, at := range []storetest.Location{damaged, foreign} {
		wantRefusal(t, tryRestore(t, sample, at), "move tenthousand.db* out")
	}
}

func TestAStoresFileIsNotTakenForItsFolder(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	wantRefusal(t, tryRestore(t, sample, storetest.Location{Folder: fileOf(at)}), "names the folder")
}
