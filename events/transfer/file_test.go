package transfer_test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tenthousand/events/store"
	"tenthousand/events/storetest"
	"tenthousand/events/transfer"
)

func TestAFileThatIsNoGoodBackupIsRefusedByItsCause(t *testing.T) {
	storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
		const page = 4096
		good := read(t, sample)
		file := func(content []byte) string { return fileOf(holding(t, content)) }
		changed := func(content []byte, statement string) string {
			at := holding(t, content)
			execute(t, at, statement)
			return fileOf(at)
		}
		middle := len(good) / 2 / page * page
		causes := map[string]string{
			filepath.Join(t.TempDir(), "absent.db"):         "there is no such file",
			t.TempDir():                                     "it is a folder",
			"postgres://ann:" + storetest.Password + "@h/d": "not a URL",
			"-":                                 "cannot go through a pipe",
			file(nil):                           "the file is empty",
			file([]byte("name,score\n")):        "not a SQLite file",
			file([]byte("\x1f\x8b\x08")):        "unpack it",
			file([]byte("PGDMP\x01\x0e")):       "from pg_dump",
			file(good[:20]):                     "cut short",
			file(good[:middle]):                 "cut short",
			file(good[:len(good)-1]):            "cut short",
			changed(good, `DROP TABLE devices`): "the table devices is missing",

			file(slices.Concat(good[:middle], make([]byte, page), good[middle+page:])):                   "damaged",
			file(slices.Concat(good[:100], bytes.Repeat([]byte{7}, page-100), good[page:])):              "damaged",
			changed(good, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`):    "a newer release",
			changed(nil, `CREATE TABLE recipes (name TEXT)`):                                             "another program's database",
			changed(nil, `CREATE TABLE goose_db_version AS SELECT 20240101 AS version_id, 1 AS applied`): "another program's database",
		}
		if at.URL != "" {
			causes[file(at.Dump(t))] = "from pg_dump"
		}
		for path, cause := range causes {
			wantRefusal(t, tryRestore(t, path, at), cause)
		}
		if !transfer.Place(at).IsVacant(t.Context()) || at.URL == "" && len(filesIn(t, at.Folder)) > 0 {
			t.Error("something was left")
		}
	})
}

func TestACopyOfACrashedServersFilesIsReadWithItsLogAndLeftAsItIs(t *testing.T) {
	t.Parallel()
	live := storetest.MigratedSQLite(t)
	db := live.SQL(t)
	_, err := db.Exec(`INSERT INTO players (id) VALUES ('only in the log')`)
	check(t, err)
	for name, suffixes := range map[string][]string{"log and index": {"", "-wal", "-shm"}, "log": {"", "-wal"}, "no log": {""}} {
		t.Run(name, func(t *testing.T) {
			storetest.EachOwned(t, func(t *testing.T, at storetest.Location) {
				for _, permission := range []os.FileMode{0o700, 0o500} {
					folder, link := filepath.Join(t.TempDir(), "50% of it? #1"), filepath.Join(t.TempDir(), "latest")
					check(t, os.Mkdir(folder, 0o700))
					for _, suffix := range suffixes {
						check(t, os.WriteFile(filepath.Join(folder, "old.db"+suffix), read(t, fileOf(live)+suffix), permission&0o600))
					}
					check(t, os.Symlink(filepath.Join(folder, "old.db"), link))
					check(t, os.Chmod(folder, permission))
					t.Cleanup(func() { check(t, os.Chmod(folder, 0o700)) })
					before := filesIn(t, folder)

					restore(t, link, at)

					if got, want := len(rowsOf(t, at, "players")), min(1, len(suffixes)-1); got != want {
						t.Errorf("%d players, want %d", got, want)
					}
					if after := filesIn(t, folder); !maps.Equal(after, before) {
						t.Errorf("the folder had %x, and has %x", before, after)
					}
					execute(t, at, `DELETE FROM players`)
				}
			})
		})
	}
}

func TestNoFileTakesANameWhoseLogIsStillThere(t *testing.T) {
	t.Parallel()
	at := storetest.SQLite(t)
	check(t, os.WriteFile(fileOf(at)+"-wal", []byte("moves"), 0o600))
	wantRefusal(t, tryRestore(t, sample, at), store.SQLiteFile+"-wal holds the last moves")
	_, err := transfer.BackUp(t.Context(), transfer.Place(storetest.MigratedSQLite(t)), fileOf(at))
	wantRefusal(t, err, store.SQLiteFile+"-wal holds the last moves")
}
