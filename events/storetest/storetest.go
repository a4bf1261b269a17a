// Package storetest gives tests a fresh store of either kind, on a real
// PostgreSQL that it starts.
package storetest

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"tenthousand/events/store"
)

// All reports whether TENTHOUSAND_TEST_ALL=1 asks for every check, as CI does.
func All() bool { return os.Getenv("TENTHOUSAND_TEST_ALL") == "1" }

// Slow skips a test under -short, unless [All] holds: CI's race detector runs with both.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() && !All() {
		t.Skip("skipped: -short leaves out what takes over a second")
	}
}

// Longest skips a test unless [All] holds. It is for those that take ten seconds or more.
func Longest(t testing.TB) {
	t.Helper()
	if !All() {
		t.Skip("skipped: it runs under TENTHOUSAND_TEST_ALL=1")
	}
}

// Sequential skips a test under the race detector. It is for one that is long and does one thing at a time,
// so that it makes no goroutines meet but those that shorter tests do.
func Sequential(t testing.TB) {
	t.Helper()
	if RaceDetector() {
		t.Skip("skipped: the race detector would find nothing new in it")
	}
}

// RaceDetector reports whether the tests were built with -race.
func RaceDetector() bool {
	build, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// Missing skips a test that needs a program which is not installed, or fails it
// under TENTHOUSAND_TEST_ALL=1.
func Missing(t testing.TB, program string) {
	t.Helper()
	if All() {
		t.Fatalf("%s is not installed, and TENTHOUSAND_TEST_ALL=1 allows no skipping", program)
	}
	t.Skipf("skipped: %s is not installed", program)
}

// Location is where an empty store can be opened: a folder for SQLite, or else a URL.
type Location struct{ Folder, URL string }

// Open opens the store until the test ends.
func (l Location) Open(t testing.TB) *store.DB {
	t.Helper()
	db, err := l.TryOpen(t)
	if err != nil {
		t.Fatal(err)
	}
	return db
}

// TryOpen is Open for a test that expects a refusal.
func (l Location) TryOpen(t testing.TB) (db *store.DB, err error) {
	if l.URL != "" {
		db, err = store.OpenPostgres(t.Context(), l.URL)
	} else {
		db, err = store.OpenSQLite(t.Context(), l.Folder)
	}
	if err == nil {
		t.Cleanup(func() { db.Close() })
	}
	return db, err
}

// SQL connects behind the store's back, to look at it or to damage it.
func (l Location) SQL(t testing.TB) *sql.DB {
	t.Helper()
	driver, address := "pgx", l.URL
	if l.URL == "" {
		driver, address = "sqlite", filepath.Join(l.Folder, store.SQLiteFile)+"?_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// SQLite is a new folder.
func SQLite(t testing.TB) Location { return Location{Folder: t.TempDir()} }

var shared struct {
	once      sync.Once
	server    *PostgresServer
	err       error
	databases atomic.Int64
	migrated  sync.Once // the template
}

// Postgres is a new database, on a server that a package's tests share. The
// package's TestMain must call [Main].
func Postgres(t testing.TB) Location {
	t.Helper()
	return sharedServer(t).Database(t, newName())
}

func newName() string { return fmt.Sprintf("test%d", shared.databases.Add(1)) }

func sharedServer(t testing.TB) *PostgresServer {
	t.Helper()
	needPostgres(t)
	// These tests never crash the machine, so the server need not wait for the disk. Nor do they last long enough to need a vacuum.
	shared.once.Do(func() {
		shared.server, shared.err = startPostgres(inMemory(), "-c fsync=off", "-c autovacuum=off", "-c jit=off")
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.server
}

// Main runs a package's tests, and then stops the PostgreSQL that they shared.
func Main(m *testing.M) {
	debug.SetGCPercent(400) // tests make much garbage, and keep little
	defer func() {
		if shared.server != nil {
			shared.server.remove()
		}
	}()
	m.Run()
}

// Each runs a test on both kinds of store, in parallel with other tests.
func Each(t *testing.T, test func(*testing.T, Location)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}
