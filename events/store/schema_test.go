package store_test

import (
	"database/sql"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3/lock"

	"tenthousand/app/apptest"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

const laterMigration = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`

func TestAnOpenStoreTakesNoWriteOnceANewerReleaseHasMigratedIt(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		s := at.Open(t)
		want(t, s.Write(rows("a", 1)...), nil)
		_, err := at.SQL(t).Exec(laterMigration)
		want(t, err, nil)

		for _, err := range append(s.CommitAsOneGroup(time.Now(), rows("a", 2), rows("a", 1)),
			s.Ready(),
			s.Exclusively(t.Context(), func(run func(...store.Statement) error) error { return run(rows("a", 2)...) }),
		) {
			want(t, err, store.ErrNewerStore)
			want(t, err, store.ErrUnavailable)
		}
		wantStored(t, s, "a", 1)
		want(t, s.AwaitLoss(t.Context()), store.ErrNewerStore)
	})
}

func TestNoWriteLandsAfterAMigrationThatItRacedWith(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		s, db := at.Open(t), at.SQL(t)
		counted := func(row *sql.Row) (n int) {
			want(t, row.Scan(&n), nil)
			return n
		}
		const count = `SELECT COUNT(*) FROM events`
		var moving sync.WaitGroup
		var queue sync.Mutex // SQLite's lock has none, so moves without a gap would keep the migration out
		move := func(version int) error {
			queue.Lock()
			defer queue.Unlock()
			return s.Write(rows("a", version)...)
		}
		moving.Go(func() {
			for version := 1; t.Context().Err() == nil; version++ {
				if errors.Is(move(version), store.ErrNewerStore) {
					return
				}
			}
		})
		apptest.Await(t, "moves are being made", func() bool { return counted(db.QueryRow(count)) > 1 })

		migration, err := db.Begin()
		want(t, err, nil)
		if at.URL != "" {
			_, err = migration.Exec(`SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID)
			want(t, err, nil)
			apptest.Await(t, "a move waits for the migration", func() bool {
				return counted(db.QueryRow(`SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`)) > 0
			})
			_, err = migration.Exec(laterMigration)
		} else {
			queue.Lock()
			_, err = migration.Exec(laterMigration)
			queue.Unlock()
			apptest.Await(t, "a move waits for the migration", func() bool { return s.Writes().Stats().InUse > 0 })
		}
		want(t, err, nil)
		seen := counted(migration.QueryRow(count))
		want(t, migration.Commit(), nil)

		moving.Wait()
		if now := counted(db.QueryRow(count)); now != seen {
			t.Errorf("the migration saw %d events, and now there are %d", seen, now)
		}
	})
}
