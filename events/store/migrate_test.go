package store_test

import (
	"database/sql"
	"errors"
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"tenthousand/events/migrations"
	"tenthousand/events/store"
	"tenthousand/events/storetest"
)

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, at storetest.Location) {
		failures := make([]error, 3)
		together(len(failures), func(i int) { _, failures[i] = at.TryOpen(t) })
		want(t, errors.Join(failures...), nil)
		wantMigratedOnce(t, at.SQL(t))
	})
}

func wantMigratedOnce(t *testing.T, db *sql.DB) {
	t.Helper()
	var applied, distinct, rows int
	want(t, db.QueryRow(`SELECT COUNT(*), COUNT(DISTINCT version_id), (SELECT COUNT(*) FROM readiness)
		FROM goose_db_version WHERE version_id > 0`).Scan(&applied, &distinct, &rows), nil)
	if applied != distinct || rows != 1 {
		t.Fatalf("%d migrations ran %d times, and made %d rows of readiness", distinct, applied, rows)
	}
}

// overtaken is the migrations of a process that is always too late. Goose lists the
// files, chooses among them, and only then reads them. By then a rival has applied the first.
type overtaken struct {
	rival  func()
	listed atomic.Bool
}

func (o *overtaken) ReadDir(name string) ([]fs.DirEntry, error) {
	o.listed.Store(true)
	return migrations.Files.ReadDir(name)
}

func (o *overtaken) Open(name string) (fs.File, error) {
	file, err := migrations.Files.Open(name)
	return overtakenFile{file, o}, err
}

type overtakenFile struct {
	fs.File
	of *overtaken
}

func (f overtakenFile) Read(p []byte) (int, error) {
	if f.of.listed.Swap(false) {
		f.of.rival()
	}
	return f.File.Read(p)
}

func TestAProcessThatIsOvertakenAtEveryMigrationRepeatsNone(t *testing.T) {
	t.Parallel()
	db := storetest.SQLite(t).SQL(t)
	rival, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files, goose.WithGoMigrations(migrations.InGo()...))
	want(t, err, nil)
	won := 0

	known, err := store.MigrateSQLite(t.Context(), sqlx.NewDb(db, "sqlite"), &overtaken{rival: func() {
		_, err := rival.UpByOne(t.Context())
		want(t, err, nil)
		won++
	}})

	want(t, err, nil)
	wantMigratedOnce(t, db)
	if won != int(known) {
		t.Errorf("the rival applied %d of the %d migrations", won, known)
	}
}

func TestALaterMigrationThatChangesOnlyRowsIsNotRepeatedEither(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		db := at.SQL(t)
		_, err := db.Exec(laterMigration)
		want(t, err, nil)
		if _, err := db.Exec(laterMigration); err == nil {
			t.Error("it could be committed twice")
		}
	})
}

func TestAMigrationThatFailsByItselfIsReported(t *testing.T) {
	t.Parallel()
	db := sqlx.NewDb(storetest.SQLite(t).SQL(t), "sqlite")
	files := fstest.MapFS{"00001_broken.sql": {Data: []byte("-- +goose Up\nDELETE FROM missing;")}}

	_, err := store.MigrateSQLite(t.Context(), db, files)

	if err == nil || !strings.Contains(err.Error(), "no such table: missing") {
		t.Errorf("got %v", err)
	}
}

func TestAStoreFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, at storetest.Location) {
		db := at.SQL(t)
		// A release that took the store for an old one would make these tables again.
		for _, later := range []string{
			`UPDATE goose_db_version SET version_id = 999 WHERE id = (SELECT MAX(id) FROM goose_db_version)`, `DROP TABLE odds_tables`, `DROP TABLE accuracies`,
		} {
			_, err := db.Exec(later)
			want(t, err, nil)
		}

		_, err := at.TryOpen(t)

		want(t, err, store.ErrNewerStore)
		var newest int
		want(t, db.QueryRow(`SELECT version_id FROM goose_db_version ORDER BY id DESC LIMIT 1`).Scan(&newest), nil)
		if _, err := db.Exec(`SELECT 1 FROM odds_tables`); err == nil || newest != 999 {
			t.Fatalf("the store was migrated, to %d", newest)
		}
	})
}
