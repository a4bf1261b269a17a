package storetest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"tenthousand/events/store"
)

// EachMigrated is [Each] with an empty store in place already, which is quicker to copy than to migrate.
// Neither store waits for a disk, so it is not for a test that measures one.
func EachMigrated(t *testing.T, test func(*testing.T, Location)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, MigratedSQLite(t))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, MigratedPostgres(t))
	})
}

// MigratedSQLite is a new folder with an empty store in it, in memory where the system allows.
func MigratedSQLite(t testing.TB) Location {
	t.Helper()
	folder, err := os.MkdirTemp(inMemory(), "tenthousand") //nolint:usetesting // t.TempDir is on a disk
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	LaySQLite(t, folder)
	return Location{Folder: folder}
}

// LaySQLite puts an empty store into a folder that has none.
func LaySQLite(t testing.TB, folder string) {
	t.Helper()
	path := filepath.Join(folder, store.SQLiteFile)
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	file, err := emptySQLite()
	if err == nil {
		err = errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, file, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
}

var emptySQLite = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp(inMemory(), "tenthousand")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	db, err := store.OpenSQLite(context.Background(), folder)
	if err != nil {
		return nil, err
	}
	db.Close()
	return os.ReadFile(filepath.Join(folder, store.SQLiteFile))
})

// MigratedPostgres is [Postgres] with an empty store in it already.
func MigratedPostgres(t testing.TB) Location {
	t.Helper()
	const template = "migrated"
	server, name := sharedServer(t), newName()
	shared.migrated.Do(func() { server.Database(t, template).Open(t).Close() })
	return server.create(t, name, template)
}
