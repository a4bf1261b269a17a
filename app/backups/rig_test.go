package backups_test

import (
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/backups"
	"tenthousand/app/node"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

const day = 24 * time.Hour

// rig is a data folder, with a clock and a disk that a test sets, and a keeper that works only when told.
type rig struct {
	*testing.T
	storetest.Location
	clock  apptest.Clock
	free   atomic.Int64
	log    strings.Builder
	db     *store.DB
	keeper *backups.Keeper
}

// newRig begins at noon on 1 March, with an empty store.
func newRig(t *testing.T) *rig {
	r := &rig{T: t, Location: storetest.MigratedSQLite(t)}
	r.clock.Set(time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC))
	r.free.Store(1e12)
	t.Cleanup(r.stop)
	return r
}

func (r *rig) folder() *backups.Folder {
	return backups.In(r.Folder, r.clock.Now, slog.New(slog.NewTextHandler(&r.log, nil))).OnDiskWith(r.free.Load)
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) stop() {
	if r.db != nil {
		r.db.Close()
		r.db = nil
	}
}

// start is also a restart.
func (r *rig) start(daily int) *rig {
	r.Helper()
	r.stop()
	var err error
	r.db, err = r.folder().OpenStore(r.Context())
	r.check(err)
	r.keeper, err = r.folder().Keeper(r.Context(), r.db, backups.Policy{Daily: daily})
	r.check(err)
	return r.after(0)
}

func (r *rig) after(wait time.Duration) *rig {
	r.clock.Advance(wait)
	r.keeper.Tend(r.Context())
	return r
}

func (r *rig) days(n int) *rig {
	for range n {
		r.after(day)
	}
	return r
}

func (r *rig) status() backups.Status { return r.keeper.Status(r.Context()) }

func (r *rig) path(name string) string { return filepath.Join(r.Folder, "backups", name) }

func (r *rig) files() (names []string) {
	entries, _ := os.ReadDir(r.path(""))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// has checks the days on which the files were made, as "03-01".
func (r *rig) has(days ...string) *rig {
	r.Helper()
	if !slices.EqualFunc(r.files(), days, func(name, day string) bool { return strings.HasPrefix(name, "2027-"+day) }) {
		r.Fatalf("the folder has %q, want copies of %q", r.files(), days)
	}
	return r
}

// exec changes the store of a rig that has been stopped.
func (r *rig) exec(statement string) {
	r.Helper()
	db := r.SQL(r.T)
	defer db.Close()
	_, err := db.Exec(statement)
	r.check(err)
}

// replaceStore puts a file in the store's place.
func (r *rig) replaceStore(with string) {
	r.Helper()
	r.stop()
	content, err := os.ReadFile(with)
	r.check(err)
	for _, ending := range []string{"-wal", "-shm"} {
		r.check(os.RemoveAll(filepath.Join(r.Folder, store.SQLiteFile+ending)))
	}
	r.check(os.WriteFile(filepath.Join(r.Folder, store.SQLiteFile), content, 0o600))
}

// loseStore leaves a new one, which was not made within the same second as the old.
func (r *rig) loseStore() {
	r.replaceStore(filepath.Join(storetest.MigratedSQLite(r.T).Folder, store.SQLiteFile))
	r.exec(`UPDATE goose_db_version SET tstamp = datetime(tstamp, '+1 second')`)
}

func (r *rig) addPlayer(name string) {
	r.check(r.db.Write(store.SQL(`INSERT INTO players (id, name) VALUES ($1, $1)`, name)))
}

// playGame uses a node of its own, which makes no copies.
func (r *rig) playGame() *rig {
	site := apptest.Start(r.T, r.Location, func(s *node.Settings) { s.Now = r.clock.Now })
	site.Visitor().Create("seat=me&seat=local")
	site.Stop()
	return r
}

// ask reads one value from a SQLite file.
func ask(t *testing.T, file, query string) (answer string) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+file+"?mode=ro")
	if err == nil {
		defer db.Close()
		err = db.QueryRow(query).Scan(&answer)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answer
}
